// Writes the types of the API's replies, for the type checker. The bundle does not need them.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { load } from "js-yaml";
import openapiTypes, { astToString } from "openapi-typescript";

const here = (path) => new URL(path, import.meta.url);

const description = load(readFileSync(here("../api/openapi.yaml"), "utf8"));
const types = await openapiTypes(description, {
  // The description refers to jobs.schema.json, which the server offers beside it. So it is read as if it
  // lay in that file's folder.
  cwd: here("../../docs/openapi.yaml"),
  // A reply leaves out a key that is at its default.
  defaultNonNullable: false,
});

// The generator's own short names would confuse the reply `Job` with the document's `job`.
const shortNames = Object.keys(description.components.schemas).map(
  (name) => `export type ${name} = components["schemas"]["${name}"];\n`,
);

mkdirSync(here("generated"), { recursive: true });
writeFileSync(here("generated/api-types.d.ts"), astToString(types) + shortNames.join(""));
