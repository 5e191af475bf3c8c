import { Problem } from '../api/http';
import type { Side } from '../api/types';
import { sideToMove } from '../fen';
import { START_MS, type Match } from './match';

const WAITING_MS = 150;
const RETRY_MS = 1500;
const IDLE_MS = 3000;

export interface Turn {
  ply: number;
  uci: string;
  spentMs: number;
}

/** All that the browser keeps, so that a reload or a restart of the server loses nothing. */
export interface Saved {
  key: string;
  color: Side;
  match: Match | null;
  /** What the person did that the server has not confirmed. */
  unsent: Turn | 'resign' | null;
}

export interface Surroundings {
  call(method: string, path: string, body?: object): Promise<Match>;
  save(saved: Saved): void;
  changed(): void;
  now(): number;
}

/** Null unless the text is a saved game. */
export function readSaved(text: string | null): Saved | null {
  try {
    const saved = JSON.parse(text ?? '') as Partial<Saved>;
    const sound = typeof saved.key === 'string' && (saved.color === 'white' || saved.color === 'black');
    return sound && (saved.match === null || Array.isArray(saved.match?.moves)) ? (saved as Saved) : null;
  } catch {
    return null;
  }
}

/** Keeps one game in step with the server. Every request can be repeated, so after any failure it just asks again. */
export class Session {
  /** Why the last request failed; null if it did not. */
  problem: Problem | null = null;
  answered = false;
  private turnStarted: number | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private busy = false;
  private closed = false;

  constructor(
    readonly saved: Saved,
    private readonly world: Surroundings,
  ) {}

  /** The moves that the person may make now. */
  get legal(): string[] {
    return this.saved.unsent ? [] : (this.saved.match?.legal ?? []);
  }

  clock(side: Side): { ms: number; running: boolean } {
    const { match, unsent, color } = this.saved;
    const ms = match?.[`${side}Ms`] ?? START_MS;
    if (!match || sideToMove(match.fen) !== side) return { ms, running: false };
    if (unsent) return { ms: ms - (unsent === 'resign' ? this.spent() : unsent.spentMs), running: false };
    const running = this.turnStarted !== null && (side === color || this.problem === null);
    return { ms: running ? ms - this.spent() : ms, running };
  }

  play(uci: string): void {
    if (this.legal.includes(uci)) this.send({ ply: (this.saved.match?.moves.length ?? 0) + 1, uci, spentMs: this.spent() });
  }

  resign(): void {
    this.send('resign');
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
  }

  /** Asks the server once, and arranges to ask again while the game goes on. */
  async sync(): Promise<void> {
    if (this.busy || this.saved.match?.result) return;
    clearTimeout(this.timer);
    this.busy = true;
    const sent = this.saved.unsent;
    let settled = true;
    try {
      this.accept(await this.ask(sent));
      this.problem = null;
    } catch (error) {
      const problem = Problem.of(error);
      // The game went on without this move, as when another tab played it. The next look shows how.
      settled = sent !== null && (problem.status === 409 || problem.status === 400);
      this.problem = settled ? null : problem;
    }
    if (settled && this.saved.unsent === sent) this.saved.unsent = null;
    this.busy = false;
    if (this.closed) return;
    this.world.save(this.saved);
    this.world.changed();
    this.timer = setTimeout(() => void this.sync(), this.pause());
  }

  private send(unsent: Turn | 'resign'): void {
    this.saved.unsent = unsent;
    this.world.save(this.saved);
    this.world.changed();
    void this.sync();
  }

  private async ask(unsent: Saved['unsent']): Promise<Match> {
    const { key, color, match } = this.saved;
    const path = `api/play/${key}`;
    const open = () => this.world.call('POST', path, { color, moves: match?.moves ?? [] });
    const act = () => {
      if (unsent === null) return this.world.call('GET', path);
      return unsent === 'resign' ? this.world.call('POST', `${path}/resign`) : this.world.call('POST', `${path}/moves`, unsent);
    };
    if (!match) return open();
    try {
      return await act();
    } catch (error) {
      if (Problem.of(error).status !== 404) throw error;
      await open();
      return act();
    }
  }

  private accept(match: Match): void {
    const sameTurn = this.turnStarted !== null && match.moves.length === this.saved.match?.moves.length;
    if (match.turnMs === null) this.turnStarted = null;
    else if (!sameTurn) this.turnStarted = this.world.now() - match.turnMs;
    this.saved.match = match;
    this.answered = true;
  }

  private spent(): number {
    return this.turnStarted === null ? 0 : Math.round(this.world.now() - this.turnStarted);
  }

  private pause(): number {
    if (this.problem) return RETRY_MS;
    if (this.saved.unsent) return 0;
    return this.legal.length === 0 ? WAITING_MS : Math.max(WAITING_MS, Math.min(IDLE_MS, this.clock(this.saved.color).ms));
  }
}
