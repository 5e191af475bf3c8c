import 'uplot/dist/uPlot.min.css';
import '../styles/chart.css';
import type uPlot from 'uplot';
import { html, setText, type Widget } from '../dom';
import { UNKNOWN } from '../format';
import { columnsOf, plotOptions } from './plot';
import type { Spec } from './spec';

export interface Chart<T> extends Widget<{ rows: readonly T[]; marked: number | null }> {
  close(): void;
}

/** A plot under its key. The key reads out the row under the pointer, or else the marked one. */
export function chart<T>(spec: Spec<T>): Chart<T> {
  const keys = spec.traces.filter(({ label }) => label !== '').map((trace) => {
    const swatch = html('i', { class: 'swatch', 'data-look': trace.look });
    swatch.style.color = `var(--${trace.colour})`;
    const value = html('b');
    return { trace, value, element: html('span', {}, swatch, `${trace.label} `, value) };
  });
  const title = html('h3');
  const holder = html('div', { class: 'plot', 'aria-hidden': 'true' });
  const nothing = html('p', { class: 'empty' }, spec.empty);
  const key = html('div', { class: 'chart-key' }, ...keys.map(({ element }) => element));
  const element = html('figure', { class: 'chart' }, html('figcaption', {}, title, key), holder, nothing);
  let rows: readonly T[] = [];
  let marked: number | null = null;
  let hovered: number | null = null;
  let plot: uPlot | undefined;
  let closed = false;
  let drawnIn = '';

  const readOut = () => {
    const row = rows[hovered ?? marked ?? -1];
    for (const { trace, value } of keys) setText(value, row === undefined ? UNKNOWN : trace.text(row));
  };
  const size = () => ({ width: holder.clientWidth, height: holder.clientHeight });
  // The library is loaded only once a chart has room, so the wall does without it.
  const observer = new ResizeObserver(() => {
    void import('uplot').then(({ default: Plot }) => {
      if (closed || holder.clientWidth === 0) return;
      const hover = (index: number | null) => {
        hovered = index;
        readOut();
      };
      plot ??= new Plot({ ...size(), ...plotOptions(Plot, spec, holder, () => marked, hover) }, columnsOf(spec, rows), holder);
      plot.setSize(size());
    });
  });
  observer.observe(holder);
  holder.addEventListener('click', () => {
    const row = rows[hovered ?? -1];
    if (row !== undefined) spec.choose?.(row);
  });
  // A canvas keeps its colours until it is drawn again.
  const themed = () => `${document.documentElement.dataset.theme ?? ''} ${String(matchMedia('(prefers-color-scheme: dark)').matches)}`;

  return {
    element,
    update(next) {
      const same = next.rows.length === rows.length && next.rows.every((row, index) => row === rows[index]);
      if (same && next.marked === marked && drawnIn === themed()) return;
      [rows, marked, drawnIn] = [next.rows, next.marked, themed()];
      const columns = columnsOf(spec, rows);
      const known = columns.slice(1).some((column) => Array.from(column).some((value) => value !== null));
      holder.hidden = key.hidden = !known;
      nothing.hidden = known;
      setText(title, spec.title(rows));
      readOut();
      plot?.setData(columns);
    },
    close() {
      closed = true;
      observer.disconnect();
      plot?.destroy();
    },
  };
}
