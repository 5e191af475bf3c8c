import { svg } from '../dom';

/** A piece set drawn for Kibitz, so that no other licence binds it. Each fits a square of 100. */
const BASE = 'M24 88h52v-6a6 6 0 0 0-6-6H30a6 6 0 0 0-6 6z';

const ball = (x: number, y: number, r: number) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

const SHAPES: Record<string, { body: string[]; lines: string }> = {
  p: {
    body: [
      'M50 22a12 12 0 0 0-8 21c-4 1-7 3-7 8h8c0 11-4 18-10 23-4 3-5 8-5 14h44c0-6-1-11-5-14' +
        '-6-5-10-12-10-23h8c0-5-3-7-7-8a12 12 0 0 0-8-21z',
    ],
    lines: '',
  },
  r: { body: ['M26 17h12v9h6v-9h12v9h6v-9h12v18l-9 7 3 34H32l3-34-9-7z', BASE], lines: 'M39 42h22M36 76h28' },
  n: {
    body: ['M31 76c0-14 13-19 16-31-4 4-9 5-13 7l-6 7c-5 1-12-4-11-9l14-22 5-4 1-12 10 8c22 2 29 26 24 56z', BASE],
    lines: 'M37 33l-1 2M36 76h28',
  },
  b: {
    body: ['M50 21C38 30 30 40 30 50c0 7 4 11 10 14l-6 12h32l-6-12c6-3 10-7 10-14 0-10-8-20-20-29z', ball(50, 16, 5), BASE],
    lines: 'M56 37l-8 13M43 64h14M36 76h28',
  },
  q: {
    body: [
      'M30 76 14 33l19 19-2-29 13 25 6-30 6 30 13-25-2 29 19-19-16 43z',
      ball(14, 31, 4) + ball(31, 21, 4) + ball(50, 15, 4) + ball(69, 21, 4) + ball(86, 31, 4),
      BASE,
    ],
    lines: 'M35 66h30M36 76h28',
  },
  k: {
    body: [
      'M46 8h8v8h8v8h-8v20h-8V24h-8v-8h8z',
      'M31 76c-2-9-15-16-15-28 0-15 24-18 34-4 10-14 34-11 34 4 0 12-13 19-15 28z',
      BASE,
    ],
    lines: 'M50 48v18M36 76h28',
  },
};

let sprite: SVGElement | undefined;

/** The address of a piece's drawing, for `<use>`. The first call adds the set to the page. */
export function pieceHref(role: string): string {
  if (!sprite?.isConnected) {
    const drawings = Object.entries(SHAPES).map(([name, { body, lines }]) =>
      svg('g', { id: `piece-${name}` }, ...body.map((d) => svg('path', { d })), svg('path', { d: lines, stroke: 'currentColor' })),
    );
    sprite = svg('svg', { class: 'sprite', 'aria-hidden': 'true' }, svg('defs', {}, ...drawings));
    document.body.append(sprite);
  }
  return `#piece-${role}`;
}
