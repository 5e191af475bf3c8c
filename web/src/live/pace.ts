import type { Game } from '../api/types';

const SAMPLES = 7;
const LEAST_AGREEING = 3;
const TOLERANCE = 0.15;
/** Clocks are often read to the second, so a quicker move says little about the pace. */
const SHORTEST_THINK_MS = 2000;

/**
 * How many times faster than real time each source plays: a move's time on the clock against the time it took to
 * come. A replay gives a steady ratio. Anything else counts as real time.
 */
export class Pace {
  private readonly sources = new Map<string | null, { ratios: number[]; speed: number }>();

  observe(before: Game, after: Game): void {
    const spentMs = after.last?.spentMs ?? 0;
    if (after.plies !== before.plies + 1 || after.revision !== before.revision || spentMs < SHORTEST_THINK_MS) return;
    const tookMs = Date.parse(after.turnStartedAt) - Date.parse(before.turnStartedAt);
    if (!(tookMs > 0)) return;
    const ratios = [...(this.sources.get(after.source)?.ratios ?? []), spentMs / tookMs].slice(-SAMPLES);
    this.sources.set(after.source, { ratios, speed: steadySpeed(ratios) });
  }

  of(game: Game): number {
    return this.sources.get(game.source)?.speed ?? 1;
  }
}

function steadySpeed(ratios: number[]): number {
  const median = [...ratios].sort((a, b) => a - b)[Math.floor(ratios.length / 2)] ?? 1;
  const agreeing = ratios.filter((ratio) => Math.abs(ratio / median - 1) <= TOLERANCE).length;
  const steady = agreeing >= LEAST_AGREEING && agreeing > ratios.length / 2;
  return steady && Math.abs(median - 1) > 2 * TOLERANCE ? median : 1;
}
