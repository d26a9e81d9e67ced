import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import type { Api } from "../src/shared/api/types";
import { assertAccessible, suite } from "./harness";

const { server, browserTest } = suite({ models: true, args: ["--no-sample"] });

const QUESTION = "How much can the bike rack carry?";
const leaflet = (kilograms: number) =>
  `# Bike rack\n\nThe rack is black.\n\f## Load\n\nThe bike rack carries at most ${kilograms} kg.\n`;
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function choose(page: Page, name: string, text: string) {
  await page.goto("/dashboard#/manuals");
  await page.getByLabel("Drop files here").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

browserTest("a dropped manual gives its first answer, and a replay shows what it changed", async (page) => {
  const before = await server.api<Api["Envelope"]>("/api/v1/chat", { text: QUESTION });
  assert.equal(before.outcome, "unknown");
  await page.goto("/dashboard#/manuals");
  await page.getByText("There is no manual").waitFor();
  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], "rack.md"));
    return dragged;
  }, leaflet(45));
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.getByRole("article").getByText("Added").waitFor();
  assert.match(await page.getByRole("article").innerText(), /Pages\s+2[\s\S]*Passages\s+2\s+Vectors\s+2/);
  await page.getByRole("link", { name: "rack.md" }).waitFor();
  await assertAccessible(page);

  await page.getByRole("link", { name: "Ask about it in the cockpit" }).click();
  await page.getByRole("textbox").fill(QUESTION);
  await page.keyboard.press("Enter");
  await page.getByText("at most 45 kg").first().waitFor();

  await page.goto(`/dashboard#/turns/${before.trace_id}`);
  await button(page, "Replay this turn").click();
  const [then, now] = [0, 1].map((side) =>
    page
      .getByRole("row", { name: /^Reply Differs/ })
      .locator("td")
      .nth(side),
  );
  assert.equal(await then?.textContent(), before.answer);
  assert.match((await now?.textContent()) ?? "", /45 kg/);
});

