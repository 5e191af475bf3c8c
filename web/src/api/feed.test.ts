import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SILENCE_MS, followFeed } from './feed';
import { Problem } from './http';
import { FeedSocket } from './socket';

let sockets: Socket[] = [];
let streams: Stream[] = [];
let feeds: FeedSocket;
const listener = { event: vi.fn(), lost: vi.fn() };

class Socket extends EventTarget {
  static readonly OPEN = 1;
  readyState = 0;
  readonly sent: { subscribe?: string; unsubscribe?: string; query?: object }[] = [];
  readonly close = vi.fn();

  constructor(readonly url: string) {
    super();
    sockets.push(this);
  }

  send(text: string): void {
    this.sent.push(JSON.parse(text) as object);
  }
}

class Stream extends EventTarget {
  static readonly CLOSED = 2;
  readyState = 0;
  readonly close = vi.fn();

  constructor(readonly url: string) {
    super();
    streams.push(this);
  }
}

const fire = (type: string, data?: object) => sockets.at(-1)?.dispatchEvent(new MessageEvent(type, { data: JSON.stringify(data) }));
const send = (kind: string, id?: string, subscription = sockets.at(-1)?.sent[0]?.subscribe) => fire('message', { subscription, id, event: { kind } });

function accept(): void {
  Object.assign(sockets.at(-1) ?? {}, { readyState: Socket.OPEN });
  fire('open');
}

function pauseAfterBreak(): number {
  const before = Date.now();
  fire('close');
  vi.advanceTimersToNextTimer();
  accept();
  return Date.now() - before;
}

beforeEach(() => {
  [sockets, streams, feeds] = [[], [], new FeedSocket('secret')];
  vi.clearAllMocks();
  vi.useFakeTimers();
  vi.stubGlobal('WebSocket', Socket);
  vi.stubGlobal('EventSource', Stream);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('feeds share one connection, which closes after the last', () => {
  const other = { event: vi.fn(), lost: vi.fn() };
  const stops = [followFeed(feeds, ['game'], {}, listener), followFeed(feeds, ['alert'], {}, other)];
  accept();
  send('alert', '', '2');
  expect([listener.event.mock.lastCall, other.event.mock.lastCall]).toEqual([[{ kind: 'reset' }], [{ kind: 'alert' }]]);
  for (const stop of stops) stop();
  vi.runAllTimers();
  expect(sockets.map(({ url }) => url)).toEqual([expect.stringMatching(/^ws:.*\/api\/ws\?token=secret$/)]);
  expect(sockets[0]?.sent.slice(2)).toEqual([{ unsubscribe: '1' }, { unsubscribe: '2' }]);
  expect(sockets[0]?.close).toHaveBeenCalled();
});

test('a broken connection is opened again, ever more slowly until one is ready', () => {
  followFeed(feeds, ['game'], {}, listener);
  accept();
  expect(Array.from({ length: 6 }, pauseAfterBreak)).toEqual([500, 1000, 2000, 4000, 5000, 5000]);
  send('ready');
  expect(pauseAfterBreak()).toBe(500);
});

test('a feed resumes from the last id, but not from within a state', () => {
  followFeed(feeds, ['game'], { game: 'a b' }, listener);
  accept();
  send('ready', '1');
  send('game', '2');
  send('game');
  pauseAfterBreak();
  send('reset');
  send('game', '3');
  pauseAfterBreak();
  expect(sockets.map(({ sent }) => sent[0]?.query)).toEqual(['', '2', ''].map((lastEventId) => ({ game: 'a b', kinds: 'game', lastEventId })));
  expect(listener.event).toHaveBeenLastCalledWith({ kind: 'reset' });
});

test('heartbeats keep a quiet connection, and silence ends it', () => {
  followFeed(feeds, ['game'], {}, listener);
  accept();
  vi.advanceTimersByTime(SILENCE_MS - 1);
  send('heartbeat');
  vi.advanceTimersByTime(SILENCE_MS - 1);
  expect(listener.lost).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1000);
  expect([listener.lost.mock.calls, sockets.length]).toEqual([[[null]], 2]);
});

test('a refused subscription is passed on with its cause', () => {
  followFeed(feeds, ['game'], {}, listener);
  accept();
  fire('message', { subscription: '1', problem: { status: 400, detail: 'too long a delay' } });
  expect(listener.lost).toHaveBeenCalledExactlyOnceWith(new Problem(400, 'too long a delay'));
});

test('with no WebSocket, the events come from the event stream', () => {
  followFeed(feeds, ['game'], {}, listener);
  fire('close');
  streams[0]?.dispatchEvent(new MessageEvent('game', { data: '{"plies": 3}' }));
  expect(streams.map(({ url }) => url)).toEqual(['api/events?kinds=game&token=secret']);
  expect([listener.event.mock.lastCall, listener.lost.mock.calls]).toEqual([[{ kind: 'game', plies: 3 }], []]);
});

test('a refused connection is passed on with its cause', async () => {
  vi.stubGlobal('fetch', () => Promise.resolve({ status: 401, json: () => Promise.resolve({ detail: 'no token' }) }));
  followFeed(feeds, ['game'], {}, listener);
  fire('close');
  Object.assign(streams[0] ?? {}, { readyState: Stream.CLOSED });
  streams[0]?.dispatchEvent(new Event('error'));
  await vi.advanceTimersByTimeAsync(0);
  expect(listener.lost).toHaveBeenCalledExactlyOnceWith(new Problem(401, 'no token'));
});

test('a stopped feed stays closed', () => {
  const stop = followFeed(feeds, ['game'], {}, listener);
  accept();
  fire('close');
  stop();
  vi.runAllTimers();
  expect(sockets).toHaveLength(1);
});
