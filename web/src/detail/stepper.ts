import { html, setAttribute, type Widget } from '../dom';
import type { Cursor } from './cursor';

const STEPS = [
  { key: 'Home', label: '⇤ First', by: -Infinity },
  { key: 'ArrowLeft', label: '← Back', by: -1 },
  { key: 'ArrowRight', label: 'Next →', by: 1 },
  { key: 'End', label: 'Latest ⇥', by: Infinity },
];

/** How many plies a key steps by, if it is one of the stepping keys. */
export function stepFor(key: string): number | undefined {
  return STEPS.find((step) => step.key === key)?.by;
}

export function stepper(step: (by: number) => void): Widget<Cursor> {
  const buttons = STEPS.map(({ key, label, by }) => {
    const button = html('button', { type: 'button', 'aria-keyshortcuts': key }, label);
    button.addEventListener('click', () => step(by));
    return { button, by };
  });
  return {
    element: html('div', { class: 'stepper' }, ...buttons.map(({ button }) => button)),
    update(cursor) {
      // Not `disabled`, which would drop the focus at the end of the line.
      for (const { button, by } of buttons) {
        setAttribute(button, 'aria-disabled', String(by < 0 ? cursor.ply === 0 : cursor.following));
      }
    },
  };
}
