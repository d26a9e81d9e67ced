import assert from "node:assert/strict";
import type { Api } from "../src/shared/api/types";
import { assertAccessible, suite } from "./harness";
import { drawn, openCockpit, press, say, turnAfter } from "./harness/cockpit";

const { server, browserTest } = suite();
const AT_REST = "matrix(1, 0, 0, 1, 0, 0)";

browserTest(
  "a suggested command moves the drawn car, and its workings unfold",
  async (page) => {
    await openCockpit(page, server);
    await page.getByText("Simulated car", { exact: true }).waitFor();
    assert.equal(await drawn(page, "headlights", "opacity"), "0");
    const turn = await press(page, /^Turn on the headlights/);
    assert.equal(await drawn(page, "headlights", "opacity"), "1");
    assert.equal(await drawn(page, "ambient", "stroke"), "rgb(176, 107, 255)");

    await turn.getByRole("button", { name: /^Details/ }).click();
    assert.match(await turn.locator(".workings").innerText(), /Grammar.*light\.low_beam.*purple.*success.*Plan/s);
    await turn.getByRole("button", { name: "Copy the trace id" }).click();
    await turn.getByRole("button", { name: "Copied" }).waitFor();
    await turn.getByRole("button", { name: "Bad reply" }).click();
    await turn.getByRole("button", { name: "Bad reply", pressed: true }).waitFor();
    const copied = await page.evaluate("navigator.clipboard.readText()");
    const trace = await server.api<Api["TurnTrace"]>(`/api/v1/traces/${copied}`);
    assert.equal(trace.feedback?.vote, "down");
    assert.equal(trace.request.time_zone, "Asia/Tokyo");
    await turn.getByRole("button", { name: "Bad reply" }).click();
    await turn.getByRole("button", { name: "Bad reply", pressed: false }).waitFor();
    assert.equal((await server.api<Api["TurnTrace"]>(`/api/v1/traces/${copied}`)).feedback, null);

    await say(page, "Heat my seat, play jazz and navigate to the airport");
    assert.notEqual(await drawn(page, "seat.driver", "opacity"), "0");
    assert.match(await page.getByRole("region", { name: "Media" }).innerText(), /jazz/);
    assert.match(await page.getByRole("region", { name: "Route" }).innerText(), /airport/);
    await say(page, "Switch to sport mode");
    await page.locator(".status").getByText("drive.mode → sport").waitFor();
  },
  { permissions: ["clipboard-read", "clipboard-write"], timezoneId: "Asia/Tokyo" },
);

browserTest("cancel leaves the trunk shut, and confirm opens it, even across a reload", async (page) => {
  const car = await openCockpit(page, server);
  await say(page, "Open the trunk");
  assert.match(await page.getByRole("timer").innerText(), /^\d+ s left$/);
  await assertAccessible(page);
  assert.match(await (await press(page, "Cancel")).innerText(), /Cancelled/);
  assert.equal((await car.state()).trunk, false);
  assert.equal(await drawn(page, "trunk", "transform"), AT_REST);

  await say(page, "Open the trunk");
  await page.reload();
  await page.getByRole("timer").waitFor();
  assert.equal(await page.locator(".turn").count(), 3);
  await press(page, "Confirm");
  assert.equal((await car.state()).trunk, true);
  assert.notEqual(await drawn(page, "trunk", "transform"), AT_REST);
  assert.equal(await page.getByRole("timer").count(), 0);

  assert.equal(await page.getByText("Needs a yes").count(), 0);
  await page.getByRole("button", { name: "Start over" }).click();
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "Your message");
  await page.reload();
  await page.getByRole("heading", { name: "Just say it." }).waitFor();
});

browserTest("Confirm never confirms what a duplicated tab has asked since", async (page) => {
  const car = await openCockpit(page, server);
  const sent = page.waitForRequest("**/chat/stream*");
  await say(page, "Open the trunk");
  await server.api("/api/v1/chat", { ...(await sent).postDataJSON(), text: "Open the frunk" });
  await press(page, "Confirm");
  const { trunk, frunk } = await car.state();
  assert.deepEqual([trunk, frunk], [false, false]);
});

