import type { Games } from '../live/games';

/** One of the things that the first page can show. It has its own feed or requests, from its making until `close`. */
export interface View {
  readonly element: Element;
  /** The feed's state, if it has one. */
  readonly games?: Games;
  draw(): void;
  /** The address of what it shows now, if that can change. */
  hash?(): string;
  press?(event: KeyboardEvent): void;
  close(): void;
}
