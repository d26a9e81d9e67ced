import assert from "node:assert/strict";
import { suite } from "./harness";

const { browserTest } = suite();

browserTest("the language and the theme are kept from page to page", async (page) => {
  await page.goto("/");
  await page.getByRole("button", { name: "Switch to the dark theme" }).click();
  await page.getByRole("button", { name: "中文", exact: true }).click();
  await page.getByRole("link", { name: "运营台", exact: true }).click();
  await page.locator("nav [aria-current=page]", { hasText: "运营台" }).waitFor();
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  assert.equal(await page.locator("html").getAttribute("lang"), "zh-CN");
});

browserTest("the way back to the cockpit leads to the same car and speaker", async (page) => {
  const search = "?vehicle=van&user=ana&region=GB";
  await page.goto(`/${search}`);
  await page.getByRole("link", { name: "Dashboard" }).click();
  await page.getByRole("link", { name: "Turns" }).click();
  await page.getByRole("button", { name: "Failed" }).click();
  await page.getByRole("link", { name: "API", exact: true }).click();
  await page.getByRole("link", { name: "Cockpit" }).click();
  await page.locator(".speedometer").waitFor();
  assert.equal(new URL(page.url()).search, search);
});
