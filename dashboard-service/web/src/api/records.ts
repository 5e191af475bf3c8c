import type { PlyRecord } from './types';

const TIMEOUT_MS = 15_000;

/** A game's current line; empty if the server does not know the game. */
export async function fetchRecords(gameId: string): Promise<PlyRecord[]> {
  const response = await fetch(`api/games/${encodeURIComponent(gameId)}`, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (response.status === 404) return [];
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return ((await response.json()) as { records: PlyRecord[] }).records;
}
