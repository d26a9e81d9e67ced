import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import type { Api } from "../src/shared/api/types";
import { assertAccessible, suite } from "./harness";

const { server, browserTest } = suite();

const SCRIPT = "<script>alert(1)</script><img src=x onerror=alert(2)>";
const VIEWS = "overview sessions turns unanswered approvals audit manuals retrieval?q=tyre skills evaluations".split(
  " ",
);

const say = (text: string, id: string) =>
  server.api<Api["Envelope"]>("/api/v1/chat", { text, session_id: id, vehicle_id: id });
const state = async (id: string) =>
  (await server.api<Api["VehicleState"]>(`/api/v1/vehicle/state?vehicle_id=${id}`)).state;
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const rows = (page: Page) => page.locator("main tbody tr");

async function waitForCount(page: Page, count: number) {
  await page.locator(`main tbody tr:nth-child(${count}):last-child`).waitFor();
}

browserTest("the overview counts a turn that is said while it is open", async (page) => {
  await page.goto("/dashboard");
  await page.getByText("Serving, with parts missing").waitFor();
  await page.getByText("No turn in this period").first().waitFor();
  await say("Set the fan to 3", "live");
  const chart = page.locator("section", { hasText: "Turns by outcome" });
  await chart.getByText("Done 1").waitFor();
  await chart.locator("canvas").waitFor();
  await chart.getByText("As a table").click();
  assert.equal(await chart.locator("tbody td").last().textContent(), "1");
});

browserTest("a session leads to a trace and its waterfall, and a replay moves no car", async (page) => {
  const { trace_id } = await say("Turn up the volume", "trip");
  const before = await state("trip");
  await page.goto("/dashboard#/sessions");
  await page.getByRole("link", { name: "Turn up the volume" }).click();
  await page.getByRole("heading", { name: "Turns" }).waitFor();
  await waitForCount(page, 1);
  await page.getByRole("link", { name: "Turn up the volume" }).click();
  await page.getByText(trace_id, { exact: true }).waitFor();
  const spans = page.getByRole("list", { name: "Waterfall" }).locator("li > :first-child");
  assert.deepEqual(await spans.allTextContents(), ["Whole turn", "Plan", "Tools"]);

  await button(page, "Replay this turn").click();
  await page.getByText("The replay is the same as the original.").waitFor();
  const replies = await page
    .getByRole("row", { name: /^Reply/ })
    .locator("td")
    .allTextContents();
  assert.match(replies[0] ?? "", /volume/);
  assert.equal(replies[1], replies[0]);
  assert.deepEqual(await state("trip"), before);
});

browserTest("a turn marked as bad is found by its filter, and saved as a case with its label", async (page) => {
  const { trace_id } = await say("What is the weather like?", "bad");
  await page.goto(`/dashboard#/turns/${trace_id}`);
  await page.getByLabel("Expected outcome").selectOption("done");
  await button(page, "Mark as bad").click();
  await page.locator(".badge", { hasText: "Voted down" }).waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as a test case").click()]);
  assert.match(readFileSync(await download.path(), "utf8"), /"outcome":"done"/);

  await page.goto("/dashboard#/turns");
  for (const [filter, count] of [
    ["Voted down", 1],
    ["Failed", 0],
    ["Unknown", 1],
  ] as const) {
    await button(page, filter).click();
    await (count ? page.getByRole("link", { name: "weather" }) : page.getByText("No turn matches.")).waitFor();
    assert.equal(await rows(page).count(), count);
  }
  await page.reload();
  assert.equal(await button(page, "Unknown").getAttribute("aria-pressed"), "true");
});

