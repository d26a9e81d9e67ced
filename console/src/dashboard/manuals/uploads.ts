// The files on their way in. They outlast a change of view, and those that have a job outlast a reload.
import { signal } from "@preact/signals";
import { ApiError, api } from "../../shared/api/client";
import { apiKey, onKeyChange } from "../../shared/api/key";
import type { Api } from "../../shared/api/types";
import { isText, stored } from "../../shared/stored";
import { t } from "./messages";

export interface Sending {
  file: File;
  details: Details;
  error?: ApiError;
}

export interface Details {
  model: string;
  groups: string;
}

const MAX_BYTES = 200 << 20;
/** What passes API Gateway. */
const MAX_FORM_BYTES = 4 << 20;
const SIGNED_UPLOADS = "/api/v1/uploads";

export const sendings = signal<Sending[]>([]);
const isJob = (job?: Partial<Api["Job"]>) => isText(job?.job_id) && isText(job?.name);
/** As they were last heard of, the newest first. */
export const jobs = stored<Api["Job"][]>("jobs", [], (all) => Array.isArray(all) && all.every(isJob), "sessionStorage");
export const isOpen = (job: Api["Job"]) => job.status === "queued" || job.status === "running";

export function dismiss(id: string) {
  jobs.value = jobs.value.filter((job) => job.job_id !== id);
}

onKeyChange("jobs", () => {
  jobs.value = [];
  sendings.value = [];
});

export function dismissJobsOf(documentId: string) {
  jobs.value = jobs.value.filter((job) => job.document_id !== documentId);
}

/** Takes up jobs that were begun elsewhere or have ended out of turn, and drops those whose manual is gone. */
export async function reconcile(signal: AbortSignal) {
  const open = (await api<Api["OpenJobs"]>("/api/v1/jobs", { signal })).jobs;
  remember(open.toReversed());
  for (const job of jobs.value.filter(isOpen).reverse()) {
    const listed = open.find(({ job_id }) => job_id === job.job_id);
    if (listed?.status !== job.status) await refresh(job, signal);
  }
  // Taken before the list is read, so that it holds whatever they published.
  const published = jobs.value.filter((job) => job.report);
  if (published.length === 0) return;
  const { documents } = await api<Api["Documents"]>("/api/v1/documents", { signal });
  for (const job of published) if (!documents.some(({ id }) => id === job.document_id)) dismiss(job.job_id);
}

export function remember(heardOf: Api["Job"][]) {
  const known = new Set(jobs.value.map((job) => job.job_id));
  jobs.value = [...heardOf.filter((job) => !known.has(job.job_id)), ...jobs.value];
}

/** Whether it is still open. */
async function refresh({ job_id }: Api["Job"], signal: AbortSignal): Promise<boolean> {
  const now = await api<Api["Job"]>(`/api/v1/jobs/${job_id}`, { signal, accept: [404] });
  // A problem document, for a job that the server no longer has.
  if (!now.job_id) dismiss(job_id);
  else jobs.value = jobs.value.map((job) => (job.job_id === job_id && isOpen(job) ? now : job));
  return isOpen(now);
}

/** Asks after the oldest open job, and goes on only past those that have ended: so many files cost no more than one. */
export async function follow(signal: AbortSignal) {
  for (const job of jobs.value.filter(isOpen).reverse()) if (await refresh(job, signal)) return;
}

export const groupNames = (groups: string) => groups.split(/[,，]/).flatMap((name) => name.trim() || []);

/** One at a time, so that of two files with one name the later is the next version. */
export async function upload(files: File[], details: Details) {
  sendings.value = [...files.map((file) => ({ file, details })), ...sendings.value];
  const key = apiKey.value;
  for (const file of files) {
    try {
      // Under another key the file could land in another tenant.
      const job = await patiently(async () => (apiKey.value === key ? send(file, details) : undefined));
      if (!job || apiKey.value !== key) return;
      remember([job]);
      forget(file);
    } catch (error) {
      sendings.value = sendings.value.map((one) => (one.file === file ? { ...one, error: ApiError.from(error) } : one));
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
  if (file.size > MAX_BYTES) throw new ApiError(413, "too_large", t().tooLarge);
  const groups = groupNames(details.groups);
  if (file.size > MAX_FORM_BYTES && SIGNED_UPLOADS in (await api<{ paths: object }>("/openapi.json")).paths) {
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
