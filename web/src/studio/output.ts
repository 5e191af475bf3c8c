import { Api, Problem, withQuery, type Parameters } from '../api/http';
import type { Access } from '../api/types';
import { html, setText, type Widget } from '../dom';
import { button, field, outcome } from '../page/controls';
import { recall, remember } from '../page/storage';

const CANVAS = { width: 1920, height: 1080 };
const SETTLE_MS = 250;

/** What is wrong with this token for an overlay; empty if nothing is known to be. */
async function tokenFault(token: string): Promise<string> {
  const access = await new Api(token || null).get<Access>('api/access').catch((error: unknown) => Problem.of(error));
  if (access instanceof Problem) return access.status === 401 ? 'The server does not know this token.' : '';
  if (access.operator) return 'This is the operator’s token. It skips minimum delays and shows hidden games, so keep it off the air.';
  return access.read ? '' : 'This server needs its read-only token in an overlay’s address.';
}

/** An overlay as it will look on a 1080p canvas, and the address to give to OBS. Given a fault, it shows neither. */
export function output(): Widget<Parameters | string> {
  const frame = html('iframe', { title: 'Preview of the overlay', tabindex: -1, ...CANVAS });
  const screen = html('div', { class: 'screen' }, frame);
  new ResizeObserver(() => (frame.style.transform = `scale(${screen.clientWidth / CANVAS.width})`)).observe(screen);
  const address = html('input', { type: 'text', readonly: '', class: 'address' });
  const open = html('a', { class: 'button', target: '_blank' }, 'Open');
  const token = html('input', { type: 'password', autocomplete: 'off' });
  const [said, fault] = [outcome(), html('p', { class: 'outcome', 'data-state': 'failed', role: 'status' })];
  const refusal = html('p', { class: 'outcome', 'data-state': 'failed', role: 'alert' });
  let parameters: Parameters | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const show = () => {
    copyButton.disabled = open.hidden = frame.hidden = !parameters;
    if (!parameters) {
      address.value = said.element.textContent = '';
      return;
    }
    const all = { ...parameters, token: token.value.trim() };
    const href = new URL(withQuery('overlay', all), location.href).href;
    if (href === address.value) return;
    open.href = address.value = href;
    setText(said.element, '');
    clearTimeout(timer);
    // Setting `src` would add to the browser's history with each change.
    timer = setTimeout(() => frame.contentWindow?.location.replace(new URL(withQuery('overlay', { ...all, preview: 1 }), href)), SETTLE_MS);
  };
  const check = async () => {
    const given = token.value.trim();
    const text = await tokenFault(given);
    if (given !== token.value.trim()) return;
    setText(fault, text);
    secret.open ||= text !== '';
  };
  const copy = async () => {
    address.select();
    // The clipboard is only for secure pages, and a server on the local network is not one.
    if (!isSecureContext) return 'Selected. Copy it with Ctrl+C.';
    await navigator.clipboard.writeText(address.value);
    return 'Copied.';
  };
  const copyButton = button('Copy', () => void said.of(copy), 'primary');
  token.value = new URLSearchParams(location.search).get('token') ?? recall('read-token') ?? '';
  token.addEventListener('change', () => {
    remember('read-token', token.value.trim() || null);
    show();
    void check();
  });
  const secret = html('details', {}, html('summary', {}, 'If reading needs a token'), field('Read-only token', token), fault);
  void check();
  const line = html('div', { class: 'inline' }, field('Address for OBS', address), copyButton, open);
  const steps = html('p', { class: 'legend' }, 'In OBS, add a Browser source with this address, 1920 wide and 1080 high, or 3840 by 2160 for 4K. The chequered part is transparent.');
  return {
    element: html('section', { class: 'box output', 'aria-label': 'Preview' }, screen, line, refusal, said.element, steps, secret),
    update(next) {
      parameters = typeof next === 'string' ? null : next;
      setText(refusal, typeof next === 'string' ? `There is no address yet: ${next}.` : '');
      show();
    },
  };
}
