// The packages, installed as a stranger would: in empty folders outside the checkout.
// The git installs take the last commit, not the working tree.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root, run } from "../../www/build/shell.js";
import { serve } from "../../www/build/test-server.js";
import { SMALL, SMALL_CODE } from "../../www/test/support/boards.js";
import { open, press, says } from "../../www/test/support/browser.js";

const GIT_URL = pathToFileURL(root).href.replace(/\/$/, "");
/** The crate itself is built afresh, but its dependencies needn't be. */
const SHARING_DEPENDENCIES = { ...process.env, CARGO_TARGET_DIR: join(root, "target") };
const SOLVE = `import { init, answer } from "marble-escape"; await init(); console.log(answer("${SMALL_CODE}", 15644));`;

function project(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "marble-"));
  for (const [name, text] of Object.entries({ "package.json": '{ "type": "module" }', ...files }))
    writeFileSync(join(cwd, name), text);
  return {
    cwd,
    exec: (command, args, options) =>
      execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe", ...options }),
  };
}

const packed = project();
packed.exec("npm", ["pack", "--ignore-scripts", "--pack-destination", packed.cwd], { cwd: root });
const tarball = join(
  packed.cwd,
  readdirSync(packed.cwd).find((name) => name.endsWith(".tgz")),
);

test("the tarball solves a board in Node, with no Rust on the PATH", () => {
  const { exec } = project({ "solve.js": SOLVE });
  const hasRust = (folder) => ["cargo", "rustc"].some((name) => existsSync(join(folder, name)));
  const env = {
    ...process.env,
    PATH: process.env.PATH.split(delimiter)
      .filter((folder) => !hasRust(folder))
      .join(delimiter),
  };
  exec("npm", ["install", tarball], { env });
  assert.equal(exec("node", ["solve.js"], { env }), "2\nDR\n");
});

test("the tarball works in a Vite page, and type-checks in strict TypeScript", async (context) => {
  const { cwd, exec } = project({
    "index.html": `<marble-escape board="${SMALL_CODE}"></marble-escape><output></output><script type="module" src="main.ts"></script>`,
    "main.ts": `
      import { BoardError, init, parse, solve, tilt } from "marble-escape";
      import "marble-escape/element";
      init().then(() => {
        const solution = solve(parse("${SMALL_CODE}"), { limit: 10 });
        if (solution.status === "solved") document.querySelector("output")!.textContent = solution.moves.toLowerCase();
      });
      document.querySelector("marble-escape")!.addEventListener("step", ({ detail }) => detail.step.toFixed());
      export const lineOf = (error: unknown) => error instanceof BoardError && error.line;
      // @ts-expect-error: not a direction
      export const wrong = () => tilt("", "left");`,
  });
  exec("npm", ["install", tarball, "vite@7", "typescript@5"]);
  for (const [module, resolution] of [
    ["nodenext", "nodenext"],
    ["esnext", "bundler"],
    ["commonjs", "node10"],
  ]) {
    exec("npx", [
      "tsc",
      "--strict",
      "--noEmit",
      "--target",
      "es2022",
      "--module",
      module,
      "--moduleResolution",
      resolution,
      "main.ts",
    ]);
  }
  exec("npx", ["vite", "build", "--base", "./"]);
  const server = await serve(join(cwd, "dist"));
  context.after(server.close);
  const page = await open(server.url);
  await says(page, "output", "dr");
  await says(page, ".headline strong", "Solved in 2 tilts");
});

