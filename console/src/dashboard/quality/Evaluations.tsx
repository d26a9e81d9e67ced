import type { Api } from "../../shared/api/types";
import { formatNumber, formatTime } from "../../shared/format";
import { t as common } from "../messages";
import { Chart } from "../parts/Chart";
import { Select } from "../parts/filters";
import { Card, Head, Notes } from "../parts/layout";
import { Paged, usePaged } from "../parts/Paged";
import { Table } from "../parts/Table";
import { href, route } from "../route";
import { FlipName, formatFigure, passed, Soundness } from "./Evaluation";
import { t, term } from "./messages";

type Run = Api["EvaluationRun"];

const MAX_FLIPS_NAMED = 3;

const seriesOf = (run: Run) => `${Object.keys(run.suites).join(", ")} · ${run.target.name}`;
const nameOf = (figure: Api["EvaluationFigure"]) => `${figure.section}: ${figure.name}`;
const labelOf = (figure: Api["EvaluationFigure"]) => `${term(figure.section)}: ${term(figure.name)}`;
const share = (run: Run) => run.passed / (run.total || 1);

export function Evaluations() {
  const list = usePaged<Api["EvaluationRuns"]>("/api/v1/evaluations", {});
  const empty = (
    <>
      {t().noRuns} <code class="command">glovebox eval</code>
    </>
  );
  return (
    <>
      <Head title={common().views.evaluations} about={t().evaluationsAbout} onRefresh={list.reload} />
      <Notes notes={list.pages.flatMap((page) => page.notes)} />
      <Paged list={list} rows={(page) => page.runs} empty={empty}>
        {(runs) => <Runs all={runs} />}
      </Paged>
    </>
  );
}

/** `all` are newest first. */
function Runs({ all }: { all: Run[] }) {
  const { query } = route.value;
  const allSeries = all.map(seriesOf);
  const series = allSeries.find((name) => name === query.series) ?? allSeries[0] ?? "";
  const runs = all.filter((run) => seriesOf(run) === series);
  const figures = runs.flatMap((run) => run.figures);
  const figure = figures.find((one) => nameOf(one) === query.figure) ?? figures[0];
  const slices = new Set(figures.filter((one) => figure && nameOf(one) === nameOf(figure)).map((one) => one.slice));
  const measured = (run: Run, slice: string) =>
    run.figures.find((one) => figure && nameOf(one) === nameOf(figure) && one.slice === slice)?.value ?? null;
  const oldestFirst = runs.toReversed();
  const lines = [...slices].map((slice, place) => ({
    label: term(slice),
    colour: `--series-${(place % 6) + 1}`,
    values: oldestFirst.map((run) => measured(run, slice)),
  }));
  const before = (run: Run) => runs[runs.indexOf(run) + 1];
  return (
    <>
      <div class="controls">
        <Select
          label={t().series}
          isWide
          name="series"
          value={series}
          options={Object.fromEntries(allSeries.map((name) => [name, name]))}
        />
        <Select
          label={t().figure}
          isWide
          name="figure"
          value={figure ? nameOf(figure) : ""}
          options={Object.fromEntries(figures.map((one) => [nameOf(one), labelOf(one)]))}
        />
      </div>
      <Chart
        kind="lines"
        title={figure ? labelOf(figure) : t().figure}
        empty={t().notMeasured}
        labels={oldestFirst.map((run) => formatTime(run.started_at))}
        series={lines.filter(({ values }) => values.some((value) => value !== null))}
        format={(value) => formatFigure(figure?.unit, value)}
      />
      <Card title={t().runs}>
        <Table
          label={t().runs}
          rows={runs}
          columns={[
            { name: t().run, kind: "main", cell: link },
            { name: t().passed, kind: "number", cell: passed },
            { name: t().change, kind: "number", cell: (run) => change(run, before(run)) },
            { name: t().changed, kind: "main", cell: (run) => changed(run, before(run)) },
            { name: t().soundness, cell: (run) => <Soundness run={run} /> },
          ]}
        />
      </Card>
    </>
  );
}

function link(run: Run) {
  return (
    <>
      <a href={href("evaluations", run.id)}>{formatTime(run.started_at)}</a> <code class="muted">{run.id}</code>
    </>
  );
}

function change(run: Run, before?: Run) {
  const points = before ? 100 * (share(run) - share(before)) : 0;
  const text = t().points(`${points > 0 ? "+" : "−"}${formatNumber(Math.abs(points), 1)}`);
  return points !== 0 && <span class={`badge ${points > 0 ? "good" : "bad"}`}>{text}</span>;
}

/** The suites and the parts of the product that came, went or differ, and the cases that flipped. */
function changed(run: Run, before?: Run) {
  const hashes = (one: Run) => ({ ...one.suites, ...one.target.hashes });
  const now = hashes(run);
  const then = hashes(before ?? run);
  const describe = (name: string) => (!now[name] ? t().removed(name) : !then[name] ? t().added(name) : name);
  const names = Object.keys({ ...then, ...now }).filter((name) => now[name] !== then[name]);
  const { worse = 0, better = 0, cases = [] } = run.flips ?? {};
  if (names.length + cases.length === 0) return null;
  const unnamed = worse + better - Math.min(cases.length, MAX_FLIPS_NAMED);
  return (
    <ul class="faults">
      {names.length > 0 && <li>{names.map(describe).join(", ")}</li>}
      {cases.slice(0, MAX_FLIPS_NAMED).map((flip) => (
        <li key={flip.suite + flip.id}>
          <FlipName flip={flip} />
        </li>
      ))}
      {unnamed > 0 && (
        <li>
          <a href={href("evaluations", run.id)}>{t().moreFlips(unnamed)}</a>
        </li>
      )}
    </ul>
  );
}
