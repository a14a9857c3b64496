import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import uPlot from "uplot";
import { useDark, useSize } from "../data/use-page.ts";
import { formatTime } from "../model/format.ts";
import { Card } from "./panels.tsx";

interface ChartProps {
  title: string;
  /** What a point means. */
  note: string;
  /** Why there may be no points. */
  empty: string;
  points: { time: number; value?: number }[];
  format(value: number): string;
  /** A level holds until the next point; a measurement does not. */
  stepped?: boolean;
  /** The values are durations, so ticks fall on minutes and hours. */
  seconds?: boolean;
}

const HEIGHT = 170;
const CLOCK_TICKS = [1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1200, 1800, 3600, 7200, 21_600, 43_200, 86_400];
const DECIMAL_TICKS = Array.from({ length: 15 }, (_, power) => [1, 2, 5].map((digit) => digit * 10 ** power)).flat();

const SHORTEST_SPAN = 10;

/** The bounds that uPlot offers are of no use: where all points share one time, they span 1,000 days. */
function timeRange({ data: [times] }: uPlot): uPlot.Range.MinMax {
  const [first, last] = [times[0], times[times.length - 1]];
  if (first === undefined || last === undefined) return [null, null];
  const margin = Math.max(0, SHORTEST_SPAN - (last - first)) / 2;
  return [first - margin, last + margin];
}

/** Each label has just the parts that tell it from the others. */
function timeLabels(_plot: uPlot, ticks: number[], _axis: number, _space: number, step: number): string[] {
  const span = (ticks.at(-1) ?? 0) - (ticks[0] ?? 0);
  const from = step >= 28 * 86_400 ? 0 : step >= 86_400 || span >= 86_400 ? 5 : 11;
  const to = step >= 28 * 86_400 ? 7 : step >= 86_400 ? 10 : step >= 60 ? 16 : 19;
  return ticks.map((tick) => formatTime(tick).slice(from, to));
}

function optionsFor(element: HTMLElement, { stepped, format, seconds }: ChartProps): Omit<uPlot.Options, "width"> {
  const style = getComputedStyle(element);
  const color = (name: string): string => style.getPropertyValue(name);
  const axis = { stroke: color("--muted"), font: `11px ${style.fontFamily}`, ticks: { show: false } };
  const line = { stroke: color("--accent"), width: 1.5, points: { size: 5, fill: color("--accent") } };
  return {
    height: HEIGHT,
    padding: [10, 30, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false } },
    tzDate: (time) => uPlot.tzDate(new Date(time * 1000), "Etc/UTC"),
    scales: {
      x: { range: timeRange },
      y: { range: (_plot, _min, max) => [0, Math.max(4, max * 1.1)] },
    },
    axes: [
      { ...axis, size: 26, space: 80, grid: { show: false }, values: timeLabels },
      {
        ...axis,
        size: 58,
        space: 26,
        grid: { stroke: color("--line"), width: 1 },
        incrs: seconds ? [...CLOCK_TICKS, ...DECIMAL_TICKS.slice(1).map((days) => days * 86_400)] : DECIMAL_TICKS,
        values: (_plot, ticks) => ticks.map(format),
      },
    ],
    series: [
      {},
      stepped ? { ...line, fill: color("--accent-wash"), paths: uPlot.paths.stepped?.({ align: 1 }) } : line,
    ],
  };
}

export function Chart(props: ChartProps): VNode {
  const { title, note, empty, format } = props;
  const points = props.points
    .flatMap(({ time, value }) => (value === undefined ? [] : [{ time, value }]))
    .sort((a, b) => a.time - b.time);
  const box = useRef<HTMLDivElement>(null);
  const [plot, setPlot] = useState<uPlot>();
  const [pointed, setPointed] = useState<number>();
  const { width } = useSize(box);
  const dark = useDark();

  // A canvas follows neither the theme nor its box, so it is made anew when either changes.
  useEffect(() => {
    if (!box.current || width === 0) return;
    const hooks = { setCursor: [({ cursor }: uPlot) => setPointed(cursor.idx ?? undefined)] };
    const made = new uPlot({ ...optionsFor(box.current, props), width, hooks }, [[], []], box.current);
    setPlot(made);
    return () => made.destroy();
  }, [width, dark]);
  useEffect(
    () => plot?.setData([points.map(({ time }) => time), points.map(({ value }) => value)]),
    [plot, JSON.stringify(points)],
  );

  const shown = points.at(pointed ?? -1);
  return (
    <Card title={title} aside={shown && <span class="reading">{format(shown.value)}</span>}>
      <p class="caption">{shown && pointed !== undefined ? formatTime(shown.time) : note}</p>
      <div class="chart">
        <div ref={box} class={shown ? "" : "unseen"} role="img" aria-label={`Chart: ${note}`} />
        {!shown && <p>{empty}</p>}
      </div>
    </Card>
  );
}
