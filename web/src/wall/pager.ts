import { html, setText, type Widget } from '../dom';
import { countText } from '../format';
import { button } from '../page/controls';

export function pager(turn: (by: number) => void): Widget<{ page: number; size: number; total: number }> {
  const [previous, next, place] = [button('← Previous', () => turn(-1)), button('Next →', () => turn(1)), html('span')];
  const element = html('nav', { class: 'pager', 'aria-label': 'Pages of games' }, previous, place, next);
  return {
    element,
    update({ page, size, total }) {
      const end = Math.min(total, (page + 1) * size);
      element.hidden = total <= size;
      previous.disabled = page === 0;
      next.disabled = end === total;
      setText(place, `${countText(page * size + 1)}–${countText(end)} of ${countText(total)}`);
    },
  };
}
