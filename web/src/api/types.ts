/** The parts of the server's JSON that the pages read. Null means unknown. Scores are from White's view. */

export type Side = 'white' | 'black';

export const SIDES: readonly Side[] = ['white', 'black'];

export interface Player {
  id?: string | null;
  name: string | null;
  rating: number | null;
  title: string | null;
}

export type Judgement = 'inaccuracy' | 'mistake' | 'blunder';

export interface Score {
  cp: number | null;
  mate: number | null;
}

export interface Outcome {
  white: number;
  draw: number;
  black: number;
}

export interface Endgame {
  mateIn: number | null;
  bestMove: string | null;
  networkMove: string | null;
}

export interface Positional {
  whiteWins: number;
  reasons: string[];
}

export interface Eval extends Score {
  tier: 'classifier' | 'quick' | 'exact';
  winPercent: number;
  judgement: Judgement | null;
  bestMove?: string | null;
  nodeBudget?: number | null;
  positional?: Positional | null;
  outcome?: Outcome | null;
  endgame?: Endgame | null;
}

export interface Deep extends Score {
  depth: number;
  nodes: number;
  bestMove: string | null;
  winPercent: number;
  lines: (Score & { uci: string; san: string[] })[];
  judgement: Judgement | null;
  /** Null where the move was not judged. */
  loss: number | null;
  outcome?: Outcome | null;
  reviewed?: boolean;
}

export interface ThinkTime {
  p10Ms: number;
  p50Ms: number;
  p90Ms: number;
}

export interface Outlook {
  flagChance: number;
  planMs: number | null;
  aheadMs: number | null;
  clockAt40Ms: number | null;
}

export interface Interval {
  elo: number;
  low: number;
  high: number;
}

/** On the Lichess scale. */
export interface Estimate extends Interval {
  fide?: Interval | null;
}

export interface Army {
  attacks: number;
  defences: number;
  mobility: number;
}

export interface Clocks {
  whiteMs: number | null;
  blackMs: number | null;
}

export interface PlyRecord {
  gameId: string;
  seq: number;
  ply: number;
  color: Side;
  san: string;
  uci: string;
  fen: string;
  fenBefore: string;
  spentMs: number | null;
  clocks: Clocks | null;
  features?: ({ legalMoves?: number } & Partial<Record<Side, Army | null>>) | null;
  /** Read this and `deep` through `bestKnown`. */
  eval: Eval | null;
  timing: ({ next: ThinkTime | null } & Partial<Record<Side, Outlook | null>>) | null;
  rating: Record<Side, Estimate> | null;
  deep?: Deep | null;
  /** Whether this is a king put in the centre to show a board the result. */
  resultSignal?: boolean;
}

export interface Game {
  gameId: string;
  revision: number;
  /** How often moves were changed or taken back. `revision` also rises when only their clocks settle. */
  corrections?: number | null;
  mode: 'live' | 'backfill';
  source: string | null;
  white: Player | null;
  black: Player | null;
  event: string | null;
  round: string | null;
  board: string | null;
  timeControl?: string | null;
  platform?: 'lichess' | 'chesscom' | 'board' | null;
  simulatedClocks: boolean | null;
  startFen: string | null;
  result: string | null;
  termination: string | null;
  stuck?: { ply: number; cause: string } | null;
  plies: number;
  turnStartedAt: string | null;
  /** What the clocks showed at a time after the last move. */
  runningClocks?: (Clocks & { at: string | null }) | null;
  updatedAt: string | null;
  last: PlyRecord | null;
  accuracy?: Record<Side, number | null> | null;
  /** In plies. */
  review?: { done: number; total: number } | null;
  excitement?: number;
  timeTrouble?: Record<Side, boolean>;
  alerts?: number;
  delayMs?: number;
  hidden?: boolean;
  /** Whether it has no result, and has been silent far past its clock. */
  stale?: boolean;
}

export type Severity = 'low' | 'medium' | 'high';

/** What an alert rests on. It has only the fields that apply. */
export interface Evidence {
  score?: Score & { depth: number | null };
  think?: { percentile: number };
}

export interface Alert {
  id: string;
  type: string;
  severity?: Severity | null;
  evidence?: Evidence | null;
  withdrawn: boolean;
  gameId: string | null;
  ply: number | null;
  text: string;
  at: string;
}

export interface Channel {
  name: string;
  follow: string | null;
  source?: string | null;
  event?: string | null;
  widgets?: string[] | null;
  options?: Record<string, string> | null;
  delay?: number | null;
  gameId?: string | null;
}

export interface Access {
  read: boolean;
  write: boolean;
  operator: boolean;
}

export type FeedEvent =
  | ({ kind: 'game' } & Game)
  | ({ kind: 'move' } & PlyRecord)
  | ({ kind: 'alert' } & Alert)
  | ({ kind: 'channel'; removed?: boolean } & Channel)
  | { kind: 'deep'; gameId: string; ply: number; seq: number; deep: Deep }
  | { kind: 'rewind'; gameId: string; ply: number }
  | { kind: 'start'; gameId: string }
  | { kind: 'choice'; gameId: string | null }
  | { kind: 'ready'; resumed: boolean; serverTime: string }
  | { kind: 'heartbeat'; serverTime: string }
  | { kind: 'reset' };
