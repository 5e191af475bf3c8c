import { Problem, withQuery, type Parameters } from './http';
import type { FeedEvent } from './types';

const ALWAYS = ['ready', 'reset', 'heartbeat'] as const;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5000;
/** Two of the server's heartbeats, and a little. A connection that dies on the way gives no error. */
export const SILENCE_MS = 35_000;

export interface FeedListener {
  /** The whole state always comes between a `reset` and a `ready`. */
  event(event: FeedEvent): void;
  /** The stream broke, and will be opened again. The problem is the server's reason, if it refused the stream. */
  lost(problem: Problem | null): void;
}

/** Follows the server's events, resuming after a drop, until the returned function is called. */
export function followFeed(kinds: readonly FeedEvent['kind'][], parameters: Parameters, listener: FeedListener): () => void {
  let retryMs = FIRST_RETRY_MS;
  let lastEventId = '';
  let stream: EventSource;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;

  const after = (ms: number, act: () => void) => {
    clearTimeout(timer);
    timer = setTimeout(act, ms);
  };
  // EventSource gives up for good on an HTTP error, which a proxy sends during a restart, so retry here.
  const broke = (problem: Problem | null) => {
    stream.close();
    if (stopped) return;
    listener.lost(problem);
    after(retryMs, connect);
    retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
  };
  const connect = () => {
    const url = withQuery('api/events', { ...parameters, kinds: kinds.join(), lastEventId });
    let whole = lastEventId !== '';
    let heard = false;
    if (!whole) listener.event({ kind: 'reset' });
    stream = new EventSource(url);
    after(SILENCE_MS, () => broke(null));
    for (const kind of [...kinds, ...ALWAYS]) {
      stream.addEventListener(kind, (message: MessageEvent<string>) => {
        heard = true;
        after(SILENCE_MS, () => broke(null));
        if (kind === 'ready') retryMs = FIRST_RETRY_MS;
        // Half a state cannot be resumed.
        whole = kind === 'ready' || (whole && kind !== 'reset');
        lastEventId = whole ? message.lastEventId || lastEventId : '';
        listener.event({ ...(JSON.parse(message.data) as object), kind } as FeedEvent);
      });
    }
    stream.addEventListener('error', () => {
      const refused = !heard && stream.readyState === EventSource.CLOSED;
      stream.close();
      clearTimeout(timer);
      if (refused) void refusal(url).then(broke);
      else broke(null);
    });
  };
  connect();
  return () => {
    stopped = true;
    clearTimeout(timer);
    stream.close();
  };
}

/** EventSource hides the server's answer, so this asks again. */
async function refusal(url: string): Promise<Problem | null> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(LONGEST_RETRY_MS) });
    if (response.status >= 400 && response.status < 500) return await Problem.in(response);
    await response.body?.cancel();
    return null;
  } catch {
    return null;
  }
}
