import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

type Lock = { packages: Record<string, { version: string; dev?: boolean; devOptional?: boolean }> };

/** Writes `assets/licenses.txt`: the licence of each package that may be in the bundle, fonts too. */
export function licenses(): Plugin {
  return {
    name: "licenses",
    generateBundle() {
      const lock: Lock = JSON.parse(readFileSync("package-lock.json", "utf8"));
      const notices = Object.entries(lock.packages)
        .filter(([path, entry]) => path !== "" && !entry.dev && !entry.devOptional)
        .map(([path, { version }]) => {
          const file = readdirSync(path).find((name) => /^licen[cs]e/i.test(name));
          if (!file) throw new Error(`${path} has no licence file`);
          const text = readFileSync(`${path}/${file}`, "utf8").replaceAll("\r\n", "\n").trim();
          return `${path.replace("node_modules/", "")} ${version}\n\n${text}\n`;
        });
      this.emitFile({
        type: "asset",
        fileName: "assets/licenses.txt",
        source: notices.join(`\n${"-".repeat(80)}\n\n`),
      });
    },
  };
}
