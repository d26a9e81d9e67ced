import type { Locator, Page } from "playwright-core";
import type { Api } from "../../src/shared/api/types";
import type { Server } from "./server";

let cars = 0;

/** Opens the cockpit on a car of its own, and gives a way to ask the server for that car's state. */
export async function openCockpit(page: Page, server: Server, more = "") {
  const vehicle = `car-${++cars}`;
  const path = `/api/v1/vehicle/state?vehicle_id=${vehicle}`;
  await page.goto(`/?vehicle=${vehicle}${more}`);
  await page.locator(".speedometer").waitFor();
  return {
    state: async () => (await server.api<Api["VehicleState"]>(path)).state,
    calls: async () => (await server.api<Api["VehicleState"]>(path)).call_counts,
    set: (signals: Record<string, unknown>) => server.api(path, signals, "PATCH"),
  };
}

/** Does what starts a turn, and gives that turn once it has its reply or its problem. */
export async function turnAfter(page: Page, start: () => Promise<unknown>): Promise<Locator> {
  const turn = page.locator(".turn").nth(await page.locator(".turn").count());
  await start();
  await turn.locator(".reply-foot, .notice").waitFor();
  await page.locator(".composer[data-busy=false]").waitFor();
  return turn;
}

export function say(page: Page, text: string): Promise<Locator> {
  return turnAfter(page, async () => {
    await page.locator(".composer input").fill(text);
    await page.keyboard.press("Enter");
  });
}

export function press(page: Page, name: string | RegExp): Promise<Locator> {
  return turnAfter(page, () => page.getByRole("button", { name, exact: true }).click());
}

/** A property of a part of the drawn car, as the browser has computed it. */
export function drawn(page: Page, part: string, property: string): Promise<string> {
  return page
    .locator(`[data-part="${part}"]`)
    .evaluate((node, name) => getComputedStyle(node).getPropertyValue(name), property);
}
