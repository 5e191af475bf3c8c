import { Problem, withQuery, type Parameters } from './http';
import type { StreamListener } from './socket';
import type { FeedEvent } from './types';

const ALWAYS = ['ready', 'reset', 'heartbeat'] as const;
const ANSWER_MS = 5000;

/** Reads `/api/events` until it breaks, or the returned function is called. */
export function openEventSource(kinds: readonly string[], query: Parameters, listener: StreamListener): () => void {
  const url = withQuery('api/events', query);
  const stream = new EventSource(url);
  let heard = false;
  let closed = false;
  for (const kind of [...kinds, ...ALWAYS]) {
    stream.addEventListener(kind, (message: MessageEvent<string>) => {
      heard = true;
      listener.event({ ...(JSON.parse(message.data) as object), kind } as FeedEvent, message.lastEventId);
    });
  }
  stream.addEventListener('error', () => {
    const refused = !heard && stream.readyState === EventSource.CLOSED;
    stream.close();
    void (refused ? refusal(url) : Promise.resolve(null)).then((problem) => {
      if (!closed) listener.ended(problem);
    });
  });
  return () => {
    closed = true;
    stream.close();
  };
}

/** EventSource hides the server's answer, so this asks again. */
async function refusal(url: string): Promise<Problem | null> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(ANSWER_MS) });
    if (response.status >= 400 && response.status < 500) return await Problem.in(response);
    await response.body?.cancel();
    return null;
  } catch {
    return null;
  }
}
