import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve as absolute, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

const binary = absolute(process.env.GLOVEBOX_TEST_BINARY ?? "../target/debug/glovebox");

export interface ServerOptions {
  /** More arguments for `serve`. */
  args?: string[];
  /** Load the models. Without them the server starts at once, searches by words, and reports itself degraded. */
  models?: boolean;
}

/** `glovebox serve` on a free port and a temporary store. */
export class Server {
  url = "";
  readonly folder = mkdtempSync(join(tmpdir(), "glovebox-console-"));
  private process?: ChildProcess;
  private readonly env: NodeJS.ProcessEnv;

  constructor(private readonly options: ServerOptions = {}) {
    // The developer's own settings, such as an LLM, stay out.
    const inherited = Object.entries(process.env).filter(([name]) => !/^GLOVEBOX_(?!MODELS$)/.test(name));
    const noModels = { GLOVEBOX_MODELS: join(this.folder, "models"), GLOVEBOX_OFFLINE: "true" };
    this.env = {
      ...Object.fromEntries(inherited),
      ...(options.models ? {} : noModels),
      GLOVEBOX_DATA: join(this.folder, "data"),
    };
  }

  /** Returns when it is ready. After `kill`, it comes back on the same port and store. */
  async start() {
    const port = this.url ? new URL(this.url).port : "0";
    const pages = process.env.GLOVEBOX_TEST_DIST ? ["--console", process.env.GLOVEBOX_TEST_DIST] : [];
    const args = ["serve", "--port", port, ...pages, ...(this.options.args ?? [])];
    const child = spawn(binary, args, { env: this.env, stdio: ["ignore", "pipe", "pipe"] });
    this.process = child;
    this.url = await new Promise((resolve, reject) => {
      const log: string[] = [];
      createInterface(child.stderr).on("line", (line) => log.push(line));
      createInterface(child.stdout).on("line", (line) => {
        const url = /Listening on (http:\/\/[\d.:]+)/.exec(line)?.[1];
        if (url) resolve(url);
      });
      child.on("error", reject).on("close", () => reject(new Error(`${binary} ended:\n${log.join("\n")}`)));
    });
    const deadline = Date.now() + 300_000;
    while (!(await fetch(`${this.url}/ready`)).ok) {
      if (Date.now() > deadline) throw new Error("The server did not become ready");
      await sleep(100);
    }
  }

  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Runs another command on the same store, and gives its JSON. */
  async run<T>(...args: string[]): Promise<T> {
    const { stdout } = await promisify(execFile)(binary, [...args, "--json"], { env: this.env, cwd: this.folder });
    return JSON.parse(stdout);
  }

  /** Calls the API from outside the browser, to set a scene or to see what really happened. */
  async api<T>(path: string, body?: unknown, method = body === undefined ? "GET" : "POST"): Promise<T> {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(this.url + path, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${await response.text()}`);
    return response.json() as Promise<T>;
  }
}
