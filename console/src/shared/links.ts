const PATHS = { cockpit: "./", dashboard: "dashboard", docs: "docs" };
/** What the cockpit reads from its address. The other pages carry it, so that the way back leads to the same car. */
const CARRIED = ["vehicle", "user", "region"];

export type PageName = keyof typeof PATHS;
export const PAGES = Object.keys(PATHS) as PageName[];

export function pageLink(page: PageName): string {
  const carried = [...new URLSearchParams(location.search)].filter(([name]) => CARRIED.includes(name));
  return PATHS[page] + (carried.length > 0 ? `?${new URLSearchParams(carried)}` : "");
}
