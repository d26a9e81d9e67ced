// How a turn came about: a card for each part that it had.
import type { Api } from "../../shared/api/types";
import { formatMs, formatNumber } from "../../shared/format";
import { Passages } from "../manuals/Passages";
import { t as common } from "../messages";
import { Card, Facts, Values } from "../parts/layout";
import { Table } from "../parts/Table";
import { href } from "../route";
import { t } from "./messages";

export function Understanding({ envelope }: { envelope: Api["Envelope"] }) {
  const { trace, skill, slots } = envelope;
  return (
    <Card title={t().understanding}>
      <Facts
        facts={[
          [t().tier, common().tiers[trace.tier]],
          [t().route, envelope.route],
          [t().skill, skill && <a href={href("skills", "", { q: skill })}>{skill}</a>],
          [t().slots, Object.keys(slots).length > 0 && <Values of={slots} />],
          [t().missing, envelope.missing_slots.join(", ")],
          [t().unknownWords, trace.unknown_words.join(", ")],
          [t().shortList, trace.short_list?.join(", ")],
          [t().catalog, trace.catalog_hash],
        ]}
      />
      {trace.candidates.length > 0 && (
        <Table
          label={t().candidates}
          rows={trace.candidates}
          columns={[
            { name: t().candidates, kind: "main", cell: ({ text, skill }) => `${text} → ${skill}` },
            { name: t().confidence, kind: "number", cell: ({ confidence }) => `${formatNumber(100 * confidence)}%` },
            { name: t().verdict, kind: "short", cell: ({ verdict }) => t().verdicts[verdict] },
          ]}
        />
      )}
    </Card>
  );
}

export function Call({ tool, of }: { tool: string; of: unknown }) {
  return (
    <p>
      <strong>{tool}</strong> <Values of={of} />
    </p>
  );
}

export function ToolCalls({ calls }: { calls: Api["ToolCallReport"][] }) {
  if (calls.length === 0) return null;
  const what = (call: Api["ToolCallReport"]) => (
    <>
      <Call tool={call.tool} of={call.arguments} />
      {call.reason && <p class="muted">{call.reason}</p>}
    </>
  );
  const status = ({ status }: Api["ToolCallReport"]) => (
    <span class={`badge ${status === "success" ? "good" : "warn"}`}>{t().statuses[status]}</span>
  );
  return (
    <Card title={t().toolCalls}>
      <Table
        label={t().toolCalls}
        rows={calls}
        columns={[
          { name: t().tool, kind: "main", cell: what },
          { name: t().status, cell: status },
        ]}
      />
    </Card>
  );
}

export function Evidence({ retrieval, model }: { retrieval?: Api["Retrieval"] | null; model?: string }) {
  if (!retrieval) return null;
  return (
    <Card
      title={t().evidence}
      aside={<a href={href("retrieval", "", { q: retrieval.query, model })}>{t().searchedFor}</a>}
    >
      <Passages pack={retrieval.pack} />
    </Card>
  );
}

export function LlmCalls({ calls }: { calls: Api["LlmCall"][] }) {
  if (calls.length === 0) return null;
  const provider = (call: Api["LlmCall"]) => (
    <>
      {call.provider} · {call.model}
      {call.error && <p class="muted">{call.error}</p>}
    </>
  );
  const tokens = (call: Api["LlmCall"]) => `${call.is_estimated ? "≈ " : ""}${call.tokens_in} / ${call.tokens_out}`;
  return (
    <Card title={t().llmCalls}>
      <Table
        label={t().llmCalls}
        rows={calls}
        columns={[
          { name: t().provider, kind: "main", cell: provider },
          { name: t().purpose, kind: "short", cell: (call) => call.purpose },
          { name: t().tokens, kind: "number", cell: tokens },
          { name: t().cost, kind: "number", cell: ({ cost }) => (cost == null ? "–" : formatNumber(cost, 6)) },
          { name: t().latency, kind: "number", cell: (call) => formatMs(call.ms) },
        ]}
      />
    </Card>
  );
}
