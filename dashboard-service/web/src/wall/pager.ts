import { html, setText, type Widget } from '../dom';
import { PAGE_SIZE } from './selection';

export function pager(turn: (by: number) => void): Widget<{ page: number; total: number }> {
  const previous = html('button', { type: 'button' }, '← Previous');
  const next = html('button', { type: 'button' }, 'Next →');
  const place = html('span');
  previous.addEventListener('click', () => turn(-1));
  next.addEventListener('click', () => turn(1));
  const element = html('nav', { class: 'pager', 'aria-label': 'Pages of games' }, previous, place, next);
  return {
    element,
    update({ page, total }) {
      const end = Math.min(total, (page + 1) * PAGE_SIZE);
      element.hidden = total <= PAGE_SIZE;
      previous.disabled = page === 0;
      next.disabled = end === total;
      setText(place, `${page * PAGE_SIZE + 1}–${end} of ${total}`);
    },
  };
}
