const SAMPLES = 200;

/**
 * The server's time, which the browser's may miss by minutes. A change arrives soon after its stamp and never
 * before, so the smallest gap between stamp and arrival is the best guess of the difference.
 */
export class ServerClock {
  private readonly gaps: number[] = [];
  private aheadMs = 0;

  constructor(private readonly browserNow: () => number = Date.now) {}

  /** A stamp of any age, which shows only that the server's time is no earlier. */
  sawPast(stampMs: number): void {
    this.aheadMs = Math.min(this.aheadMs, this.browserNow() - stampMs);
  }

  /** The stamp of something that has just happened. */
  sawFresh(stampMs: number): void {
    if (this.gaps.push(this.browserNow() - stampMs) > SAMPLES) this.gaps.shift();
    this.aheadMs = Math.min(...this.gaps);
  }

  now(): number {
    return this.browserNow() - this.aheadMs;
  }
}
