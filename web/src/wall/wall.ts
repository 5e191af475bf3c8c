import { html, keyed, type Widget } from '../dom';
import type { Games } from '../live/games';
import type { Moment } from '../live/moment';
import { segmented } from '../page/controls';
import { notConnected, notice, type Notice } from '../page/notice';
import { card } from './card';
import { filters } from './filters';
import { pager } from './pager';
import { row } from './row';
import { EVERYTHING, select, type Query, type Selection } from './selection';

const LEGEND = 'Elo is estimated from the play in each game, on the scale named. Brackets hold 80% intervals, for think times too.';
const LAYOUTS = { cards: { size: 24, make: card }, rows: { size: 100, make: row } };
/** Boards that change places with every move cannot be read. */
const REORDER_MS = 2000;

/** The wall. Only one page of games has elements, however many there are. */
export function wall(redraw: () => void): Widget<Games> {
  let query = EVERYTHING;
  let layout: keyof typeof LAYOUTS = 'cards';
  let page = 0;
  let ids: string[] = [];
  let orderedAt = -Infinity;
  const changed = (toPage: number) => {
    [page, orderedAt] = [toPage, -Infinity];
    redraw();
  };
  const controls = filters((change) => {
    query = { ...query, ...change };
    changed(0);
  });
  const layouts = segmented('Layout', [['cards', 'Boards'], ['rows', 'List']], (chosen) => {
    grid.className = layout = chosen;
    changed(0);
  });
  controls.element.append(layouts);
  const grid = html('div', { class: layout, tabindex: -1 });
  const fill = keyed<Moment>(grid, ({ game }) => layout + game.gameId, ({ game }) => LAYOUTS[layout].make(game.gameId));
  const pages = pager((by) => {
    grid.focus({ preventScroll: true });
    scrollTo(0, 0);
    changed(page + by);
  });
  const empty = notice();
  const legend = html('p', { class: 'legend' }, LEGEND);
  const reorder = (games: Games) => {
    const selection = select(games.all(), query);
    const [size, total] = [LAYOUTS[layout].size, selection.games.length];
    page = Math.max(0, Math.min(page, Math.ceil(total / size) - 1));
    ids = selection.games.slice(page * size, (page + 1) * size).map(({ gameId }) => gameId);
    orderedAt = performance.now();
    legend.hidden = total === 0 || layout === 'rows';
    controls.update({ games, counts: selection.counts });
    pages.update({ page, size, total });
    empty.update(total > 0 ? null : whyEmpty(games, query, selection));
  };
  return {
    element: html('section', { class: 'wall' }, controls.element, empty.element, grid, pages.element, legend),
    update(games) {
      if (ids.length === 0 || performance.now() - orderedAt >= REORDER_MS) reorder(games);
      fill(ids.flatMap((id) => games.get(id) ?? []).map((game) => games.now(game)));
    },
  };
}

function whyEmpty(games: Games, query: Query, { counts }: Selection): Notice {
  if (counts.all > 0 && query.status !== 'all') {
    const heading = { playing: 'No game is being played', waiting: 'No game is waiting to start', finished: 'No game has finished', stale: 'No game is stale' }[query.status];
    return { heading, advice: 'Choose All to see the others.' };
  }
  const filtered = query.text.trim() + query.event + query.source !== '';
  return notConnected(games) ?? (filtered
    ? { heading: 'No game matches', advice: 'Try part of a player’s name, or of an event’s, among all events and sources.' }
    : {
        heading: 'No games yet',
        advice: 'Boards appear here as moves arrive. Add a source or drop in a PGN file under Operations, or push one:',
        command: `curl --data-binary @games.pgn ${new URL('api/pgn', location.href).href}`,
      });
}
