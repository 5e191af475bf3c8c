import type { FeedListener } from '../api/feed';
import type { Problem } from '../api/http';
import type { Alert, FeedEvent, Game } from '../api/types';
import { newest, type Moment } from './moment';
import { ServerClock } from './server-clock';
import { statusOf } from './status';

/** A page may stay open for weeks, and the server does not say when it lets a game go. */
const MOST_GAMES = 20_000;
const MOST_ALERTS = 200;
const ESTIMATE_HOLDS_PLIES = 6;

export type Connection = 'connecting' | 'connected' | 'lost';

export interface HeardAlert extends Alert {
  /** The server's time when it reached this page as news; null if it came with the page's first state or after a drop. */
  heardAt: number | null;
}

/** The ply that a borrowed estimate is from. */
const estimatedAt = new WeakMap<object, number>();

/** A move that is shown ahead of its analysis keeps recent estimates, so that they do not blink on air. */
function withLastRating(game: Game, before: Game): Game {
  const [{ last }, rating] = [game, before.last?.rating];
  if (!last || !rating || last.eval || last.rating || game.revision !== before.revision) return game;
  const ply = estimatedAt.get(rating) ?? before.plies;
  estimatedAt.set(rating, ply);
  return last.ply - ply > ESTIMATE_HOLDS_PLIES ? game : { ...game, last: { ...last, rating } };
}

class State {
  readonly games = new Map<string, Game>();
  alerts: HeardAlert[] = [];
  choice: string | null = null;
}

/** Every game's latest state, in order of first appearance. The last known state stays while the feed is down. */
export class Games implements FeedListener {
  connection: Connection = 'connecting';
  /** Why the server refuses the feed, if it does. */
  problem: Problem | null = null;
  private shown = new State();
  private written = new State();
  private lostAt: number | null = null;

  constructor(private readonly clock = new ServerClock()) {}

  /** Those that stand, newest first. */
  get alerts(): readonly HeardAlert[] {
    return this.shown.alerts;
  }

  /** The game that the server has chosen for a feed that follows something. */
  get chosen(): Game | undefined {
    return this.shown.choice === null ? undefined : this.get(this.shown.choice);
  }

  event(event: FeedEvent): void {
    if (event.kind === 'ready' || event.kind === 'heartbeat') this.clock.saw(event.serverTime);
    if (event.kind === 'ready') [this.shown, this.connection, this.problem, this.lostAt] = [this.written, 'connected', null, null];
    else if (event.kind === 'reset') this.written = new State();
    else if (event.kind === 'choice') this.written.choice = event.gameId;
    else if (event.kind === 'game') this.change(event);
    else if (event.kind === 'alert') this.raise(event);
  }

  lost(problem: Problem | null): void {
    this.connection = 'lost';
    this.problem = problem;
    this.lostAt ??= this.clock.now();
  }

  get(gameId: string): Game | undefined {
    return this.shown.games.get(gameId);
  }

  all(): Iterable<Game> {
    return this.shown.games.values();
  }

  /** The time that has passed since a stamp in this game's data, for someone who sees the game with its delay. */
  since(time: string, game: Game): number {
    return this.clock.now() - (game.delayMs ?? 0) - Date.parse(time);
  }

  /** How long an alert has been known. One that depth confirmed late counts from then, not from its move. */
  knownForMs(alert: HeardAlert, game: Game): number {
    return alert.heardAt === null ? this.since(alert.at, game) : this.clock.now() - alert.heardAt;
  }

  /**
   * How long the side to move has thought, in the game's own time; null unless the game is being played. It stands
   * still while the feed is down.
   */
  thinkingMs(game: Game): number | null {
    if (game.mode !== 'live' || statusOf(game) !== 'playing' || game.stuck) return null;
    const unheardMs = this.lostAt === null ? 0 : this.clock.now() - this.lostAt;
    return Math.max(0, this.since(game.turnStartedAt, game) - unheardMs) * (game.clockSpeed ?? 1);
  }

  /** The game at its newest position. */
  now(game: Game): Moment {
    return { ...newest(game), thinkingMs: this.thinkingMs(game), paused: this.connection !== 'connected' };
  }

  private change(game: Game): void {
    const { games } = this.written;
    const before = games.get(game.gameId);
    games.set(game.gameId, before ? withLastRating(game, before) : game);
    if (games.size <= MOST_GAMES) return;
    for (const old of games.values()) {
      if (old.result !== null && games.delete(old.gameId)) return;
    }
  }

  private raise(alert: Alert): void {
    const others = this.written.alerts.filter(({ id }) => id !== alert.id);
    const renewed = this.written.alerts.find(({ id }) => id === alert.id);
    const news = this.written === this.shown && this.connection === 'connected';
    const heardAt = renewed ? renewed.heardAt : news ? this.clock.now() : null;
    const standing = alert.withdrawn ? others : [{ ...alert, heardAt }, ...others];
    this.written.alerts = standing.sort((a, b) => Date.parse(b.at) - Date.parse(a.at)).slice(0, MOST_ALERTS);
  }
}
