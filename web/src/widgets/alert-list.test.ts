import { expect, test } from 'vitest';
import type { Alert } from '../api/types';
import { alert, type Some } from '../samples';
import { alertList } from './alert-list';

test('an alert shows its severity and evidence, as they are renewed', () => {
  const list = alertList();
  const shown = (fields: Some<Alert>) => {
    list.update([alert(fields)]);
    return Array.from(list.element.querySelectorAll('.severity, a, .evidence'), (each) => each.textContent);
  };
  const evidence = { score: { cp: null, mate: -3, depth: 21 } };
  expect(shown({})).toEqual(['', 'A swing.', '']);
  expect(shown({ severity: 'high', text: 'Deeper.', evidence })).toEqual(['high', 'Deeper.', 'Evaluation −M3 at depth 21']);
  expect(shown({ evidence: { think: { percentile: 100 } } })[2]).toBe('Longer than 99% of comparable thinks');
});
