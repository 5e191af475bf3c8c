import type { Game, PlyRecord, Side } from '../api/types';
import { STANDARD_START, sideToMove } from '../fen';

/** Relays lag, so a clock may stand at zero this long before its reading is doubted. */
const GRACE_MS = 30_000;

/** A game at one of its positions: all that the widgets draw from. */
export interface Moment {
  game: Game;
  /** The move that led here; null at the first position. */
  record: PlyRecord | null;
  /** Whether this is the game's newest position. */
  latest: boolean;
  /** How long the side to move has thought so far; null unless it is thinking now. */
  thinkingMs: number | null;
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

function lastReading({ record }: Moment, side: Side): number | null {
  return record?.clocks?.[`${side}Ms`] ?? null;
}

/** Whether the clock would have run out a while ago with no word from the source. */
export function isStalled(moment: Moment): boolean {
  const reading = lastReading(moment, sideToMove(fenOf(moment)));
  return reading !== null && moment.thinkingMs !== null && moment.thinkingMs > reading + GRACE_MS;
}

/** A stalled game shows its last reading, since nobody has said that a flag fell. */
export function clockOf(moment: Moment, side: Side): { ms: number | null; running: boolean } {
  const ms = lastReading(moment, side);
  if (ms === null || moment.thinkingMs === null || turnOf(moment) !== side || isStalled(moment)) {
    return { ms, running: false };
  }
  return { ms: Math.max(0, ms - moment.thinkingMs), running: true };
}
