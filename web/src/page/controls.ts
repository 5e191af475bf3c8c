/** Form controls, each with its label. */
import { Problem } from '../api/http';
import { html, setText } from '../dom';
import { sentence } from '../format';

export type Choices<T extends string> = readonly (readonly [value: T, label: string])[];

let groups = 0;

export function button(label: string, act: () => void, kind = ''): HTMLButtonElement {
  const element = html('button', { type: 'button', class: kind }, label);
  element.addEventListener('click', act);
  return element;
}

export function field(label: string, control: HTMLElement, hint = ''): HTMLElement {
  if (hint) control.setAttribute('aria-description', hint);
  const help = hint && html('small', { 'aria-hidden': 'true' }, hint);
  return html('label', { class: 'field' }, html('span', {}, label), control, help);
}

export function select(choices: Choices<string>, attributes: Record<string, string> = {}): HTMLSelectElement {
  const element = html('select', attributes);
  setChoices(element, choices);
  return element;
}

/** Keeps what is chosen, even if it is no longer on offer. An open list is left alone. */
export function setChoices(element: HTMLSelectElement, choices: Choices<string>, chosen = element.value): void {
  const all = chosen === '' || choices.some(([value]) => value === chosen) ? choices : [...choices, [chosen, chosen]];
  const same = Array.from(element.options, ({ value, text }) => [value, text]).join() === all.join();
  if (!same && (element !== document.activeElement || chosen !== element.value)) {
    element.replaceChildren(...all.map(([value, label]) => html('option', { value }, label)));
  }
  if (element.value !== chosen && all.some(([value]) => value === chosen)) element.value = chosen;
}

/** Radio buttons that look like one switch. The first is chosen. */
export function segmented<T extends string>(label: string, choices: Choices<T>, choose: (value: T) => void): HTMLElement {
  const name = `choice-${groups++}`;
  const options = choices.map(([value, text], index) => {
    const radio = html('input', { type: 'radio', name, value });
    radio.checked = index === 0;
    radio.addEventListener('change', () => choose(value));
    return html('label', {}, radio, text);
  });
  return html('div', { class: 'segmented', role: 'radiogroup', 'aria-label': label }, ...options);
}

export function problemText(error: unknown): string {
  const { status, message } = Problem.of(error);
  return sentence(message) + (status === 401 ? ' Enter it under Token, at the top of the page.' : '');
}

/** For an action that is not tried again by itself. It stays true once Kibitz is back. */
export function failureText(error: unknown): string {
  const { status, message, transient } = Problem.of(error);
  if (!transient) return problemText(error);
  return `${status === 0 ? 'Kibitz did not answer' : `That failed (${message})`} at ${new Date().toLocaleTimeString()}. Try again.`;
}

/** A line that says how an action went. */
export function outcome(): { element: HTMLElement; of: (act: () => Promise<string>) => Promise<void> } {
  const element = html('p', { class: 'outcome', role: 'status' });
  const say = (text: string, state: string) => {
    setText(element, text);
    element.dataset.state = state;
  };
  return {
    element,
    async of(act) {
      say('Working…', 'busy');
      try {
        say(await act(), 'done');
      } catch (error) {
        say(failureText(error), 'failed');
      }
    },
  };
}

export function form(kind: string, submit: () => void, ...children: (Node | string)[]): HTMLFormElement {
  const element = html('form', { class: kind }, ...children);
  element.addEventListener('submit', (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/** Shows a value as chosen in a `segmented`. */
export function setChosen(group: Element, value: string): void {
  for (const radio of group.querySelectorAll('input')) radio.checked = radio.value === value;
}

/** A titled block of a page. */
export function box(title: string, ...children: (Node | string)[]): HTMLElement {
  return html('section', { class: 'box', 'aria-label': title }, html('h3', {}, title), ...children);
}

export function pageHead(title: string, lead: string): HTMLElement {
  return html('div', { class: 'page-head' }, html('h2', {}, title), html('p', {}, lead));
}
