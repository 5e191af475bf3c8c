export type Route = { page: 'wall'; choices: URLSearchParams } | { page: 'game'; id: string; ply: number | null } | { page: 'player'; id: string };

export function gameHash(gameId: string, ply: number | null = null): string {
  return `#game/${encodeURIComponent(gameId)}${ply === null ? '' : `/${ply}`}`;
}

export function playerHash(playerId: string): string {
  return `#player/${encodeURIComponent(playerId)}`;
}

export function routeOf(hash: string): Route {
  const [, page, encoded = '', ply] = /^#(game|player)\/([^/]+)(?:\/(\d+))?$/.exec(hash) ?? [];
  const id = decoded(encoded);
  if (page === 'game') return { page, id, ply: ply === undefined ? null : Number(ply) };
  return page === 'player' ? { page, id } : { page: 'wall', choices: new URLSearchParams(/^#\?(.*)/.exec(hash)?.[1]) };
}

/** A hand-typed address may hold a bare percent sign. */
function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
