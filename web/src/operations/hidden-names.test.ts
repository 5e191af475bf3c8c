import { expect, onTestFinished, test, vi } from 'vitest';
import { recallNames, rememberNames } from './hidden-names';

test('a name is kept for as long as its game or player is hidden', () => {
  const stored = new Map<string, string>();
  vi.stubGlobal('localStorage', { getItem: (key: string) => stored.get(key) ?? null, setItem: stored.set.bind(stored), removeItem: stored.delete.bind(stored) });
  onTestFinished(() => void vi.unstubAllGlobals());

  rememberNames(new Map([['players/fide%3A1', 'Bjørn & Ann'], ['games/shown', 'A – B']]), ['players/fide%3A1']);
  rememberNames(new Map(), ['players/fide%3A1']);
  expect([...recallNames()]).toEqual([['players/fide%3A1', 'Bjørn & Ann']]);
  rememberNames(recallNames(), []);
  expect(stored.size).toBe(0);
});
