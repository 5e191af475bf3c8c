import type { PlyRecord } from '../api/types';
import { html, setAttribute, setText, type Widget } from '../dom';
import { JUDGEMENT_MARKS, moveText } from '../format';
import { bestKnown } from '../live/best-known';

/** A move with its judgement, as both a mark and a word. */
export function lastMove(): Widget<PlyRecord | null> {
  const move = html('b', { class: 'last-move-text' });
  const verdict = html('span', { class: 'judgement' });
  return {
    element: html('span', { class: 'last-move' }, move, verdict),
    update(record) {
      const judgement = bestKnown(record)?.judgement ?? null;
      setText(move, record ? moveText(record) : 'First position');
      setText(verdict, judgement ? `${JUDGEMENT_MARKS[judgement]} ${judgement}` : '');
      setAttribute(verdict, 'data-judgement', judgement);
    },
  };
}
