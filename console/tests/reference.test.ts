import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { Api } from "../src/shared/api/types";
import { suite } from "./harness";

const { server, browserTest } = suite();

async function open(page: Page, id: string) {
  await page.goto(`/docs#${id}`);
  const route = page.locator(`#${id}`);
  const send = async (status: number) => {
    await Promise.all([page.waitForResponse(/api/), route.getByRole("button", { name: "Send" }).click()]);
    await route.getByRole("status").getByText(`${status} ·`).waitFor();
    return (await route.locator("pre").first().textContent()) ?? "";
  };
  return { route, send };
}

browserTest("every operation is listed and opens, and a search narrows them", async (page) => {
  const { paths } = await server.api<{ paths: Record<string, object> }>("/openapi.json");
  const count = Object.values(paths).flatMap(Object.keys).length;
  await page.goto("/docs");
  await page.getByText(`${count} routes`).waitFor();
  await page.evaluate(`document.querySelectorAll(".route").forEach((route) => { route.open = true; })`);
  await page
    .locator(".try")
    .nth(count - 1)
    .waitFor();
  await page.getByRole("searchbox").fill("post replay");
  await page.getByText("1 route", { exact: true }).waitFor();
  await page.getByText("Needs a key with the scope admin").waitFor();
  await page.locator(".fields summary", { hasText: "original" }).click();
  await page.getByText("at most 600 characters").waitFor();
});

browserTest("the example turn moves the car, and a stream shows its events as text", async (page) => {
  const turn = await open(page, "post-api-v1-chat");
  assert.equal(JSON.parse(await turn.send(200)).outcome, "needs_confirmation");
  await turn.route.getByLabel("Request body").fill('{"text": "Yes", "session_id": "trip", "vehicle_id": "car-1"}');
  await turn.send(200);
  const { state } = await server.api<Api["VehicleState"]>("/api/v1/vehicle/state?vehicle_id=car-1");
  assert.equal(state.trunk, true);

  const { route, send } = await open(page, "post-api-v1-chat-stream");
  await route.getByLabel("stages").selectOption("true");
  await route.getByLabel("Request body").fill(`{"text": "Where's the <script>alert(1)</script>?"}`);
  assert.match(await send(200), /event: stage[\s\S]*<script>alert[\s\S]*event: done/);
  await route.getByText("As a curl command").click();
  assert.match(await route.locator("pre").last().innerText(), /stream\?stages=true'[\s\S]*Where'\\''s/);
});

browserTest(
  "a file is sent as a form, a path takes its id, and a problem is shown as it came",
  async (page) => {
    const ingest = await open(page, "post-api-v1-ingest");
    const file = { name: "note.md", mimeType: "text/markdown", buffer: Buffer.from("# Note\n\nIt is short.") };
    await ingest.route.getByLabel("file", { exact: true }).setInputFiles(file);
    const { job_id } = JSON.parse(await ingest.send(202));
    const { route, send } = await open(page, "get-api-v1-jobs-id");
    await route.getByLabel("id").fill(job_id);
    assert.equal(JSON.parse(await send(200)).name, "note.md");
    await route.getByLabel("id").fill("no/such");
    assert.equal(JSON.parse(await send(404)).code, "job_not_found");
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 390);
  },
  { expectedErrors: [/status of 404/], viewport: { width: 390, height: 844 }, colorScheme: "dark" },
);

browserTest(
  "the key is sent, and is never written into the curl command",
  async (page) => {
    const { key } = await server.run<{ key: string }>("keys", "create", "--scopes", "admin");
    const { route, send } = await open(page, "get-api-v1-stats");
    await route.getByLabel("minutes").fill("5");
    await send(401);
    await route.getByRole("button", { name: "Enter a key" }).click();
    await page.getByRole("dialog").getByLabel("API key").fill(key);
    await page.keyboard.press("Enter");
    assert.equal(JSON.parse(await send(200)).minutes, 5);
    const command = (await route.locator("pre").last().textContent()) ?? "";
    assert.ok(command.includes("X-API-Key: $") && !command.includes(key), command);
    await route.getByText("As a curl command").click();
    await route.getByText("$key stands for your API key").waitFor();
  },
  { expectedErrors: [/status of 401/] },
);
