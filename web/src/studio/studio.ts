import { masthead } from '../page/masthead';
import '../styles/wall.css';
import '../styles/studio.css';
import { followFeed } from '../api/feed';
import { FeedSocket } from '../api/socket';
import { html } from '../dom';
import { Games } from '../live/games';
import { api } from '../page/token';

const REFRESH_MS = 2000;

/** Lays out a broadcaster's page, and tells it of the games every now and then. */
export function studio(children: Element[], refresh: (games: Games) => void): void {
  const [header, games] = [masthead(), new Games()];
  const draw = () => {
    header.update(games.problem ? 'refused' : games.connection);
    refresh(games);
  };
  document.body.append(header.element, html('main', { class: 'narrow' }, ...children));
  window.feedSocket = new FeedSocket(api.token);
  followFeed(window.feedSocket, ['game'], {}, {
    event(event) {
      games.event(event);
      if (event.kind === 'ready') draw();
    },
    lost: (problem) => games.lost(problem),
  });
  setInterval(draw, REFRESH_MS);
  draw();
}
