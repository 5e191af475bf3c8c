/** What a chart shows of rows of type T. Traces differ in look as well as colour. */

export interface Trace<T> {
  /** Empty leaves it out of the key. */
  label: string;
  /** A custom property's name, without its dashes. */
  colour: string;
  look: 'line' | 'dashed' | 'dotted' | 'area' | 'bars' | 'dots' | 'band';
  /** A band gives its lower and upper edge. */
  value(row: T): number | readonly [number, number] | null;
  text(row: T): string;
}

export interface Spec<T> {
  title(rows: readonly T[]): string;
  /** Shown while no row has a value. */
  empty: string;
  traces: readonly Trace<T>[];
  /** Whole numbers that rise from row to row. */
  x(row: T, index: number): number;
  xText(x: number): string;
  /** The distances between ticks to choose from. */
  xSteps?: number[];
  yText(y: number): string;
  ySteps?: number[];
  yTicks?(least: number, most: number): number[];
  yRange?(least: number, most: number): [number, number];
  /** Charts with the same link share a pointer. */
  link?: string;
  choose?(row: T): void;
}

export const CLOCK_STEPS_MS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 86_400, 864_000].map((s) => s * 1000);
