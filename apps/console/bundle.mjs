// Bundles the console, and writes it as a C++ source file. Run it in the folder that holds `node_modules`.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, extname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const esbuild = createRequire(resolve("package.json"))("esbuild");
const source = (name) => fileURLToPath(new URL(`src/${name}`, import.meta.url));

const contentTypes = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
};

function stringLiteral(bytes) {
  const escape = (letter) => "\\" + letter.charCodeAt(0).toString(8).padStart(3, "0");
  return `"${bytes.toString("latin1").replace(/[^ -~]|["\\?]/g, escape)}"sv`;
}

function assetEntry(name, bytes) {
  const path = name === "index.html" ? "/" : `/${name}`;
  const digest = createHash("sha256").update(bytes).digest("hex").slice(0, 20);
  const texts = [path, contentTypes[extname(name)], `W/"${digest}"`].map((text) => Buffer.from(text));
  return `asset{${[...texts, bytes, gzipSync(bytes, { level: 9 })].map(stringLiteral).join(", ")}}`;
}

const { outputFiles } = await esbuild.build({
  entryPoints: { console: source("main.tsx") },
  nodePaths: [resolve("node_modules")],
  outdir: ".",
  bundle: true,
  minify: true,
  charset: "utf8",
  target: "es2022",
  write: false,
});

const entries = [
  ...outputFiles.map((file) => assetEntry(basename(file.path), Buffer.from(file.contents))),
  ...["index.html", "icon.svg"].map((name) => assetEntry(name, readFileSync(source(name)))),
];

writeFileSync(
  "assets.cpp",
  `#include "apps/console/assets.hpp"
std::span<const tickring::console::asset> tickring::console::assets() {
  using namespace std::string_view_literals;
  static constexpr asset all[] = {${entries.join(",\n")}};
  return all;
}
`,
);
