import assert from "node:assert/strict";
import { suite } from "./harness";
import { openCockpit, turnAfter } from "./harness/cockpit";

const { server, browserTest } = suite();

// Headless Chromium has no microphone and no speech service, so the browser's two speech objects are stand-ins.
const SPEECH = `
  window.speech = [];
  window.SpeechRecognition = class {
    start() { window.ear = this; speech.push("listen " + this.lang); }
    stop() { this.onend(); }
  };
  speechSynthesis.speak = (utterance) => speech.push("speak " + utterance.text);
  speechSynthesis.cancel = () => speech.push("hush");`;

browserTest("a spoken sentence is sent and answered aloud, and speaking interrupts", async (page) => {
  await page.addInitScript(SPEECH);
  const car = await openCockpit(page, server);
  await page.getByText("Your browser may send your voice").waitFor();
  const talk = () => page.getByRole("button", { name: "Push to talk" }).press("Space");
  await talk();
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
  await page.evaluate(`ear.onresult({ results: [[{ transcript: "turn on the headlights" }]] }); ear.onend()`);
  await turnAfter(page, () => page.evaluate("goOn()"));
  assert.equal((await car.state())["light.low_beam"], true);
  const spoken = (await page.evaluate<string[]>("speech")).filter((line) => line.startsWith("speak"));
  assert.match(spoken.join("|"), /^speak Done[^|]*$/);
});
