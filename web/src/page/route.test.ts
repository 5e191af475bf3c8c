import { expect, test } from 'vitest';
import { gameHash, playerHash, routeOf } from './route';

test('any id survives its address, and rubbish leads to the wall', () => {
  expect(routeOf(playerHash('name:A/B #1'))).toEqual({ page: 'player', id: 'name:A/B #1' });
  expect(routeOf(gameHash('g', 12))).toEqual({ page: 'game', id: 'g', ply: 12 });
  expect(routeOf('#game/100%')).toEqual({ page: 'game', id: '100%', ply: null });
  expect(routeOf('#game/').page).toBe('wall');
});
