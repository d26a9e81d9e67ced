import { api } from "../shared/api/client";
import type { Api } from "../shared/api/types";
import { useLoad } from "../shared/api/useLoad";
import { language } from "../shared/i18n";
import { Notice, ProblemNotice } from "../shared/Notice";
import { t } from "./stage/messages";
import { turnProblem } from "./talk/conversation";
import { pollNotices } from "./talk/notices";
import { refreshVehicle } from "./vehicle";

/** Slow enough to leave most of a key's rate to the conversation. Turns bring the state themselves. */
const VEHICLE_EVERY_MS = 10_000;
const NOTICES_PAUSE_MS = 2000;
const READINESS_EVERY_MS = 10_000;

function Degraded({ readiness }: { readiness: Api["Readiness"] }) {
  const failing = Object.entries(readiness.checks).filter(([, check]) => !check.ok);
  const isReady = readiness.status === "ready";
  if (isReady && failing.length === 0) return null;
  const words = t().health;
  // Not from the details, which most keys are not shown: with its store and index up, only a download keeps it unready.
  const isDownloading = !isReady && !failing.some(([name]) => name === "store" || name === "index");
  const [title = "", advice] = isDownloading ? words.downloading : isReady ? words.degraded : words.notReady;
  return (
    <Notice tone={isDownloading ? "info" : "warn"} title={title}>
      {" "}
      <span>{advice}</span>
      {failing.length > 0 && (
        <details>
          <summary>{words.details}</summary>
          {failing.map(([name, check]) => (
            <p key={name}>
              <code>{name}</code> {check.detail}
            </p>
          ))}
        </details>
      )}
    </Notice>
  );
}

/** Keeps the car's state and its notices fresh, and says what is wrong with the server. */
export function Health() {
  const vehicle = useLoad(refreshVehicle, [], VEHICLE_EVERY_MS);
  const { data: readiness } = useLoad(
    (signal) => api<Api["Readiness"]>("/ready", { signal, accept: [503] }),
    [],
    READINESS_EVERY_MS,
  );
  const told = useLoad(pollNotices, [language.value], NOTICES_PAUSE_MS);
  const error = vehicle.error ?? told.error;
  const retry = () => {
    vehicle.reload();
    told.reload();
  };
  return (
    <div class="health">
      {/* A turn that failed for the same cause says so itself. */}
      {error && error.code !== turnProblem.value?.code && <ProblemNotice error={error} onRetry={retry} />}
      {!error && readiness?.checks && <Degraded readiness={readiness} />}
    </div>
  );
}
