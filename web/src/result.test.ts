import { expect, test } from 'vitest';
import type { Game } from './api/types';
import { isPlayedOut, resultText, terminationText } from './result';

test.each<[Game['result'], string | null, string | null, boolean]>([
  ['1-0', null, '1–0 · White won', true],
  ['0-1', 'Time forfeit', '0–1 · Black won', true],
  ['1/2-1/2', null, '½–½ · Draw', true],
  ['0-1', 'forfeit', '0–1 · Black won by forfeit', false],
  ['0-0', 'forfeit', '0–0 · Double forfeit', false],
  ['1-0', 'bye', '1–0 · Bye', false],
  ['1/2-0', 'bye', '½–0 · Bye', false],
  ['0-1/2', null, '0–½', false],
  ['*', 'aborted', 'Aborted', false],
  ['*', 'Unplayed', 'Not played', false],
  ['*', null, 'No result', false],
  [null, null, '', false],
])('%s with the termination %s reads "%s"', (result, termination, text, played) => {
  expect([resultText({ result, termination }), isPlayedOut({ result, termination })]).toEqual([text, played]);
});

test('a reason is not said twice', () => {
  expect(['forfeit', 'Time forfeit'].map((termination) => terminationText({ result: '1-0', termination }))).toEqual(['', 'Time forfeit']);
});
