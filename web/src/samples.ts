/** Made-up server data for tests. */
import type { Alert, Deep, Eval, FeedEvent, Game, PlyRecord } from './api/types';
import { STANDARD_START } from './fen';

export const NOON = Date.parse('2024-04-04T12:00:00Z');
export const at = (ms: number) => new Date(NOON + ms).toISOString();

export function score(fields: Partial<Eval> = {}): Eval {
  return { tier: 'quick', cp: 30, mate: null, winPercent: 53, judgement: null, ...fields };
}

export function deep(fields: Partial<Deep> = {}): Deep {
  return { depth: 18, nodes: 400_000, cp: 80, mate: null, bestMove: null, winPercent: 57, lines: [], judgement: null, loss: 1, ...fields };
}

export function alert(fields: Partial<Alert> = {}): Alert {
  return { id: 'a', type: 'swing', withdrawn: false, gameId: 'g', ply: 1, text: 'A swing.', at: at(0), ...fields };
}

/** 1. e4, with every optional part unknown. */
export function record(fields: Partial<PlyRecord> = {}): PlyRecord {
  return {
    gameId: 'g',
    seq: 1,
    ply: 1,
    color: 'white',
    san: 'e4',
    uci: 'e2e4',
    fen: 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1',
    fenBefore: STANDARD_START,
    spentMs: null,
    clocks: null,
    eval: null,
    timing: null,
    rating: null,
    ...fields,
  };
}

export function game(fields: Partial<Game> = {}): Game {
  return {
    gameId: 'g',
    revision: 0,
    mode: 'live',
    source: 'test',
    white: null,
    black: null,
    event: null,
    round: null,
    board: null,
    simulatedClocks: null,
    startFen: null,
    result: null,
    termination: null,
    plies: 1,
    turnStartedAt: at(0),
    updatedAt: at(0),
    last: record(),
    ...fields,
  };
}

export const named = (name: string) => ({ name, rating: null, title: null });

export const READY: FeedEvent = { kind: 'ready', resumed: false, serverTime: at(0) };
export const RESUMED: FeedEvent = { kind: 'ready', resumed: true, serverTime: at(0) };
export const RESET: FeedEvent = { kind: 'reset' };
export const gameEvent = (fields: Partial<Game> = {}): FeedEvent => ({ kind: 'game', ...game(fields) });
