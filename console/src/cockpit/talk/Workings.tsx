import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { CopyButton } from "../../shared/CopyButton";
import { t as manual } from "../../shared/citation/messages";
import { formatMs, formatNumber } from "../../shared/format";
import type { Reply, StageName } from "./conversation";
import { t } from "./messages";

const STAGES: StageName[] = ["plan", "tools", "manual", "llm"];
const colour = (stage: StageName) => `var(--series-${STAGES.indexOf(stage) + 1})`;

function Fact({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <>
      <dt class="muted">{name}</dt>
      <dd>{children}</dd>
    </>
  );
}

function StageBar({ stages }: { stages: Reply["trace"]["stages"] }) {
  const spent = STAGES.map((name) => ({ name, ms: stages[`${name}_ms`] ?? 0 })).filter(({ ms }) => ms >= 0.01);
  const total = spent.reduce((sum, { ms }) => sum + ms, 0);
  return (
    <>
      <div class="stage-bar">
        {spent.map(({ name, ms }) => (
          <span key={name} style={{ flexGrow: (100 * ms) / total, background: colour(name) }} />
        ))}
      </div>
      <ul class="stage-legend">
        {spent.map(({ name, ms }) => (
          <li key={name}>
            <i style={{ background: colour(name) }} />
            {t().workings.stages[name]} {formatMs(ms)}
          </li>
        ))}
      </ul>
    </>
  );
}

/** How a reply came about. */
export function Workings({ reply, id }: { reply: Reply; id: string }) {
  const list = useRef<HTMLDListElement>(null);
  useEffect(() => {
    list.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const words = t().workings;
  const { trace, slots, tool_calls: calls } = reply;
  const llmCalls = trace.llm_calls ?? [];
  const evidence = trace.retrieval?.pack ?? [];
  return (
    <dl ref={list} class="workings" id={id}>
      <Fact name={words.tier}>{words.tiers[trace.tier]}</Fact>
      {reply.skill && (
        <Fact name={words.skill}>
          <code>{reply.skill}</code>
        </Fact>
      )}
      {Object.keys(slots).length > 0 && (
        <Fact name={words.slots}>
          <code>{JSON.stringify(slots)}</code>
        </Fact>
      )}
      {calls.length > 0 && (
        <Fact name={words.calls}>
          {calls.map((call) => (
            <p key={call.call_id}>
              <code>
                {call.tool} {JSON.stringify(call.arguments)}
              </code>{" "}
              <span class={`badge ${call.status === "success" ? "good" : "warn"}`}>{call.code ?? call.status}</span>{" "}
              {call.reason}
            </p>
          ))}
        </Fact>
      )}
      {evidence.length > 0 && (
        <Fact name={words.evidence}>
          {evidence.map((passage) => (
            <p key={passage} title={passage.text}>
              <code>{passage.score.toFixed(2)}</code> {passage.section || passage.document}{" "}
              <span class="muted">{manual().page(passage.page_label ?? passage.page)}</span>
            </p>
          ))}
        </Fact>
      )}
      {llmCalls.length > 0 && (
        <Fact name={words.stages.llm}>
          {llmCalls.map((call) => (
            <p key={call}>
              <code>{call.model}</code> {call.error ?? words.tokens(formatNumber(call.tokens_in + call.tokens_out))}
            </p>
          ))}
        </Fact>
      )}
      {trace.notes.length > 0 && <Fact name={words.notes}>{trace.notes.join("\n")}</Fact>}
      <Fact name={words.time}>
        <StageBar stages={trace.stages} />
      </Fact>
      <Fact name={words.trace}>
        <span class="trace-id">
          <code>{reply.trace_id}</code>
          <CopyButton text={reply.trace_id} label={words.copyTrace} />
        </span>
      </Fact>
    </dl>
  );
}
