import { html, setText, type Widget } from '../dom';
import type { Games } from '../live/games';
import { problemText } from './controls';

export interface Notice {
  heading: string;
  advice: string;
  command?: string;
}

/** What stands where there is nothing to show. Null hides it. */
export function notice(): Widget<Notice | null> {
  const [heading, advice, command] = [html('h2'), html('p'), html('pre')];
  const element = html('div', { class: 'notice', role: 'status' }, heading, advice, command);
  return {
    element,
    update(value) {
      element.hidden = value === null;
      setText(heading, value?.heading ?? '');
      setText(advice, value?.advice ?? '');
      setText(command, value?.command ?? '');
    },
  };
}

/** Why a feed shows nothing; null if it works. */
export function notConnected({ connection, problem }: Games): Notice | null {
  if (problem?.status === 401) return { heading: 'A token is needed', advice: problemText(problem) };
  if (problem) return { heading: 'Kibitz refused this page', advice: problemText(problem) };
  if (connection === 'connecting') return { heading: 'Connecting…', advice: 'Asking Kibitz for its games.' };
  if (connection === 'connected') return null;
  return { heading: 'Kibitz is not answering', advice: 'Check that it is running. This page comes back by itself.' };
}
