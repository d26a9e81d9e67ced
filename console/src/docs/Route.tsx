import { useEffect, useRef, useState } from "preact/hooks";
import { Field, Fields } from "./Fields";
import { t } from "./messages";
import { media, type Operation } from "./openapi";
import { Prose } from "./Prose";
import { TryIt } from "./TryIt";

/** One operation, folded. What is inside is drawn when it is first opened, and then kept. */
export function Route({ operation, isLinked }: { operation: Operation; isLinked: boolean }) {
  const { id, method, path, summary } = operation;
  const details = useRef<HTMLDetailsElement>(null);
  const [wasOpened, setOpened] = useState(false);
  useEffect(() => {
    if (!isLinked || !details.current) return;
    details.current.open = true;
    details.current.scrollIntoView();
  }, [isLinked]);
  const follow = () => {
    if (!details.current?.open) return;
    setOpened(true);
    history.replaceState(null, "", `#${id}`);
  };
  return (
    <details ref={details} id={id} class="route" onToggle={follow}>
      <summary>
        <span class={`badge method ${TONES[method] ?? "warn"}`}>{method}</span> <code>{path}</code>{" "}
        <span class="muted">
          <Prose text={summary} />
        </span>
      </summary>
      {wasOpened && (
        <div class="route-body">
          <Contract operation={operation} />
          <TryIt operation={operation} />
        </div>
      )}
    </details>
  );
}

/** Where the form stands below the fields, a long reply would push it out of sight. */
const hasRoom = innerWidth >= 1200;
const TONES: Record<string, string> = { GET: "info", POST: "good", DELETE: "bad" };

function Contract({ operation }: { operation: Operation }) {
  const { api, description, parameters = [], requestBody, responses, security = [] } = operation;
  const scopes = [...new Set(security.flatMap((requirement) => Object.values(requirement).flat()))];
  const body = media(requestBody);
  return (
    <div class="stack">
      {description && (
        <p>
          <Prose text={description} />
        </p>
      )}
      <p class="muted">
        {scopes.length > 0 ? t().scopes : t().open} <strong>{scopes.join(t().or)}</strong>
      </p>
      {parameters.length > 0 && (
        <>
          <h3>{t().parameters}</h3>
          <ul class="fields">
            {parameters.map(({ name, schema, required, description, in: place }) => (
              <Field key={name} {...{ api, name, place }} schema={{ ...schema, description }} isRequired={required} />
            ))}
          </ul>
        </>
      )}
      {body.type && (
        <>
          <h3>
            {t().body} <code class="muted">{body.type}</code>
          </h3>
          <Prose text={requestBody?.description} />
          {body.schema && <Fields api={api} schema={body.schema} isInput />}
        </>
      )}
      <h3>{t().responses}</h3>
      {Object.entries(responses).map(([status, response], place) => {
        const { schema } = media(response);
        return (
          <details key={status} open={place === 0 && hasRoom}>
            <summary>
              <strong>{status === "default" ? t().otherwise : status}</strong> <Prose text={response.description} />{" "}
              <code class="muted">{Object.keys(response.content ?? {}).join(", ")}</code>
            </summary>
            {schema && <Fields api={api} schema={schema} />}
          </details>
        );
      })}
    </div>
  );
}
