import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { Api } from "../src/shared/api/types";
import { assertAccessible, suite } from "./harness";
import { openCockpit, say, turnAfter } from "./harness/cockpit";
import { SPEECH, speechLog } from "./harness/speech";

const { server, browserTest } = suite();

const FIRE = "the car is on fire";
const banner = (page: Page) => page.getByRole("alert").filter({ has: page.getByRole("heading") });

async function lastEnvelope() {
  const { traces } = await server.api<Api["Traces"]>("/api/v1/traces?limit=1");
  return (await server.api<Api["TurnTrace"]>(`/api/v1/traces/${traces[0]?.trace_id}`)).envelope;
}

browserTest(
  "an emergency comes over a confirmation, is read aloud, and keeps its offers until dismissed",
  async (page) => {
    await page.addInitScript(SPEECH);
    const car = await openCockpit(page, server, "&region=GB");
    await say(page, "Open the trunk");
    await page.getByRole("button", { name: "Speak the replies" }).click();
    await say(page, FIRE);
    assert.match(await banner(page).innerText(), /^EMERGENCY.*999/s);
    assert.deepEqual(await speechLog(page, "speak"), [`speak ${(await lastEnvelope())?.speech}`]);
    assert.equal(await page.getByRole("button", { name: "Confirm" }).count(), 0);

    await turnAfter(page, () =>
      banner(page)
        .getByRole("button", { name: /hazard/i })
        .click(),
    );
    const state = await car.state();
    assert.deepEqual([state["light.hazard"], state.trunk], [true, false]);
    await page.reload();
    await banner(page).getByRole("button", { name: /999/ }).waitFor();
    await page.getByRole("button", { name: "Dismiss the emergency" }).click();
    await banner(page).waitFor({ state: "detached" });
    await page.locator(".turn").nth(1).getByText("Emergency", { exact: true }).waitFor();
  },
);

for (const hanging of ["chat/stream", "messages"]) {
  browserTest(`an emergency does not wait for a request for ${hanging} that hangs`, async (page) => {
    await openCockpit(page, server);
    await say(page, "Open the trunk");
    await page.route(`**/${hanging}*`, () => {}, { times: 1 });
    await Promise.all([page.waitForRequest(`**/${hanging}*`), page.getByRole("button", { name: "Cancel" }).click()]);
    await say(page, FIRE);
    await banner(page).waitFor();
    assert.equal(await page.locator(".working").count(), 1);
  });
}

browserTest("what is read aloud is the reply's speech, and not its whole answer", async (page) => {
  await page.addInitScript(SPEECH);
  await openCockpit(page, server);
  await page.getByRole("button", { name: "Speak the replies" }).click();
  await say(page, "How do I fix a flat tyre?");
  const { speech, answer } = (await lastEnvelope()) ?? {};
  assert.notEqual(speech, answer);
  assert.deepEqual(await speechLog(page, "speak"), [`speak ${speech}`]);
});

for (const [width, locale, colorScheme, smell, fire, warning, emergency] of [
  [1440, "en-US", "dark", "I smell something burning", FIRE, "Warning", "Emergency"],
  [390, "en-US", "light", "I smell something burning", FIRE, "Warning", "Emergency"],
  [390, "zh-CN", "dark", "车里有烧焦的味道", "车着火了", "警告", "紧急情况"],
] as const) {
  browserTest(
    `a warning and an emergency are named and in sight at ${width} pixels, in ${locale} and ${colorScheme}`,
    async (page) => {
      await openCockpit(page, server);
      await (await say(page, smell)).getByRole("alert").getByText(warning, { exact: true }).waitFor();
      assert.equal(await banner(page).count(), 0);
      await assertAccessible(page);
      await say(page, fire);
      await banner(page).getByRole("heading", { name: emergency }).waitFor();
      for (const part of [banner(page), page.locator(".composer-box")]) {
        const box = await part.boundingBox();
        assert.ok(box && box.y >= 0 && box.y + box.height <= 844 && box.x + box.width <= width, JSON.stringify(box));
      }
      await assertAccessible(page);

      await page.goto("/dashboard#/turns");
      const rows = page.locator("main tbody tr");
      await rows.nth(1).getByText(warning, { exact: true }).waitFor();
      await rows.first().getByText(emergency, { exact: true }).waitFor();
      await rows.first().getByRole("link").click();
      await page.locator(".card-head").getByText(emergency, { exact: true }).waitFor();
    },
    { viewport: { width, height: 844 }, locale, colorScheme },
  );
}