browserTest("Enter saves a comment and leaves the driver's vote, which only its own button clears", async (page) => {
  const { trace_id } = await say("Set the fan to 2", "voted");
  const feedback = async () => (await server.api<Api["TurnTrace"]>(`/api/v1/traces/${trace_id}`)).feedback;
  await page.goto(`/dashboard#/turns/${trace_id}`);
  await page.getByLabel("Comment").fill("Fine");
  await server.api("/api/v1/feedback", { trace_id, vote: "up" });
  await page.keyboard.press("Enter");
  await button(page, "Clear “Voted up”").waitFor();
  assert.deepEqual(await feedback(), { trace_id, vote: "up", comment: "Fine", expected: null });
  await button(page, "Clear “Voted up”").click();
  await button(page, "Clear “Voted up”").waitFor({ state: "detached" });
  assert.deepEqual(await feedback(), { trace_id, vote: null, comment: "Fine", expected: null });
});

browserTest(
  "a case takes the labels as they stand, and a bad turn gives none without them",
  async (page) => {
    const { trace_id } = await say("Set the fan to 2", "labelled");
    const saved = async () => {
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        button(page, "Save as a test case").click(),
      ]);
      const { outcome, state } = JSON.parse(readFileSync(await download.path(), "utf8"));
      return { outcome, state };
    };
    await page.goto(`/dashboard#/turns/${trace_id}`);
    await page.getByLabel("Expected outcome").selectOption("refused");
    assert.deepEqual(await saved(), { outcome: "refused", state: undefined });

    await page.getByLabel("Expected outcome").selectOption("");
    await button(page, "Mark as bad").click();
    await button(page, "Clear “Voted down”").waitFor();
    await button(page, "Save as a test case").click();
    await page.getByText("No case was saved").waitFor();
    await page.getByLabel("Expected signals").fill("climate.fan=4; drive.mode=sport");
    assert.deepEqual(await saved(), { outcome: undefined, state: { "climate.fan": 4, "drive.mode": "sport" } });
  },
  { expectedErrors: [/status of 409/] },
);

browserTest("the replay of a reminder differs in nothing, and says what it left out", async (page) => {
  const { trace_id } = await say("Remind me in 10 minutes to stretch", "reminded");
  await page.goto(`/dashboard#/turns/${trace_id}`);
  await button(page, "Replay this turn").click();
  await page.getByText("The replay is the same as the original. It makes the same call.").waitFor();
  assert.match(await page.getByRole("row", { name: /^Outcome/ }).innerText(), /Done\s+Not compared/);
});

browserTest("a filter that is shown is applied", async (page) => {
  await say("Hello", "filtered");
  await page.goto("/dashboard#/turns");
  const vehicle = page.getByRole("textbox", { name: "Vehicle" });
  await vehicle.fill("filtered");
  await page.getByLabel("Outcome").click();
  await page.getByLabel("Outcome").selectOption("chat");
  await waitForCount(page, 1);
  assert.equal(new URL(page.url()).hash, "#/turns?vehicle_id=filtered&outcome=chat");
  await page.getByRole("textbox", { name: "User" }).fill("nobody");
  await button(page, "Clear").click();
  await button(page, "Clear").waitFor({ state: "detached" });
  assert.deepEqual(
    [await vehicle.inputValue(), await page.getByRole("textbox", { name: "User" }).inputValue()],
    ["", ""],
  );
});

browserTest("a long list comes a page at a time", async (page) => {
  for (let turn = 0; turn < 53; turn++) await say("Hello", "long");
  await page.goto("/dashboard#/turns?session_id=long");
  await waitForCount(page, 50);
  await button(page, "Show more").click();
  await waitForCount(page, 53);
  await button(page, "Show more").waitFor({ state: "detached" });
});

