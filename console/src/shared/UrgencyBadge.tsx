import { Siren, TriangleAlert } from "lucide-preact";
import type { Api } from "./api/types";
import { t } from "./messages";

export function UrgencyBadge({ urgency }: { urgency?: Api["Urgency"] | null }) {
  if (!urgency) return null;
  return (
    <span class={`badge urgency ${urgency === "emergency" ? "emergency" : "warn"}`}>
      {urgency === "emergency" ? <Siren /> : <TriangleAlert />}
      {t().urgencies[urgency]}
    </span>
  );
}
