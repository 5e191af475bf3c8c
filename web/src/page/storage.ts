/** What the browser remembers between visits. It may forbid storage, and then remembers nothing. */

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(`kibitz.${name}`);
  } catch {
    return null;
  }
}

/** Null forgets. Says whether it worked. */
export function remember(name: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(`kibitz.${name}`);
    else localStorage.setItem(`kibitz.${name}`, value);
    return true;
  } catch {
    return false;
  }
}
