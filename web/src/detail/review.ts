import type { Api } from '../api/http';
import { SIDES, type Game, type Judgement, type PlyRecord, type Side } from '../api/types';
import { html, setText, type Widget } from '../dom';
import { SIDE_NAMES, accuracyText } from '../format';
import { bestKnown } from '../live/best-known';
import { box, button, outcome } from '../page/controls';
import { table, type Column } from '../page/table';
import { isPlayedOut } from '../result';

/** Someone who steps through the moves is not looking at each of them. */
export const SETTLE_MS = 400;
export const REMIND_MS = 10_000;

interface Play {
  game: Game;
  records: readonly PlyRecord[];
}

const marks = (name: string, judgement: Judgement): Column<Play & { side: Side }> => ({
  name,
  kind: 'figure',
  cell: ({ records, side }) => String(records.filter((record) => record.color === side && bestKnown(record)?.judgement === judgement).length),
});

const COLUMNS: Column<Play & { side: Side }>[] = [
  { name: 'Side', cell: ({ side }) => SIDE_NAMES[side] },
  { name: 'Accuracy', kind: 'figure', cell: ({ game, side }) => accuracyText(game.accuracy?.[side]) },
  marks('Inaccuracies', 'inaccuracy'),
  marks('Mistakes', 'mistake'),
  marks('Blunders', 'blunder'),
];

const isReviewed = ({ review }: Game) => Boolean(review && review.done >= review.total);

function progressText(game: Game): string {
  if (!game.review) return game.result === null ? 'So far' : 'Not reviewed';
  return isReviewed(game) ? 'Reviewed' : `Reviewed ${game.review.done} of ${game.review.total} plies`;
}

/** Each side's accuracy and marks, and the review's progress. It tells the server which ply to deepen first. */
export function review(api: Api, gameId: string): Widget<Play & { ply: number }> & { close(): void } {
  const path = `api/games/${encodeURIComponent(gameId)}/review`;
  const [sides, said] = [table(COLUMNS, ({ side }) => side, ''), outcome()];
  const [state, bar] = [html('span', { class: 'legend review-state' }), html('progress', { 'aria-label': 'Review' })];
  const ask = button('Review now', () => void said.of(() => api.request('POST', path).then(() => 'This game is reviewed next.')));
  const progress = html('div', { class: 'actions small' }, bar, ask);
  const element = box('Accuracy', state, sides.element, progress, said.element);
  element.classList.add('review');
  let looked: number | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tell = () => {
    // Only the order of the review depends on this, and the next reminder tries again.
    if (!document.hidden) api.get(path, { ply: looked }).catch(() => undefined);
    timer = setTimeout(tell, REMIND_MS);
  };
  const look = (ply: number | null) => {
    if (ply === looked) return;
    looked = ply;
    clearTimeout(timer);
    if (ply !== null) timer = setTimeout(tell, SETTLE_MS);
  };
  return {
    element,
    update({ game, records, ply }) {
      const due = !isReviewed(game) && game.plies > 0 && (isPlayedOut(game) || Boolean(game.review));
      sides.update(SIDES.map((side) => ({ game, records, side })));
      setText(state, progressText(game));
      [bar.max, bar.value] = [game.review?.total ?? 1, game.review?.done ?? 0];
      progress.hidden = said.element.hidden = !due;
      look(due && ply > 0 ? ply : null);
    },
    close: () => look(null),
  };
}
