import { Api } from '../api/http';
import type { Access } from '../api/types';
import { html } from '../dom';
import { button, field, form, outcome } from './controls';
import { recall, remember } from './storage';

/** The server's form, with the spaces that copying can add. */
const TOKEN_PATTERN = '\\s*[A-Za-z0-9._~+\\/=\\-]{16,}\\s*';

const EXPLANATION =
  'The operator’s token lets this browser change things, and shows games with no delay, hidden ones too. ' +
  'The read-only token only lets it watch. It is kept in this browser until you forget it.';

/** The server, with the token that was entered in this browser. An overlay never uses it. */
export const api = new Api(recall('token'));

/** Opens a dialog that checks a token, keeps it and loads the page again. */
export function tokenButton(): HTMLElement {
  const input = html('input', { type: 'password', required: '', pattern: TOKEN_PATTERN, autocomplete: 'off' });
  const said = outcome();
  const use = (token: string | null) =>
    void said.of(async () => {
      if (token !== null) {
        const access = await new Api(token).get<Access>('api/access').catch((error: unknown) => {
          throw new Error(error instanceof Error ? error.message : 'the token was refused');
        });
        if (!access.read) throw new Error('the server does not know this token');
      }
      if (!remember('token', token)) throw new Error('this browser does not let the page keep a token');
      location.reload();
      return '';
    });
  const forget = button('Forget the token', () => use(null));
  forget.hidden = api.token === null;
  const actions = html('div', { class: 'actions' }, html('button', { class: 'primary' }, 'Use token'), forget, button('Cancel', () => dialog.close()));
  const entry = field('Token', input, '16 or more letters, digits or - . _ ~ + / =');
  const body = form('stack', () => use(input.value.trim()), html('h2', {}, 'Access token'), html('p', {}, EXPLANATION), entry, said.element, actions);
  const dialog = html('dialog', { 'aria-label': 'Access token' }, body);
  return html('div', {}, button(api.token === null ? 'Token' : 'Token ✓', () => dialog.showModal(), 'token'), dialog);
}
