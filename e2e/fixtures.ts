import AxeBuilder from '@axe-core/playwright';
import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { startServer, type Server } from './server';

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1920, height: 1080 } };

/** Any uncaught error, policy violation or request to another host fails the test. */
function watch(context: BrowserContext, faults: string[]) {
  context.on('weberror', (error) => faults.push(`Uncaught: ${error.error().stack}`));
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  context.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    const isLocal = ['127.0.0.1', 'localhost', 'party.test'].includes(hostname);
    if (protocol.startsWith('http') && !isLocal) faults.push(`Left the host: ${request.url()}`);
  });
}

interface TestFixtures {
  faults: string[];
  /** Another player's browser, with storage of its own. */
  newPlayer: (options?: BrowserContextOptions) => Promise<Page>;
}

export const test = base.extend<TestFixtures, { server: Server }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its pattern.
    async ({}, use) => {
      // E2E_URL aims the tests at a site that is already running, such as `npm run dev`.
      const { E2E_URL, E2E_TCP_PORT = '9999' } = process.env;
      if (E2E_URL) return use({ url: E2E_URL, tcpPort: Number(E2E_TCP_PORT) });
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  // eslint-disable-next-line no-empty-pattern -- As above.
  faults: async ({}, use) => {
    const faults: string[] = [];
    await use(faults);
    expect(faults).toEqual([]);
  },
  context: async ({ context, faults }, use) => {
    watch(context, faults);
    await use(context);
  },
  newPlayer: async ({ browser, baseURL, faults }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL, ...options });
      watch(context, faults);
      contexts.push(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Runs axe, with all its default rules, on what the page shows now. */
export async function expectAccessible(page: Page) {
  // Contrast is judged on the settled page, not halfway through a fade.
  await page.evaluate(() =>
    document.getAnimations().forEach((animation) => {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }),
  );
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}

export async function chooseFromMenu(page: Page, label: string | RegExp) {
  await page.getByRole('button', { name: 'Menu', exact: true }).click();
  await page.getByRole('menu').getByText(label, { exact: true }).click();
}
