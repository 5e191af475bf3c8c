/** A player as `/api/players` has them. */
import type { Schemas } from '../api/types';

export type Entry = Pool['history'][number];
export type Pool = Profile['speeds'][number];
export type Profile = Schemas['player.json'];

export { SCALES } from '../live/rating';
