// The place on the dashboard, as `#/view/id?filter=value`: so each view, trace and filter can be linked to.
import { signal } from "@preact/signals";

export type Query = Record<string, string | undefined>;

function read() {
  const [, view = "", id = "", search = ""] = /^#\/([^/?]*)\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  const query: Query = Object.fromEntries(new URLSearchParams(search));
  // Decodes as a query does, which never throws on a mangled link.
  return { view, id: new URLSearchParams(`id=${id}`).get("id") ?? "", query };
}

export const route = signal(read());
addEventListener("hashchange", () => {
  route.value = read();
});

export function href(view: string, id = "", query: Query = {}): string {
  const filled = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
  const search = String(new URLSearchParams(filled));
  return `#/${view}${id && `/${encodeURIComponent(id)}`}${search && `?${search}`}`;
}

/** Changes some of the present view's filters, and adds no step to the history. */
export function refine(changes: Query) {
  const { view, id, query } = route.peek();
  history.replaceState(null, "", location.pathname + location.search + href(view, id, { ...query, ...changes }));
  route.value = read();
}
