// Fails if the SDK outgrows its budget. That counts what an app's bundler would ship, so comments
// and long names cost nothing.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const BUDGET_BYTES = 15_000;

const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
const entries = Object.values(exports).flatMap((entry) => entry.default ?? []);
const contents = entries.map((path, index) => `export * as entry${index} from "${path}";`).join("");
const { outputFiles } = buildSync({
  stdin: { contents, resolveDir: "." },
  bundle: true,
  format: "esm",
  minify: true,
  write: false,
});
const bytes = gzipSync(outputFiles[0].contents).length;

console.log(
  `The SDK's ${entries.length} entries, minified and gzipped: ${bytes} of ${BUDGET_BYTES} bytes`,
);
if (bytes > BUDGET_BYTES) process.exitCode = 1;
