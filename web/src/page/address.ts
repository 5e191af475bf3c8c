/** Keeps the page's address on the place that it shows, so that a reload, Back and a copied link return there. */
import { routeOf } from './route';

let current = location.hash;
let lastWall = '#';

/** To be called when the browser has gone to another address. */
export function navigated(): void {
  current = location.hash;
}

/** Adds no entry to the history. It leaves alone an address that has yet to be `navigated` to. */
export function showAddress(hash: string): void {
  if (routeOf(hash).page === 'wall') lastWall = hash;
  if (location.hash !== current || (current || '#') === hash) return;
  try {
    history.replaceState(history.state, '', hash);
    current = location.hash;
  } catch {
    // Safari limits how often the address may change. The next redraw tries again.
  }
}

/** The wall, with the search and filters that it last had. */
export const wallAddress = () => lastWall;
