// Types the API from the snapshot of `/openapi.json` that the Rust tests keep current, so that the two cannot drift.
import { readFileSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";

const snapshot = readFileSync("../cli/tests/binary/snapshots/binary__api__the_api_is_as_published.snap", "utf8");
const description = JSON.parse(snapshot.slice(snapshot.indexOf("\n{")));
const types = await openapiTS(description, { emptyObjectsUnknown: true, defaultNonNullable: false });
writeFileSync("src/shared/api/schema.d.ts", astToString(types));
