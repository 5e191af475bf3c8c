import { afterEach, expect, test } from 'vitest';
import { Problem } from '../api/http';
import { STANDARD_START } from '../fen';
import type { Match } from './match';
import { readSaved, Session, type Saved } from './session';

const MOVES = [{ uci: 'e2e4', san: 'e4', clockMs: 600_000 }, { uci: 'e7e5', san: 'e5', clockMs: 600_000 }];
const MATCH: Match = { gameId: 'play-1', color: 'white', fen: STANDARD_START, moves: MOVES, legal: ['g1f3'], check: false, whiteMs: 600_000, blackMs: 600_000, turnMs: 1000, result: null, ending: null };

let session: Session;

afterEach(() => session.close());

/** A session whose server fails with these statuses in turn, where null is an answer. */
function open(...statuses: (number | null)[]) {
  const seen = { calls: [] as unknown[][], stored: '', now: 0 };
  const saved: Saved = { key: 'k', color: 'white', match: MATCH, unsent: null };
  session = new Session(saved, {
    call(...call) {
      seen.calls.push(call);
      const status = statuses.shift() ?? null;
      return status === null ? Promise.resolve(MATCH) : Promise.reject(new Problem(status, 'failed'));
    },
    save: (state) => (seen.stored = JSON.stringify(state)),
    changed: () => undefined,
    now: () => seen.now,
  });
  return seen;
}

const settled = () => new Promise((resolve) => setTimeout(resolve));

test('a move made offline is kept, stops the clock, and is sent with the time that it took', async () => {
  const seen = open(null, 0);
  await session.sync();
  seen.now = 4000;
  session.play('g1f3');
  await settled();
  seen.now = 90_000;

  const turn = { ply: 3, uci: 'g1f3', spentMs: 5000 };
  expect(readSaved(seen.stored)?.unsent).toEqual(turn);
  expect(session.clock('white')).toEqual({ ms: 595_000, running: false });
  await session.sync();
  expect(seen.calls.at(-1)).toEqual(['POST', 'api/play/k/moves', turn]);
  expect([session.problem, readSaved(seen.stored)?.unsent]).toEqual([null, null]);
});

test('a game that the server forgot is taken up from the moves kept here', async () => {
  const seen = open(404);
  await session.sync();
  expect(seen.calls).toEqual([['GET', 'api/play/k'], ['POST', 'api/play/k', { color: 'white', moves: MOVES }], ['GET', 'api/play/k']]);
});

test('a move that another tab overtook is dropped, and spoilt storage is no game', async () => {
  open(409);
  session.play('g1f3');
  await settled();
  expect([session.saved.unsent, session.problem]).toEqual([null, null]);
  expect([null, '{', 'null', '{"key":"k","color":"white","match":{}}'].map(readSaved)).toEqual([null, null, null, null]);
});
