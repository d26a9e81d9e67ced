import { RotateCcw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { api } from "../../shared/api/client";
import type { Api } from "../../shared/api/types";
import { formatMs } from "../../shared/format";
import { ProblemNotice } from "../../shared/Notice";
import { OutcomeBadge } from "../../shared/OutcomeBadge";
import { UrgencyBadge } from "../../shared/UrgencyBadge";
import { t as common } from "../messages";
import { Card, Notes, Values } from "../parts/layout";
import { useAction } from "../parts/useAction";
import { t } from "./messages";
import { Call } from "./Workings";

type Envelope = Api["Envelope"];

export function Replay({ path }: { path: string }) {
  const { run, isBusy, result, error } = useAction(() => api<Api["Replay"]>(`${path}/replay`, { method: "POST" }));
  const button = (
    <button type="button" class="button small primary" aria-busy={isBusy} onClick={() => run()}>
      <RotateCcw />
      {t().replayNow}
    </button>
  );
  const count = result?.differences.length;
  return (
    <Card title={t().replay} aside={button}>
      <p class="muted" role="status">
        {count === undefined ? t().replayAbout : count ? t().differences(count) : t().same}
        {Boolean(result?.not_compared.length) && ` ${t().leftOut}`}
      </p>
      {error && <ProblemNotice error={error} />}
      {result && <SideBySide {...result} />}
      {result && <Notes notes={result.replay.trace.notes} />}
    </Card>
  );
}

function SideBySide({ original, replay, differences, not_compared }: Api["Replay"]) {
  const json = (envelope: Envelope, signal: string) => JSON.stringify(envelope.vehicle_state[signal]);
  const signals = Object.keys({ ...original.vehicle_state, ...replay.vehicle_state });
  const differing = signals.filter((signal) => json(original, signal) !== json(replay, signal));
  const state = (one: Envelope) => Object.fromEntries(differing.map((name) => [name, one.vehicle_state[name] ?? null]));
  const cited = ({ document, page }: Api["Citation"]) => `${document}, ${common().page(page)}`;
  const rows: [field: string, name: string, show: (envelope: Envelope) => ComponentChildren][] = [
    ["outcome", t().outcome, (one) => <OutcomeBadge outcome={one.outcome} />],
    ["urgency", t().urgency, (one) => one.urgency && <UrgencyBadge urgency={one.urgency} />],
    ["answer", t().answer, (one) => one.answer],
    ["route", t().route, (one) => one.route],
    ["skill", t().skill, (one) => one.skill],
    ["slots", t().slots, (one) => Object.keys(one.slots).length > 0 && <Values of={one.slots} />],
    [
      "tool_calls",
      t().toolCalls,
      (one) =>
        one.tool_calls.length > 0 &&
        one.tool_calls.map((call) => <Call key={call.call_id} tool={call.tool} of={call.arguments} />),
    ],
    ["citations", t().citations, (one) => one.citations.map(cited).join("; ")],
    ["vehicle_state", t().signals, (one) => differing.length > 0 && <Values of={state(one)} />],
    ["latency_ms", t().latency, (one) => formatMs(one.latency_ms)],
  ];
  return (
    <table class="compared" aria-label={t().replay}>
      <thead>
        <tr>
          <td />
          <th scope="col">{t().original}</th>
          <th scope="col">{t().today}</th>
        </tr>
      </thead>
      <tbody>
        {rows
          .filter(([, , show]) => show(original) || show(replay))
          .map(([field, name, show]) => (
            <tr key={field}>
              <th scope="row">
                {name} {differences.includes(field) && <span class="badge warn">{t().differs}</span>}
              </th>
              <td>{show(original) || "–"}</td>
              <td>
                {not_compared.includes(field) ? <span class="muted">{t().notCompared}</span> : show(replay) || "–"}
              </td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
