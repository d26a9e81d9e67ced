import { apiKey } from "../../shared/api/key";
import { stored } from "../../shared/stored";
import { PLACE, startOver } from "./conversation";
import { forgetNotices } from "./notices";

/** Tells keys apart without keeping one: 0 for none. */
const fingerprint = (key: string) => Array.from(key).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0);
const owner = stored(`${PLACE}.owner`, 0, Number.isInteger, "sessionStorage");

/** What one key was told is not shown under another, or under none, wherever the key was changed. */
export function forgetWithKey() {
  apiKey.subscribe((key) => {
    if (owner.value !== 0 && owner.value !== fingerprint(key)) {
      startOver();
      forgetNotices();
    }
    owner.value = fingerprint(key);
  });
}
