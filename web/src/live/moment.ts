import type { Game, PlyRecord, Side } from '../api/types';
import { STANDARD_START, sideToMove } from '../fen';

/** Relays lag, so a clock may stand at zero this long before its reading is doubted. */
const GRACE_MS = 30_000;

/** A game at one of its positions: all that the widgets draw from. */
export interface Moment {
  game: Game;
  /** The move that led here; null at the first position. */
  record: PlyRecord | null;
  /** The game's moves, where a page has them all. */
  records?: readonly PlyRecord[];
  /** Whether this is the game's newest position. */
  latest: boolean;
  /** How long the side to move has thought so far; null unless it is thinking now. */
  thinkingMs: number | null;
  /** Whether `thinkingMs` stands still, as the feed is down. */
  paused?: boolean;
  /** Whether Black is drawn below. */
  flipped?: boolean;
}

export function fenOf({ game, record }: Moment): string {
  return record?.fen ?? game.startFen ?? STANDARD_START;
}

/** The game at its newest position, with its clocks standing. */
export function newest(game: Game): Moment {
  return { game, record: game.last, latest: true, thinkingMs: null };
}

/** Null unless this is the final position of a finished game. */
export function resultOf({ game, latest }: Moment): string | null {
  return latest ? game.result : null;
}

/** Null once the game is over. */
export function turnOf(moment: Moment): Side | null {
  return resultOf(moment) !== null ? null : sideToMove(fenOf(moment));
}

/** A side's newest clock reading, and how far into the present turn it was taken. */
function lastReading({ game, record, latest }: Moment, side: Side): { ms: number; intoTurnMs: number } | null {
  const running = latest ? game.runningClocks : null;
  const [runningMs, movedMs] = [running?.[`${side}Ms`] ?? null, record?.clocks?.[`${side}Ms`] ?? null];
  if (runningMs === null) return movedMs === null ? null : { ms: movedMs, intoTurnMs: 0 };
  const intoTurnMs = running?.at && game.turnStartedAt ? Date.parse(running.at) - Date.parse(game.turnStartedAt) : 0;
  return { ms: runningMs, intoTurnMs: intoTurnMs * (game.clockSpeed ?? 1) };
}

/** What the side to move has left, negative once its clock would have run out; null unless it is seen thinking. */
function leftMs(moment: Moment): number | null {
  const reading = lastReading(moment, sideToMove(fenOf(moment)));
  return reading && moment.thinkingMs !== null ? reading.ms - Math.max(0, moment.thinkingMs - reading.intoTurnMs) : null;
}

/** Whether the clock would have run out a while ago with no word from the source. */
export function isStalled(moment: Moment): boolean {
  return (leftMs(moment) ?? 0) < -GRACE_MS;
}

/** A stalled game shows its last reading, since nobody has said that a flag fell. */
export function clockOf(moment: Moment, side: Side): { ms: number | null; running: boolean } {
  const left = turnOf(moment) === side && !isStalled(moment) ? leftMs(moment) : null;
  return left === null ? { ms: lastReading(moment, side)?.ms ?? null, running: false } : { ms: Math.max(0, left), running: !moment.paused };
}
