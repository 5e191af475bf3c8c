import { openEventSource } from './event-source';
import type { Parameters, Problem } from './http';
import type { FeedSocket, StreamListener } from './socket';
import type { FeedEvent } from './types';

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

/**
 * Follows the server's events, resuming after a drop, until the returned function is called. Behind a proxy that passes
 * no WebSocket it uses server-sent events, of which a browser allows only six streams to a server.
 */
export function followFeed(socket: FeedSocket, kinds: readonly FeedEvent['kind'][], parameters: Parameters, listener: FeedListener): () => void {
  let retryMs = FIRST_RETRY_MS;
  let lastEventId = '';
  let whole = false;
  let close: () => void;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const after = (ms: number, act: () => void) => {
    clearTimeout(timer);
    timer = setTimeout(act, ms);
  };
  const ended = (problem: Problem | null) => {
    close();
    listener.lost(problem);
    after(retryMs, connect);
    retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
  };
  const silent = () => {
    ended(null);
    socket.close();
  };
  const stream: StreamListener = {
    event(event, id) {
      after(SILENCE_MS, silent);
      if (event.kind === 'ready') retryMs = FIRST_RETRY_MS;
      // Half a state cannot be resumed.
      whole = event.kind === 'ready' || (whole && event.kind !== 'reset');
      lastEventId = whole ? id || lastEventId : '';
      listener.event(event);
    },
    ended,
  };
  const connect = () => {
    const query = { ...parameters, kinds: kinds.join(), lastEventId };
    whole = lastEventId !== '';
    if (!whole) listener.event({ kind: 'reset' });
    after(SILENCE_MS, silent);
    close = socket.subscribe(query, {
      ...stream,
      unavailable: () => (close = openEventSource(kinds, { ...query, token: socket.token }, stream)),
    });
  };
  connect();
  return () => {
    clearTimeout(timer);
    close();
  };
}
