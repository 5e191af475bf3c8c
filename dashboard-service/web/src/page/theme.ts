import { html } from '../dom';

const KEY = 'kibitz.theme';
const THEMES = ['auto', 'light', 'dark'];

/** Steps through the system's theme, light and dark, and remembers the choice. */
export function themeButton(): HTMLElement {
  const button = html('button', { type: 'button', class: 'theme' });
  let index = Math.max(0, THEMES.indexOf(withStorage((storage) => storage.getItem(KEY)) ?? ''));
  const apply = () => {
    const theme = THEMES[index] ?? 'auto';
    document.documentElement.dataset.theme = theme;
    button.textContent = `Theme: ${theme}`;
    return theme;
  };
  button.addEventListener('click', () => {
    index = (index + 1) % THEMES.length;
    const theme = apply();
    withStorage((storage) => storage.setItem(KEY, theme));
  });
  apply();
  return button;
}

/** A browser may forbid storage; the choice then lasts until a reload. */
function withStorage<T>(use: (storage: Storage) => T): T | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}
