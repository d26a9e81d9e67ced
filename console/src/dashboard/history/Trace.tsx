import { api } from "../../shared/api/client";
import type { Api } from "../../shared/api/types";
import { useLoad } from "../../shared/api/useLoad";
import { CopyButton } from "../../shared/CopyButton";
import { formatMs, formatTime } from "../../shared/format";
import { t as common } from "../messages";
import { Await, Card, Facts, Head, Notes } from "../parts/layout";
import { href } from "../route";
import { AuditTable } from "./Audit";
import { t } from "./messages";
import { Replay } from "./Replay";
import { Review } from "./Review";
import { Verdicts } from "./Turns";
import { Evidence, LlmCalls, ToolCalls, Understanding } from "./Workings";

export function Trace({ id }: { id: string }) {
  const path = `/api/v1/traces/${encodeURIComponent(id)}`;
  const loaded = useLoad((signal) => api<Api["TurnTrace"]>(path, { signal }), [path]);
  if (loaded.error?.code === "trace_not_found") {
    return <Head title={t().trace} about={t().noTrace} parent="turns" />;
  }
  return (
    <>
      <Head title={t().trace} parent="turns" />
      <Await loaded={loaded}>
        {(turn) => (
          <>
            <Exchange turn={turn} />
            {turn.envelope && (
              <>
                <Notes notes={turn.envelope.trace.notes} />
                <div class="pair">
                  <Waterfall spans={turn.spans} />
                  <div class="stack">
                    <Understanding envelope={turn.envelope} />
                    <ToolCalls calls={turn.envelope.tool_calls} />
                  </div>
                </div>
                <Replay path={path} />
                <Evidence retrieval={turn.envelope.trace.retrieval} model={turn.request.model ?? undefined} />
                <LlmCalls calls={turn.envelope.trace.llm_calls ?? []} />
              </>
            )}
            {turn.audit.length > 0 && (
              <Card title={common().views.audit}>
                <AuditTable entries={turn.audit} />
              </Card>
            )}
            <Review turn={turn} path={path} onSaved={loaded.reload} />
            <details>
              <summary>{t().raw}</summary>
              <pre class="command raw">{JSON.stringify(turn, null, 2)}</pre>
            </details>
          </>
        )}
      </Await>
    </>
  );
}

function Exchange({ turn }: { turn: Api["TurnTrace"] }) {
  const others = (name: "session_id" | "vehicle_id" | "user_id") =>
    turn[name] && <a href={href("turns", "", { [name]: turn[name] ?? "" })}>{turn[name]}</a>;
  return (
    <Card title={turn.text} aside={<Verdicts turn={turn} />}>
      {turn.answer && <blockquote class="reply">{turn.answer}</blockquote>}
      <Facts
        facts={[
          [common().time, formatTime(turn.at)],
          [t().speech, turn.envelope?.speech !== turn.answer && turn.envelope?.speech],
          [t().session, others("session_id")],
          [turn.envelope?.trace.simulated ? `${t().vehicle} · ${t().simulated}` : t().vehicle, others("vehicle_id")],
          [t().user, others("user_id")],
          [t().seat, turn.request.seat],
          [t().model, turn.request.model],
          [t().region, turn.request.region],
          [t().key, turn.key_id],
          [
            t().traceId,
            <span key="id" class="copyable">
              <code>{turn.trace_id}</code>
              <CopyButton text={turn.trace_id} />
            </span>,
          ],
        ]}
      />
    </Card>
  );
}

function Waterfall({ spans }: { spans: Api["Span"][] }) {
  const whole = Math.max(...spans.map((span) => span.start_ms + span.ms), Number.EPSILON);
  const share = (ms: number) => `${(100 * ms) / whole}%`;
  const depth = ({ parent }: Api["Span"]) => (!parent ? 0 : parent === "turn" ? 1 : 2);
  return (
    <Card title={t().waterfall}>
      <ol class="waterfall" aria-label={t().waterfall}>
        {spans.map((span) => (
          <li key={span.name} data-depth={depth(span)}>
            <span>{t().spans[span.name] ?? span.name}</span>
            <span class="track">
              <i style={{ left: share(span.start_ms), width: share(span.ms) }} />
              <span class="visually-hidden">{t().startsAt(formatMs(span.start_ms))}</span>
            </span>
            <span>{formatMs(span.ms)}</span>
          </li>
        ))}
      </ol>
    </Card>
  );
}
