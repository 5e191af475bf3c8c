import { expect, test } from 'vitest';
import { record } from '../samples';
import { ratingOf } from './rating';

const lichess = { elo: 2000, low: 1800, high: 2200 };
const fide = { elo: 1850, low: 1600, high: 2100 };

test('an estimate names its scale, and waits for ten moves each', () => {
  const rating = { white: lichess, black: { ...lichess, fide } };
  expect(ratingOf(record({ ply: 20, rating }), 'white')).toEqual({ ...lichess, kind: 'estimate', scale: 'Lichess' });
  expect(ratingOf(record({ ply: 20, rating }), 'black')).toEqual({ ...fide, kind: 'estimate', scale: 'FIDE' });
  expect(ratingOf(record({ ply: 19, rating }), 'white')).toBeNull();
});

test('form takes the place of the estimate from the first move', () => {
  const form = { elo: 2810, low: 2620, high: 3000, scale: 'fide' };
  expect(ratingOf(record({ rating: { white: { ...lichess, fide, form } } }), 'white')).toEqual({ ...form, kind: 'form', scale: 'FIDE' });
});
