import { t as shared } from "../../shared/messages";
import { Notice, ProblemNotice } from "../../shared/Notice";
import { UrgencyBadge } from "../../shared/UrgencyBadge";
import { Card } from "./Card";
import { Citations } from "./Citations";
import { Confirm, useSecondsLeft } from "./Confirm";
import { emergency, pending, type Reply, run, type Turn, turnProblem } from "./conversation";
import { t } from "./messages";
import { ReplyFoot } from "./ReplyFoot";
import { Choices } from "./SayButton";

/** A manual's warning, which must not read like one more step. */
const WARNING = /^(warning|caution|danger|警告|注意|危险)\s*[:：]/i;

function Answer({ text, trace }: { text: string; trace?: Reply["trace"] }) {
  const headings = trace?.retrieval?.pack.map((passage) => passage.section.split(" > ").at(-1));
  const kind = (line: string) => (WARNING.test(line) ? "warning" : headings?.includes(line) ? "heading" : undefined);
  return (
    <div class="answer" lang={trace?.language}>
      {text.split("\n").map((line, index) => (
        <p key={index} class={kind(line)}>
          {line}
        </p>
      ))}
    </div>
  );
}

function Answered({ turn, reply, isLast }: { turn: Turn; reply: Reply; isLast: boolean }) {
  const answer = <Answer text={reply.answer} trace={reply.trace} />;
  const left = useSecondsLeft(isLast ? turn.deadline : undefined);
  return (
    <>
      {reply.urgency ? (
        <div class="urgent-reply" data-urgency={reply.urgency} role={reply.urgency === "warning" ? "alert" : undefined}>
          <UrgencyBadge urgency={reply.urgency} />
          {answer}
        </div>
      ) : (
        answer
      )}
      {reply.cards?.map((card) => (
        <Card key={card} card={card} isCurrent={isLast} />
      ))}
      <Citations citations={reply.citations} answer={reply.answer} />
      {isLast && turn.deadline && <Confirm left={left} language={reply.trace.language} />}
      {isLast && turn !== emergency.value && <Choices choices={reply.choices ?? []} />}
      <ReplyFoot turn={turn} reply={reply} isOver={!isLast || left === 0} />
    </>
  );
}

/** Sending these again cannot help. */
const BAD_INPUT = [400, 413, 422];

/** A turn while it is on its way, or after it broke off. */
function Unanswered({ turn, isLast }: { turn: Turn; isLast: boolean }) {
  const retry = () => run(turn, { isRetry: true });
  const progress = pending.value[turn.id];
  if (progress?.answer) return <Answer text={progress.answer} />;
  if (progress) {
    const stage = progress.stages.at(-1);
    return (
      <p class="working muted">
        <i />
        {stage ? t().after[stage] : t().working}
      </p>
    );
  }
  if (!isLast) return <p class="muted">{t().noReply}</p>;
  const error = turnProblem.value;
  if (error) return <ProblemNotice error={error} onRetry={BAD_INPUT.includes(error.status) ? undefined : retry} />;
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
        {!turn.reply && <Unanswered turn={turn} isLast={isLast} />}
      </div>
    </li>
  );
}
