import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { type Browser, type BrowserContext, chromium, type Page } from "playwright-core";

export function launch(): Promise<Browser> {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const executablePath = process.env.GLOVEBOX_TEST_CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error("Put chromium on PATH, or name it in GLOVEBOX_TEST_CHROMIUM");
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ];
  return chromium.launch({ executablePath, args });
}

/** Collects what must never happen in a page. A request to another host is stopped before it leaves. */
export async function watch(context: BrowserContext, origin: string, expected: RegExp[]): Promise<string[]> {
  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(`Uncaught: ${error.error().stack}`));
  context.on("dialog", (dialog) => {
    faults.push(`A script opened a dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  context.on("console", (message) => {
    const line = `${message.text()} ${message.location().url}`;
    if (message.type() === "error" && !expected.some((pattern) => pattern.test(line))) faults.push(`Console: ${line}`);
  });
  await context.route(
    (url) => /^(http|ws)s?:$/.test(url.protocol) && url.origin !== origin,
    (route) => {
      faults.push(`A request to another host: ${route.request().url()}`);
      return route.abort();
    },
  );
  return faults;
}

/** Fails on a serious or critical finding of axe in the page as it now stands. */
export async function assertAccessible(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    "axe.run({ resultTypes: ['violations'], preload: false })",
  );
  const findings = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
  assert.deepEqual(findings, []);
}
