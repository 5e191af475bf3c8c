/** Turns a chart's description into uPlot's data and options. */
import type uPlot from 'uplot';
import type { Spec, Trace } from './spec';

const WHOLE_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];
const DASHES: Partial<Record<Trace<unknown>['look'], number[]>> = { dashed: [7, 3], dotted: [2, 4] };

/** The x values, then a column for each trace, and two for a band: its upper edge and its lower. */
export function columnsOf<T>(spec: Spec<T>, rows: readonly T[]): uPlot.AlignedData {
  const columns = spec.traces.flatMap((trace) => {
    const values = rows.map((row) => trace.value(row));
    const edge = (index: 0 | 1) => values.map((value) => (typeof value === 'number' ? value : (value?.[index] ?? null)));
    return trace.look === 'band' ? [edge(1), edge(0)] : [edge(0)];
  });
  return [rows.map((row, index) => spec.x(row, index)), ...columns];
}

export function plotOptions<T>(
  Plot: typeof uPlot,
  spec: Spec<T>,
  holder: HTMLElement,
  marked: () => number | null,
  hover: (index: number | null) => void,
): Omit<uPlot.Options, 'width' | 'height'> {
  // A custom property holds both themes' colours; only a real property resolves to one.
  const paint = (name: string, opacity = 1) => () => {
    holder.style.color = `var(--${name})`;
    return getComputedStyle(holder).color.replace(/^rgb\((.*)\)$/, `rgba($1, ${opacity})`);
  };
  const series: uPlot.Series[] = [{}];
  const bands: uPlot.Band[] = [];
  for (const { look, colour } of spec.traces) {
    const line = { stroke: paint(colour), width: 1.75, spanGaps: true, points: { show: false } };
    const dash = DASHES[look]?.map((length) => length * devicePixelRatio);
    if (look === 'band') {
      bands.push({ series: [series.length, series.length + 1], fill: paint(colour, 0.17) });
      series.push({ ...line, stroke: 'transparent' }, { ...line, stroke: 'transparent' });
    } else if (look === 'bars') series.push({ ...line, width: 0, fill: paint(colour), paths: Plot.paths.bars?.({ size: [0.6, 8] }) });
    else if (look === 'dots') series.push({ ...line, paths: () => null, points: { show: true, size: 7, fill: paint(colour) } });
    else if (look === 'area') series.push({ ...line, fill: paint(colour, 0.22), fillTo: 0 });
    else series.push({ ...line, dash });
  }
  const axis = { stroke: paint('muted'), font: `11px ${getComputedStyle(holder).fontFamily}`, ticks: { show: false }, gap: 4 };
  const { yRange, yTicks } = { yRange: spec.yRange?.bind(spec), yTicks: spec.yTicks?.bind(spec) };
  return {
    series,
    bands,
    padding: [8, 8, 0, 0],
    legend: { show: false },
    cursor: { y: false, points: { show: false }, drag: { x: false, y: false }, sync: spec.link ? { key: spec.link } : undefined },
    scales: {
      x: { time: false, range: (_, least, most) => [least - 0.5, most + 0.5] },
      y: yRange ? { range: (_, least, most) => yRange(least, most) } : {},
    },
    axes: [
      { ...axis, size: 20, grid: { show: false }, incrs: spec.xSteps ?? WHOLE_STEPS, values: (_, xs) => xs.map((x) => spec.xText(x)) },
      {
        ...axis,
        size: 50,
        space: 24,
        grid: { stroke: paint('line'), width: 1 },
        values: (_, ys) => ys.map((y) => spec.yText(y)),
        ...(spec.ySteps && { incrs: spec.ySteps }),
        ...(yTicks && { splits: (_: uPlot, __: number, least: number, most: number) => yTicks(least, most) }),
      },
    ],
    hooks: {
      setCursor: [(plot) => hover(plot.cursor.idx ?? null)],
      draw: [
        (plot) => {
          const x = plot.data[0][marked() ?? -1];
          if (x === undefined || !spec.link) return;
          plot.ctx.save();
          plot.ctx.fillStyle = paint('text', 0.7)();
          plot.ctx.fillRect(Math.round(plot.valToPos(x, 'x', true)), plot.bbox.top, devicePixelRatio, plot.bbox.height);
          plot.ctx.restore();
        },
      ],
    },
  };
}
