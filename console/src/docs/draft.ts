// From the try-it form to a request, and to the same as a curl command.
import { apiUrl } from "../shared/api/client";
import { media, type Operation } from "./openapi";

export interface Draft {
  method: string;
  url: URL;
  headers: Record<string, string>;
  body?: string | FormData;
}

/** The form's fields are named `path:id`, `query:limit`, `header:…`, `part:file` and `body`. */
export function draft({ method, path, requestBody }: Operation, form: FormData): Draft {
  const filled = (place: string) =>
    [...form]
      .filter(([name, value]) => name.startsWith(`${place}:`) && (value instanceof File ? value.name : value))
      .map(([name, value]) => [name.slice(place.length + 1), value] as const);
  const url = apiUrl(path.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(`${form.get(`path:${name}`) || name}`)));
  for (const [name, value] of filled("query")) url.searchParams.set(name, String(value));
  const headers: Draft["headers"] = {};
  for (const [name, value] of filled("header")) headers[name] = String(value);
  const { type } = media(requestBody);
  if (type === "multipart/form-data") {
    const body = new FormData();
    for (const [name, value] of filled("part")) body.set(name, value);
    return { method, url, headers, body };
  }
  if (!type) return { method, url, headers };
  return { method, url, headers: { ...headers, "Content-Type": type }, body: String(form.get("body")) };
}

const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

/** It names the key by a variable, so that it can be shared. */
export function curl({ method, url, headers, body }: Draft, hasKey: boolean): string {
  const part = ([name, value]: [string, FormDataEntryValue]) =>
    value instanceof File
      ? `-F ${quoted(`${name}=@${JSON.stringify(value.name)}`)}`
      : `--form-string ${quoted(`${name}=${value}`)}`;
  return [
    `curl ${method === "GET" ? "" : `-X ${method} `}${quoted(url.href)}`,
    ...(hasKey ? ['-H "X-API-Key: $key"'] : []),
    ...Object.entries(headers).map(([name, value]) => `-H ${quoted(`${name}: ${value}`)}`),
    ...(body instanceof FormData ? [...body].map(part) : body ? [`--data-raw ${quoted(body)}`] : []),
  ].join(" \\\n  ");
}
