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
const isJob = (job?: Partial<Api["Job"]>) => isText(job?.job_id) && isText(job?.name);
/** As they were last heard of, the newest first. */
export const jobs = stored<Api["Job"][]>("jobs", [], (all) => Array.isArray(all) && all.every(isJob), "sessionStorage");
export const isOpen = (job: Api["Job"]) => job.status === "queued" || job.status === "running";

export function dismiss(id: string) {
  jobs.value = jobs.value.filter((job) => job.job_id !== id);
}

/** Takes up the open jobs that were begun elsewhere. */
export async function discover(signal: AbortSignal) {
  const open = (await api<Api["OpenJobs"]>("/api/v1/jobs", { signal })).jobs;
  remember(open.reverse());
}

function remember(heardOf: Api["Job"][]) {
  const known = new Set(jobs.value.map((job) => job.job_id));
  jobs.value = [...heardOf.filter((job) => !known.has(job.job_id)), ...jobs.value];
}

/** Asks after the oldest open job, and goes on only past those that have ended: so many files cost no more than one. */
export async function follow(signal: AbortSignal) {
  for (const { job_id } of jobs.value.filter(isOpen).reverse()) {
    const now = await api<Api["Job"]>(`/api/v1/jobs/${job_id}`, { signal, accept: [404] });
    // A problem document, for a job of another key's tenant.
    if (!now.job_id) {
      dismiss(job_id);
      continue;
    }
    jobs.value = jobs.value.map((job) => (job.job_id === job_id ? now : job));
    if (isOpen(now)) return;
  }
}

export const groupNames = (groups: string) => groups.split(/[,，]/).flatMap((name) => name.trim() || []);

/** One at a time, so that of two files with one name the later is the next version. */
export async function upload(files: File[], details: Details) {
  sendings.value = [...files.map((file) => ({ file })), ...sendings.value];
  for (const file of files) {
    try {
      const job = await patiently(() => send(file, details));
      remember([job]);
      forget(file);
    } catch (error) {
      sendings.value = sendings.value.map((one) => (one.file === file ? { file, error: ApiError.from(error) } : one));
    }
  }
}

export function forget(file: File) {
  sendings.value = sendings.value.filter((one) => one.file !== file);
}

/** Waits out a key's rate, a few times. */
async function patiently<T>(act: () => Promise<T>, tries = 5): Promise<T> {
  try {
    return await act();
  } catch (thrown) {
    const { status, retryAfterSeconds = 1 } = ApiError.from(thrown);
    if (status !== 429 || tries === 1) throw thrown;
    await new Promise((resolve) => setTimeout(resolve, retryAfterSeconds * 1000));
    return patiently(act, tries - 1);
  }
}

async function send(file: File, details: Details): Promise<Api["Job"]> {
  if (file.size > MOST_BYTES) throw new ApiError(413, "too_large", t().tooLarge);
  const groups = groupNames(details.groups);
  if (file.size > MOST_FORM_BYTES && SIGNED_UPLOADS in (await api<{ paths: object }>("/openapi.json")).paths) {
    const body = { name: file.name, model: details.model, groups: groups.length > 0 ? groups : undefined };
    const { url, headers, ...job } = await api<Api["Job"] & { url: string; headers: HeadersInit }>(SIGNED_UPLOADS, {
      body,
    });
    const reply = await fetch(url, { method: "PUT", headers, body: file });
    if (!reply.ok) throw new ApiError(502, "upload_refused", `S3: HTTP ${reply.status}`);
    return job;
  }
  const body = new FormData();
  body.set("file", file);
  body.set("model", details.model);
  // An empty field would open a limited manual to all.
  if (groups.length > 0) body.set("groups", groups.join(","));
  return api<Api["Job"]>("/api/v1/ingest", { body });
}
