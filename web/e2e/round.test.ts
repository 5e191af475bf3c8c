import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { WIDGETS } from '../src/overlay/settings';
import { sees, useBrowser } from './browser';
import { cable } from './cable';
import { address, newEvent } from './kibitz';
import { START_S, playersAt, pushBoards, roundOf, surnamesOf } from './tournament';

const FULL_HD = { width: 1920, height: 1080 };

const open = useBrowser();

async function secondsOf(page: Page, side: string): Promise<number> {
  const text = await page.locator(`.player.${side} .clock`).innerText();
  return text.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0);
}

/** Every text that the elements take from now on. */
async function record(page: Page, selector: string): Promise<() => Promise<string[]>> {
  const seen = await page.evaluateHandle((wanted) => {
    const texts = new Set<string>();
    const note = () => texts.add(Array.from(document.querySelectorAll(wanted), (each) => each.textContent).join('|'));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
    note();
    return texts;
  }, selector);
  return () => seen.evaluate((texts) => [...texts]);
}

test('the strip and the card keep to the current round of a file that holds future rounds', async () => {
  const event = newEvent();
  const later = [14, 10, 11].flatMap((round) => roundOf(round, 3));
  await pushBoards(event, ...later, ...roundOf(9, 3), ...roundOf(8, 3).reverse());
  const page = await open('overlay', { event, board: 1, widgets: 'strip,names,think,move' });
  await sees(page, '.strip-names bdi', ...surnamesOf(roundOf(8, 3)));
  await sees(page, '.player.black .player-name, .think-so-far', playersAt(8, 1)[1], '');

  await pushBoards(event, ...roundOf(8, 3, { moves: 'e4 e5' }), ...roundOf(9, 3), ...later);
  await sees(page, '.last-move-text', '1… e5');
  await pushBoards(event, ...roundOf(8, 2, { moves: 'e4 e5 Nf3', tags: { Result: '1-0' } }));
  await sees(page, '.strip .eval-score', '1–0', '1–0', /./);
  await sees(page, '.strip-names bdi', ...surnamesOf(roundOf(8, 3)));

  // Board 3 of round 8 never gets its result.
  await pushBoards(event, { round: 9, board: 2, moves: 'd4' });
  await sees(page, '.strip-names bdi', ...surnamesOf(roundOf(9, 3)));
});

test('a clock runs in real time from bare pairings, and no tag, takeback or cut sets it back', async () => {
  const [event, line] = [newEvent(), await cable()];
  const first = { round: 1, board: 1, moves: 'e4 e5 Nf3 Nc6 Bb5 a6' };
  await pushBoards(event, ...roundOf(1, 5));
  const page = await open('overlay', { event, board: 1 }, line.address);
  await sees(page, '.last-move-text', 'First position');
  // Moves that come at a steady share of their clock times once passed for a replay.
  for (const moves of ['e4', 'e4 e5', 'e4 e5 Nf3']) {
    await pushBoards(event, ...roundOf(1, 5, { moves }));
    await sleep(1000);
  }
  const before = Date.now();
  await pushBoards(event, first);
  const after = Date.now();
  const expectRunning = async () => {
    await page.locator('.player.white .clock[data-running]').waitFor();
    const least = (Date.now() - after) / 1000 - 2;
    const spent = START_S - 30 - (await secondsOf(page, 'white'));
    expect(spent).toBeGreaterThan(least);
    expect(spent).toBeLessThan((Date.now() - before) / 1000 + 2);
  };
  await sees(page, '.last-move-text', '3… a6');
  await sleep(5000);
  await expectRunning();

  const shown = await record(page, '.last-move-text, .corrected');
  const tags = { WhiteElo: '2100', WhiteTitle: 'WFM' };
  await pushBoards(event, { ...first, tags });
  await sees(page, '.player.white .player-title', 'WFM');
  await expectRunning();
  expect(await shown()).toEqual(['3… a6|']);

  await pushBoards(event, { ...first, tags, moves: `${first.moves} Ba4` });
  await sees(page, '.last-move-text', '4. Ba4');
  await pushBoards(event, { ...first, tags });
  await sees(page, '.last-move-text, .corrected', '3… a6', 'Corrected');
  await expectRunning();

  const atCut = await secondsOf(page, 'white');
  line.cut();
  await sees(page, '.status', 'Not live: reconnecting');
  expect(await secondsOf(page, 'white')).toBeLessThanOrEqual(atCut);
  line.mend();
  await expectRunning();
});

test('a clock runs at the speed that its producer states', async () => {
  const gameId = newEvent().replace(' ', '-');
  const moves = ['e4', 'e5'].map((san) => ({ san, clockMs: START_S * 1000 }));
  await fetch(new URL('api/updates', address), { method: 'POST', body: JSON.stringify({ source: 'fast', gameId, fromPly: 0, moves, clockSpeed: 20 }) });
  const pushedAt = Date.now();
  const page = await open('overlay', { game: gameId });
  await sees(page, '.last-move-text', '1… e5');
  await sleep(2000);
  const least = (20 * (Date.now() - pushedAt - 1000)) / 1000;
  expect(START_S - (await secondsOf(page, 'white'))).toBeGreaterThan(least);
});

test.each([{}, { size: 130, boards: 8 }, { size: 250, boards: 24, widgets: Object.keys(WIDGETS).join() }])('names are whole, and all is on the screen, with %o', async (look) => {
  const event = newEvent();
  await pushBoards(event, ...roundOf(1, 8, { moves: 'e4' }));
  const page = await open('overlay', { event, player: 'montenegro', widgets: 'strip,eval,board,names,clocks,move', ...look });
  await page.setViewportSize(FULL_HD);
  await sees(page, '.player.white .player-name', playersAt(1, 1)[0]);
  const faults = () =>
    page.evaluate(() => {
      const [card, strip] = ['.game-card', '.strip'].map((selector) => document.querySelector(selector)?.getBoundingClientRect());
      const names = [...document.querySelectorAll('.player-name, .strip-names bdi')];
      const cut = names.filter((name) => name.scrollWidth > name.clientWidth + 1 || name.scrollHeight > name.clientHeight + 4).map((name) => name.textContent);
      return card && strip && card.top >= strip.bottom && card.bottom <= innerHeight ? cut : ['the card is out of place'];
    });
  await expect.poll(faults, { timeout: 10_000 }).toEqual([]);
});

test('the ticker calls a blunder, and keeps it when a rating is added', async () => {
  const event = newEvent();
  const board = { round: 1, board: 1, moves: 'e4 e5 Bc4 Nc6 Qh5' };
  await pushBoards(event, board);
  const page = await open('overlay', { event, widgets: 'ticker,names' });
  await pushBoards(event, { ...board, moves: `${board.moves} Nf6` });
  await sees(page, '.ticker-text', /blundered with 3.*Nf6/);
  await pushBoards(event, { ...board, moves: `${board.moves} Nf6`, tags: { WhiteElo: '2100', WhiteTitle: 'WFM' } });
  await sees(page, '.player.white .player-title', 'WFM');
  await sleep(1000);
  expect(await page.locator('.ticker-text').count()).toBe(1);
});

test('OBS’s Custom CSS applies', async () => {
  const page = await open('overlay');
  await page.addStyleTag({ content: 'body { margin-left: 7px; }' });
  expect(await page.evaluate(() => getComputedStyle(document.body).marginLeft)).toBe('7px');
});
