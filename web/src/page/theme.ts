import { html } from '../dom';
import { recall, remember } from './storage';

const THEMES = ['auto', 'light', 'dark'];

/** Steps through the system's theme, light and dark, and remembers the choice. */
export function themeButton(): HTMLElement {
  const button = html('button', { type: 'button', class: 'theme' });
  let index = Math.max(0, THEMES.indexOf(recall('theme') ?? ''));
  const apply = () => {
    const theme = THEMES[index] ?? 'auto';
    document.documentElement.dataset.theme = theme;
    button.textContent = `Theme: ${theme}`;
    return theme;
  };
  button.addEventListener('click', () => {
    index = (index + 1) % THEMES.length;
    remember('theme', apply());
  });
  apply();
  return button;
}
