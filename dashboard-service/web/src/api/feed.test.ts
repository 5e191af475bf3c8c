import { afterEach, expect, test, vi } from 'vitest';
import { followFeed } from './feed';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a broken stream is closed and opened again, ever more slowly until one is ready', () => {
  vi.useFakeTimers();
  const streams: Stream[] = [];
  class Stream extends EventTarget {
    readonly number = streams.push(this);
    readonly close = vi.fn();
  }
  vi.stubGlobal('EventSource', Stream);
  const listener = { event: vi.fn(), lost: vi.fn() };
  const pauseAfterBreak = () => {
    const before = Date.now();
    streams.at(-1)?.dispatchEvent(new Event('error'));
    vi.runAllTimers();
    return Date.now() - before;
  };

  followFeed('api/events', listener);
  expect(Array.from({ length: 6 }, pauseAfterBreak)).toEqual([500, 1000, 2000, 4000, 5000, 5000]);
  expect(listener.lost).toHaveBeenCalledTimes(6);
  expect(streams.map((stream) => stream.close.mock.calls.length)).toEqual([1, 1, 1, 1, 1, 1, 0]);

  streams.at(-1)?.dispatchEvent(new MessageEvent('ready', { data: '{"kind":"ready"}' }));
  expect(listener.event).toHaveBeenCalledExactlyOnceWith({ kind: 'ready' });
  expect(pauseAfterBreak()).toBe(500);
});
