import type { PlyRecord } from '../api/types';
import { html, setAttribute, setText, type Widget } from '../dom';
import { JUDGEMENT_MARKS, moveText } from '../format';
import { judgementOf } from '../live/reading';

/** A move with its judgement, as both a mark and a word. */
export function lastMove(judge = judgementOf): Widget<PlyRecord | null> {
  const move = html('b', { class: 'last-move-text' });
  const verdict = html('span', { class: 'judgement' });
  return {
    element: html('span', { class: 'last-move' }, move, verdict),
    update(record) {
      const judgement = record && judge(record);
      setText(move, record ? moveText(record) : 'First position');
      setText(verdict, judgement ? `${JUDGEMENT_MARKS[judgement]} ${judgement}` : '');
      setAttribute(verdict, 'data-judgement', judgement);
    },
  };
}
