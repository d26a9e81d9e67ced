import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { assertAccessible, launch, watch } from "./browser";
import { Server, type ServerOptions } from "./server";

export { assertAccessible, Server };

export interface PageOptions extends BrowserContextOptions {
  /** Console errors that the test provokes: Chromium logs one for each request that fails. */
  expectedErrors?: RegExp[];
}

/**
 * One server and one browser for a file's tests. Each test gets a new profile, and fails on a console error, a request
 * to another host, or a serious finding of axe in the page that it leaves.
 */
export function suite(serverOptions?: ServerOptions) {
  const server = new Server(serverOptions);
  let browser: Browser | undefined;
  before(() =>
    Promise.all([
      server.start(),
      launch().then((launched) => {
        browser = launched;
      }),
    ]),
  );
  after(() => Promise.all([server.remove(), browser?.close()]));

  function browserTest(name: string, body: (page: Page) => Promise<void>, options: PageOptions = {}) {
    test(name, async () => {
      assert.ok(browser);
      const { expectedErrors = [], ...contextOptions } = options;
      const context = await browser.newContext({
        baseURL: server.url,
        viewport: { width: 1440, height: 900 },
        locale: "en-US",
        // So that axe and screenshots never see a colour halfway.
        reducedMotion: "reduce",
        ...contextOptions,
      });
      // No check waits for time to pass: this only ends a test that would hang.
      context.setDefaultTimeout(Number(process.env.GLOVEBOX_TEST_TIMEOUT_MS ?? 90_000));
      const faults = await watch(context, server.url, expectedErrors);
      const page = await context.newPage();
      try {
        await body(page);
        await assertAccessible(page);
      } catch (error) {
        throw faults.length > 0
          ? new AggregateError([error, ...faults], "The test failed, and its page had faults")
          : error;
      } finally {
        await context.close();
      }
      assert.deepEqual(faults, []);
    });
  }
  return { server, browserTest };
}
