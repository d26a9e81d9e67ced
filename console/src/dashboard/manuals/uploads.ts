// The files on their way in. They outlast a change of view, and those that have a job outlast a reload.
import { signal } from "@preact/signals";
import { ApiError, api } from "../../shared/api/client";
import type { Api } from "../../shared/api/types";
import { isText, stored } from "../../shared/stored";
import { t } from "./messages";

export interface Sending {
  file: File;
  error?: ApiError;
}

export interface Details {
  model: string;
  groups: string;
}

const MOST_BYTES = 200 << 20;
/** What passes API Gateway. */
const MOST_FORM_BYTES = 4 << 20;
const SIGNED_UPLOADS = "/api/v1/uploads";

export const sendings = signal<Sending[]>([]);
/** The newest first. */
export const jobIds = stored<string[]>("jobs", [], (ids) => Array.isArray(ids) && ids.every(isText), "sessionStorage");

export const groupNames = (groups: string) => groups.split(/[,，]/).flatMap((name) => name.trim() || []);

/** One at a time, so that of two files with one name the later is the next version. */
export async function upload(files: File[], details: Details) {
  sendings.value = [...files.map((file) => ({ file })), ...sendings.value];
  for (const file of files) {
    try {
      const id = await send(file, details);
      jobIds.value = [id, ...jobIds.value];
      forget(file);
    } catch (error) {
      sendings.value = sendings.value.map((one) => (one.file === file ? { file, error: ApiError.from(error) } : one));
    }
  }
}

export function forget(file: File) {
  sendings.value = sendings.value.filter((one) => one.file !== file);
}

async function send(file: File, details: Details): Promise<string> {
  if (file.size > MOST_BYTES) throw new ApiError(413, "too_large", t().tooLarge);
  const groups = groupNames(details.groups);
  if (file.size > MOST_FORM_BYTES && SIGNED_UPLOADS in (await api<{ paths: object }>("/openapi.json")).paths) {
    const body = { name: file.name, model: details.model, groups: groups.length > 0 ? groups : undefined };
    const ticket = await api<{ job_id: string; url: string; headers: HeadersInit }>(SIGNED_UPLOADS, { body });
    const reply = await fetch(ticket.url, { method: "PUT", headers: ticket.headers, body: file });
    if (!reply.ok) throw new ApiError(502, "upload_refused", `S3: HTTP ${reply.status}`);
    return ticket.job_id;
  }
  const body = new FormData();
  body.set("file", file);
  body.set("model", details.model);
  // An empty field would open a limited manual to all.
  if (groups.length > 0) body.set("groups", groups.join(","));
  return (await api<Api["Job"]>("/api/v1/ingest", { body })).job_id;
}