browserTest("a host's call runs once it is approved, and the audit says so", async (page) => {
  for (const name of ["set_trunk", "set_frunk"]) {
    await fetch(`${server.url}/mcp?vehicle_id=van`, {
      method: "POST",
      headers: { "Content-Type": "application/json", Accept: "application/json, text/event-stream" },
      body: JSON.stringify({
        jsonrpc: "2.0",
        id: 1,
        method: "tools/call",
        params: { name, arguments: { value: true } },
      }),
    });
  }
  await page.goto("/dashboard");
  await page.getByRole("link", { name: "Approvals 2" }).click();
  await rows(page).filter({ hasText: "set_frunk" }).getByRole("button", { name: "Decline" }).click();
  await page.getByText("set_frunk was declined").waitFor();
  await waitForCount(page, 1);
  // The second click of a double click, which now lands on the other call, must leave it waiting.
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await assertAccessible(page);
  await button(page, "Approve and run").click();
  await page.getByText("set_trunk has run").waitFor();
  const { trunk, frunk } = await state("van");
  assert.deepEqual([trunk, frunk], [true, false]);

  await page.getByRole("link", { name: "Audit log" }).click();
  await page.getByLabel("Event").selectOption("run");
  await page.getByRole("textbox", { name: "Vehicle" }).fill("van");
  await page.keyboard.press("Enter");
  await waitForCount(page, 1);
  assert.match(await rows(page).innerText(), /trunk false → true/);
  await page.getByLabel("Until").fill("2020-01-01T00:00");
  await button(page, "Filter").click();
  await page.getByText("No entry matches.").waitFor();
});

browserTest("what went unanswered is ranked, and a sentence with markup stays text everywhere", async (page) => {
  const text = `Where is the ${SCRIPT} kept?`;
  for (const car of ["a", "b", SCRIPT]) await say(text, car);
  await page.goto("/dashboard#/unanswered");
  await page.getByText("only equal wordings are grouped").waitFor();
  const first = page.locator(".topics > li").first();
  assert.match(await first.innerText(), /3 turns[\s\S]*3 vehicles/);
  await first.getByRole("link", { name: text }).click();
  await page.getByRole("heading", { name: text }).waitFor();
  await page.getByRole("link", { name: SCRIPT, exact: true }).first().click();
  await page.getByRole("link", { name: text }).waitFor();
  assert.equal(await page.locator("main script, main img").count(), 0);
});

browserTest("the links to a search keep the turn's car model", async (page) => {
  const text = "Which engine oil should I use?";
  const { trace_id } = await server.api<Api["Envelope"]>("/api/v1/chat", { text, model: "Tiago" });
  for (const [view, link] of [
    ["unanswered", page.locator(".topics > li", { hasText: text }).getByRole("link", { name: "See what" })],
    [`turns/${trace_id}`, page.getByRole("link", { name: "Search this again" })],
  ] as const) {
    await page.goto(`/dashboard#/${view}`);
    const [search] = await Promise.all([page.waitForRequest("**/retrieve"), link.click()]);
    assert.equal(search.postDataJSON().model, "Tiago");
    assert.equal(await page.getByLabel("Car model").inputValue(), "Tiago");
    await page.getByRole("heading", { name: "Reranked" }).waitFor();
  }
});

browserTest("a route that could not be used is named on its ranking", async (page) => {
  await page.goto("/dashboard#/retrieval?q=tyre+pressure");
  await page.locator("section", { hasText: "Fused" }).getByText("Without Vectors").waitFor();
});

browserTest("a route's own column is in its own order", async (page) => {
  await page.goto("/dashboard#/retrieval?q=How+much+can+the+roof+carry");
  const passages = page.locator("section", { hasText: "Words (BM25)" }).getByRole("listitem");
  await passages.first().waitFor();
  assert.deepEqual(
    (await passages.allInnerTexts()).map((text) => text.at(-1)),
    ["1", "2", "3", "4", "5"],
  );
});

browserTest("the catalog is searched in either language", async (page) => {
  await page.goto("/dashboard#/skills");
  for (const query of ["set_trunk", "后备箱 trunk"]) {
    await page.getByRole("searchbox").fill(query);
    await page.getByText(/^\d of \d{3} skills/).waitFor();
    assert.match(await rows(page).first().innerText(), /trunk[\s\S]*May need a yes/);
  }
});

