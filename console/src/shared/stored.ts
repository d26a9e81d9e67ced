import { effect, type Signal, signal } from "@preact/signals";

/**
 * A signal that outlives a reload. What `isValid` rejects is ignored, and where the browser forbids storage or has
 * no room, the value lasts as long as the page.
 */
export function stored<T>(
  name: string,
  initial: T,
  isValid: (value: unknown) => boolean,
  area: "localStorage" | "sessionStorage" = "localStorage",
): Signal<T> {
  const item = `glovebox.${name}`;
  const value = signal(initial);
  const read = () => {
    try {
      const found: unknown = JSON.parse(window[area].getItem(item) ?? "");
      if (isValid(found)) value.value = found as T;
    } catch {
      // Nothing readable was kept.
    }
  };
  read();
  // A consent or a key that is withdrawn in one tab is withdrawn in all.
  addEventListener("storage", ({ key }) => key === item && read());
  effect(() => {
    const json = JSON.stringify(value.value);
    try {
      window[area].setItem(item, json);
    } catch {
      // See above.
    }
  });
  return value;
}

export const isText = (value: unknown): value is string => typeof value === "string";