test("in React, the element type-checks and runs", async (context) => {
  const { cwd, exec } = project({
    "index.html": '<main></main><script type="module" src="main.tsx"></script>',
    "tsconfig.json":
      '{ "compilerOptions": { "strict": true, "noEmit": true, "jsx": "react-jsx", "target": "es2022", "module": "preserve" } }',
    "main.tsx": `
      import { createRoot } from "react-dom/client";
      import "marble-escape/element";
      createRoot(document.querySelector("main")!).render(<marble-escape board="${SMALL_CODE}" moves="DR" speed="2" />);
      // @ts-expect-error: not a mode
      export const wrong = <marble-escape mode="fly" />;`,
  });
  exec("npm", [
    "install",
    tarball,
    "vite@7",
    "typescript@5",
    "react@19",
    "react-dom@19",
    "@types/react@19",
    "@types/react-dom@19",
  ]);
  exec("npx", ["tsc"]);
  exec("npx", ["vite", "build", "--base", "./"]);
  assert.equal(exec("node", ["-p", 'require("marble-escape/package.json").name']), "marble-escape\n");
  const server = await serve(join(cwd, "dist"));
  context.after(server.close);
  await says(await open(server.url), ".headline strong", "Optimal: wins in 2 tilts");
});

test("a Docusaurus site with the remark plugin shows each picture before its script, and then plays", async (context) => {
  const { cwd, exec } = project({
    "package.json": "{}",
    "docusaurus.config.mjs": `import marble from "marble-escape/remark";
      export default { title: "Blog", url: "https://example.com", baseUrl: "/blog/", presets: [["classic", {
        blog: false, pages: false, docs: { path: ".", include: ["post.md"], routeBasePath: "/", remarkPlugins: [marble] },
      }]] };`,
    "post.md": `---\nslug: /\n---\n\n# Post\n\n${readFileSync(join(root, "www/test/released/blocks-1.md"))}`,
  });
  const docusaurus = ["@docusaurus/core@3", "@docusaurus/preset-classic@3", "react@19", "react-dom@19"];
  exec("npm", ["install", tarball, ...docusaurus]);
  exec("npx", ["docusaurus", "build"]);
  const server = await serve(join(cwd, "build"), "/blog");
  context.after(server.close);
  const plain = await open(server.url, { javaScriptEnabled: false });
  assert.equal(await plain.locator(".markdown img:visible").count(), 6);
  const page = await open(server.url);
  await says(page, ".headline strong", "Who steps back?");
  await press(page, "Step back");
  await says(page, ".sentence", /rolls alone/);
});

test("a git URL installs, and solves a board in Node", () => {
  const { exec } = project({ "solve.js": SOLVE });
  exec("npm", ["install", `git+${GIT_URL}`], { env: SHARING_DEPENDENCIES });
  assert.equal(exec("node", ["solve.js"]), "2\nDR\n");
});

test("cargo package verifies, and cargo install gives the command from a git URL and from a path", () => {
  run("cargo", [
    "package",
    "--quiet",
    "--locked",
    "--allow-dirty",
    // Cargo remembers this version's crates by their folder, and would verify against an earlier run's.
    "--target-dir",
    project().cwd,
    "--workspace",
    "--exclude",
    "bindgen",
    "--exclude",
    "marble-escape-wasm",
  ]);
  for (const source of [
    ["--git", GIT_URL, "marble-escape"],
    ["--path", join(root, "crate")],
  ]) {
    const { cwd, exec } = project();
    exec("cargo", ["install", "--debug", "--locked", "--root", cwd, ...source], {
      env: SHARING_DEPENDENCIES,
    });
    assert.equal(exec(join(cwd, "bin/marble-escape"), [], { input: SMALL }), "2\n");
  }
});

test("the library works as docs/api.md gives it, without the command line", () => {
  const { exec } = project({
    "Cargo.toml": `[package]\nname = "user"\nedition = "2024"\n[[bin]]\nname = "user"\npath = "main.rs"\n[dependencies]
marble-escape = { git = "${GIT_URL}", default-features = false, features = ["fast"] }`,
    "main.rs": `use marble_escape::*;
fn main() { print!("{}", answer(&parse("${SMALL_CODE}").unwrap().board, Problem::P15644).unwrap()) }`,
  });
  assert.equal(exec("cargo", ["run", "--quiet"], { env: SHARING_DEPENDENCIES }), "2\nDR");
});
