import type { components } from "./schema";

/** The API's types by their names in `/openapi.json`. `npm run types` generates them. */
export type Api = components["schemas"];
