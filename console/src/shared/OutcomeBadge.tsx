import type { Api } from "./api/types";
import { t } from "./messages";

const TONES: Record<Api["Outcome"], string> = {
  done: "good",
  partial: "warn",
  needs_input: "info",
  needs_confirmation: "info",
  cancelled: "",
  refused: "warn",
  answered: "good",
  chat: "",
  unknown: "",
  ignored: "",
  failed: "bad",
};

export function OutcomeBadge({ outcome }: { outcome: Api["Outcome"] }) {
  return <span class={`badge ${TONES[outcome]}`}>{t().outcomes[outcome]}</span>;
}
