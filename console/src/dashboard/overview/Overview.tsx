import { api } from "../../shared/api/client";
import type { Api } from "../../shared/api/types";
import { useLoad } from "../../shared/api/useLoad";
import { formatMs, formatNumber } from "../../shared/format";
import { t as common } from "../messages";
import { chosen, Segments } from "../parts/filters";
import { Await, Head } from "../parts/layout";
import { href } from "../route";
import { Health } from "./Health";
import { t } from "./messages";
import { formatCost, StatsCharts, sum } from "./StatsCharts";
import { Usage } from "./Usage";

const PERIODS = [15, 60, 360, 1440];

export function Overview() {
  const minutes = chosen("minutes", PERIODS, 60);
  const stats = useLoad(
    (signal) => api<Api["Stats"]>("/api/v1/stats", { query: { minutes }, signal }),
    [minutes],
    5000,
  );
  return (
    <>
      <Head title={common().views.overview} about={t().about}>
        <Segments
          label={common().period}
          options={PERIODS.map((period) => [common().minutes(period), { minutes: String(period) }])}
          current={{ minutes: String(minutes) }}
        />
      </Head>
      <Await loaded={stats}>{(data) => <Tiles stats={data} />}</Await>
      <Health />
      {stats.data && (
        <>
          <StatsCharts stats={stats.data} />
          <Usage />
        </>
      )}
    </>
  );
}

function Tiles({ stats }: { stats: Api["Stats"] }) {
  const { outcomes, cache, llm } = stats;
  const ms = (value?: number | null) => (value == null ? "–" : formatMs(value));
  const lookups = sum(Object.values(cache));
  const tiles = [
    [t().turns, formatNumber(stats.turns), href("turns")],
    [t().unanswered, formatNumber(outcomes.unknown ?? 0), href("unanswered")],
    [t().failed, formatNumber(outcomes.failed ?? 0), href("turns", "", { outcome: "failed" })],
    ["p50", ms(stats.p50_ms)],
    ["p95", ms(stats.p95_ms)],
    [t().cacheHits, lookups ? `${formatNumber((100 * (cache.hit ?? 0)) / lookups)}%` : "–"],
    [t().limited, formatNumber(sum(Object.values(stats.limits)))],
    [t().tokens, formatNumber(llm.tokens_in + llm.tokens_out)],
    [t().cost, formatCost(llm.cost)],
  ];
  return (
    <dl class="tiles">
      {tiles.map(([name, value, link]) => (
        <div key={name} class="panel">
          <dt>{link ? <a href={link}>{name}</a> : name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
