// As much of OpenAPI 3.1 as the server's description uses.

export interface Schema {
  $ref?: string;
  type?: string | string[];
  format?: string;
  description?: string;
  enum?: unknown[];
  default?: unknown;
  example?: unknown;
  examples?: unknown[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
  items?: Schema;
  allOf?: Schema[];
  oneOf?: Schema[];
  minimum?: number;
  maximum?: number;
  maxLength?: number;
}

export interface Parameter {
  name: string;
  in: "path" | "query" | "header";
  description?: string;
  required?: boolean;
  schema: Schema;
}

export interface Payload {
  description?: string;
  content?: Record<string, { schema?: Schema; example?: unknown }>;
}

interface Described {
  summary?: string;
  description?: string;
  tags?: string[];
  parameters?: Parameter[];
  requestBody?: Payload;
  responses: Record<string, Payload>;
  security?: Record<string, string[]>[];
}

export interface Description {
  info: { version: string; description?: string };
  paths: Record<string, Record<string, Described>>;
  components: { schemas: Record<string, Schema> };
}

export interface Operation extends Described {
  /** For a link, such as `post-api-v1-chat`. */
  id: string;
  method: string;
  path: string;
  /** Its schemas are resolved against this. */
  api: Description;
}

export function operations(api: Description): Operation[] {
  return Object.entries(api.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, described]) => ({
      ...described,
      id: `${method}${path}`.replace(/[{}]/g, "").replace(/\W/g, "-"),
      method: method.toUpperCase(),
      path,
      api,
    })),
  );
}

export interface Resolved extends Schema {
  /** That of the component which it refers to. */
  name?: string;
  type?: string;
  isNullable?: boolean;
}

/** Follows a reference, merges `allOf`, and takes "or null" out of the type. Its fields stay as they are. */
export function resolve(api: Description, schema: Schema): Resolved {
  const { $ref, allOf, oneOf, type, ...own } = schema;
  if ($ref) {
    const name = $ref.slice($ref.lastIndexOf("/") + 1);
    return { ...resolve(api, api.components.schemas[name] ?? {}), ...own, name };
  }
  if (allOf) {
    const parts = allOf.map((part) => resolve(api, part));
    const properties = Object.fromEntries(parts.flatMap((part) => Object.entries(part.properties ?? {})));
    return { ...own, type: "object", properties, required: parts.flatMap((part) => part.required ?? []) };
  }
  if (oneOf) {
    const others = oneOf.filter((part) => part.type !== "null");
    const inner = others.length === 1 && others[0] ? resolve(api, others[0]) : { oneOf: others };
    return { ...inner, ...own, isNullable: others.length < oneOf.length };
  }
  const types = [type ?? []].flat();
  return {
    ...own,
    type: types.filter((one) => one !== "null").join(" | ") || undefined,
    isNullable: types.includes("null"),
  };
}

/** The least value that the schema takes: its required fields, with their examples. */
export function example(api: Description, schema: Schema): unknown {
  const resolved = resolve(api, schema);
  const given = resolved.example ?? resolved.examples?.[0] ?? resolved.default ?? resolved.enum?.[0];
  if (given !== undefined) return given;
  const fields = (resolved.required ?? []).map((name) => [name, example(api, resolved.properties?.[name] ?? {})]);
  const blanks: Record<string, unknown> = { string: "", boolean: false, array: [], integer: 0, number: 0 };
  return blanks[resolved.type ?? ""] ?? Object.fromEntries(fields);
}

/** The first media type of a request or a response. */
export function media(payload?: Payload) {
  const [type, content] = Object.entries(payload?.content ?? {})[0] ?? [];
  return { type, ...content };
}
