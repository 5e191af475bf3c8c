import { expect, test } from 'vitest';
import { newest } from '../live/moment';
import { deep, game, record, score } from '../samples';
import { humanMoves } from './human';

const human = { moves: [{ uci: 'e7e5', san: 'e5', probability: 0.33 }, { uci: 'c7c5', san: 'c5', probability: 0.2 }], mistakeChance: 0.4 };

function text(bestMove: string, gap: number, more = {}, result: string | null = null): string {
  const widget = humanMoves();
  widget.update(newest(game({ result, last: record({ human, eval: score({ bestMove, search: { gap } }), ...more }) })));
  return widget.element.textContent;
}

test('the likeliest moves and the chance of a mistake are shown until the game is over', () => {
  expect(text('e7e5', 2)).toBe('Black’s likeliest moves: e5 33%, c5 20%. Chance of a mistake: 40%.');
  expect(text('e7e5', 2, {}, '1-0')).toBe('');
});

test('an only move comes with the chance of finding it, unless a deeper search prefers another', () => {
  expect(text('e7e5', 12)).toContain('only e5, and a player of this strength finds it 33% of the time');
  expect(text('g8f6', 12)).toContain('only Nf6, and a player of this strength finds it under 20% of the time');
  expect(text('e7e5', 12, { deep: deep({ bestMove: 'c7c5' }) })).not.toContain('only');
});
