import type { FeedListener } from '../api/feed';
import type { FeedEvent, Game } from '../api/types';
import { Pace } from './pace';
import { ServerClock } from './server-clock';

export type Connection = 'connecting' | 'connected' | 'lost';

/** Every game's latest state, in order of first appearance. The last known state stays while the feed is down. */
export class Games implements FeedListener {
  connection: Connection = 'connecting';
  private games = new Map<string, Game>();
  private snapshot = new Map<string, Game>();
  private readonly pace = new Pace();

  constructor(private readonly clock = new ServerClock()) {}

  event(event: FeedEvent): void {
    if (event.kind === 'ready') {
      this.games = this.snapshot;
      this.snapshot = new Map();
      this.connection = 'connected';
    } else if (event.kind === 'game') {
      if (this.connection === 'connected') this.change(event);
      else this.remember(event);
    }
  }

  lost(): void {
    this.connection = 'lost';
    this.snapshot.clear();
  }

  get(gameId: string): Game | undefined {
    return this.games.get(gameId);
  }

  all(): Iterable<Game> {
    return this.games.values();
  }

  /** How long the side to move has thought, in the game's own time; null unless it can be watched thinking. */
  thinkingMs(game: Game): number | null {
    if (this.connection !== 'connected' || game.mode !== 'live' || game.result !== null) return null;
    const since = Date.parse(game.turnStartedAt ?? '');
    return Number.isNaN(since) ? null : Math.max(0, this.clock.now() - since) * this.pace.of(game);
  }

  private remember(game: Game): void {
    this.snapshot.set(game.gameId, game);
    if (game.updatedAt !== null) this.clock.sawPast(Date.parse(game.updatedAt));
  }

  private change(game: Game): void {
    const before = this.games.get(game.gameId);
    this.games.set(game.gameId, game);
    // An archive's moves may have waited long for the engine, so their stamps say nothing of the time now.
    if (game.mode !== 'live') return;
    if (game.updatedAt !== null) this.clock.sawFresh(Date.parse(game.updatedAt));
    if (before) this.pace.observe(before, game);
  }
}
