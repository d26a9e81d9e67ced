import { useEffect, useRef, useState } from "preact/hooks";
import type uPlot from "uplot";
import { theme } from "../../shared/theme";
import { t } from "../messages";
import { Card } from "./layout";
import { fit, makePlot, plotData, type Series, type Shape } from "./plot";
import { Table } from "./Table";

interface Props extends Shape {
  title: string;
  /** Said in place of a chart with no series. */
  empty: string;
}

export function Chart({ title, empty, ...shape }: Props) {
  return (
    <Card title={title}>
      {shape.series.length > 0 ? <Plot title={title} shape={shape} /> : <p class="empty no-plot">{empty}</p>}
    </Card>
  );
}

function Plot({ title, shape }: { title: string; shape: Shape }) {
  const [host, plot, latest] = [useRef<HTMLDivElement>(null), useRef<uPlot>(null), useRef(shape)];
  const [pointed, setPointed] = useState<number | null>(null);
  const [hasTable, setHasTable] = useState(false);
  latest.current = shape;
  const { kind, labels, series, format } = shape;

  useEffect(() => {
    const element = host.current;
    if (!element) return;
    const made = makePlot(element, () => latest.current, setPointed);
    const sizes = new ResizeObserver(() => requestAnimationFrame(() => fit(made, element)));
    sizes.observe(element);
    plot.current = made;
    return () => {
      sizes.disconnect();
      made.destroy();
    };
  }, [theme.value, series.map(({ label }) => label).join()]);
  useEffect(() => plot.current?.setData(plotData(shape)), [shape]);

  const shown = (value?: number | null) => (value == null ? "–" : format(value));
  const filled = [...labels.keys()].filter((place) => series.some(({ values }) => values[place] != null));
  // With no place pointed at, the legend tells of lines by their last place, and of bars by their sum.
  const place = pointed ?? (kind === "lines" ? filled.at(-1) : undefined);
  const told = ({ values }: Series) =>
    place === undefined ? values.reduce((sum, one) => (sum ?? 0) + (one ?? 0)) : values[place];
  const columns = series.map(({ label, values }) => ({
    name: label,
    kind: "number" as const,
    cell: (place: number) => shown(values[place]),
  }));
  return (
    <>
      <div ref={host} class="plot" aria-hidden="true" />
      <ul class="legend">
        {series.map((one) => (
          <li key={one.label}>
            <i style={{ background: `var(${one.colour})` }} />
            {one.label} <strong>{shown(told(one))}</strong>
          </li>
        ))}
        {place !== undefined && <li>{labels[place]}</li>}
      </ul>
      <details class="as-table" onToggle={(event) => setHasTable(event.currentTarget.open)}>
        <summary>{t().asTable}</summary>
        {hasTable && (
          <Table
            label={title}
            columns={[{ name: t().time, kind: "main", cell: (place) => labels[place] }, ...columns]}
            rows={filled.toReversed()}
          />
        )}
      </details>
    </>
  );
}
