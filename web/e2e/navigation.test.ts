import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { sees, useBrowser } from './browser';
import { blitz, newEvent, push } from './kibitz';

const open = useBrowser();

const seesPlaces = (page: Page, ...places: string[]) => sees(page, '.wall .occasion > span', ...places.map((place) => ` · Round ${place}`));

async function tournament(): Promise<string> {
  const event = newEvent();
  const players = [['Gukesh D', 'Ødegård, Bjørn'], ['Fischer, Robert', 'Spassky, Boris'], ['Wu, Li', 'Gukesh D'], ['Ann', 'Bo']];
  const games = ['10.1', '4.10', '4.2', '2.1'].map((Round, index) => {
    const [White = '', Black = ''] = players[index] ?? [];
    return blitz(event, 'e4 e5 Nf3 Nc6', { Round, Board: Round.split('.')[1] ?? '', White, Black, Result: '1-0' });
  });
  await push(games.join('\n'));
  return event;
}

test('a tournament is listed by round and board, and found by round and by words', async () => {
  const event = await tournament();
  const page = await open(`./#?event=${event}`);
  await seesPlaces(page, '2 · Board 1', '4 · Board 2', '4 · Board 10', '10 · Board 1');
  for (const [words, place] of [['gukesh round 4', '4 · Board 2'], ['Fischer vs Spassky', '4 · Board 10'], ['bjorn', '10 · Board 1']] as const) {
    await page.getByRole('searchbox').fill(words);
    await seesPlaces(page, place);
  }
  await page.getByRole('searchbox').fill('');
  await sees(page, '[aria-label="Only this round"] option', 'All rounds', 'Round 2', 'Round 4', 'Round 10');
  await page.getByLabel('Only this round').selectOption('4');
  await seesPlaces(page, '4 · Board 2', '4 · Board 10');
});

test('a reload, Back and a copied link keep the search, the filters and the move', async () => {
  const event = await tournament();
  const page = await open('./');
  await page.getByRole('searchbox').fill(`${event} gukesh`);
  await page.getByLabel('Only this round').selectOption('4');
  await page.getByLabel('List').check();
  const onTheWall = async () => {
    await sees(page, '.row .player-name', 'Wu, Li', 'Gukesh D');
    expect([await page.getByRole('searchbox').inputValue(), await page.getByLabel('Only this round').inputValue()]).toEqual([`${event} gukesh`, '4']);
  };
  await onTheWall();
  await page.reload();
  await onTheWall();

  await page.locator('.row').click();
  await sees(page, '.moves tbody .played', /e4/, /e5/, /Nf3/, /Nc6/);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await sees(page, '.last-move-text', '1… e5');
  await sees(await open(page.url()), '.last-move-text', '1… e5');
  await page.bringToFront();
  await page.locator('.player.white a').click();
  await sees(page, '.player-page .detail-top h2', 'Wu, Li');
  await page.goBack();
  await sees(page, '.last-move-text', '1… e5');

  await page.keyboard.press('Home');
  await sees(page, '.clock', '5:00', '5:00');
  await page.getByRole('link', { name: 'All games' }).click();
  await onTheWall();
  await page.goBack();
  await page.reload();
  await sees(page, '.moves tbody .played', /e4/, /e5/, /Nf3/, /Nc6/);
  await sees(page, '.last-move-text', 'First position');
  await page.goBack();
  await onTheWall();
});

test('at 320 px no page scrolls sideways, rows show the round, and the step buttons are on the first screen', async () => {
  const event = await tournament();
  const page = await open(`./#?event=${event}&layout=rows`);
  await page.setViewportSize({ width: 320, height: 568 });
  const fits = async (selector: string) => {
    await page.locator(selector).first().waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBe(320);
  };
  await fits('.row .occasion > span:has-text("Round 2")');
  await page.getByLabel('Boards').check();
  await fits('.card');

  await page.locator('.card').first().click();
  await fits('.moves tbody tr');
  const steps = await page.locator('.stepper').boundingBox();
  expect(steps && steps.y + steps.height).toBeLessThanOrEqual(568);
  await page.locator('.player.white a').click();
  await fits('[aria-label="Finished games"] td');

  for (const [path, selector] of [['operations', '[aria-label=Stages] td'], ['play', '.play-table'], ['builder', 'main select'], ['control', 'main input']] as const) {
    await page.goto(new URL(path, page.url()).href);
    await fits(selector);
  }
});
