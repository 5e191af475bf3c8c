import type { FeedEvent } from './types';

const KINDS: readonly FeedEvent['kind'][] = ['game', 'move', 'rewind', 'start', 'ready'];
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5000;

export interface FeedListener {
  event(event: FeedEvent): void;
  /** The stream broke. The next one starts again with every game, then `ready`. */
  lost(): void;
}

/** Follows the server's events for as long as the page lives. */
export function followFeed(url: string, listener: FeedListener): void {
  let retryMs = FIRST_RETRY_MS;
  const connect = () => {
    const stream = new EventSource(url);
    for (const kind of KINDS) {
      stream.addEventListener(kind, (message: MessageEvent<string>) => {
        if (kind === 'ready') retryMs = FIRST_RETRY_MS;
        listener.event(JSON.parse(message.data) as FeedEvent);
      });
    }
    // EventSource gives up for good on an HTTP error, which a proxy sends during a restart, so retry here.
    stream.addEventListener('error', () => {
      stream.close();
      listener.lost();
      setTimeout(connect, retryMs);
      retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
    });
  };
  connect();
}
