import { onKeyChange } from "../../shared/api/key";
import { controlProblem } from "../vehicle";
import { PLACE, startOver } from "./conversation";
import { forgetNotices } from "./notices";

/** What one key was told is not shown under another, or under none. */
export function forgetWithKey() {
  onKeyChange(PLACE, (hadKey) => {
    controlProblem.value = undefined;
    if (!hadKey) return;
    startOver();
    forgetNotices();
  });
}
