import { api } from "../../shared/api/client";
import type { Api } from "../../shared/api/types";
import { useLoad } from "../../shared/api/useLoad";
import { formatMs, formatNumber, formatTime } from "../../shared/format";
import { t as common } from "../messages";
import { Await, Card, Facts, Head, Notes } from "../parts/layout";
import { Table } from "../parts/Table";
import { href } from "../route";
import { t, term } from "./messages";

type Run = Api["EvaluationRun"];
type Figure = Api["EvaluationFigure"];

export function formatFigure(unit: string | undefined, value: number): string {
  if (unit === "share") return `${formatNumber(100 * value, 1)}%`;
  return unit === "milliseconds" ? formatMs(value) : formatNumber(value, 3);
}

export const passed = (run: Run) => `${formatNumber(run.passed)} / ${formatNumber(run.total)}`;

export function Soundness({ run: { gate_breaches, outages } }: { run: Run }) {
  return (
    <span class="row">
      {gate_breaches > 0 && <span class="badge bad">{t().breaches(gate_breaches)}</span>}
      {outages > 0 && <span class="badge bad">{t().outages(outages)}</span>}
      {gate_breaches + outages === 0 && <span class="badge good">{t().sound}</span>}
    </span>
  );
}

export function Evaluation({ id }: { id: string }) {
  const path = `/api/v1/evaluations/${encodeURIComponent(id)}`;
  const loaded = useLoad((signal) => api<Api["Evaluation"]>(path, { signal }), [path]);
  return (
    <>
      <Head title={`${t().run} ${id}`} about={t().intervals} parent="evaluations" />
      <Await loaded={loaded}>
        {(run) => (
          <>
            <Card title={`${t().passed} ${passed(run)}`} aside={<Soundness run={run} />}>
              <Facts
                facts={[
                  [common().time, formatTime(run.started_at)],
                  [t().suites, Object.keys(run.suites).join(", ")],
                  [t().target, run.target.name],
                  [t().version, run.glovebox_version],
                  ...Object.entries(run.target.hashes),
                ]}
              />
            </Card>
            <Notes notes={run.notes} />
            {run.flips && run.flips.cases.length > 0 && <Flips flips={run.flips} />}
            <div class="pair">
              {[...new Set(run.figures.map((figure) => figure.section))].map((section) => (
                <Section
                  key={section}
                  title={term(section)}
                  figures={run.figures.filter((one) => one.section === section)}
                />
              ))}
            </div>
            {run.failures.length > 0 && <Failures failures={run.failures} all={run.total - run.passed} />}
          </>
        )}
      </Await>
    </>
  );
}

export function FlipName({ flip }: { flip: Api["FlippedCase"] }) {
  return (
    <>
      <span class={`badge ${flip.is_worse ? "bad" : "good"}`}>{flip.is_worse ? t().worse : t().better}</span> {flip.id}
    </>
  );
}

function Flips({ flips }: { flips: Api["Flips"] }) {
  const title = t().flips(flips.worse, flips.better);
  return (
    <Card title={title} aside={<a href={href("evaluations", flips.since)}>{t().earlierRun}</a>}>
      <Table
        label={title}
        rows={flips.cases}
        columns={[
          { name: t().case, kind: "main", cell: (flip) => <FlipName flip={flip} /> },
          { name: t().change, kind: "main", cell: ({ before, after }) => `${before} → ${after}` },
          { name: t().suite, kind: "short", cell: (flip) => flip.suite },
        ]}
      />
    </Card>
  );
}

function Section({ title, figures }: { title: string; figures: Figure[] }) {
  const cell = (slice: string) => (name: string) => {
    const { unit, value, interval } = figures.find((one) => one.slice === slice && one.name === name) ?? {};
    if (value == null) return "–";
    return (
      <span>
        {formatFigure(unit, value)}
        {interval && <small class="muted"> ({interval.map((end) => formatNumber(100 * end)).join("–")})</small>}
      </span>
    );
  };
  const slices = [...new Set(figures.map((one) => one.slice))];
  return (
    <Card title={title}>
      <Table
        label={title}
        rows={[...new Set(figures.map((one) => one.name))]}
        columns={[
          { name: t().figure, kind: "main", cell: term },
          ...slices.map((slice) => ({ name: term(slice), kind: "number" as const, cell: cell(slice) })),
        ]}
      />
    </Card>
  );
}

function Failures({ failures, all }: { failures: Api["FailedCase"][]; all: number }) {
  const title = t().failures(failures.length, all);
  const exchange = ({ said, answer }: Api["FailedCase"]) => (
    <>
      <strong>{said.join(" → ")}</strong>
      <p class="muted clamp">{answer}</p>
    </>
  );
  const faults = (failure: Api["FailedCase"]) => (
    <ul class="faults">
      {failure.faults.map(({ kind, detail }) => (
        <li key={kind + detail}>
          <span class="badge warn">{kind}</span> {detail}
        </li>
      ))}
    </ul>
  );
  return (
    <Card title={title}>
      <Table
        label={title}
        rows={failures}
        columns={[
          { name: t().said, kind: "main", cell: exchange },
          { name: t().faults, kind: "main", cell: faults },
          { name: t().suite, kind: "short", cell: (failure) => failure.suite },
        ]}
      />
    </Card>
  );
}
