import './styles/theme.css';
import './styles/widgets.css';
import './styles/page.css';
import './styles/wall.css';
import './styles/detail.css';
import { followFeed } from './api/feed';
import { fetchRecords } from './api/records';
import { detail, type Detail } from './detail/detail';
import { html, oncePerFrame } from './dom';
import { Games } from './live/games';
import { Line } from './live/line';
import { masthead } from './page/masthead';
import { gameIdIn } from './page/route';
import { wall } from './wall/wall';

const TICK_MS = 200;

const games = new Games();
const redraw = oncePerFrame(draw);
const header = masthead();
const boards = wall(redraw);
const main = html('main', { tabindex: -1 });
let open: { line: Line; view: Detail } | null = null;

function draw(): void {
  header.update(games.connection);
  (open?.view ?? boards).update(games);
}

function route(): void {
  const gameId = gameIdIn(location.hash);
  const left = open?.line.gameId;
  open?.line.close();
  open = null;
  if (gameId !== null) {
    const line = new Line(gameId, fetchRecords, redraw);
    open = { line, view: detail(line, redraw) };
    // Otherwise the feed's `ready` loads it.
    if (games.connection === 'connected') void line.load();
  }
  main.replaceChildren((open?.view ?? boards).element);
  draw();
  if (open) {
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  } else if (left !== undefined) {
    main.querySelector<HTMLElement>(`[data-game="${CSS.escape(left)}"]`)?.focus();
  }
}

document.body.append(header.element, main);
addEventListener('hashchange', route);
addEventListener('keydown', (event) => open?.view.press(event));
setInterval(redraw, TICK_MS);
route();
followFeed('api/events', {
  event(event) {
    games.event(event);
    open?.line.event(event);
    redraw();
  },
  lost() {
    games.lost();
    redraw();
  },
});
