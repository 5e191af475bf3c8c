import { afterEach, expect, test, vi } from 'vitest';
import type { FeedEvent, PlyRecord } from '../api/types';
import { READY, RESUMED, deep, record } from '../samples';
import { Line } from './line';

const records = (moves: string) => moves.split(' ').map((san, index) => record({ ply: index + 1, san }));
const move = (ply: number, san: string, gameId = 'g'): FeedEvent => record({ ply, san, gameId });
const rewind = (ply: number): FeedEvent => ({ kind: 'rewind', gameId: 'g', ply }) as FeedEvent;
const movesOf = (line: Line) => line.records.map(({ san }) => san).join(' ');

function lineOf(moves: string) {
  const server = vi.fn<() => Promise<PlyRecord[]>>().mockResolvedValue(records(moves));
  return { server, line: new Line('g', server, () => undefined) };
}

afterEach(() => vi.useRealTimers());

test('a rewind withdraws later moves, and a start all of them', async () => {
  const { line } = lineOf('e4 e5 Bc4 a6');
  await line.load();
  for (const event of [rewind(2), move(3, 'Bb5'), move(4, 'h6', 'other')]) line.event(event);
  expect(movesOf(line)).toBe('e4 e5 Bb5');
  line.event({ kind: 'start', gameId: 'g' } as FeedEvent);
  expect(movesOf(line)).toBe('');
});

test.each(['e4 e5 Bc4', 'e4 e5 Bb5'])('a correction during a fetch that answers %s ends in the true line', async (answer) => {
  const { line } = lineOf(answer);
  const loading = line.load();
  for (const event of [move(4, 'a6'), rewind(2), move(3, 'Bb5')]) line.event(event);
  await loading;
  expect(movesOf(line)).toBe('e4 e5 Bb5');
});

test.each([['a reconnect', READY], ['a gap', move(3, 'c4')]])('%s fetches the line again', async (_, event) => {
  const { line, server } = lineOf('e4');
  await line.load();
  server.mockResolvedValue(records('d4 d5 c4'));
  line.event(event);
  await expect.poll(() => movesOf(line)).toBe('d4 d5 c4');
});

test('a failed fetch keeps its cause and is tried again', async () => {
  vi.useFakeTimers();
  const { line, server } = lineOf('e4');
  server.mockRejectedValueOnce(new Error('the server answered 503'));
  await line.load();
  expect(line.failure).toBe('the server answered 503');
  await vi.runAllTimersAsync();
  expect([line.failure, movesOf(line)]).toEqual([null, 'e4']);
});

test('a closed line stops trying', async () => {
  vi.useFakeTimers();
  const { line, server } = lineOf('e4');
  server.mockRejectedValue(new Error('down'));
  const loading = line.load();
  line.close();
  await loading;
  await vi.runAllTimersAsync();
  expect(server).toHaveBeenCalledOnce();
});

test('a resumed stream needs no fetch', () => {
  const { line, server } = lineOf('e4');
  line.event(RESUMED);
  expect(server).not.toHaveBeenCalled();
});

test('deep analysis goes to the move that it was made for, and outlasts that move coming again', async () => {
  const { line } = lineOf('e4 e5');
  await line.load();
  line.event({ kind: 'deep', gameId: 'g', ply: 1, seq: 1, deep: deep({ depth: 20 }) });
  line.event({ kind: 'deep', gameId: 'g', ply: 1, seq: 1, deep: deep({ depth: 9, nodes: 10 }) });
  line.event({ kind: 'deep', gameId: 'g', ply: 2, seq: 99, deep: deep() });
  line.event(move(1, 'e4'));
  expect(line.records.map((each) => each.deep?.depth)).toEqual([20, undefined]);
});
