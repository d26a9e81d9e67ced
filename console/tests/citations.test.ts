import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { findQuote, findQuoted } from "../src/shared/citation/findQuote";
import { assertAccessible, suite } from "./harness";
import { openCockpit, press, say } from "./harness/cockpit";

const { server, browserTest } = suite();

test("a quote is found whatever its white space", () => {
  assert.deepEqual(findQuote("Tyres\nCheck  the\npressure. Then go.", "Check the pressure."), [6, 26]);
  assert.deepEqual(findQuote("𠮷 检查 胎压。", "检查胎压"), [3, 8]);
  assert.equal(findQuote("Check the oil.", "Check the pressure."), undefined);
  assert.equal(findQuote("Check the oil.", " "), undefined);
});

test("every sentence that an answer took from a page is marked", () => {
  const text = "Raise the jack slowly. Wait. Remove the wheel nuts. Fit the spare wheel.";
  const answer = "Page 3: Raise the jack slowly. … Remove the wheel nuts. Fit the spare wheel. Wait.";
  const marked = findQuoted(text, "Fit the spare wheel.", answer).map((range) => text.slice(...range));
  assert.deepEqual(marked, ["Raise the jack slowly.", "Remove the wheel nuts. Fit the spare wheel."]);
});

browserTest("a cited answer opens its page with the quote marked", async (page) => {
  await openCockpit(page, server);
  const turn = await press(page, "How do I fix a flat tyre?");
  const card = turn.getByRole("button", { name: /Page 18/ }).first();
  await card.click();
  const dialog = page.getByRole("dialog", { name: /Page 18/ });
  const marked = await dialog.locator("mark").first().innerText();
  assert.ok(marked.length > 20 && (await turn.locator(".answer").innerText()).includes(marked), marked);
  await dialog.getByRole("heading", { name: "Lifting the car" }).waitFor();
  await assertAccessible(page);

  await dialog.getByRole("button", { name: "Previous page" }).click();
  await page
    .getByRole("dialog", { name: /Page 17/ })
    .getByRole("heading", { name: "Tyre pressure", exact: true })
    .waitFor();
  assert.equal(await page.locator("mark").count(), 0);
  await page.keyboard.press("Escape");
  await card.and(page.locator(":focus")).waitFor();
});

browserTest("a PDF's page shows its figure, and links to that page of the file", async (page) => {
  await server.run("ingest", resolve("../shared/documents/tests/fixtures/leaflet.en.pdf"));
  await openCockpit(page, server);
  await (await say(page, "How do I change a wheel?")).locator(".citation").first().click();
  const width = await page
    .locator("dialog img")
    .evaluate((image: HTMLImageElement) => image.decode().then(() => image.naturalWidth));
  assert.ok(width > 0);
  const link = (await page.getByRole("link", { name: "Open this page of the PDF" }).getAttribute("href")) ?? "";
  assert.match(link, /#page=1$/);
  assert.match(await (await fetch(link)).text(), /^%PDF/);
});

browserTest("markup in a manual, in its name and in a sentence is shown as text", async (page) => {
  const script = "<script>alert(1)</script>";
  const asText = /<script>alert\(1\)<\/script>/;
  const name = "<img src=x onerror=alert(2)>.md";
  writeFileSync(join(server.folder, name), `To reset the periscope, type \`${script}\` on the keypad and wait.\n`);
  await server.run("ingest", name);
  await openCockpit(page, server);

  const played = await say(page, `Play “${script}”`);
  assert.match(await played.locator(".said").innerText(), asText);
  assert.match(await page.getByRole("region", { name: "Media" }).innerText(), asText);
  const turn = await say(page, "How do I reset the periscope?");
  assert.match(await turn.locator(".answer").innerText(), asText);
  await turn.locator(".citation", { hasText: name }).click();
  assert.match(await page.locator("dialog mark").innerText(), asText);
  assert.equal(await page.locator("#app script, #app img[src=x]").count(), 0);
});
