import type { Api } from "../../shared/api/types";
import { formatMs, formatNumber } from "../../shared/format";
import { locale } from "../../shared/i18n";
import { t as shared } from "../../shared/messages";
import { t as common } from "../messages";
import { Chart } from "../parts/Chart";
import type { Series } from "../parts/plot";
import { t } from "./messages";

type Minute = Api["StatsMinute"];

const MINUTE_MS = 60_000;
const MAX_BARS = 72;
const OUTCOME_COLOURS: Record<string, string> = {
  done: "--series-1",
  answered: "--series-2",
  partial: "--good",
  needs_input: "--warn",
  needs_confirmation: "--series-4",
  cancelled: "--text",
  chat: "--mark",
  refused: "--series-3",
  unknown: "--series-6",
  failed: "--series-5",
};

export const sum = (values: number[]) => values.reduce((all, value) => all + value, 0);
export const formatCost = (cost: number) => formatNumber(cost, cost < 1 ? 4 : 2);

/** The whole period in equal steps, since the server leaves out the minutes in which nothing happened. */
function steps({ minutes, series }: Api["Stats"], size: number) {
  const step = (ms: number) => Math.floor(ms / (size * MINUTE_MS));
  // The browser's clock may differ from the server's.
  const known = series.map(({ at }) => step(Date.parse(at)));
  const last = Math.max(step(Date.now()), ...known);
  const first = Math.max(Math.min(step(Date.now() - (minutes - 1) * MINUTE_MS), ...known), last - (2 * minutes) / size);
  const groups = Array.from({ length: last - first + 1 }, (): Minute[] => []);
  for (const minute of series) groups[step(Date.parse(minute.at)) - first]?.push(minute);
  const clock = new Intl.DateTimeFormat(locale.value, { timeStyle: "short" });
  return { groups, labels: groups.map((_, place) => clock.format((first + place) * size * MINUTE_MS)) };
}

export function StatsCharts({ stats }: { stats: Api["Stats"] }) {
  const { groups, labels } = steps(stats, Math.ceil(stats.minutes / MAX_BARS));
  const summed = (names: Record<string, string>, of: (minute: Minute) => Record<string, number>, colours = {}) =>
    Object.entries(names)
      .map(([name, label], place): Series => {
        const values = groups.map((minutes) => sum(minutes.map((minute) => of(minute)[name] ?? 0)) || null);
        return { label, values, colour: (colours as Record<string, string>)[name] ?? `--series-${place + 1}` };
      })
      .filter(({ values }) => values.some(Boolean));
  // Percentiles cannot be added up, so each minute keeps its own.
  const byMinute = steps(stats, 1);
  const latency = (["p50", "p95"] as const).map((label, place) => ({
    label,
    colour: place ? "--series-3" : "--series-1",
    values: byMinute.groups.map(([minute]) => minute?.[`${label}_ms`] ?? null),
  }));
  const bars = { kind: "bars", labels, format: (value: number) => formatNumber(value), counts: true } as const;
  const { charts, noTurns, noLlm } = t();
  return (
    <div class="charts">
      <Chart
        {...bars}
        title={charts.outcomes}
        empty={noTurns}
        series={summed(shared().outcomes, (minute) => minute.outcomes, OUTCOME_COLOURS)}
      />
      <Chart
        kind="lines"
        title={charts.latency}
        empty={noTurns}
        labels={byMinute.labels}
        series={stats.turns ? latency : []}
        format={formatMs}
      />
      <Chart {...bars} title={charts.tiers} empty={noTurns} series={summed(common().tiers, (minute) => minute.tiers)} />
      <Chart {...bars} title={charts.limits} empty={t().noLimits} series={summed(t().limits, ({ limits }) => limits)} />
      <div class="charts three">
        <Chart {...bars} title={charts.cache} empty={noLlm} series={summed(t().cache, (minute) => minute.cache)} />
        <Chart {...bars} title={charts.tokens} empty={noLlm} series={summed(t().tokenKinds, (minute) => minute.llm)} />
        <Chart
          kind="bars"
          labels={labels}
          title={charts.cost}
          empty={t().noCost}
          series={summed({ cost: t().cost }, (minute) => minute.llm)}
          format={formatCost}
        />
      </div>
    </div>
  );
}
