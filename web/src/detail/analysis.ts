import { SIDES, type Endgame, type PlyRecord, type Side } from '../api/types';
import { html, rebuilt, setText, type Widget } from '../dom';
import { SIDE_NAMES, UNKNOWN, clockText, durationText, lineText, percentText, scoreSentence, scoreText } from '../format';
import { bestKnown, type BestKnown } from '../live/best-known';
import { resultOf, type Moment } from '../live/moment';
import { box } from '../page/controls';
import { table, type Column } from '../page/table';
import { chances } from '../widgets/chances';
import { humanMoves } from './human';
import { sanOf } from './san';

function originText(score: BestKnown | null): string {
  if (!score) return '';
  return { exact: 'Exact', classifier: 'Classifier only, no engine', quick: 'Quick search', deep: `Deep analysis, depth ${score.depth}` }[score.tier];
}

function endingText({ mateIn, bestMove, networkMove }: Endgame, fen: string): string {
  const verdict = mateIn === null ? 'A draw with best play.' : `${mateIn > 0 ? 'White' : 'Black'} mates in ${Math.abs(mateIn)} with best play.`;
  const best = bestMove ? ` Best is ${sanOf(bestMove, fen)}.` : '';
  return verdict + best + (networkMove && networkMove !== bestMove ? ` The network plays ${sanOf(networkMove, fen)}.` : '');
}

function linesOf(record: PlyRecord | null): HTMLElement[] {
  const line = (score: string, moves: string) => html('li', { title: moves }, html('b', {}, score), html('span', {}, moves));
  const score = bestKnown(record);
  if (!record || !score) return [html('li', { class: 'legend' }, record ? 'No evaluation yet.' : 'Analysis starts with the first move.')];
  if (score.mate === 0) return [line('#', scoreSentence(score))];
  if (score.endgame) return [html('li', { class: 'ending' }, html('b', {}, scoreText(score)), html('span', {}, endingText(score.endgame, record.fen)))];
  if (score.lines.length > 0) return score.lines.map((each) => line(scoreText(each), lineText(each.san, record.fen)));
  return [line(scoreText(score), score.bestMove ? lineText([sanOf(score.bestMove, record.fen)], record.fen) : 'No line')];
}

/** What the engine makes of the position, and these players' chances in it. */
export function analysis(): Widget<Moment> {
  const [origin, lines, odds, human] = [html('span', { class: 'legend origin' }), html('ol', { class: 'lines' }), chances(), humanMoves()];
  const fill = rebuilt(lines, linesOf);
  const element = box('Best lines', origin, lines, odds.element, human.element);
  element.classList.add('analysis');
  return {
    element,
    update(moment) {
      setText(origin, originText(bestKnown(moment.record)));
      fill(moment.record);
      odds.update(moment);
      human.update(moment);
    },
  };
}

function paceText(aheadMs: number | null | undefined): string {
  if (typeof aheadMs !== 'number') return UNKNOWN;
  return Math.abs(aheadMs) < 1000 ? 'on plan' : `${durationText(Math.abs(aheadMs))} ${aheadMs > 0 ? 'ahead' : 'behind'}`;
}

const orUnknown = (value: number | null | undefined, text: (known: number) => string) => (typeof value === 'number' ? text(value) : UNKNOWN);

type Standing = Column<{ record: PlyRecord; side: Side }>[];

const PACE: Standing = [
  { name: 'Side', cell: ({ side }) => SIDE_NAMES[side] },
  { name: 'Clock plan', kind: 'figure', cell: ({ record, side }) => paceText(record.timing?.[side]?.aheadMs) },
];

const FORECASTS: Standing = [
  { name: 'At move 40', kind: 'figure', cell: ({ record, side }) => orUnknown(record.timing?.[side]?.clockAt40Ms, clockText) },
  { name: 'Loses on time', kind: 'figure', cell: ({ record, side }) => orUnknown(record.timing?.[side]?.flagChance, percentText) },
];

/** Each side's clock. A finished game has no forecasts, and nothing at its end. */
export function outlook(): Widget<Moment> {
  const tableOf = (columns: Standing) => table(columns, ({ side }) => side, 'No moves yet.');
  const [inPlay, finished] = [tableOf([...PACE, ...FORECASTS]), tableOf(PACE)];
  const element = box('Outlook', inPlay.element, finished.element);
  return {
    element,
    update(moment) {
      const { record } = moment;
      element.hidden = resultOf(moment) !== null;
      const [standing, other] = moment.game.result === null ? [inPlay, finished] : [finished, inPlay];
      standing.element.toggleAttribute('hidden', false);
      other.element.toggleAttribute('hidden', true);
      standing.update(record ? SIDES.map((side) => ({ record, side })) : []);
    },
  };
}
