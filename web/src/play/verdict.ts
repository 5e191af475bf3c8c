import type { Game, PlyRecord, Side } from '../api/types';
import { html } from '../dom';
import { JUDGEMENT_MARKS, accuracyText, moveText } from '../format';
import { bestKnown } from '../live/best-known';
import { gameHash } from '../page/route';
import { ownMoves, type Match } from './match';

export const FEWEST_MOVES = 10;
const WEIGHTIEST = 3;

export type RatedGame = Pick<Game, 'accuracy'> & { records: readonly PlyRecord[] };

/** Whether the pipeline has rated every move of the game. */
export function complete(match: Match, records: readonly PlyRecord[]): boolean {
  return records.length === match.moves.length && records.every((record, i) => record.rating && record.uci === match.moves[i]?.uci);
}

const impactOf = (record: PlyRecord) => record.rating?.impact ?? 0;

/** The person's moves that changed the estimate most, in the order played. */
export function weightiest(color: Side, records: readonly PlyRecord[]): PlyRecord[] {
  return records
    .filter((record) => record.color === color && impactOf(record) !== 0)
    .sort((a, b) => Math.abs(impactOf(b)) - Math.abs(impactOf(a)))
    .slice(0, WEIGHTIEST)
    .sort((a, b) => a.ply - b.ply);
}

function weighed(record: PlyRecord): HTMLElement {
  const judgement = bestKnown(record)?.judgement;
  const points = impactOf(record);
  return html(
    'li',
    {},
    html('span', {}, moveText(record), judgement ? html('abbr', { class: 'judgement', 'data-judgement': judgement, title: judgement }, JUDGEMENT_MARKS[judgement]) : ''),
    html('b', { class: points > 0 ? 'up' : 'down' }, `${points > 0 ? '+' : '−'}${Math.abs(points)}`),
  );
}

/** What a finished game says of its player. The game is null until its records are complete. */
export function verdict(match: Match, game: RatedGame | null): HTMLElement[] {
  if (ownMoves(match) < FEWEST_MOVES) {
    return [html('p', { class: 'play-elo none' }, 'Not enough to tell'), html('p', {}, `An estimate needs ${FEWEST_MOVES} of your moves, and you made ${ownMoves(match)}.`)];
  }
  const estimate = game?.records.at(-1)?.rating?.[match.color];
  if (!game || !estimate) return [html('p', {}, 'Working out your rating…')];
  const figures = [
    ['Accuracy', accuracyText(game.accuracy?.[match.color])],
    ['Opening', estimate.phases?.opening],
    ['Middlegame', estimate.phases?.middlegame],
    ['Endgame', estimate.phases?.endgame],
  ] as const;
  return [
    html('p', { class: 'play-elo' }, html('b', {}, String(estimate.elo)), ' on the Lichess rapid scale'),
    html('p', { class: 'play-interval' }, `80% interval ${estimate.low}–${estimate.high}, from your ${ownMoves(match)} moves. One game says only so much.`),
    html('dl', {}, ...figures.filter(([, value]) => value).map(([name, value]) => html('div', {}, html('dt', {}, name), html('dd', {}, String(value))))),
    html('h3', {}, 'The moves that weighed most'),
    html('ol', { class: 'weighed' }, ...weightiest(match.color, game.records).map(weighed)),
    html('a', { href: `./${gameHash(match.gameId)}` }, 'See the whole analysis'),
  ];
}
