import { api } from "../../shared/api/client";
import type { Api } from "../../shared/api/types";
import { useLoad } from "../../shared/api/useLoad";
import { formatNumber } from "../../shared/format";
import { Chart } from "../parts/Chart";
import { Await, Card } from "../parts/layout";
import { Table } from "../parts/Table";
import { t } from "./messages";
import { formatCost, sum } from "./StatsCharts";

const DAYS = 30;
const DAY_MS = 86_400_000;

export function Usage() {
  const query = { days: DAYS };
  const loaded = useLoad((signal) => api<Api["UsageReport"]>("/api/v1/usage", { query, signal }), [], 30_000);
  return <Await loaded={loaded}>{({ usage }) => usage.length > 0 && <ByDayAndKey usage={usage} />}</Await>;
}

function ByDayAndKey({ usage }: { usage: Api["Usage"][] }) {
  const day = (back: number) => new Date(Date.now() - back * DAY_MS).toISOString().slice(0, 10);
  const days = Array.from({ length: DAYS }, (_, place) => day(DAYS - 1 - place));
  const values = days.map((day) => sum(usage.filter((row) => row.day === day).map((row) => row.turns)) || null);
  const total = (name: string, of: (row: Api["Usage"]) => number, format: (sum: number) => string = formatNumber) => ({
    name,
    kind: "number" as const,
    cell: (key?: string | null) => format(sum(usage.filter((row) => row.key_id === key).map(of))),
  });
  return (
    <div class="charts">
      <Chart
        kind="bars"
        title={t().charts.days}
        empty={t().noTurns}
        labels={days.map((day) => day.slice(5))}
        series={[{ label: t().turns, colour: "--series-1", values }]}
        format={(value) => formatNumber(value)}
        counts
      />
      <Card title={t().byKey}>
        <Table
          label={t().byKey}
          rows={[...new Set(usage.map((row) => row.key_id))]}
          columns={[
            { name: t().key, kind: "main", cell: (key) => (key ? <code>{key}</code> : t().noKey) },
            total(t().turns, (row) => row.turns),
            total(t().limited, (row) => sum(Object.values(row.limits))),
            total(t().llmCalls, (row) => row.llm_calls),
            total(t().tokens, (row) => row.tokens_in + row.tokens_out),
            total(t().cost, (row) => row.cost, formatCost),
          ]}
        />
      </Card>
    </div>
  );
}
