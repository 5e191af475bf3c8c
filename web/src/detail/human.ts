import type { PlyRecord } from '../api/types';
import { html, rebuilt, type Widget } from '../dom';
import { SIDE_NAMES, percentText } from '../format';
import { bestKnown } from '../live/best-known';
import { resultOf, type Moment } from '../live/moment';
import { sanOf } from './san';

/** The win percent that a mistake loses. */
const MISTAKE = 10;

/** Where the engine's second choice is a mistake, how often a person finds its first. */
function onlyMoveText(record: PlyRecord): string {
  const { eval: score, human } = record;
  const best = score?.bestMove;
  if (!human || !best || (score.search?.gap ?? 0) < MISTAKE || bestKnown(record)?.bestMove !== best) return '';
  const found = human.moves.find(({ uci }) => uci === best);
  const chance = found ? percentText(found.probability) : `under ${percentText(Math.max(0.01, human.moves.at(-1)?.probability ?? 0))}`;
  return `The engine likes only ${sanOf(best, record.fen)}, and a player of this strength finds it ${chance} of the time.`;
}

function paragraphs(record: PlyRecord | null): HTMLElement[] {
  if (!record?.human) return [];
  const { moves, mistakeChance } = record.human;
  const likely = moves.map(({ san, probability }) => `${san} ${percentText(probability)}`).join(', ');
  const mover = SIDE_NAMES[record.color === 'white' ? 'black' : 'white'];
  const texts = [`${mover}’s likeliest moves: ${likely}. Chance of a mistake: ${percentText(mistakeChance)}.`, onlyMoveText(record)];
  return texts.filter(Boolean).map((text) => html('p', { class: 'legend' }, text));
}

/** What a person of the mover's strength would do here. */
export function humanMoves(): Widget<Moment> {
  const element = html('div', { class: 'human' });
  const fill = rebuilt(element, paragraphs);
  return { element, update: (moment) => fill(resultOf(moment) === null ? moment.record : null) };
}
