import { html, keyed, type Widget } from '../dom';

export interface Column<T> {
  name: string;
  cell(row: T): Node | string;
  /** `figure` aligns it right; `wide` lets it wrap and take the spare room. */
  kind?: 'figure' | 'wide';
}

/** A table whose cells stay, with the focus in them, until their text changes. On a phone a stacked one's rows are blocks. */
export function table<T>(columns: readonly Column<T>[], key: (row: T) => string, empty: string, stacked = false): Widget<readonly T[]> {
  const body = html('tbody');
  const head = html('tr', {}, ...columns.map(({ name, kind }) => html('th', { scope: 'col', class: kind ?? '' }, name)));
  const grid = html('table', { class: stacked ? 'stacked' : '' }, html('thead', {}, head), body);
  const nothing = html('p', { class: 'empty' }, empty);
  grid.hidden = nothing.hidden = true;
  const fill = keyed(body, key, () => {
    const cells = columns.map((column) => ({ column, cell: html('td', { class: column.kind ?? '', 'data-name': column.name }) }));
    return {
      element: html('tr', {}, ...cells.map(({ cell }) => cell)),
      update(row: T) {
        for (const { column, cell } of cells) {
          const content = column.cell(row);
          if (cell.textContent !== (typeof content === 'string' ? content : content.textContent)) cell.replaceChildren(content);
        }
      },
    };
  });
  return {
    element: html('div', { class: 'table' }, grid, nothing),
    update(rows) {
      grid.hidden = rows.length === 0;
      nothing.hidden = rows.length > 0;
      fill(rows);
    },
  };
}

/** Figures in a row, each over its name. */
export function figures(...pairs: (readonly [name: string, value: string])[]): HTMLElement {
  return html('dl', { class: 'figures' }, ...pairs.map(([name, value]) => html('div', {}, html('dt', {}, name), html('dd', {}, value))));
}
