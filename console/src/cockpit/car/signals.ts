import type { Api } from "../../shared/api/types";

export type Seat = Api["Seat"];
export const SEATS: Seat[] = ["driver", "passenger", "rear_left", "rear_right"];

const AMBIENT: Record<string, string> = {
  red: "#ff5a5a",
  orange: "#ff9a3d",
  yellow: "#ffd93d",
  green: "#46e08a",
  cyan: "#3fe0ee",
  blue: "#4f8dff",
  purple: "#b06bff",
  pink: "#ff7ac6",
};

/** The car's state, read leniently: another catalog may lack any signal. */
export class Signals {
  constructor(readonly values: Record<string, unknown> = {}) {}

  number(name: string): number {
    const value = this.values[name];
    return typeof value === "number" ? value : 0;
  }

  text(name: string): string {
    const value = this.values[name];
    return typeof value === "string" ? value : "";
  }

  list(name: string): string[] {
    const value = this.values[name];
    return Array.isArray(value) ? value.map(String) : [];
  }

  /** True, or a level above 0. */
  on(name: string): boolean {
    return Boolean(this.values[name]);
  }

  /** A percentage, from 0 to 1. */
  share(name: string): number {
    return this.number(name) / 100;
  }

  get headlights(): boolean {
    return this.on("light.low_beam") || this.on("light.high_beam");
  }

  get ambient(): { color: string; opacity: number } {
    const opacity = this.on("ambient.power") ? 0.55 + 0.45 * this.share("ambient.brightness") : 0;
    return { color: AMBIENT[this.text("ambient.color")] ?? "#f4f7ff", opacity };
  }
}

/** The style of a part that fades in. */
export const shown = (isShown: boolean) => ({ opacity: isShown ? 1 : 0 });
