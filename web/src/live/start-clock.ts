import type { Game, PlyRecord, Side } from '../api/types';
import { moveNumber } from '../fen';

/** Over the board, a smaller number may be minutes, as in 90+30. */
const MOST_MINUTES = 180;
/** A first reading below this share of the starting time shows time odds, as in Armageddon, or a late arrival. */
const LEAST_SHARE = 0.85;

/** Before any move, only the tag can tell. Null unless it is plain. */
function taggedMs({ timeControl, platform }: Game): number | null {
  const minutes = /^(\d+)\s*(?:min|')/i.exec(timeControl ?? '')?.[1];
  if (minutes) return Number(minutes) * 60_000;
  const seconds = Number(/^(?:[1-9]\d+\/)?(\d+)(?:[+d]\d+)?(?::|$)/.exec(timeControl ?? '')?.[1]);
  const online = platform === 'lichess' || platform === 'chesscom';
  return seconds > (online ? 0 : MOST_MINUTES) ? seconds * 1000 : null;
}

/** What a side's clock showed before its first move; null if that is in doubt. */
export function startClockMs(game: Game, side: Side, records: readonly PlyRecord[] = []): number | null {
  if (game.startFen && moveNumber(game.startFen) > 1) return null;
  const startMs = game.last?.clocks?.baseMs ?? (game.plies === 0 ? taggedMs(game) : null);
  const firstMs = records.find(({ color }) => color === side)?.clocks?.[`${side}Ms`] ?? Infinity;
  return startMs !== null && firstMs >= LEAST_SHARE * startMs ? startMs : null;
}
