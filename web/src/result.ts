/** How a finished game's result and its reason read. */
import type { Game } from './api/types';

type Ending = Pick<Game, 'result' | 'termination'>;

const NO_RESULT = '*';
const WINNERS = new Map([['1-0', 'White'], ['0-1', 'Black']]);
const UNPLAYED = new Map([['forfeit', 'Forfeit'], ['bye', 'Bye'], ['aborted', 'Aborted'], ['unplayed', 'Not played']]);

const reasonOf = ({ termination }: Ending) => UNPLAYED.get(termination?.trim().toLowerCase() ?? '');

/** Whether the game was won or drawn by play. No other is reviewed. */
export function isPlayedOut(ending: Ending): boolean {
  return (ending.result === '1/2-1/2' || WINNERS.has(ending.result ?? '')) && !reasonOf(ending);
}

/** The points, such as ½–½; a dash for a game that ended with no result. */
export function pointsText(result: string): string {
  return result === NO_RESULT ? '–' : result.replaceAll('1/2', '½').replace('-', '–');
}

function verdictOf(ending: Ending): string | undefined {
  const [winner, reason] = [WINNERS.get(ending.result ?? ''), reasonOf(ending)];
  if (reason === 'Forfeit' && winner) return `${winner} won by forfeit`;
  if (reason === 'Forfeit' && ending.result === '0-0') return 'Double forfeit';
  return reason ?? (winner ? `${winner} won` : ending.result === '1/2-1/2' ? 'Draw' : undefined);
}

/** Such as "1–0 · White won", "½–0 · Bye" or "Aborted". Empty while the game goes on. */
export function resultText(ending: Ending): string {
  if (ending.result === null) return '';
  if (ending.result === NO_RESULT) return reasonOf(ending) ?? 'No result';
  return [pointsText(ending.result), verdictOf(ending)].filter(Boolean).join(' · ');
}

/** The source's own words on how the game ended, where `resultText` does not have them. */
export function terminationText(ending: Ending): string {
  return reasonOf(ending) ? '' : (ending.termination ?? '');
}
