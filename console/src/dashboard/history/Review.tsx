import { ThumbsDown, ThumbsUp } from "lucide-preact";
import { api } from "../../shared/api/client";
import type { Api } from "../../shared/api/types";
import { t as shared } from "../../shared/messages";
import { ProblemNotice } from "../../shared/Notice";
import { Card } from "../parts/layout";
import { fields, useAction } from "../parts/useAction";
import { t } from "./messages";

/** An operator's vote, which starts from the driver's and replaces it. */
export function Review({ turn, onSaved }: { turn: Api["TurnTrace"]; onSaved: () => void }) {
  const { trace_id, feedback } = turn;
  const { run, error } = useAction(async ({ vote, comment, outcome, skill }: Record<string, string>) => {
    const labels = { ...feedback?.expected, outcome: outcome || undefined, skill: skill || undefined };
    const expected = Object.values(labels).some(Boolean) ? labels : undefined;
    await api("/api/v1/feedback", { body: { trace_id, vote, comment: comment || undefined, expected } });
    onSaved();
  });
  return (
    <Card title={t().review} aside={<span role="status">{feedback && t().votes[feedback.vote]}</span>}>
      <p class="muted">{t().reviewAbout}</p>
      <form class="controls" onSubmit={(event) => run(fields(event))}>
        <label class="wide">
          {t().comment}
          <input class="field" name="comment" maxLength={2000} defaultValue={feedback?.comment ?? ""} />
        </label>
        <label>
          {t().expectedOutcome}
          <select class="field" name="outcome">
            <option value="">{t().asItWas}</option>
            {Object.entries(shared().outcomes).map(([outcome, label]) => (
              <option key={outcome} value={outcome} selected={outcome === feedback?.expected?.outcome}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <label>
          {t().expectedSkill}
          <input class="field" name="skill" defaultValue={feedback?.expected?.skill ?? ""} />
        </label>
        <button type="submit" class="button" name="vote" value="down">
          <ThumbsDown />
          {t().markBad}
        </button>
        <button type="submit" class="button" name="vote" value="up">
          <ThumbsUp />
          {t().markGood}
        </button>
      </form>
      {error && <ProblemNotice error={error} />}
    </Card>
  );
}
