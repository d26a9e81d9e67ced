import { api } from "../../shared/api/client";
import type { Api } from "../../shared/api/types";
import { dropSecondClick } from "../../shared/clicks";
import { formatNumber, formatTime } from "../../shared/format";
import { Notice, ProblemNotice } from "../../shared/Notice";
import { useAction } from "../parts/useAction";
import { t } from "./messages";
import { dismiss, remember } from "./uploads";

/** An upload that waits, since it would lose most of the manual's text. */
export function Held({ held, onDecided }: { held: NonNullable<Api["Document"]["held"]>; onDecided: () => void }) {
  const { run, isBusy, error } = useAction(async (decision: "accept" | "discard") => {
    const path = `/api/v1/jobs/${held.job_id}/${decision}`;
    const reply = await api<Api["Job"]>(path, { method: "POST" }).finally(onDecided);
    dismiss(held.job_id);
    if (decision === "accept") remember([reply]);
  });
  const actions = (["discard", "accept"] as const).map((decision) => {
    const click = (event: MouseEvent) => {
      dropSecondClick(event);
      run(decision);
    };
    return (
      <button
        key={decision}
        type="button"
        class={`button small ${decision === "accept" ? "danger" : ""}`}
        aria-busy={isBusy}
        onClick={click}
      >
        {t().held[decision]}
      </button>
    );
  });
  return (
    <>
      <Notice tone="warn" title={t().held.title} actions={actions}>
        <p>{t().held.why(formatNumber(held.characters), formatNumber(held.current_characters))}</p>
        <p class="muted">{t().held.begins(formatTime(held.held_at), held.excerpt)}</p>
      </Notice>
      {error && <ProblemNotice error={error} />}
    </>
  );
}
