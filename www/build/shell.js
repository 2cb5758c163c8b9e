// Running other programs. Uses nothing from node_modules, since set-up needs it first.

import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
/** Where set-up puts a Rust toolchain when rustup can't supply the wasm target. */
export const spareToolchain = join(root, "target", "toolchain");

/** @type {<Options extends import("node:child_process").CommonSpawnOptions>(command: string, options: Options) => Options} */
function settle(command, options) {
  const bin = join(spareToolchain, "bin");
  const path = existsSync(bin) && { PATH: bin + delimiter + process.env.PATH };
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === "win32" && command === "npm";
  return { cwd: root, stdio: "inherit", shell, ...options, env: { ...process.env, ...path, ...options.env } };
}

/** @type {(command: string, args: string[], detail?: unknown) => Error} */
const failure = (command, args, detail) => new Error(`Failed: ${command} ${args.join(" ")}\n${detail ?? ""}`);

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export const attempt = (command, args, options = {}) => spawnSync(command, args, settle(command, options));

/**
 * Like `attempt`, but a failure throws.
 * @param {Parameters<typeof attempt>} call
 */
export function run(...call) {
  const result = attempt(...call);
  if (result.status !== 0) throw failure(call[0], call[1], result.error?.message ?? result.stderr);
  return String(result.stdout ?? "");
}

/**
 * Like `run`, while other work goes on.
 * @type {(command: string, args: string[], options?: import("node:child_process").SpawnOptions) => Promise<void>}
 */
export const start = (command, args, options = {}) =>
  new Promise((resolve, reject) => {
    spawn(command, args, settle(command, options))
      .on("error", (error) => reject(failure(command, args, error.message)))
      .on("close", (status) => (status === 0 ? resolve() : reject(failure(command, args))));
  });

/**
 * Starts a script from node_modules.
 * @param {string} script
 * @param {string[]} args
 */
export const startTool = (script, args) =>
  start(process.execPath, [join(root, "node_modules", script), ...args]);
