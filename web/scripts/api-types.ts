/** Writes the API's types from the server's OpenAPI schema, or with --check fails if they are stale. */

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";

const target = new URL("../src/api/schema.d.ts", import.meta.url);
const schema = execFileSync("python", ["-m", "server.openapi"], {
  cwd: new URL("../..", import.meta.url),
  encoding: "utf8",
});
const types = astToString(await openapiTS(JSON.parse(schema), { defaultNonNullable: false }));
const text = `// Generated from the server's OpenAPI schema by \`npm run api-types\`.\n\n${types}`;

if (!process.argv.includes("--check")) {
  writeFileSync(target, text);
} else if (readFileSync(target, "utf8") !== text) {
  console.error("web/src/api/schema.d.ts is behind the API. Run `npm run api-types` in web/.");
  process.exit(1);
}
