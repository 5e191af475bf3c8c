/** Keeps the names of hidden games and players in this browser, by their routes, so that the list has them after a reload. */
import { recall, remember } from '../page/storage';

const KEY = 'hidden-names';

export const recallNames = () => new Map(new URLSearchParams(recall(KEY) ?? ''));

/** Adds to those that another tab has kept, and forgets the names of what is no longer hidden. */
export function rememberNames(names: ReadonlyMap<string, string>, hidden: readonly string[]): void {
  const kept = [...new Map([...recallNames(), ...names])].filter(([path]) => hidden.includes(path));
  remember(KEY, new URLSearchParams(kept).toString() || null);
}
