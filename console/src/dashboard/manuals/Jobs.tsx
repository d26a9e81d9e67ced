import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Api } from "../../shared/api/types";
import { useLoad } from "../../shared/api/useLoad";
import { formatNumber } from "../../shared/format";
import { pageLink } from "../../shared/links";
import { Notice, ProblemNotice } from "../../shared/Notice";
import { href } from "../route";
import { Held } from "./Held";
import { t } from "./messages";
import { Report } from "./Report";
import { dismiss, follow, forget, isOpen, jobs, reconcile, type Sending, sendings } from "./uploads";

interface Props {
  /** As far as they are loaded. */
  manuals: Api["Document"][];
  /** On this manual's page, only its own files are shown. */
  manual?: Api["Document"];
  /** Hears that the manuals may have changed. */
  onChange: () => void;
}

/** A card for each file on its way in, and for each that is held. */
export function Jobs({ manuals, manual, onChange }: Props) {
  useLoad(reconcile, [], 10_000);
  const isWaiting = jobs.value.some(isOpen);
  const followed = useLoad(follow, [isWaiting], isWaiting ? 2000 : undefined);
  const ended = jobs.value.flatMap((job) => (job.report ? job.job_id : [])).join();
  const told = useRef(ended);
  useEffect(() => {
    if (told.current !== ended) onChange();
    told.current = ended;
  }, [ended]);

  const isShown = ({ file, details }: Sending) =>
    !manual || (file.name === manual.name && details.model === (manual.model ?? ""));
  return (
    <>
      {sendings.value.filter(isShown).map(({ file, error }) => (
        <Item
          key={file}
          name={file.name}
          state={error ? "failed" : "sending"}
          onDismiss={error && (() => forget(file))}
        >
          {error ? <ProblemNotice error={error} /> : <progress aria-label={file.name} />}
        </Item>
      ))}
      {manuals.map(
        ({ name, held }) =>
          held && (
            <Item key={held.job_id} name={name} state="held">
              <Held held={held} onDecided={onChange} />
            </Item>
          ),
      )}
      {followed.error && <ProblemNotice error={followed.error} onRetry={followed.reload} />}
      {jobs.value
        // Only the manual knows whether a held file still waits.
        .filter((job) => job.error_code !== "held")
        .filter((job) => !manual || job.document_id === manual.id)
        .map((job) => (
          <Job key={job.job_id} job={job} isBrief={Boolean(manual)} />
        ))}
    </>
  );
}

/** It is brief on a manual's page, which has the report and the links already. */
function Job({ job, isBrief }: { job: Api["Job"]; isBrief: boolean }) {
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
      {report && !isBrief && (
        <>
          <Report report={report} />
          <p class="row">
            <a class="button small primary" href={pageLink("cockpit")}>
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
  state: Api["JobStatus"] | "sending" | "held";
  outcome?: Api["IngestOutcome"];
  onDismiss?: () => void;
  children: ComponentChildren;
}

const TONES = { sending: "info", queued: "info", running: "info", done: "good", held: "warn", failed: "bad" };

function Item({ name, state, outcome, onDismiss, children }: ItemProps) {
  const tone = outcome === "superseded" ? "" : TONES[state];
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
