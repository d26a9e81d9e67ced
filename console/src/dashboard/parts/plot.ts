// What uPlot is told. It draws on a canvas, so colours are read from the theme when a plot is made.
import "uplot/dist/uPlot.min.css";
import uPlot from "uplot";

export interface Series {
  label: string;
  /** A colour's custom property, such as `--series-1`. */
  colour: string;
  values: (number | null)[];
}

export interface Shape {
  /** Bars are stacked. */
  kind: "bars" | "lines";
  /** The places on the x axis, evenly apart. */
  labels: string[];
  series: Series[];
  format: (value: number) => string;
  /** Whether values are whole numbers. */
  counts?: boolean;
}

const HEIGHT = 180;
const WHOLE_STEPS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((power) => [1, 2, 5].map((step) => step * 10 ** power));

/** Each bar reaches from zero to its running total, so the tallest is drawn first. */
export function plotData({ kind, labels, series }: Shape): uPlot.AlignedData {
  const total = (count: number, place: number) =>
    series.slice(0, count).reduce((sum, { values }) => sum + (values[place] ?? 0), 0) || null;
  const columns =
    kind === "bars"
      ? series.map((_, index) => labels.map((_, place) => total(series.length - index, place)))
      : series.map(({ values }) => values);
  return [labels.map((_, place) => place), ...columns];
}

/** `shape` gives the present one, so that new data needs no new plot. */
export function makePlot(host: HTMLElement, shape: () => Shape, onPoint: (place: number | null) => void): uPlot {
  const style = getComputedStyle(host);
  const colour = (name: string) => style.getPropertyValue(name);
  const axis = { stroke: colour("--muted"), font: `11px ${style.fontFamily}`, ticks: { show: false } };
  const { kind, series, counts } = shape();
  const bars = uPlot.paths.bars?.({ size: [0.72, 28] });
  const drawn: uPlot.Series[] =
    kind === "bars"
      ? series.toReversed().map((one) => ({ fill: colour(one.colour), width: 0, paths: bars, points: { show: false } }))
      : series.map((one) => ({
          stroke: colour(one.colour),
          width: 2,
          spanGaps: true,
          points: { show: true, size: 5, fill: colour(one.colour) },
        }));
  const options: uPlot.Options = {
    width: host.clientWidth,
    height: HEIGHT,
    padding: [10, 18, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false }, points: { show: false } },
    scales: {
      x: { time: false, range: () => [-0.6, shape().labels.length - 0.4] },
      y: { range: (_plot, _least, most) => [0, (most || 1) * 1.08] },
    },
    axes: [
      {
        ...axis,
        size: 26,
        space: 40 + 6 * (shape().labels[0]?.length ?? 0),
        incrs: WHOLE_STEPS,
        grid: { show: false },
        values: (_plot, places) => places.map((place) => shape().labels[place] ?? ""),
      },
      {
        ...axis,
        size: 56,
        ...(counts && { incrs: WHOLE_STEPS }),
        grid: { stroke: colour("--line"), width: 1 },
        values: (_plot, values) => values.map(shape().format),
      },
    ],
    series: [{}, ...drawn],
    hooks: { setCursor: [(plot) => onPoint(plot.cursor.idx ?? null)] },
  };
  return new uPlot(options, plotData(shape()), host);
}

export function fit(plot: uPlot, host: HTMLElement) {
  if (plot.width !== host.clientWidth) plot.setSize({ width: host.clientWidth, height: HEIGHT });
}
