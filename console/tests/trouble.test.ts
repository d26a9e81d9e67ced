import assert from "node:assert/strict";
import { resolve } from "node:path";
import type { Page } from "playwright-core";
import type { Api } from "../src/shared/api/types";
import { assertAccessible, suite } from "./harness";
import { openCockpit, say } from "./harness/cockpit";

const { server, browserTest } = suite();
const NO_REPLY = [/net::ERR_/];

browserTest(
  "missing models are named, and so is their download",
  async (page) => {
    await openCockpit(page, server);
    await page.getByText("What is affected").click();
    assert.match(
      await page.locator(".health").innerText(),
      /Running with less.*glovebox doctor.*embedder.*lexical only/s,
    );

    // No download can be held still, so this reply is played back, with its details blanked as for most keys.
    const embedder = { ok: false, detail: "" };
    await page.route("**/ready", (route) =>
      route.fulfill({ status: 503, json: { status: "degraded", checks: { embedder } } }),
    );
    await page.reload();
    await page.getByText("The models are still downloading").waitFor();
  },
  { expectedErrors: [/503.*\/ready/] },
);

browserTest(
  "a dead server is named, and the turn can be tried again when it is back",
  async (page) => {
    const car = await openCockpit(page, server);
    await server.kill();
    const turn = await say(page, "Turn on the headlights");
    assert.match(await turn.getByRole("alert").innerText(), /does not answer.*glovebox serve/s);
    await assertAccessible(page);
    await page.getByText("last known state").waitFor();
    await server.start();
    await turn.getByRole("button", { name: "Try again" }).click();
    await turn.locator(".reply-foot").waitFor();
    assert.equal((await car.state())["light.low_beam"], true);
  },
  { expectedErrors: NO_REPLY },
);

browserTest(
  "a turn whose reply was lost runs once, though it is sent again after a reload",
  async (page) => {
    const car = await openCockpit(page, server);
    await page.route("**/chat/stream*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await say(page, "Turn the volume up");
    await page.reload();
    await page.getByRole("slider", { name: "Speed" }).fill("80");
    await page.getByRole("button", { name: "Try again" }).click();
    await page.locator(".reply-foot").waitFor();
    await page.locator(".composer[data-busy=false]").waitFor();
    assert.match(await page.locator(".speedometer").innerText(), /^80/);
    assert.equal((await car.state())["media.volume"], 35);
  },
  { expectedErrors: NO_REPLY },
);

browserTest(
  "a yes whose reply was lost gets that reply, though its session has moved on",
  async (page) => {
    const car = await openCockpit(page, server);
    await say(page, "Open the trunk");
    await page.route("**/chat/stream*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    const turn = await say(page, "yes");
    await turn.getByRole("button", { name: "Try again" }).click();
    await turn.locator(".reply-foot").waitFor();
    assert.match(await turn.innerText(), /trunk/);
    assert.deepEqual(await car.calls(), { set_trunk: 1 });
  },
  { expectedErrors: [...NO_REPLY, /422.*chat\/stream/] },
);

browserTest(
  "the controls' message of an outage goes once the server answers",
  async (page) => {
    await page.clock.install();
    await openCockpit(page, server);
    await page.route("**/vehicle/state*", (route) => route.abort());
    await page.getByRole("slider", { name: "Speed" }).fill("50");
    const message = page.locator(".controls").getByText("The server does not answer");
    await message.waitFor();
    await page.unrouteAll();
    await page.clock.fastForward(11_000);
    await message.waitFor({ state: "detached" });
  },
  { expectedErrors: NO_REPLY },
);

// From here on the store has keys.

const newKey = async (...args: string[]) =>
  (await server.run<{ key: string }>("keys", "create", "--scopes", "chat", ...args)).key;

async function onlyManual(name: string) {
  const { documents } = await server.run<Api["Documents"]>("docs", "list");
  for (const { id } of documents.filter(({ sample }) => !sample)) await server.run("docs", "rm", id);
  await server.run("ingest", resolve("../shared/documents/tests/fixtures", name));
}

async function enterKey(page: Page, key: string) {
  await page.getByRole("banner").getByRole("button", { name: "API key" }).click();
  await page.getByRole("dialog").getByLabel("API key").fill(key);
  await page.keyboard.press("Enter");
}

browserTest(
  "a missing key, a wrong one and a missing scope each say what to do",
  async (page) => {
    await onlyManual("leaflet.en.docx");
    const key = await newKey();
    await page.goto("/");
    await page
      .getByRole("alert")
      .filter({ hasText: "This server needs a key" })
      .getByRole("button", { name: "Enter a key" })
      .click();
    await assertAccessible(page);
    await page.keyboard.press("Escape");
    await enterKey(page, "wrong");
    await page.getByText("The key was not accepted").waitFor();
    await enterKey(page, key);
    await page.getByRole("slider", { name: "Speed" }).fill("50");
    assert.match(await page.locator(".controls").getByRole("alert").innerText(), /not allowed.*admin/s);
    await page.locator(".speedometer").getByText("0", { exact: true }).waitFor();

    await (await say(page, "How do I change a wheel?")).locator(".citation").first().click();
    await page.locator("dialog img").evaluate((image: HTMLImageElement) => image.decode());
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "Download the original" }).click();
    assert.equal((await download).suggestedFilename(), "leaflet.en.docx");

    await page.keyboard.press("Escape");
    await page.getByRole("banner").getByRole("button", { name: "API key" }).click();
    await page.getByRole("button", { name: "Forget the key" }).click();
    await page.getByRole("heading", { name: "Just say it." }).waitFor();
  },
  { expectedErrors: [/status of 40[13]/] },
);

browserTest(
  "a 429 says how long to wait",
  async (page) => {
    const key = await newKey("--rate", "1");
    await page.goto("/");
    await enterKey(page, key);
    await say(page, "Hello");
    const turn = await say(page, "Hello");
    assert.match(await turn.getByRole("alert").innerText(), /Too many requests.*Wait \d+ s/s);
  },
  { expectedErrors: [/status of (401|429)/] },
);

browserTest(
  "with a key, a figure is asked for as a picture, and the PDF opens at its page",
  async (page) => {
    await onlyManual("leaflet.en.pdf");
    await page.goto("/");
    await enterKey(page, await newKey());
    const turn = await say(page, "How do I change a wheel?");
    assert.match(await turn.innerText(), /leaflet\.en\.pdf/);
    const figure = page.waitForRequest("**/figures/*");
    await turn.locator(".citation", { hasText: "leaflet.en.pdf" }).first().click();
    assert.match((await figure).headers().accept ?? "", /^image\//);
    const popup = page.waitForEvent("popup");
    await page.getByRole("link", { name: "Open this page of the PDF" }).click();
    await (await popup).waitForURL(/^blob:.*#page=1$/, { waitUntil: "commit" });
  },
  { expectedErrors: [/status of 401/] },
);
