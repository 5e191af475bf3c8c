import type { Deep, FeedEvent, PlyRecord } from '../api/types';
import { withDeep } from './best-known';

const RETRY_MS = 3000;

/**
 * One game's moves: fetched once, then kept true by the feed. Events that come during a fetch are applied after it,
 * in order, which ends in the right line whichever of the two was ahead.
 */
export class Line {
  records: PlyRecord[] = [];
  loaded = false;
  failure: string | null = null;
  private waiting: FeedEvent[] | null = null;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private closed = false;

  constructor(
    readonly gameId: string,
    private readonly fetchRecords: (gameId: string) => Promise<PlyRecord[]>,
    private readonly changed: () => void,
  ) {}

  event(event: FeedEvent): void {
    const ours = event.kind === 'ready' ? !event.resumed : 'gameId' in event && event.gameId === this.gameId;
    if (!ours) return;
    if (this.waiting) this.waiting.push(event);
    else if (event.kind === 'ready') void this.load();
    else if (event.kind === 'start') this.records = [];
    else if (event.kind === 'rewind') this.records = this.records.slice(0, event.ply);
    else if (event.kind === 'deep' && event.deep) this.deepen(event.ply, event.seq, event.deep);
    else if (event.kind === 'move' && this.failure === null) this.put(event);
  }

  private put(record: PlyRecord): void {
    if (record.ply > this.records.length + 1) return void this.load();
    const before = this.records[record.ply - 1];
    this.records[record.ply - 1] = before?.seq === record.seq ? withDeep({ ...record, deep: before.deep }, record.deep) : record;
  }

  private deepen(ply: number, seq: number, deep: Deep): void {
    const record = this.records[ply - 1];
    if (record?.seq === seq) this.records[ply - 1] = withDeep(record, deep);
  }

  async load(): Promise<void> {
    if (this.closed || this.waiting) return;
    clearTimeout(this.retry);
    const waiting: FeedEvent[] = (this.waiting = []);
    try {
      this.records = await this.fetchRecords(this.gameId);
      this.loaded = true;
      this.failure = null;
    } catch (error) {
      this.failure = error instanceof Error ? error.message : String(error);
      this.retry = setTimeout(() => void this.load(), RETRY_MS);
    }
    this.waiting = null;
    for (const event of waiting) this.event(event);
    this.changed();
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.retry);
  }
}
