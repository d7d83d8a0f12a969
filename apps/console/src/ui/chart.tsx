import { useLayoutEffect, useRef, useState } from "preact/hooks";
import uPlot from "uplot";
import { preferences } from "../lib/preferences";
import { formatTime, inUtc, wallClock } from "../lib/time";
import type { Tone } from "./marks";

export interface Series {
  title: string;
  tone: Tone;
  values: (number | null)[];
  /** What the legend says while the pointer is elsewhere. */
  summary?: number;
}

interface ChartProps {
  label: string;
  /** In seconds since 1970, rising. */
  times: number[];
  series: Series[];
  kind: "bars" | "lines";
  format: (value: number) => string;
  /** The times are the starts of days in UTC. */
  daily?: boolean;
}

const height = 168;
const secondsPerDay = 86_400;

function colour(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

function abbreviated(count: number): string {
  return count.toLocaleString(preferences.value.language, { notation: "compact" });
}

function dayOf(time: number): string {
  return new Date(time * 1000).toISOString().slice(0, 10);
}

function tickLabel(time: number, step: number, daily?: boolean): string {
  if (daily) {
    return dayOf(time).slice(5);
  }
  const text = wallClock(time * 1000);
  return step >= secondsPerDay ? text.slice(5, 10) : text.slice(11, step < 60 ? 19 : 16);
}

/** Bars are stacked by drawing the running totals, the tallest first. */
function plotted({ times, series, kind }: ChartProps): uPlot.AlignedData {
  const totalUpTo = (last: number) =>
    times.map((_, at) => series.slice(0, last + 1).reduce((sum, { values }) => sum + (values[at] ?? 0), 0));
  return [
    times,
    ...series.map(({ values }, index) => (kind === "bars" ? totalUpTo(index) : values)).reverse(),
  ];
}

function optionsFor(
  { series, kind, format, daily }: ChartProps,
  onPoint: (index?: number) => void,
): Omit<uPlot.Options, "width"> {
  const axis = { stroke: colour("text-faint"), font: "11px system-ui, sans-serif", ticks: { show: false } };
  const wholeSteps = Array.from(
    { length: 30 },
    (_, index) => ([1, 2, 5][index % 3] ?? 1) * 10 ** Math.floor(index / 3),
  );
  const style = (tone: Tone): uPlot.Series =>
    kind === "bars"
      ? {
          fill: colour(tone),
          width: 0,
          paths: uPlot.paths.bars?.({ size: [0.72, 28] }),
          points: { show: false },
        }
      : { stroke: colour(tone), width: 1.5, spanGaps: true, points: { size: 3.5, fill: colour(tone) } };
  const paddedByHalfAStep: uPlot.Range.Function = ({ data: [times] }, first, last) => {
    const half = times.length > 1 ? (last - first) / (times.length - 1) / 2 : 1;
    return [(times[0] ?? first) - half, (times[times.length - 1] ?? last) + half];
  };
  return {
    height,
    padding: [10, 24, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false }, points: { show: false } },
    tzDate: daily || inUtc() ? (time) => uPlot.tzDate(new Date(time * 1000), "Etc/UTC") : undefined,
    scales: {
      x: { range: paddedByHalfAStep },
      y: { range: (_, _least, most) => [0, Math.max(1, most * 1.08)] },
    },
    axes: [
      {
        ...axis,
        size: 24,
        space: 76,
        grid: { show: false },
        values: (_, times, _axis, _space, step) => times.map((time) => tickLabel(time, step, daily)),
      },
      {
        ...axis,
        size: 58,
        space: 36,
        incrs: wholeSteps,
        grid: { stroke: colour("line"), width: 1 },
        values: (_, values) => values.map(kind === "bars" ? abbreviated : format),
      },
    ],
    series: [{}, ...series.map(({ tone }) => style(tone)).reverse()],
    hooks: { setCursor: [({ cursor }) => onPoint(cursor.idx ?? undefined)] },
  };
}

export function Chart(props: ChartProps) {
  const { label, times, series, format, daily } = props;
  const holder = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>();
  const [pointed, setPointed] = useState<number>();

  useLayoutEffect(() => {
    const element = holder.current;
    if (!element) {
      return undefined;
    }
    const made = new uPlot(
      { ...optionsFor(props, setPointed), width: element.clientWidth },
      plotted(props),
      element,
    );
    const observer = new ResizeObserver(() => made.setSize({ width: element.clientWidth, height }));
    observer.observe(element);
    plot.current = made;
    return () => {
      observer.disconnect();
      made.destroy();
    };
  }, [preferences.value, daily, series.map(({ tone }) => tone).join()]);
  useLayoutEffect(() => plot.current?.setData(plotted(props)), [times, series]);

  const time = pointed === undefined ? undefined : times[pointed];
  return (
    <figure class="chart">
      <div ref={holder} role="img" aria-label={label} />
      <figcaption>
        {series.map(({ title, tone, values, summary }) => {
          const value = pointed === undefined ? summary : values[pointed];
          return (
            <span class={`key ${tone}`}>
              {title} <b>{typeof value === "number" ? format(value) : "–"}</b>
            </span>
          );
        })}
        {time !== undefined && <time>{daily ? dayOf(time) : formatTime(time * 1000)}</time>}
      </figcaption>
    </figure>
  );
}
