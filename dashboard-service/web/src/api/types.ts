/** The parts of the server's JSON that the pages read. Null means unknown. Scores are from White's view. */

export type Side = 'white' | 'black';

export interface Player {
  name: string | null;
  rating: number | null;
  title: string | null;
}

export type Judgement = 'inaccuracy' | 'mistake' | 'blunder';

export interface Eval {
  tier: 'classifier' | 'quick' | 'exact';
  cp: number | null;
  mate: number | null;
  winPercent: number;
  judgement: Judgement | null;
}

export interface ThinkTime {
  p10Ms: number;
  p50Ms: number;
  p90Ms: number;
}

export interface Estimate {
  elo: number;
  low: number;
  high: number;
}

export interface PlyRecord {
  gameId: string;
  ply: number;
  color: Side;
  san: string;
  uci: string;
  fen: string;
  fenBefore: string;
  spentMs: number | null;
  clocks: { whiteMs: number | null; blackMs: number | null } | null;
  eval: Eval | null;
  timing: { next: ThinkTime | null } | null;
  rating: Record<Side, Estimate> | null;
}

export interface Game {
  gameId: string;
  revision: number;
  mode: 'live' | 'backfill';
  source: string | null;
  white: Player | null;
  black: Player | null;
  event: string | null;
  round: string | null;
  board: string | null;
  simulatedClocks: boolean | null;
  startFen: string | null;
  result: string | null;
  termination: string | null;
  plies: number;
  turnStartedAt: string | null;
  updatedAt: string | null;
  last: PlyRecord | null;
}

export type FeedEvent =
  | ({ kind: 'game' } & Game)
  | ({ kind: 'move' } & PlyRecord)
  | { kind: 'rewind'; gameId: string; ply: number }
  | { kind: 'start'; gameId: string }
  | { kind: 'ready' };
