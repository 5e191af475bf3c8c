import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SILENCE_MS, followFeed } from './feed';
import { Problem } from './http';

let streams: Stream[] = [];
const listener = { event: vi.fn(), lost: vi.fn() };

class Stream extends EventTarget {
  static readonly CLOSED = 2;
  readyState = 0;
  readonly close = vi.fn();

  constructor(readonly url: string) {
    super();
    streams.push(this);
  }
}

const send = (kind: string, lastEventId = '') => streams.at(-1)?.dispatchEvent(new MessageEvent(kind, { data: '{}', lastEventId }));

function pauseAfterBreak(): number {
  const before = Date.now();
  send('error');
  vi.advanceTimersToNextTimer();
  return Date.now() - before;
}

beforeEach(() => {
  streams = [];
  vi.clearAllMocks();
  vi.useFakeTimers();
  vi.stubGlobal('EventSource', Stream);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a broken stream is closed and opened again, ever more slowly until one is ready', () => {
  followFeed(['game'], {}, listener);
  expect(Array.from({ length: 6 }, pauseAfterBreak)).toEqual([500, 1000, 2000, 4000, 5000, 5000]);
  expect(streams.map((stream) => stream.close.mock.calls.length > 0)).toEqual([true, true, true, true, true, true, false]);
  send('ready');
  expect(pauseAfterBreak()).toBe(500);
});

test('a stream resumes from the last id, but not from within a state', () => {
  followFeed(['game'], { game: 'a b' }, listener);
  send('ready', '1');
  send('game', '2');
  pauseAfterBreak();
  send('reset');
  send('game', '3');
  pauseAfterBreak();
  const fresh = 'api/events?game=a+b&kinds=game';
  expect(streams.map(({ url }) => url)).toEqual([fresh, `${fresh}&lastEventId=2`, fresh]);
  expect(listener.event).toHaveBeenLastCalledWith({ kind: 'reset' });
});

test('heartbeats keep a quiet stream, and silence ends it', () => {
  followFeed(['game'], {}, listener);
  vi.advanceTimersByTime(SILENCE_MS - 1);
  send('heartbeat');
  vi.advanceTimersByTime(SILENCE_MS - 1);
  expect(listener.lost).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1000);
  expect([listener.lost.mock.calls, streams.length]).toEqual([[[null]], 2]);
});

test('a refusal is passed on with its cause', async () => {
  vi.stubGlobal('fetch', () => Promise.resolve({ status: 401, json: () => Promise.resolve({ detail: 'no token' }) }));
  followFeed(['game'], {}, listener);
  Object.assign(streams[0] ?? {}, { readyState: Stream.CLOSED });
  send('error');
  await vi.advanceTimersByTimeAsync(0);
  expect(listener.lost).toHaveBeenCalledExactlyOnceWith(new Problem(401, 'no token'));
});

test('a stopped feed stays closed', () => {
  const stop = followFeed(['game'], {}, listener);
  send('error');
  stop();
  vi.runAllTimers();
  expect(streams).toHaveLength(1);
});
