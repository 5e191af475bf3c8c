const SAMPLES = 8;

/**
 * The server's time, which the browser's may miss by minutes. A heartbeat arrives soon after its stamp and never
 * before, so the smallest gap between stamp and arrival is the best guess of the difference.
 */
export class ServerClock {
  private readonly gaps: number[] = [];
  private aheadMs = 0;

  constructor(private readonly browserNow: () => number = Date.now) {}

  saw(serverTime: string): void {
    const gap = this.browserNow() - Date.parse(serverTime);
    if (Number.isNaN(gap)) return;
    if (this.gaps.push(gap) > SAMPLES) this.gaps.shift();
    this.aheadMs = Math.min(...this.gaps);
  }

  now(): number {
    return this.browserNow() - this.aheadMs;
  }
}