browserTest("evaluations show their trend, and a run its failures", async (page) => {
  for (const fan of [5, 2]) {
    writeFileSync(join(server.folder, "own.csv"), `text,state\nplease set the fan to 5,climate.fan=${fan}\n`);
    await server.run("eval", "own.csv", "--tolerate", "1");
  }
  await page.goto("/dashboard#/evaluations");
  await page.locator("canvas").waitFor();
  assert.match(await rows(page).first().innerText(), /0 \/ 1\s+−100 pts\s+own/);
  await assertAccessible(page);
  await rows(page).first().getByRole("link").click();
  await page.getByRole("table", { name: "Failed cases: 1" }).getByText("please set the fan to 5").waitFor();
});

browserTest("what changed names a flipped case and a removed model", async (page) => {
  const path = join(server.folder, "rack.jsonl");
  writeFileSync(path, JSON.stringify({ id: "rack-load", text: "How much can the bike rack carry?", answer: "45 kg" }));
  for (const kilograms of [45, 60]) {
    writeFileSync(join(server.folder, "rack.md"), `# Bike rack\n\nThe bike rack carries at most ${kilograms} kg.\n`);
    await server.run("eval", "rack.jsonl", "--manual", "rack.md");
  }
  // This server has no model to take away, so the earlier run is given one.
  await page.route("**/api/v1/evaluations", async (route) => {
    const json = await (await route.fetch()).json();
    json.runs[1].target.hashes.reranker = "0123";
    await route.fulfill({ json });
  });
  await page.goto("/dashboard#/evaluations");
  await page.locator("canvas").waitFor();
  const latest = page.getByRole("table", { name: "Runs" }).locator("tbody tr").first();
  assert.match(await latest.innerText(), /corpus, reranker \(removed\)\s+Worse\s+rack-load/);
  await latest.getByRole("link").click();
  await page.getByRole("table", { name: "Flipped cases: 1 worse, 0 better" }).getByText("passes → fails").waitFor();
});

for (const [width, locale, colorScheme] of [
  [1440, "en-US", "light"],
  [390, "zh-CN", "dark"],
] as const) {
  browserTest(
    `every view is accessible and fits ${width} pixels, in ${locale} and ${colorScheme}`,
    async (page) => {
      for (const view of VIEWS) {
        await page.goto("about:blank");
        await page.goto(`/dashboard#/${view}`);
        await page.locator("main h1").waitFor();
        await page
          .getByText(/^(Loading|加载中)…$/)
          .last()
          .waitFor({ state: "detached" });
        assert.equal(await page.getByRole("alert").count(), 0, view);
        assert.equal(await page.evaluate("document.documentElement.scrollWidth"), width, view);
        await assertAccessible(page);
      }
    },
    { viewport: { width, height: 900 }, locale, colorScheme },
  );
}

browserTest("the keyboard opens a view, and lands on its heading", async (page) => {
  await page.goto("/dashboard");
  await page.getByRole("link", { name: "Overview" }).focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.locator("h1:focus", { hasText: "Sessions" }).waitFor();
});

// Last, since a first key closes the server for good.
browserTest(
  "a missing key and a dead server each say so",
  async (page) => {
    const { key } = await server.run<{ key: string }>("keys", "create", "--scopes", "chat,ingest,admin");
    await page.goto("/dashboard#/turns");
    await page.getByText("This server needs a key").waitFor();
    await button(page, "Enter a key").click();
    await page.getByRole("dialog").getByLabel("API key").fill(key);
    await page.keyboard.press("Enter");
    await waitForCount(page, 50);
    await server.kill();
    await button(page, "Refresh").click();
    await page.getByText("The server does not answer").waitFor();
    assert.equal(await rows(page).count(), 50);
  },
  { expectedErrors: [/status of 401/, /ERR_CONNECTION/] },
);
