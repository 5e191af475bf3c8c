import { svg, type Widget } from '../dom';
import { piecesOf, squaresOf, type Square } from '../fen';
import { moveText } from '../format';
import { fenOf, type Moment } from '../live/moment';
import { pieceHref } from './pieces';

const DARK_SQUARES = Array.from({ length: 64 }, (_, i) => ({ x: i % 8, y: Math.floor(i / 8) }))
  .filter(({ x, y }) => (x + y) % 2 === 1)
  .map(({ x, y }) => `M${x * 100} ${y * 100}h100v100h-100z`)
  .join('');

/** A square's top left corner in the board's drawing, which is 800 wide. */
export function corner({ x, y }: Square, flipped = false): Square {
  return flipped ? { x: (7 - x) * 100, y: (7 - y) * 100 } : { x: x * 100, y: y * 100 };
}

function coordinates(flipped: boolean): SVGElement[] {
  const label = (text: string, x: number, y: number) => svg('text', { class: 'coordinate', x, y }, new Text(text));
  return Array.from({ length: 8 }).flatMap((_, i) => [
    label('abcdefgh'.charAt(flipped ? 7 - i : i), i * 100 + 85, 794),
    label(String(flipped ? i + 1 : 8 - i), 4, i * 100 + 20),
  ]);
}

/** The position, with the last move's squares tinted and framed. What is appended to the element lies on top. */
export function board(labelled = false): Widget<Moment> {
  const contents = svg('g');
  const squares = svg('path', { class: 'dark-squares', d: DARK_SQUARES });
  const element = svg('svg', { class: 'board', viewBox: '0 0 800 800', role: 'img' }, squares, contents);
  let drawn = '';
  return {
    element,
    update(moment) {
      const fen = fenOf(moment);
      const uci = moment.record?.uci ?? '';
      const flipped = moment.flipped ?? false;
      const wanted = [fen, uci, flipped].join();
      if (drawn === wanted) return;
      drawn = wanted;
      element.setAttribute('data-fen', fen);
      element.setAttribute('aria-label', moment.record ? `Board after ${moveText(moment.record)}` : 'First position');
      contents.replaceChildren(
        ...squaresOf(uci)
          .map((square) => corner(square, flipped))
          .map(({ x, y }) => svg('rect', { class: 'moved', x: x + 2, y: y + 2, width: 96, height: 96 })),
        ...(labelled ? coordinates(flipped) : []),
        ...piecesOf(fen).map((piece) =>
          svg('use', { class: `piece ${piece.side}`, href: pieceHref(piece.role), ...corner(piece, flipped) }),
        ),
      );
    },
  };
}
