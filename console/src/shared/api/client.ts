import { apiKey } from "./key";

/** A problem document, or with status 0 and the code `unreachable`, no reply at all. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(detail);
  }

  static from(error: unknown): ApiError {
    if (error instanceof ApiError) return error;
    return new ApiError(0, "unreachable", error instanceof Error ? error.message : String(error));
  }
}

export interface Options {
  method?: string;
  query?: Record<string, string | number | boolean | null | undefined>;
  /** Sent as JSON, unless it is a form. */
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  /** Statuses besides 2xx whose reply the caller reads itself. */
  accept?: number[];
}

/** A path of the API under the page's own prefix, such as API Gateway's stage. */
export function apiUrl(path: string): URL {
  return new URL(path.replace(/^\//, ""), document.baseURI);
}

/** Sends the key, and throws an `ApiError` for all that is no success. */
export async function request(path: string, options: Options = {}): Promise<Response> {
  const url = apiUrl(path);
  // Some paths come from replies, and the key is for this server alone.
  if (url.origin !== location.origin) throw new ApiError(400, "foreign_url", `${url.origin} is another host`);
  for (const [name, value] of Object.entries(options.query ?? {})) {
    if (value != null && value !== "") url.searchParams.set(name, String(value));
  }
  const headers = new Headers(options.headers);
  if (apiKey.peek()) headers.set("X-API-Key", apiKey.peek());
  let body: FormData | string | undefined;
  if (options.body instanceof FormData) {
    body = options.body;
  } else if (options.body !== undefined) {
    body = JSON.stringify(options.body);
    headers.set("Content-Type", "application/json");
  }
  const method = options.method ?? (body === undefined ? "GET" : "POST");
  const response = await fetch(url, { method, headers, body, signal: options.signal }).catch((error) => {
    throw ApiError.from(error);
  });
  if (response.ok || options.accept?.includes(response.status)) return response;
  // A proxy in between may answer with something else than a problem document.
  const problem: { code?: string; detail?: string } | null = await response.json().catch(() => null);
  const code = problem?.code ?? (response.status >= 502 ? "unreachable" : "unknown");
  const retryAfter = Number(response.headers.get("Retry-After")) || undefined;
  throw new ApiError(response.status, code, problem?.detail ?? `HTTP ${response.status}`, retryAfter);
}

/** The reply's JSON. */
export async function api<T>(path: string, options?: Options): Promise<T> {
  const response = await request(path, options);
  return response.status === 204 ? (undefined as T) : response.json();
}
