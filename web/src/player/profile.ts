/** A player as `/api/players` has them. */
import type { Interval, Player, Side } from '../api/types';

export interface Entry {
  gameId: string;
  date: string | null;
  finishedAt: string;
  color: Side;
  opponent: Player | null;
  listed: number | null;
  score: number;
  accuracy: number | null;
  estimate: Interval | null;
  pooled: Interval | null;
}

export interface Pool {
  speed: string;
  scale: 'lichess' | 'fide';
  games: number;
  estimate: Interval | null;
  listed: number | null;
  classic: number | null;
  history: Entry[];
}

export interface Profile {
  id: string;
  version: number;
  name: string | null;
  title: string | null;
  games: number;
  speeds: Pool[];
}

export const SCALES = { lichess: 'Lichess', fide: 'FIDE' };
