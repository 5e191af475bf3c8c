import { expect, test } from 'vitest';
import { game } from '../samples';
import { tags } from './tags';

test('a pairing is tagged as waiting until its first move', () => {
  const widget = tags();
  widget.update(game({ plies: 0, last: null }));
  expect(widget.element.textContent).toBe('waiting');
  widget.update(game());
  expect(widget.element.textContent).toBe('');
});
