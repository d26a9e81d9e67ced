import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Api } from "../src/shared/api/types";
import { assertAccessible, suite } from "./harness";

const { server, browserTest } = suite({ args: ["--no-sample"] });

const QUESTION = "Which colour is the <b>carrier</b>?";

async function ingest(colour: string) {
  writeFileSync(join(server.folder, "rack.md"), `# Bike rack\n\nThe rack is ${colour}.\n`);
  return (await server.run<{ jobs: Api["Job"][] }>("ingest", "rack.md")).jobs[0]?.document_id;
}

browserTest(
  "a question is pinned to a quote, goes stale with the next version, and is removed",
  async (page) => {
    const id = await ingest("black");
    const button = (name: string) => page.getByRole("button", { name, exact: true });
    await page.goto(`/dashboard#/manuals/${id}`);
    await page.getByText("Not drawn yet").waitFor();
    await button("Pin a question").click();
    const dialog = page.getByRole("dialog");
    await dialog.getByRole("textbox", { name: "Question" }).fill(QUESTION);
    await dialog.getByLabel("Page in the file").fill("1");
    await dialog.getByRole("textbox", { name: "Quote" }).fill("The rack is pink.");
    await button("Pin").click();
    await dialog.getByText("has that quote").waitFor();
    await assertAccessible(page);
    await dialog.getByRole("textbox", { name: "Quote" }).fill("The rack is black.");
    await button("Pin").click();

    const pins = page.getByRole("table", { name: "Pins" });
    await pins.getByText(QUESTION).waitFor();
    await pins.locator("button.link").click();
    await dialog.locator("mark", { hasText: "The rack is black." }).waitFor();

    await ingest("green");
    await page.reload();
    await pins.getByText("Stale", { exact: true }).waitFor();
    await button("Remove the pin").click();
    await pins.waitFor({ state: "detached" });
    assert.deepEqual((await server.api<Api["FactSheet"]>(`/api/v1/documents/${id}/facts`)).pins, []);
  },
  { expectedErrors: [/status of (400|422)/] },
);
