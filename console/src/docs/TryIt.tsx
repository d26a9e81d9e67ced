import { Download, Play } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError } from "../shared/api/client";
import { apiKey, askForKey } from "../shared/api/key";
import { CopyButton } from "../shared/CopyButton";
import { formatMs, formatNumber } from "../shared/format";
import { locale } from "../shared/i18n";
import { t as shared } from "../shared/messages";
import { ProblemNotice } from "../shared/Notice";
import { save } from "../shared/save";
import { curl, type Draft, draft } from "./draft";
import { t } from "./messages";
import { example, media, type Operation, type Resolved, resolve } from "./openapi";
import { Prose } from "./Prose";
import { type Reply, send } from "./send";

const MAX_SHOWN_CHARS = 200_000;

export function TryIt({ operation }: { operation: Operation }) {
  const { api, method, parameters = [] } = operation;
  const body = media(operation.requestBody);
  const isForm = body.type === "multipart/form-data";
  const parts = isForm ? Object.entries(resolve(api, body.schema ?? {}).properties ?? {}) : [];
  const form = useRef<HTMLFormElement>(null);
  const [request, setRequest] = useState<Draft>();
  const [running, setRunning] = useState<AbortController>();
  const [{ reply, error }, setOutcome] = useState<{ reply?: Reply; error?: ApiError }>({});
  const read = () => draft(operation, new FormData(form.current ?? undefined));
  useEffect(() => setRequest(read()), []);

  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (running) return;
    const abort = new AbortController();
    setRunning(abort);
    setOutcome({});
    try {
      await send(read(), abort.signal, (reply) => setOutcome({ reply }));
    } catch (thrown) {
      if (!abort.signal.aborted) setOutcome((last) => ({ ...last, error: ApiError.from(thrown) }));
    }
    setRunning(undefined);
  };
  const needsKey = Boolean(apiKey.value && operation.security);
  const command = request && curl(request, needsKey);
  const sample = JSON.stringify(body.example ?? example(api, body.schema ?? {}), null, 2);
  return (
    <form ref={form} class="try stack" onSubmit={submit} onInput={() => setRequest(read())}>
      <h3>{t().tryIt}</h3>
      <p class="muted">{t().real}</p>
      <div class="inputs">
        {parameters.map(({ name, in: place, schema, required }) => (
          <Input key={name} {...{ name, place, required }} schema={resolve(api, schema)} />
        ))}
        {parts.map(([name, schema]) => (
          <Input key={name} name={name} place="part" schema={resolve(api, schema)} />
        ))}
      </div>
      {body.type && !isForm && (
        <label>
          {t().body}
          <textarea class="field" name="body" rows={6} spellcheck={false} defaultValue={sample} />
        </label>
      )}
      <div class="row">
        <button type="submit" class={`button ${method === "DELETE" ? "danger" : "primary"}`}>
          <Play />
          {method === "DELETE" ? t().sendDelete : t().send}
        </button>
        {running && (
          <button type="button" class="button" onClick={() => running.abort()}>
            {t().stop}
          </button>
        )}
        <span role="status">{reply && !running && `${reply.status || "3xx"} · ${formatMs(reply.ms)}`}</span>
        {(reply?.status === 401 || reply?.status === 403) && (
          <button type="button" class="button small" onClick={askForKey}>
            {shared().key.enter}
          </button>
        )}
      </div>
      {error && <ProblemNotice error={error} />}
      {reply && <Shown reply={reply} name={request?.url.pathname.split("/").at(-1) ?? "reply"} />}
      {command && (
        <details>
          <summary>{t().asCurl}</summary>
          <Code text={command} />
          {needsKey && (
            <p class="muted">
              <Prose text={t().keyVariable} lang={locale.value} />
            </p>
          )}
        </details>
      )}
    </form>
  );
}

function Input(props: { name: string; place: string; schema: Resolved; required?: boolean }) {
  const { name, place, schema, required } = props;
  const values = schema.enum ?? (schema.type === "boolean" ? [true, false] : undefined);
  const common = { class: "field", name: `${place}:${name}`, required };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: each branch is one
    <label>
      <code>{name}</code>
      {values ? (
        <select {...common}>
          {["", ...values].map(String).map((value) => (
            <option key={value}>{value}</option>
          ))}
        </select>
      ) : schema.format === "binary" ? (
        <input {...common} type="file" />
      ) : (
        // A header holds only ASCII, and the browser would refuse anything else without a word.
        <input
          {...common}
          placeholder={String(schema.default ?? "")}
          pattern={place === "header" ? "[ -~]*" : undefined}
        />
      )}
    </label>
  );
}

function Shown({ reply: { status, headers, text, file }, name }: { reply: Reply; name: string }) {
  return (
    <>
      {status === 0 && <p>{t().redirected}</p>}
      {text && <Code text={text} />}
      {text.length > MAX_SHOWN_CHARS && <p class="muted">{t().cut}</p>}
      {file && (
        <button type="button" class="button" onClick={() => save(name, file)}>
          <Download />
          {t().saveBody(formatNumber(file.size))}
        </button>
      )}
      <details>
        <summary>{t().headers}</summary>
        <Code text={headers.map((header) => header.join(": ")).join("\n")} />
      </details>
    </>
  );
}

function Code({ text }: { text: string }) {
  return (
    <div class="code">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do */}
      <pre tabIndex={0}>{text.slice(0, MAX_SHOWN_CHARS)}</pre>
      <CopyButton text={text} />
    </div>
  );
}
