import { ChevronDown, ThumbsDown, ThumbsUp } from "lucide-preact";
import { useId, useState } from "preact/hooks";
import { ApiError, request } from "../../shared/api/client";
import type { Api } from "../../shared/api/types";
import { formatMs } from "../../shared/format";
import { ProblemNotice } from "../../shared/Notice";
import { OutcomeBadge } from "../../shared/OutcomeBadge";
import { type Reply, type Turn, updateTurn } from "./conversation";
import { t } from "./messages";
import { Workings } from "./Workings";

/** The outcome, the thumbs, and the fold with the workings. */
export function ReplyFoot({ turn, reply, isOver }: { turn: Turn; reply: Reply; isOver: boolean }) {
  const [isOpen, setOpen] = useState(false);
  const [problem, setProblem] = useState<ApiError>();
  const id = useId();

  async function vote(vote: Api["Vote"] | null) {
    try {
      await request("/api/v1/feedback", { body: { trace_id: reply.trace_id, vote } satisfies Api["Feedback"] });
      updateTurn(turn.id, { vote });
      setProblem(undefined);
    } catch (error) {
      setProblem(ApiError.from(error));
    }
  }

  const thumb = (which: Api["Vote"], Icon: typeof ThumbsUp) => (
    <button
      type="button"
      class="icon-button small"
      aria-label={t().votes[which]}
      title={t().votes[which]}
      aria-pressed={turn.vote === which}
      onClick={() => vote(turn.vote === which ? null : which)}
    >
      <Icon />
    </button>
  );
  return (
    <>
      <div class="reply-foot">
        {isOver && reply.outcome.startsWith("needs_") ? (
          <span class="badge">{t().over}</span>
        ) : (
          !(reply.urgency && reply.outcome === "chat") && <OutcomeBadge outcome={reply.outcome} />
        )}
        <button
          type="button"
          class="icon-button small fold"
          aria-expanded={isOpen}
          aria-controls={id}
          onClick={() => setOpen(!isOpen)}
        >
          {t().workings.title} · {formatMs(reply.latency_ms)}
          <ChevronDown />
        </button>
        {thumb("up", ThumbsUp)}
        {thumb("down", ThumbsDown)}
      </div>
      {problem && <ProblemNotice error={problem} />}
      {isOpen && <Workings reply={reply} id={id} />}
    </>
  );
}
