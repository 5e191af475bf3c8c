import { expect, test } from 'vitest';
import { newest } from '../live/moment';
import { game } from '../samples';
import { outlook } from './analysis';

test('a finished game has no clock forecasts at an earlier move either', () => {
  const widget = outlook();
  const columns = (result: string | null) => {
    widget.update({ ...newest(game({ result })), latest: false });
    return Array.from(widget.element.querySelectorAll('thead th')).filter((each) => !each.closest('[hidden]')).map((each) => each.textContent);
  };
  expect(columns(null)).toEqual(['Side', 'Clock plan', 'At move 40', 'Loses on time']);
  expect(columns('1-0')).toEqual(['Side', 'Clock plan']);
});
