import { expect, test } from 'vitest';
import type { Alert } from '../api/types';
import { alert } from '../samples';
import { alertList } from './alert-list';

test('an alert shows its severity and evidence, as they are renewed', () => {
  const list = alertList();
  const shown = (fields: Partial<Alert>) => {
    list.update([alert(fields)]);
    return Array.from(list.element.querySelectorAll('.severity, a, .evidence'), (each) => each.textContent);
  };
  const evidence = { score: { winPercentBefore: 52.8, winPercent: 0, cp: null, mate: -3, depth: 21 } };
  expect(shown({})).toEqual(['', 'A swing.', '']);
  expect(shown({ severity: 'high', text: 'Deeper.', evidence })).toEqual(['high', 'Deeper.', 'White’s win percent 53 → 0 · −M3 at depth 21']);
  expect(shown({ evidence: { clock: { leftMs: 75_000, incrementMs: 0, movesToControl: 9 } } })[2]).toBe('1:15 left · 9 moves to the control');
});
