import { svg, type Widget } from '../dom';
import { piecesOf, squaresOf } from '../fen';
import { moveText } from '../format';
import { fenOf, type Moment } from '../live/moment';
import { pieceHref } from './pieces';

const DARK_SQUARES = Array.from({ length: 64 }, (_, i) => ({ x: i % 8, y: Math.floor(i / 8) }))
  .filter(({ x, y }) => (x + y) % 2 === 1)
  .map(({ x, y }) => `M${x * 100} ${y * 100}h100v100h-100z`)
  .join('');

/** The position, White below, with the last move's squares tinted and framed. */
export function board(): Widget<Moment> {
  const contents = svg('g');
  const squares = svg('path', { class: 'dark-squares', d: DARK_SQUARES });
  const element = svg('svg', { class: 'board', viewBox: '0 0 800 800', role: 'img' }, squares, contents);
  let drawn = '';
  return {
    element,
    update(moment) {
      const fen = fenOf(moment);
      const uci = moment.record?.uci ?? '';
      if (drawn === fen + uci) return;
      drawn = fen + uci;
      element.setAttribute('data-fen', fen);
      element.setAttribute('aria-label', moment.record ? `Board after ${moveText(moment.record)}` : 'First position');
      contents.replaceChildren(
        ...squaresOf(uci).map(({ x, y }) =>
          svg('rect', { class: 'moved', x: x * 100 + 2, y: y * 100 + 2, width: 96, height: 96 }),
        ),
        ...piecesOf(fen).map(({ x, y, side, role }) =>
          svg('use', { class: `piece ${side}`, href: pieceHref(role), x: x * 100, y: y * 100 }),
        ),
      );
    },
  };
}
