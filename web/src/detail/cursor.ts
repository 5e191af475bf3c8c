/** The ply being looked at. At the end of the line it follows new moves; a rewind past it takes it to the end. */
export class Cursor {
  private chosen: number | null = null;
  private length = 0;

  get ply(): number {
    return this.chosen ?? this.length;
  }

  get following(): boolean {
    return this.chosen === null;
  }

  fit(length: number): void {
    this.length = length;
    if (this.chosen !== null) this.go(this.chosen);
  }

  go(ply: number): void {
    const wanted = Math.max(0, ply);
    this.chosen = wanted >= this.length ? null : wanted;
  }
}
