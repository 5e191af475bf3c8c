/** The running Kibitz under test, and a game to push to it. */
import { randomUUID } from 'node:crypto';

export function setting(name: string, meaning: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`Set ${name} to ${meaning}.`);
  return value;
}

export const address = new URL(setting('KIBITZ_URL', 'the address that `kibitz demo` printed'));

export const MARKUP = '<img src=x onerror=alert(1)><b>White</b> &amp; player';

/** A name that keeps one test's games apart from all others. */
export const newEvent = () => `Test ${randomUUID()}`;

/** A blitz game in which every move takes five seconds, and White's name is markup. */
export function blitz(event: string, moves: string, changed: Record<string, string> = {}): string {
  const tags = { Event: event, Round: '1', Board: '1', White: MARKUP, Black: 'Black player', TimeControl: '300+2', Result: '*', ...changed };
  const head = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]`);
  const body = moves.split(' ').map((san, index) => {
    const number = Math.floor(index / 2) + 1;
    const clock = new Date((300 - 3 * number) * 1000).toISOString().slice(12, 19);
    return `${number}${index % 2 === 0 ? '.' : '...'} ${san} {[%clk ${clock}]}`;
  });
  return `${head.join('\n')}\n\n${body.join(' ')} ${tags.Result}\n`;
}

export const channelAddress = (name: string) => new URL(`api/channels/${name}`, address);

export async function setChannel(name: string, fields: object): Promise<void> {
  const response = await fetch(channelAddress(name), { method: 'PUT', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(fields) });
  if (!response.ok) throw new Error(`PUT of the channel ${name} answered ${response.status}: ${await response.text()}`);
}

/** Pushes PGN and gives the id of its first game. */
export async function push(pgn: string): Promise<string> {
  const headers = { 'Content-Type': 'application/x-chess-pgn' };
  const response = await fetch(new URL('api/pgn', address), { method: 'POST', headers, body: pgn });
  const text = await response.text();
  const game = response.ok ? (JSON.parse(text) as { games: { gameId: string; error?: string }[] }).games[0] : undefined;
  if (!game || game.error) throw new Error(`POST /api/pgn answered ${response.status}: ${text}`);
  return game.gameId;
}
