import { masthead } from '../page/masthead';
import './play.css';
import type { Side } from '../api/types';
import { html, rebuilt, setText } from '../dom';
import { STANDARD_START } from '../fen';
import { button, problemText, segmented, setChosen } from '../page/controls';
import { recall, remember } from '../page/storage';
import { api } from '../page/token';
import { endingText, opposite, ownMoves, type Match } from './match';
import { readSaved, Session, type Saved } from './session';
import { nameplate, sheet } from './sheet';
import { table } from './table';
import { complete, FEWEST_MOVES, verdict, type RatedGame } from './verdict';

const TICK_MS = 200;
const RATING_POLL_MS = 700;
const OFFLINE = 'Connection lost. Nothing is lost: your game and your move are kept here, and go on when it is back.';
const NEW_GAME = 'Leave this game and start a new one?';

const earlier = readSaved(recall('play'));
let color: Side = earlier?.color ?? 'white';
let restored = earlier?.match?.result === null && earlier.match.moves.length > 1;
let rated: RatedGame | null = null;
let session = follow(earlier ?? fresh());

const header = masthead();
const board = table((uci) => {
  restored = false;
  session.play(uci);
});
const [computer, person, moves] = [nameplate('Computer'), nameplate('You'), sheet()];
const status = html('p', { class: 'play-status', role: 'status' });
const trouble = html('p', { class: 'warning', role: 'alert' });
const result = html('section', { class: 'play-result', 'aria-label': 'Your rating', 'aria-live': 'polite' });
const showResult = rebuilt(result, (over: Match | null, known: RatedGame | null) => (over ? verdict(over, known) : []));
const resign = button('Resign', () => {
  if (confirm('Resign this game?')) session.resign();
});
const colors = segmented<Side>('Your colour in a new game', [['white', 'White'], ['black', 'Black']], (chosen) => {
  color = chosen;
  if (!underWay()) startAfresh();
});
const newGame = button('New game', () => {
  if (!underWay() || confirm(NEW_GAME)) startAfresh();
});

function fresh(): Saved {
  const key = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
  return { key, color, match: null, unsent: null };
}

function follow(saved: Saved): Session {
  return new Session(saved, {
    call: async (method, path, body) => (await (await api.request(method, path, body)).json()) as Match,
    save: (state) => remember('play', JSON.stringify(state)),
    changed: draw,
    now: () => Date.now(),
  });
}

function underWay(): boolean {
  const { match } = session.saved;
  return match?.result === null && ownMoves(match) > 0;
}

function startAfresh(): void {
  // If this fails, the server ends the game by itself once its clock has long run out.
  if (underWay()) api.request('POST', `api/play/${session.saved.key}/resign`).catch(() => null);
  session.close();
  session = follow(fresh());
  rated = null;
  restored = false;
  void session.sync();
}

function statusText({ match, unsent }: Saved): string {
  if (!match) return session.problem ? 'There is no game yet.' : 'Setting up the board…';
  if (match.result) return endingText(match);
  if (unsent || match.legal.length === 0) return session.problem ? 'Waiting for the connection…' : 'The computer is thinking…';
  if (ownMoves(match) === 0) return 'Your move. The clocks start once both sides have moved.';
  return `${restored ? 'Your game is back, with nothing lost. ' : ''}${match.check ? 'Check. ' : ''}Your move.`;
}

function draw(): void {
  const { saved, problem } = session;
  const { match, unsent } = saved;
  const offline = problem !== null && (problem.status === 0 || problem.status === 502);
  header.update(problem === null && session.answered ? 'connected' : null);
  setText(trouble, offline ? OFFLINE : problem ? problemText(problem) : '');
  setText(status, statusText(saved));
  board.update({
    fen: match?.fen ?? STANDARD_START,
    color: saved.color,
    legal: session.legal,
    check: match?.check ?? false,
    last: match?.moves.at(-1)?.uci ?? '',
    unsent: unsent && unsent !== 'resign' ? unsent.uci : '',
  });
  person.update({ side: saved.color, ...session.clock(saved.color) });
  computer.update({ side: opposite(saved.color), ...session.clock(opposite(saved.color)) });
  moves.update(match?.moves ?? []);
  resign.disabled = !underWay() || unsent !== null;
  showResult(match?.result ? match : null, rated);
}

async function awaitRating(): Promise<void> {
  const { match } = session.saved;
  if (match?.result && !rated && ownMoves(match) >= FEWEST_MOVES) {
    const fetched = await api.find<RatedGame>(`api/games/${encodeURIComponent(match.gameId)}`).catch(() => null);
    if (match === session.saved.match && fetched && complete(match, fetched.records)) rated = fetched;
  }
  setTimeout(() => void awaitRating(), RATING_POLL_MS);
}

const intro = html('p', { class: 'legend' }, 'Ten minutes each. The game ends on time, at a lead of five pawns from move 15 on, after 51 moves, or when you resign.');
const side = html('div', { class: 'play-side' }, status, result, html('div', { class: 'play-actions' }, colors, newGame, resign), moves.element, intro);
const game = html('div', { class: 'play-table' }, computer.element, board.element, person.element);
setChosen(colors, color);
document.body.append(header.element, trouble, html('main', { class: 'play' }, html('h2', { class: 'unseen' }, 'Play for a rating'), game, side));
addEventListener('online', () => void session.sync());
setInterval(draw, TICK_MS);
draw();
void session.sync();
void awaitRating();
