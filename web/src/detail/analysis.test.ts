import { expect, test } from 'vitest';
import type { Eval, PlyRecord } from '../api/types';
import { newest } from '../live/moment';
import { deep, game, record, score, type Some } from '../samples';
import { outlook } from './analysis';

const positional = { whiteWins: 0.6, reasons: ['White has more space'] };

test.each<[string, boolean, Partial<Eval>, Some<PlyRecord>]>([
  ['level', true, { cp: -50 }, {}],
  ['clearly better for one side', false, { cp: -200 }, {}],
  ['level only to the quick search', false, { cp: 0 }, { deep: deep({ cp: 300 }) }],
  ['a forced mate', false, { cp: null, mate: 3 }, {}],
  ['checkmate', false, { tier: 'exact', cp: null, mate: 0 }, {}],
  ['a dead draw', false, { tier: 'exact', cp: 0 }, {}],
  ['stalemate', false, { cp: 0 }, { features: { legalMoves: 0 } }],
])('where the position is %s, showing its structure is %s', (_, shown, scored, fields) => {
  const widget = outlook();
  widget.update(newest(game({ last: record({ eval: score({ positional, ...scored }), ...fields }) })));
  expect(widget.element.textContent.includes('more space')).toBe(shown);
});

test('a finished game has no clock forecasts at an earlier move either', () => {
  const widget = outlook();
  const columns = (result: string | null) => {
    widget.update({ ...newest(game({ result })), latest: false });
    return Array.from(widget.element.querySelectorAll('thead th')).filter((each) => !each.closest('[hidden]')).map((each) => each.textContent);
  };
  expect(columns(null)).toEqual(['Side', 'Clock plan', 'At move 40', 'Loses on time']);
  expect(columns('1-0')).toEqual(['Side', 'Clock plan']);
});
