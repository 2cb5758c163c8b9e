// Running other programs. Uses nothing from node_modules, since set-up needs it first.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Where set-up puts a Rust toolchain when rustup can't supply the wasm target. */
export const spareToolchain = join(root, "target", "toolchain");

function environment() {
  const bin = join(spareToolchain, "bin");
  return existsSync(bin) ? { ...process.env, PATH: bin + delimiter + process.env.PATH } : process.env;
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function attempt(command, args, options = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === "win32" && command === "npm";
  const env = { ...environment(), ...options.env };
  return spawnSync(command, args, { cwd: root, stdio: "inherit", shell, ...options, env });
}

/**
 * Like `attempt`, but a failure ends this process.
 * @param {Parameters<typeof attempt>} call
 */
export function run(...call) {
  const result = attempt(...call);
  if (result.status !== 0) {
    console.error(`Failed: ${call[0]} ${call[1].join(" ")}\n${result.error?.message ?? result.stderr ?? ""}`);
    process.exit(result.status ?? 1);
  }
  return String(result.stdout ?? "");
}

/**
 * Runs a script from node_modules.
 * @param {string} script
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function runTool(script, args, options) {
  return run(process.execPath, [fileURLToPath(import.meta.resolve(script)), ...args], options);
}
