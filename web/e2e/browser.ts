/** One Chromium for a file's tests. A test fails if a page throws, breaks its policy or asks another host. */
import { chromium, type Browser, type BrowserContext, type Locator, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { withQuery, type Parameters } from '../src/api/http';
import { address, setting } from './kibitz';

export function useBrowser(): (path: string, parameters?: Parameters, server?: URL) => Promise<Page> {
  let browser: Browser;
  let context: BrowserContext;
  let faults: string[];

  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: setting('CHROMIUM', 'the path of Chromium or Chrome') });
  });
  beforeEach(async () => {
    faults = [];
    context = await browser.newContext({ reducedMotion: 'reduce' });
    context.setDefaultTimeout(60_000);
    context.on('weberror', (error) => faults.push(`threw ${error.error().message}`));
    context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
  });
  afterEach(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  afterAll(() => browser.close());

  return async (path, parameters = {}, server = address) => {
    const page = await context.newPage();
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== server.origin) faults.push(`asked for ${request.url()}`);
    });
    await page.goto(new URL(withQuery(path, parameters), server).href);
    return page;
  };
}

/** Waits until the elements that match read exactly so. */
export async function sees(within: Pick<Locator, 'locator'>, selector: string, ...texts: (string | RegExp)[]): Promise<void> {
  const wanted = texts.map((text): unknown => (typeof text === 'string' ? text : expect.stringMatching(text)));
  await expect.poll(() => within.locator(selector).allTextContents(), { message: selector }).toEqual(wanted);
}
