import type { Api } from '../api/http';
import type { Game } from '../api/types';
import { html, setText } from '../dom';
import { countText } from '../format';
import { poll, type Poll } from '../page/poll';
import type { Query } from './selection';

const MOST_GAMES = 200;
const TYPING_MS = 300;
const POLL_MS = 30_000;

/** The finished games that a search or an event finds in the archive, since the feed has only the recent ones. */
export class OlderGames {
  /** Says why some may be missing. */
  readonly element = html('div');
  /** Oldest first. */
  games: Game[] = [];
  /** Whether the first answer to the query has yet to come. */
  searching = false;
  private asked = '';
  private typing: ReturnType<typeof setTimeout> | undefined;
  private state: Poll | undefined;

  constructor(
    private readonly api: Api,
    private readonly changed: () => void,
  ) {}

  search({ text, event, round, source }: Query): void {
    const wanted = { q: text.trim(), event, round, source };
    if (JSON.stringify(wanted) === this.asked) return;
    this.close();
    this.asked = JSON.stringify(wanted);
    this.searching = wanted.q !== '' || event !== '';
    if (this.searching) this.typing = setTimeout(() => this.start(wanted), TYPING_MS);
  }

  close(): void {
    clearTimeout(this.typing);
    this.state?.stop();
    this.element.replaceChildren();
    [this.games, this.asked, this.searching] = [[], '', false];
  }

  private start(wanted: Record<string, string>): void {
    const cut = html('p', { class: 'legend' });
    const load = () => this.api.get<{ games: Game[]; next: string | null }>('api/games', { ...wanted, status: 'finished', sort: 'newest', limit: MOST_GAMES });
    this.state = poll(POLL_MS, load, ({ games, next }) => {
      [this.games, this.searching] = [games.reverse(), false];
      setText(cut, next === null ? '' : `Older games than the newest ${countText(MOST_GAMES)} may be missing. Add a word or a filter to find them.`);
      this.changed();
    });
    this.element.append(this.state.element, cut);
  }
}
