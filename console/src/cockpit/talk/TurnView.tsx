import { t as shared } from "../../shared/messages";
import { Notice, ProblemNotice } from "../../shared/Notice";
import { Citations } from "./Citations";
import { Confirm } from "./Confirm";
import { progress, type Reply, run, type Turn, turnProblem } from "./conversation";
import { t } from "./messages";
import { ReplyFoot } from "./ReplyFoot";
import { SayButton } from "./SayButton";

function Answered({ turn, reply, isLast }: { turn: Turn; reply: Reply; isLast: boolean }) {
  const { language } = reply.trace;
  return (
    <>
      <p class="answer" lang={language}>
        {reply.answer}
      </p>
      <Citations citations={reply.citations} />
      {isLast && turn.deadline && <Confirm deadline={turn.deadline} language={language} />}
      {isLast && (
        <div class="row choices">
          {reply.choices?.map(({ label, text }) => (
            <SayButton key={text} class="button" text={text}>
              {label}
            </SayButton>
          ))}
        </div>
      )}
      <ReplyFoot turn={turn} reply={reply} />
    </>
  );
}

/** The last turn, while it is on its way or after it broke off. */
function Unanswered({ turn }: { turn: Turn }) {
  const retry = () => run(turn);
  if (progress.value?.answer) return <p class="answer">{progress.value.answer}</p>;
  if (progress.value) {
    const stage = progress.value.stages.at(-1);
    return (
      <p class="working muted">
        <i />
        {stage ? t().after[stage] : t().working}
      </p>
    );
  }
  if (turnProblem.value) return <ProblemNotice error={turnProblem.value} onRetry={retry} />;
  const again = (
    <button type="button" class="button small" onClick={retry}>
      {shared().retry}
    </button>
  );
  return <Notice tone="warn" title={t().interrupted} actions={again} />;
}

export function TurnView({ turn, isLast }: { turn: Turn; isLast: boolean }) {
  return (
    <li class="turn">
      <p class="said">
        <span class="visually-hidden">{t().you}</span>
        {turn.text}
      </p>
      <div class="reply">
        {turn.reply && <Answered turn={turn} reply={turn.reply} isLast={isLast} />}
        {!turn.reply && (isLast ? <Unanswered turn={turn} /> : <p class="muted">{t().noReply}</p>)}
      </div>
    </li>
  );
}
