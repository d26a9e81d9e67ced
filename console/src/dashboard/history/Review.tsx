import { Download, ThumbsDown, ThumbsUp } from "lucide-preact";
import { api, request } from "../../shared/api/client";
import type { Api } from "../../shared/api/types";
import { t as shared } from "../../shared/messages";
import { Notice, ProblemNotice } from "../../shared/Notice";
import { save } from "../../shared/save";
import { Card } from "../parts/layout";
import { fields, useAction } from "../parts/useAction";
import { fromFields, toFields } from "./expectation";
import { t } from "./messages";

const VOTES: Record<string, Api["Vote"] | null> = { up: "up", down: "down", clear: null };

/** An operator's feedback. Every button stores the fields, and only those for votes touch the driver's vote. */
export function Review({ turn, path, onSaved }: { turn: Api["TurnTrace"]; path: string; onSaved: () => void }) {
  const { trace_id, feedback } = turn;
  const stored = toFields(feedback?.expected);
  const { run, result, error } = useAction(async ({ action = "", comment, ...form }: Record<string, string>) => {
    const expected = fromFields(form, feedback?.expected);
    // The driver may have voted since the page was loaded.
    const vote = action in VOTES ? VOTES[action] : (await api<Api["TurnTrace"]>(path)).vote;
    const body: Api["Feedback"] = { trace_id, vote: vote ?? null, comment: comment || undefined, expected };
    await api("/api/v1/feedback", { body });
    onSaved();
    if (action === "case") save(`${trace_id}.jsonl`, await (await request(`${path}/case`)).blob());
    return true;
  });
  return (
    <Card title={t().review} aside={<span role="status">{result && t().saved}</span>}>
      <p class="muted">{t().reviewAbout}</p>
      <form class="stack review" onSubmit={(event) => run(fields(event))}>
        <div class="controls">
          <label class="wide">
            {t().comment}
            <input class="field" name="comment" maxLength={2000} defaultValue={feedback?.comment ?? ""} />
          </label>
          <label>
            {t().expectedOutcome}
            <select class="field" name="outcome">
              <option value="">{t().notStated}</option>
              {Object.entries(shared().outcomes)
                .filter(([outcome]) => outcome !== "failed")
                .map(([outcome, label]) => (
                  <option key={outcome} value={outcome} selected={outcome === stored.outcome}>
                    {label}
                  </option>
                ))}
            </select>
          </label>
          <label>
            {t().expectedSkill}
            <input class="field" name="skill" defaultValue={stored.skill} />
          </label>
          <label>
            {t().expectedSignals}
            <input class="field" name="state" placeholder="climate.fan=3" defaultValue={stored.state} />
          </label>
          <label>
            {t().expectedPages}
            <input class="field" name="pages" placeholder="18, 19" pattern="[0-9,， ]*" defaultValue={stored.pages} />
          </label>
        </div>
        <div class="row">
          {/* First, since Enter presses the first. */}
          <button type="submit" class="button primary">
            {t().save}
          </button>
          <button type="submit" class="button" name="action" value="down">
            <ThumbsDown />
            {t().markBad}
          </button>
          <button type="submit" class="button" name="action" value="up">
            <ThumbsUp />
            {t().markGood}
          </button>
          {turn.envelope && (
            <button type="submit" class="button" name="action" value="case">
              <Download />
              {t().saveCase}
            </button>
          )}
          {turn.vote && (
            <button type="submit" class="button" name="action" value="clear">
              {t().clearVote(t().votes[turn.vote])}
            </button>
          )}
        </div>
      </form>
      {error?.code === "expectation_needed" ? (
        <Notice tone="bad" title={t().expectationNeeded}>
          <p class="muted" lang="en">
            {error.message}
          </p>
        </Notice>
      ) : (
        error && <ProblemNotice error={error} />
      )}
    </Card>
  );
}
