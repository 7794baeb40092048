// Writes types/ from the API's documents and the sources' JSDoc. With --check, fails if it is stale.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import openapiTS, { astToString, COMMENT_HEADER } from "openapi-typescript";

const read = (path) => readFileSync(path, "utf8");
const contents = (folder) => readdirSync(folder).map((name) => [name, read(join(folder, name))]);

async function protocolTypes() {
  const [rest, socket] = ["openapi", "asyncapi"].map((name) =>
    JSON.parse(read(`../docs/${name}.json`)),
  );
  const schemas = { ...socket.components.schemas, ...rest.components.schemas };
  // An operator can add a language.
  delete schemas.LanguageCode.enum;
  const document = { ...rest, components: { ...rest.components, schemas } };
  const options = { rootTypes: true, rootTypesNoSchemaPrefix: true, defaultNonNullable: false };
  const types = astToString(await openapiTS(document, options));
  // An interface keeps its name, where an alias would be spelled out in every action's result.
  const states = /type (RoomView|PartyView) = (.*);/g;
  return COMMENT_HEADER + types.replace(states, "interface $1 extends Readonly<$2> {}");
}

const scratch = mkdtempSync(join(tmpdir(), "wordduel-types-"));
try {
  const protocol = await protocolTypes();
  const isCheck = process.argv.includes("--check");
  writeFileSync(join(scratch, "protocol.d.ts"), protocol);
  if (!isCheck) {
    rmSync("types", { recursive: true, force: true });
    cpSync(scratch, "types", { recursive: true }); // The sources import it.
  }
  execFileSync("tsc", ["--outDir", scratch], { stdio: "inherit" });
  if (!isCheck) cpSync(scratch, "types", { recursive: true });
  else if (!isDeepStrictEqual(contents(scratch), contents("types"))) {
    console.error("sdk/types is stale: run `make specs`.");
    process.exitCode = 1;
  }
} finally {
  rmSync(scratch, { recursive: true });
}
