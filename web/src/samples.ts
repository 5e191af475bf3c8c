/** Made-up server data for tests. */
import type { Alert, Deep, Eval, FeedEvent, Game, PlyRecord } from './api/types';
import { STANDARD_START } from './fen';

/** A test gives only the fields that it is about, at any depth, and may give any text. */
export type Some<T> = T extends string ? string : T extends object ? { [K in keyof T]?: Some<T[K]> } : T;

export const NOON = Date.parse('2024-04-04T12:00:00Z');
export const at = (ms: number) => new Date(NOON + ms).toISOString();

export function score(fields: Some<Eval> = {}): Eval {
  return { tier: 'quick', cp: 30, mate: null, winPercent: 53, judgement: null, ...fields } as Eval;
}

export function deep(fields: Some<Deep> = {}): Deep {
  return { depth: 18, nodes: 400_000, cp: 80, mate: null, bestMove: null, winPercent: 57, lines: [], judgement: null, loss: 1, ...fields } as Deep;
}

export function alert(fields: Some<Alert> = {}): Alert {
  return { id: 'a', type: 'swing', withdrawn: false, gameId: 'g', ply: 1, text: 'A swing.', at: at(0), ...fields } as Alert;
}

/** 1. e4, with every optional part unknown. */
export function record(fields: Some<PlyRecord> = {}): PlyRecord {
  return {
    gameId: 'g',
    kind: 'move',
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
  } as PlyRecord;
}

export function game(fields: Some<Game> = {}): Game {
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
  } as Game;
}

export const named = (name: string) => ({ name, rating: null, title: null });

export const READY: FeedEvent = { kind: 'ready', resumed: false, serverTime: at(0) };
export const RESUMED: FeedEvent = { kind: 'ready', resumed: true, serverTime: at(0) };
export const RESET: FeedEvent = { kind: 'reset' };
export const gameEvent = (fields: Some<Game> = {}): FeedEvent => ({ kind: 'game', ...game(fields) });
