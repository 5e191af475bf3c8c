import { html, setChildren, type Widget } from '../dom';
import type { Games } from '../live/games';
import type { Moment } from '../live/moment';
import { NOT_CONNECTED, notice, type Notice } from '../page/notice';
import { card } from './card';
import { filters } from './filters';
import { pager } from './pager';
import { select, type Query, type Selection } from './selection';

const LEGEND =
  'Elo is estimated from the play in each game, on the Lichess scale. Brackets hold 80% intervals, for think times too.';

/** The wall of boards. Only one page of games has elements, however many there are. */
export function wall(redraw: () => void): Widget<Games> {
  let query: Query = { text: '', status: 'all', page: 0 };
  let cards = new Map<string, Widget<Moment>>();
  const controls = filters((change) => {
    query = { ...query, ...change, page: 0 };
    redraw();
  });
  const grid = html('div', { class: 'cards', tabindex: -1 });
  const pages = pager((by) => {
    query.page += by;
    grid.focus({ preventScroll: true });
    scrollTo(0, 0);
    redraw();
  });
  const empty = notice();
  const legend = html('p', { class: 'legend' }, LEGEND);
  return {
    element: html('section', { class: 'wall' }, controls.element, empty.element, grid, pages.element, legend),
    update(games) {
      const selection = select(games.all(), query);
      query.page = selection.page;
      cards = new Map(
        selection.games.map((game) => {
          const widget = cards.get(game.gameId) ?? card(game.gameId);
          widget.update({ game, record: game.last, latest: true, thinkingMs: games.thinkingMs(game) });
          return [game.gameId, widget];
        }),
      );
      setChildren(grid, Array.from(cards.values(), (widget) => widget.element));
      legend.hidden = cards.size === 0;
      controls.update(selection.counts);
      pages.update({ page: selection.page, total: selection.counts[query.status] });
      empty.update(cards.size > 0 ? null : whyEmpty(games, query, selection));
    },
  };
}

function whyEmpty(games: Games, query: Query, { counts }: Selection): Notice {
  if (counts.all > 0) {
    const heading = query.status === 'playing' ? 'No game is being played' : 'No game has finished';
    return { heading, advice: 'Choose All to see the others.' };
  }
  if (games.connection !== 'connected') return NOT_CONNECTED[games.connection];
  if (query.text.trim() !== '') {
    return { heading: 'No game matches', advice: 'Try part of a player’s name, or of an event’s.' };
  }
  return {
    heading: 'No games yet',
    advice: 'Boards appear here as moves arrive. Start Kibitz with “kibitz demo”, or push a PGN file to this one:',
    command: `curl --data-binary @games.pgn ${new URL('api/pgn', location.href).href}`,
  };
}
