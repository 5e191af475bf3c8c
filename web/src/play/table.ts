import type { Side } from '../api/types';
import { html, setAttribute, svg, type Widget } from '../dom';
import { piecesOf, sideToMove, type Piece } from '../fen';
import { pieceHref } from '../widgets/pieces';

const ROLES: Record<string, string> = { q: 'queen', r: 'rook', b: 'bishop', n: 'knight', k: 'king', p: 'pawn' };
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -8, ArrowDown: 8 };

export interface Seat {
  fen: string;
  color: Side;
  legal: string[];
  check: boolean;
  last: string;
  /** A move that is not in `fen` yet. */
  unsent: string;
}

const squareName = ({ x, y }: { x: number; y: number }) => 'abcdefgh'.charAt(x) + String(8 - y);

function drawing(side: Side, role: string): SVGElement {
  return svg('svg', { viewBox: '0 0 100 100', 'aria-hidden': 'true' }, svg('use', { class: `piece ${side}`, href: pieceHref(role) }));
}

function menOf({ fen, unsent }: Seat): Map<string, Piece> {
  const men = new Map(piecesOf(fen).map((piece) => [squareName(piece), piece]));
  const moved = men.get(unsent.slice(0, 2));
  if (moved) {
    men.delete(unsent.slice(0, 2));
    men.set(unsent.slice(2, 4), { ...moved, role: unsent[4] ?? moved.role });
  }
  return men;
}

/** A board to play on, by tapping, dragging or the keyboard. */
export function table(play: (uci: string) => void): Widget<Seat> {
  const squares = Array.from({ length: 64 }, (_, i) => html('button', { type: 'button', class: 'square', tabindex: i === 52 ? 0 : -1 }));
  const promotion = html('div', { class: 'promotion', role: 'group', 'aria-label': 'Promote to' });
  const element = html('div', { class: 'play-board', role: 'group', 'aria-label': 'Board' }, ...squares, promotion);
  const held = html('div', { class: 'held' });
  let seat: Seat | undefined;
  let drawn = '';
  let chosen = '';
  let pressed = '';
  element.append(held);

  const nameOf = (target: EventTarget | null) => (target instanceof Element ? (target.closest<HTMLElement>('.square')?.dataset.square ?? '') : '');

  function choose(name: string): void {
    const moves = chosen ? (seat?.legal.filter((uci) => uci.startsWith(chosen + name)) ?? []) : [];
    const again = name === chosen;
    chosen = moves.length === 0 && !again && seat?.legal.some((uci) => uci.startsWith(name)) ? name : '';
    promotion.replaceChildren();
    if (moves.length > 1) offer(moves[0]?.slice(0, 4) ?? '');
    else if (moves[0]) play(moves[0]);
    draw();
  }

  function offer(move: string): void {
    const choices = ['q', 'r', 'b', 'n'].map((role) => {
      const choice = html('button', { type: 'button', 'aria-label': ROLES[role] ?? role }, drawing(seat?.color ?? 'white', role));
      choice.addEventListener('click', () => {
        promotion.replaceChildren();
        play(move + role);
      });
      return choice;
    });
    promotion.replaceChildren(...choices);
    choices[0]?.focus();
  }

  function draw(): void {
    const wanted = JSON.stringify([seat, chosen]);
    if (!seat || drawn === wanted) return;
    drawn = wanted;
    const { fen, color, legal, check, last, unsent } = seat;
    const men = menOf(seat);
    element.dataset.fen = fen;
    if (legal.length === 0) promotion.replaceChildren();
    squares.forEach((square, index) => {
      const at = color === 'white' ? index : 63 - index;
      const name = squareName({ x: at % 8, y: Math.floor(at / 8) });
      const man = men.get(name);
      const label = man ? `${name}, ${man.side} ${ROLES[man.role] ?? ''}` : name;
      if (square.getAttribute('aria-label') !== label) square.replaceChildren(...(man ? [drawing(man.side, man.role)] : []));
      Object.assign(square.dataset, { square: name, file: index >= 56 ? name[0] : '', rank: index % 8 === 0 ? name[1] : '' });
      setAttribute(square, 'aria-label', label);
      setAttribute(square, 'aria-pressed', name === chosen ? 'true' : null);
      square.classList.toggle('dark', (index + Math.floor(index / 8)) % 2 === 1);
      square.classList.toggle('last', (unsent || last).includes(name));
      square.classList.toggle('movable', legal.some((uci) => uci.startsWith(name)));
      square.classList.toggle('target', chosen !== '' && legal.some((uci) => uci.startsWith(chosen + name)));
      square.classList.toggle('check', check && !unsent && man?.role === 'k' && man.side === sideToMove(fen));
    });
  }

  function letGo(): void {
    pressed = '';
    held.replaceChildren();
  }

  element.addEventListener('pointerdown', (event) => {
    const name = event.button === 0 ? nameOf(event.target) : '';
    if (name) choose(name);
    pressed = name === chosen ? name : '';
  });
  element.addEventListener('pointermove', (event) => {
    const man = pressed && seat ? menOf(seat).get(pressed) : undefined;
    if (!man) return;
    const { left, top } = element.getBoundingClientRect();
    if (!held.hasChildNodes()) held.append(drawing(man.side, man.role));
    held.style.translate = `calc(${event.clientX - left}px - 50%) calc(${event.clientY - top}px - 50%)`;
  });
  element.addEventListener('pointerup', (event) => {
    const name = pressed && nameOf(document.elementFromPoint(event.clientX, event.clientY));
    if (name && name !== pressed) choose(name);
    letGo();
  });
  element.addEventListener('pointerleave', letGo);
  // A click with no pointer is the keyboard's, or a screen reader's.
  element.addEventListener('click', (event) => {
    if (event.detail === 0 && nameOf(event.target)) choose(nameOf(event.target));
  });
  element.addEventListener('keydown', (event) => {
    if (event.key === 'Escape') choose(chosen);
    const from = squares.findIndex((square) => square === event.target);
    const to = from < 0 ? undefined : squares[from + (ARROWS[event.key] ?? NaN)];
    if (!to) return;
    event.preventDefault();
    for (const square of squares) square.tabIndex = square === to ? 0 : -1;
    to.focus();
  });

  return {
    element,
    update(value) {
      if (value.fen !== seat?.fen || value.color !== seat.color) chosen = '';
      seat = value;
      draw();
    },
  };
}
