import assert from "node:assert/strict";
import type { Api } from "../src/shared/api/types";
import { assertAccessible, suite } from "./harness";
import { openCockpit, press, say, turnAfter } from "./harness/cockpit";

const { server, browserTest } = suite();

browserTest("a scene has its card, and a row of the list runs it", async (page) => {
  const car = await openCockpit(page, server);
  const saved = await press(page, /^Create a reading mode/);
  assert.match(await saved.locator(".card").innerText(), /reading mode.*reading light.*23/is);
  await assertAccessible(page);
  const list = await say(page, "List my scenes");
  await turnAfter(page, () => list.getByRole("button", { name: /reading mode/i }).click());
  assert.equal((await car.state())["light.reading.driver"], true);
  assert.equal(await list.locator(".card button").count(), 0);
});

browserTest("the speaker in the address has a memory of their own", async (page) => {
  await openCockpit(page, server, "&user=ana");
  await say(page, "Remember that I like 23 degrees");
  await openCockpit(page, server, "&user=ana");
  assert.match(await (await say(page, "What do you know about me?")).locator(".card").innerText(), /23/);
  await openCockpit(page, server, "&user=ben");
  assert.doesNotMatch(await (await say(page, "What do you know about me?")).locator(".answer").innerText(), /23/);
});

browserTest(
  "an outside service's card is text, and only a web address is a link",
  async (page) => {
    const card = (url: string): Api["Card"] => ({
      kind: "order",
      title: "<b>Latte</b>",
      rows: [{ label: "<script>alert(1)</script>", detail: "Large" }],
      link: { url, label: "Pay" },
      code: "A-1042",
      source: "Coffee",
      at: "2020-01-02T03:04:00Z",
      is_demo: true,
    });
    // No outside service is set up here, so the cards are put into a real reply on its way.
    const cards = JSON.stringify([card("https://pay.example/1042"), card("javascript:alert(1)")]);
    await page.route("**/chat/stream*", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replace('"cards":[]', `"cards":${cards}`) });
    });
    await openCockpit(page, server);
    const turn = await say(page, "Hello");
    assert.match(
      await turn.locator(".card").first().innerText(),
      /<b>Latte<\/b>.*Demo.*<script>.*A-1042.*pay\.example.*Coffee · Jan 2, 2020/s,
    );
    assert.equal(await turn.locator(".card").count(), 2);
    assert.equal(await turn.getByRole("link").getAttribute("href"), "https://pay.example/1042");
  },
  { timezoneId: "UTC" },
);

browserTest("the car speaks first, once, and acts only when its suggestion is pressed", async (page) => {
  await server.api("/api/v1/vehicle/state?vehicle_id=left-open", { "window.driver": 50 }, "PATCH");
  const window = async () =>
    (await server.api<Api["VehicleState"]>("/api/v1/vehicle/state?vehicle_id=left-open")).state["window.driver"];
  await page.goto("/?vehicle=left-open");
  const notice = page.locator(".told");
  assert.match(await notice.innerText(), /window.*From the car/s);
  await assertAccessible(page);
  await page.reload();
  await notice.waitFor();
  assert.equal(await window(), 50);
  await turnAfter(page, () => notice.getByRole("button").first().click());
  assert.equal(await window(), 0);
  assert.equal(await notice.count(), 1);
});

browserTest("a reminder has its card, and comes as a notice", async (page) => {
  await openCockpit(page, server);
  assert.match(await (await press(page, /^Remind me/)).locator(".card").innerText(), /stretch/);
  await page.locator(".told", { hasText: "stretch" }).waitFor();
});

browserTest(
  "on a phone, a long notice's buttons are whole and in sight",
  async (page) => {
    const trouble = {
      "window.driver": 50,
      sunroof: 50,
      "battery.level": 4,
      "battery.range": 20,
      "tyre.pressure.front_left": 1.5,
    };
    await server.api("/api/v1/vehicle/state?vehicle_id=troubled", trouble, "PATCH");
    await page.goto("/?vehicle=troubled");
    await page.locator(".told button").first().waitFor();
    const [log, last] = await Promise.all(
      [".log", ".told button"].map((part) => page.locator(part).last().boundingBox()),
    );
    assert.ok(log && last);
    assert.ok(last.y >= log.y && last.y + last.height <= log.y + log.height, JSON.stringify([log, last]));
    assert.ok(last.x + last.width <= log.x + log.width);
  },
  { viewport: { width: 390, height: 664 }, hasTouch: true },
);