browserTest("the playground ranks by each route, and opens a passage's page", async (page) => {
  await page.goto("/dashboard#/retrieval");
  await page.getByLabel("Question").fill(QUESTION);
  await page.keyboard.press("Enter");
  const column = (name: string) => page.locator("section", { has: page.getByRole("heading", { name }) });
  const best = (name: string) => column(name).getByRole("listitem").first();
  assert.match(await best("Words (BM25)").innerText(), /45 kg[\s\S]*BM25\s#1$/);
  assert.match(await best("Meaning (vectors)").innerText(), /45 kg[\s\S]*\d · Vectors\s#1$/);
  assert.match(await best("Fused").innerText(), /BM25\s#1 · Vectors\s#1$/);
  await best("Reranked").hover();
  await column("Words (BM25)").locator(".pointed", { hasText: "45 kg" }).waitFor();
  await best("Reranked").getByRole("button").click();
  await page.getByRole("dialog").locator("mark", { hasText: "45 kg" }).waitFor();
});

browserTest(
  "a next version is listed with the first, keeps its groups, and is deleted only after a yes",
  async (page) => {
    await page.goto("/dashboard#/manuals");
    await page.getByRole("link", { name: "rack.md" }).click();
    await page.getByLabel("Only keys in one of these groups").fill("workshop");
    await button(page, "Save").click();
    await page.getByText("Saved").waitFor();
    const cited = await server.api<Api["Envelope"]>("/api/v1/chat", { text: QUESTION });
    await choose(page, "rack.md", leaflet(60));
    await page.getByText("Next version", { exact: true }).waitFor();
    await page.reload();
    await page.getByText("Next version", { exact: true }).waitFor();
    await page.goto(`/dashboard#/turns/${cited.trace_id}`);
    await button(page, "Load").click();
    await page.getByRole("dialog").locator("mark", { hasText: "45 kg" }).waitFor();
    await page.goto("/dashboard#/manuals");
    await page.getByRole("row", { name: "rack.md workshop 2" }).getByRole("link").click();
    const first = page.locator("section", { hasText: "Version 1" }).getByRole("button", { name: "Download" });
    const [download] = await Promise.all([page.waitForEvent("download"), first.click()]);
    assert.equal(readFileSync(await download.path(), "utf8"), leaflet(45));

    const isStored = async () => JSON.stringify(await server.api("/api/v1/documents")).includes("rack.md");
    await button(page, "Delete").click();
    await assertAccessible(page);
    await button(page, "Keep it").click();
    assert.equal(await isStored(), true);
    await button(page, "Delete").click();
    await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
    await page.getByText("There is no manual").waitFor();
    assert.equal(await isStored(), false);
    assert.equal(await page.getByRole("article").count(), 0);
  },
);

browserTest("markup in a manual and in its file's name stays text", async (page) => {
  const [name, markup] = ["<script>alert(1)<img src=x onerror=alert(2)>.md", "<script>alert(3)</script>"];
  await choose(page, name, `# Gnome\n\nThe gnome's code word is \`${markup}\` on Sundays.\n`);
  await page.getByRole("article").getByText(name).waitFor();
  await page.getByRole("link", { name }).click();
  await page.getByRole("heading", { name }).waitFor();
  await button(page, "Read").click();
  await page.getByRole("dialog").getByText(markup).waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Try a search" }).click();
  await page.getByLabel("Question").fill("gnome code word");
  await page.keyboard.press("Enter");
  await page.getByText(markup).last().waitFor();
  assert.equal(await page.locator("main script, main img").count(), 0);
});

browserTest(
  "a file that is refused, and one that cannot be read, each say why",
  async (page) => {
    await choose(page, "empty.md", "");
    await page.getByText("the file is empty").waitFor();
    await choose(page, "letter.rtf", "{\\rtf1 Hello}");
    await page.getByRole("alert").filter({ hasText: "rich text" }).waitFor();
    await button(page, "Dismiss empty.md").click();
    assert.equal(await page.getByRole("article").count(), 1);
  },
  { expectedErrors: [/status of 422/] },
);

browserTest("where the API signs uploads, a large file goes to that address, and its progress shows", async (page) => {
  // Stand-ins for what only AWS has, and for a job that stays under way.
  const job = { job_id: "big", document_id: "d", name: "big.txt", status: "running" };
  const ticket = { ...job, url: `${server.url}/bucket`, headers: { "if-none-match": "*" } };
  await page.route("**/openapi.json", (route) => route.fulfill({ json: { paths: { "/api/v1/uploads": {} } } }));
  await page.route("**/api/v1/uploads", (route) => route.fulfill({ status: 202, json: ticket }));
  await page.route("**/bucket", (route) => route.fulfill());
  await page.route("**/jobs/big", (route) =>
    route.fulfill({ json: { ...job, progress: { indexed: 64, total: 256 } } }),
  );
  const [put] = await Promise.all([page.waitForRequest("**/bucket"), choose(page, "big.txt", "x".repeat(5 << 20))]);
  assert.deepEqual([put.method(), put.headers()["if-none-match"]], ["PUT", "*"]);
  await page.getByText("64 of 256 passages indexed").waitFor();
  assert.equal(await page.getByRole("progressbar").evaluate((bar: HTMLProgressElement) => bar.position), 0.25);
});

browserTest(
  "a rate is waited out, only the oldest open job is asked after, and its row outlasts a failing server",
  async (page) => {
    let sent = 0;
    const asked = new Set<string>();
    await page.route("**/api/v1/ingest", (route) =>
      sent++ === 0
        ? route.fulfill({ status: 429, headers: { "Retry-After": "1" }, json: { code: "rate_limited" } })
        : route.fulfill({ json: { job_id: `job${sent}`, name: `file ${sent}`, status: "queued" } }),
    );
    await page.route("**/jobs/*", (route) => {
      asked.add(route.request().url());
      return route.fulfill({ status: 503, json: { code: "store_unavailable", detail: "the store is down" } });
    });
    await page.goto("/dashboard#/manuals");
    const files = ["a", "b", "c"].map((name) => ({ name, mimeType: "text/plain", buffer: Buffer.from(name) }));
    await page.getByLabel("Drop files here").setInputFiles(files);
    await page.getByText("file 4").waitFor();
    await page.reload();
    await page.getByText("the store is down").waitFor();
    assert.equal(await page.getByRole("article").getByText("Queued").count(), 3);
    assert.deepEqual([...asked], [`${server.url}/api/v1/jobs/job2`]);
  },
  { expectedErrors: [/status of (429|503)/] },
);

browserTest("a job that was begun elsewhere is followed to its end", async (page) => {
  const body = new FormData();
  body.set("file", new File([leaflet(70)], "elsewhere.md"));
  const job = await (await fetch(`${server.url}/api/v1/ingest`, { method: "POST", body })).json();
  // As the list was a moment ago, since so small a file does not wait for the page.
  await page.route("**/api/v1/jobs", (route) => route.fulfill({ json: { jobs: [job] } }));
  await page.goto("/dashboard#/manuals");
  await page.getByRole("article").getByText("elsewhere.md Added").waitFor();
});

browserTest("a card ends though an older job hangs, and goes when its manual is deleted elsewhere", async (page) => {
  const hanging = { job_id: "hanging", document_id: "d", name: "hanging.md", status: "queued" };
  await page.route("**/api/v1/jobs", (route) => route.fulfill({ json: { jobs: [hanging] } }));
  await page.route("**/jobs/hanging", (route) => route.fulfill({ json: hanging }));
  await page.goto("/dashboard#/manuals");
  await page.getByText("hanging.md Queued").waitFor();
  await choose(page, "quick.md", leaflet(10));
  await page.getByText("quick.md Added").waitFor();
  const id = (await page.getByRole("link", { name: "quick.md" }).getAttribute("href"))?.split("/").at(-1) ?? "";
  await server.run("docs", "rm", id);
  await page.reload();
  await page.getByText("quick.md Added").waitFor({ state: "detached" });
  await page.getByText("hanging.md Queued").waitFor();
});

browserTest(
  "a manual's page takes its next version under any file name, and its reader jumps to a page",
  async (page) => {
    writeFileSync(join(server.folder, "roof.md"), leaflet(45));
    await server.run("ingest", "roof.md", "--model", "E1");
    await page.goto("/dashboard#/manuals");
    await page.getByRole("link", { name: "roof.md" }).click();
    const file = { name: "roof (2).md", mimeType: "text/plain", buffer: Buffer.from(leaflet(80)) };
    await page.getByLabel("Upload a new version").setInputFiles(file);
    await page.locator("section", { hasText: "Version 2" }).getByText("In use").waitFor();
    await button(page, "Read").click();
    await page.getByText("The rack is black").waitFor();
    await page.getByLabel("Go to page").fill("2");
    await page.keyboard.press("Enter");
    await page.getByRole("dialog").getByText("at most 80 kg").waitFor();
  },
);

browserTest(
  "an upload that loses most of the text is held until it is decided, and can be rolled back",
  async (page) => {
    const whole = leaflet(45) + "Tighten each strap before you set off, and again after an hour.\n\n".repeat(60);
    const manual = async () =>
      (await server.api<Api["Documents"]>("/api/v1/documents")).documents.find(({ name }) => name === "straps.md");
    const card = page.getByRole("article").filter({ hasText: "straps.md Held" });
    await choose(page, "straps.md", whole);
    await page.getByText("straps.md Added").waitFor();
    const { sha256 } = (await manual()) ?? {};
    await choose(page, "straps.md", "Please sign in.");
    assert.match(await card.innerText(), /would lose most.*Please sign in/s);
    assert.equal(await card.locator(".badge.good").count(), 0);
    await assertAccessible(page);
    await button(page, "Discard").click();
    await card.waitFor({ state: "detached" });
    assert.deepEqual([(await manual())?.version, (await manual())?.held], [1, null]);

    await choose(page, "straps.md", "Please sign in.");
    await page.getByRole("row", { name: "straps.md An upload is held" }).getByRole("link").click();
    await page.getByRole("heading", { name: "straps.md" }).waitFor();
    await button(page, "Accept and publish").click();
    await page.locator("section", { hasText: "Version 2" }).getByText("In use").waitFor();
    await button(page, "Roll back").click();
    await page.getByRole("dialog").getByRole("button", { name: "Roll back" }).click();
    const third = page.locator("section", { hasText: "Version 3" });
    assert.match(await third.innerText(), /In use.*Rolled back to\s+Version 1/s);
    assert.equal((await manual())?.sha256, sha256);
  },
);

// Last, since a first key closes the server for good.
browserTest(
  "a key outside a manual's groups is told why it cannot read it",
  async (page) => {
    writeFileSync(join(server.folder, "workshop.md"), leaflet(45));
    await server.run("ingest", "workshop.md", "--groups", "workshop");
    const { key } = await server.run<{ key: string }>("keys", "create", "--scopes", "chat,ingest,admin");
    await page.addInitScript((key) => sessionStorage.setItem("glovebox.key", JSON.stringify(key)), key);
    await page.goto("/dashboard#/manuals");
    await page.getByRole("link", { name: "workshop.md" }).click();
    await page.getByText("It is limited to workshop.").waitFor();
    await page.getByLabel("Only keys in one of these groups").fill("");
    await button(page, "Save").click();
    await page.getByText("It is limited to workshop.").waitFor({ state: "detached" });
  },
  { expectedErrors: [/status of 404/] },
);

browserTest("the cards go with their key", async (page) => {
  const newKey = async (tenant: string) =>
    (await server.run<{ key: string }>("keys", "create", "--scopes", "ingest,admin", "--tenant", tenant)).key;
  await page.addInitScript((key) => sessionStorage.setItem("glovebox.key", JSON.stringify(key)), await newKey("a"));
  await choose(page, "letter.rtf", "{\\rtf1 Hello}");
  await page.getByText("letter.rtf Failed").waitFor();
  await button(page, "API key").click();
  await page
    .getByRole("dialog")
    .getByLabel("API key")
    .fill(await newKey("b"));
  await page.keyboard.press("Enter");
  await page.getByRole("article").waitFor({ state: "detached" });
});
