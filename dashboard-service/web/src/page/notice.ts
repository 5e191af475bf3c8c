import { html, setText, type Widget } from '../dom';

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

export const NOT_CONNECTED: Record<'connecting' | 'lost', Notice> = {
  connecting: { heading: 'Connecting…', advice: 'Asking Kibitz for its games.' },
  lost: { heading: 'Kibitz is not answering', advice: 'Check that it is running. This page comes back by itself.' },
};