browserTest("a confirmation lapses by the server's clock, though the device's is a day off", async (page) => {
  await page.clock.install({ time: Date.now() + 86_400_000 });
  await openCockpit(page, server);
  await say(page, "Open the trunk");
  assert.ok(await page.getByRole("button", { name: "Confirm" }).isVisible());
  await page.clock.fastForward(65_000);
  await page.getByText("The time to confirm has passed").waitFor();
  assert.equal(await page.getByRole("button", { name: "Confirm" }).count(), 0);
  assert.equal(await page.locator(".reply-foot .badge").innerText(), "No longer waiting");
});

for (const [name, isOpen] of [
  ["Confirm", true],
  ["Cancel", false],
] as const) {
  browserTest(`a double click on ${name} does not run the suggestion that comes under the pointer`, async (page) => {
    const car = await openCockpit(page, server);
    await press(page, "Open the trunk");
    await press(page, name);
    await page.locator(".more button").first().hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    assert.equal(await page.locator(".turn").count(), 2);
    assert.equal((await car.state()).trunk, isOpen);
    await press(page, "How do I fix a flat tyre?");
  });
}

browserTest("a yes that is typed before its question was shown confirms nothing", async (page) => {
  const car = await openCockpit(page, server);
  await page.route(
    "**/chat/stream*",
    async (route) => {
      const response = await route.fetch();
      await page.getByLabel("Your message").fill("yes");
      await page.keyboard.press("Enter");
      await route.fulfill({ response });
    },
    { times: 1 },
  );
  await say(page, "Open the trunk");
  await page.locator(".reply-foot").nth(1).waitFor();
  assert.equal((await car.state()).trunk, false);
});

browserTest("at speed the trunk is refused, and the controls set the car and the speaker", async (page) => {
  const car = await openCockpit(page, server);
  await page.getByRole("slider", { name: "Speed" }).fill("80");
  await page.getByRole("slider", { name: "Battery" }).fill("10");
  assert.match(await (await say(page, "Open the trunk")).innerText(), /moving.*Refused/s);
  const state = await car.state();
  assert.deepEqual([state.trunk, state.speed, state.gear, state["battery.range"]], [false, 80, "D", 50]);

  await page.getByRole("radio", { name: "P" }).check();
  await page.getByLabel("Speaker’s seat").selectOption("rear_left");
  await say(page, "Open my window");
  await press(page, "Confirm");
  assert.equal((await car.state()).speed, 0);
  assert.notEqual(await drawn(page, "window.rear_left", "transform"), AT_REST);
  assert.equal(await drawn(page, "window.driver", "transform"), AT_REST);
});

browserTest("a missing value is offered as buttons, which the keyboard reaches", async (page) => {
  const car = await openCockpit(page, server);
  await say(page, "Set the temperature");
  await turnAfter(page, () => page.getByRole("button", { name: "26 °C" }).press("Enter"));
  assert.equal((await car.state())["climate.temperature.driver"], 26);
  assert.match(await page.getByRole("region", { name: "Climate" }).innerText(), /26°/);
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "Your message");
});

browserTest(
  "on a phone, in Chinese and the dark, everything fits and works",
  async (page) => {
    const car = await openCockpit(page, server);
    await assertAccessible(page);
    await press(page, "打开后备箱");
    await press(page, "确认");
    assert.equal((await car.state()).trunk, true);
    await page.getByText("后备箱已开", { exact: true }).waitFor();
    await assertAccessible(page);
    await page.getByRole("button", { name: "车内与模拟" }).click();
    await page.getByRole("slider", { name: "车速" }).waitFor();
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 390);
  },
  { viewport: { width: 390, height: 844 }, locale: "zh-CN", colorScheme: "dark", hasTouch: true },
);

browserTest("a sentence that is too long is refused at the box, and stays there", async (page) => {
  await openCockpit(page, server);
  const box = page.getByLabel("Your message");
  await box.fill("a".repeat(2001));
  await box.press("Enter");
  assert.match(await page.getByRole("alert").innerText(), /2001 characters.*2000/);
  assert.equal((await box.inputValue()).length, 2001);
  assert.equal(await page.locator(".turn").count(), 0);
});
