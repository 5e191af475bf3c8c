const PREFIX = '#game/';

/** Game ids are safe in a URL as they are. */
export function gameHash(gameId: string): string {
  return PREFIX + gameId;
}

/** Null for the wall. */
export function gameIdIn(hash: string): string | null {
  return (hash.startsWith(PREFIX) && hash.slice(PREFIX.length)) || null;
}
