import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { assertAccessible, suite } from "./harness";
import { openCockpit, say, turnAfter } from "./harness/cockpit";
import { SPEECH, speechLog } from "./harness/speech";

const { server, browserTest } = suite();

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

browserTest("a spoken sentence is sent and answered aloud, and speaking interrupts", async (page) => {
  await page.addInitScript(SPEECH);
  const car = await openCockpit(page, server);
  const talk = () => page.getByRole("button", { name: "Push to talk" }).press("Space");
  await talk();
  await button(page, "Allow").click();
  await page.evaluate(`ear.onresult({ results: [[{ transcript: "turn on the headlights" }]] })`);
  await turnAfter(page, talk);
  assert.equal((await car.state())["light.low_beam"], true);
  await talk();
  assert.match((await page.evaluate<string[]>("speech")).slice(-3).join("|"), /^speak Done.*\|hush\|listen en-US$/);

  await page.evaluate(
    `ear.onresult({ results: [[{ transcript: "turn off" }]] }); ear.onerror({ error: "network" }); ear.onend()`,
  );
  await page.getByText("could not reach its speech service").waitFor();
  assert.equal(await page.locator(".turn").count(), 1);
});

// Passes the first real stream on event by event, and stops before the text and before the envelope until `goOn()`.
const HELD_STREAM = `
  const real = fetch;
  window.fetch = async (...args) => {
    const response = await real(...args);
    if (!response.url.includes("/chat/stream")) return response;
    window.fetch = real;
    const parts = (await response.text()).split(/(?=event: (?:assistant_delta|final)\\n)/);
    const body = new ReadableStream({ async start(stream) {
      for (const part of parts) {
        stream.enqueue(new TextEncoder().encode(part));
        if (part !== parts.at(-1)) await new Promise((resolve) => { window.goOn = resolve; });
      }
      stream.close();
    } });
    return new Response(body, response);
  };`;

browserTest("a reply streams in, and a sentence spoken over it follows it and silences it", async (page) => {
  await page.addInitScript(SPEECH + HELD_STREAM);
  const car = await openCockpit(page, server);
  await page.getByRole("button", { name: "Speak the replies" }).click();
  await page.getByRole("button", { name: "How do I fix a flat tyre?" }).click();
  await page.locator(".working", { hasText: /Understood|has answered|is read/ }).waitFor();
  await page.evaluate("goOn()");
  assert.match(await page.locator(".answer").innerText(), /page 18/);
  assert.equal(await page.locator(".reply-foot").count(), 0);

  await page.getByRole("button", { name: "Push to talk" }).press("Space");
  await button(page, "Allow").click();
  await page.evaluate(`ear.onresult({ results: [[{ transcript: "turn on the headlights" }]] }); ear.onend(); goOn()`);
  await page.locator(".reply-foot").nth(1).waitFor();
  assert.equal((await car.state())["light.low_beam"], true);
  assert.match((await speechLog(page, "speak")).join("|"), /^speak Done[^|]*$/);
});

browserTest(
  "the microphone is off until a yes, which is remembered, and can be taken back in any tab",
  async (page) => {
    await page.context().addInitScript(SPEECH);
    await openCockpit(page, server);
    await button(page, "Push to talk").click();
    await page.getByText("Send your voice to the browser’s maker?").waitFor();
    await assertAccessible(page);
    await button(page, "Don’t allow").press("Enter");
    await button(page, "Push to talk").click();
    assert.deepEqual(await speechLog(page, "listen"), []);
    await button(page, "Allow").click();
    assert.deepEqual(await speechLog(page, "listen"), ["listen en-US"]);

    await page.reload();
    await button(page, "Push to talk").press("Space");
    assert.deepEqual(await speechLog(page, "listen"), ["listen en-US"]);
    const other = await page.context().newPage();
    await other.goto("/");
    await button(other, "Voice privacy").click();
    await other.getByLabel("Use the browser’s speech recognition").uncheck();
    await assertAccessible(other);
    await page.getByRole("button", { name: "Push to talk", pressed: false }).press("Space");
    await button(page, "Allow").waitFor();
    assert.deepEqual([await speechLog(page, "listen"), await speechLog(page, "abort")], [["listen en-US"], ["abort"]]);
  },
);

browserTest("a local voice reads without a question, and an online one only after a yes", async (page) => {
  await page.addInitScript(SPEECH);
  await openCockpit(page, server);
  await button(page, "Speak the replies").click();
  await say(page, "Hello");
  await say(page, "你好");
  await page.getByText("Read replies with an online voice?").waitFor();
  assert.deepEqual(await speechLog(page, "voice"), ["voice Local"]);
  await button(page, "Allow").click();
  assert.deepEqual(await speechLog(page, "voice"), ["voice Local", "voice any"]);

  await button(page, "Voice privacy").click();
  await page.getByLabel("Use an online voice").uncheck();
  await page.reload();
  await say(page, "你好");
  await page.getByText("Not read out").waitFor();
  assert.deepEqual([await speechLog(page, "voice"), await button(page, "Allow").count()], [[], 0]);
});
