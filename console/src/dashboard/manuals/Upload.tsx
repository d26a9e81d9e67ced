import { FileUp, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Api } from "../../shared/api/types";
import { useLoad } from "../../shared/api/useLoad";
import { formatNumber } from "../../shared/format";
import { Notice, ProblemNotice } from "../../shared/Notice";
import { Card } from "../parts/layout";
import { href } from "../route";
import { t } from "./messages";
import { Report } from "./Report";
import { discover, dismiss, follow, forget, isOpen, jobs, sendings, upload } from "./uploads";

export function Upload({ onDone }: { onDone: () => void }) {
  const [model, groups] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const [isOver, setOver] = useState(false);
  const take = (files?: FileList | null) =>
    upload([...(files ?? [])], { model: model.current?.value ?? "", groups: groups.current?.value ?? "" });

  useLoad(discover, [], 10_000);
  const isWaiting = jobs.value.some(isOpen);
  const followed = useLoad(follow, [isWaiting], isWaiting ? 2000 : undefined);
  const lastDone = jobs.value.find((job) => job.status === "done")?.job_id;
  useEffect(() => {
    if (lastDone) onDone();
  }, [lastDone]);

  // Anywhere in the window, since a near miss would have the browser leave for the file.
  useEffect(() => {
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") take(event.dataTransfer.files);
    };
    const ended = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, ended);
    return () => ended.abort();
  }, []);

  return (
    <Card title={t().add}>
      <div class="upload">
        <div class="controls">
          <label class="wide">
            {t().model}
            <input ref={model} class="field" maxLength={255} placeholder={t().optional} />
          </label>
          <label class="wide">
            {t().groups}
            <input ref={groups} class="field" placeholder={t().optional} title={t().groupsHint} />
          </label>
        </div>
        <label class={`drop ${isOver ? "over" : ""}`}>
          <FileUp />
          <strong>{t().drop}</strong>
          <span class="muted">{t().formats}</span>
          <input
            class="visually-hidden"
            type="file"
            multiple
            onChange={({ currentTarget: input }) => {
              take(input.files);
              // So that the same file can be chosen again.
              input.value = "";
            }}
          />
        </label>
      </div>
      {sendings.value.map(({ file, error }) => (
        <Item
          key={file}
          name={file.name}
          state={error ? "failed" : "sending"}
          onDismiss={error && (() => forget(file))}
        >
          {error ? <ProblemNotice error={error} /> : <progress aria-label={file.name} />}
        </Item>
      ))}
      {followed.error && <ProblemNotice error={followed.error} onRetry={followed.reload} />}
      {jobs.value.map((job) => (
        <Job key={job.job_id} job={job} />
      ))}
    </Card>
  );
}

function Job({ job }: { job: Api["Job"] }) {
  const { name, status, progress, report } = job;
  return (
    <Item
      name={name}
      state={status}
      outcome={report?.outcome}
      onDismiss={isOpen(job) ? undefined : () => dismiss(job.job_id)}
    >
      {progress && (
        <>
          <progress aria-label={name} value={progress.indexed} max={progress.total} />
          <p class="muted">{t().indexed(formatNumber(progress.indexed), formatNumber(progress.total))}</p>
        </>
      )}
      {isOpen(job) && !progress && <progress aria-label={name} />}
      {job.error && <Notice tone="bad" title={job.error} />}
      {report && (
        <>
          <Report report={report} />
          <p class="row">
            <a class="button small primary" href="./">
              {t().askIt}
            </a>
            <a class="button small" href={href("retrieval", "", { document: job.document_id })}>
              {t().searchIt}
            </a>
          </p>
        </>
      )}
    </Item>
  );
}

interface ItemProps {
  name: string;
  state: Api["JobStatus"] | "sending";
  outcome?: Api["IngestOutcome"];
  onDismiss?: () => void;
  children: ComponentChildren;
}

function Item({ name, state, outcome, onDismiss, children }: ItemProps) {
  const tone = state === "done" ? "good" : state === "failed" ? "bad" : "info";
  return (
    <article class="job stack">
      <div class="job-head">
        <p role="status">
          <strong>{name}</strong>{" "}
          <span class={`badge ${tone}`}>{outcome ? t().outcomes[outcome] : t().states[state]}</span>
        </p>
        {onDismiss && (
          <button type="button" class="icon-button small" aria-label={t().dismiss(name)} onClick={onDismiss}>
            <X />
          </button>
        )}
      </div>
      {children}
    </article>
  );
}
