import { useState } from "preact/hooks";
import { t } from "./messages";
import { type Description, type Resolved, resolve, type Schema } from "./openapi";
import { Prose } from "./Prose";

interface Props {
  api: Description;
  schema: Schema;
  /** Only of a request is it worth saying what is required. */
  isInput?: boolean;
}

/** What a list or a map holds, however deep; or else the schema itself. */
function innermost(api: Description, schema: Schema): Resolved {
  const resolved = resolve(api, schema);
  const inner = resolved.items ?? resolved.additionalProperties;
  return typeof inner === "object" && !resolved.properties ? innermost(api, inner) : resolved;
}

function typeName(api: Description, schema: Schema): string {
  const { name, type, items, oneOf, format, isNullable, enum: values, additionalProperties } = resolve(api, schema);
  const own = items
    ? `${typeName(api, items)}[]`
    : typeof additionalProperties === "object"
      ? `{ [name]: ${typeName(api, additionalProperties)} }`
      : oneOf
        ? oneOf.map((one) => typeName(api, one)).join(" | ")
        : values
          ? "string"
          : (name ?? (type === "string" && format ? format : (type ?? "any")));
  return isNullable ? `${own} | null` : own;
}

export function Fields({ api, schema, isInput }: Props) {
  const { properties = {}, required = [] } = innermost(api, schema);
  const isRequired = (name: string) => Boolean(isInput) && required.includes(name);
  const names = Object.keys(properties).sort((a, b) => Number(isRequired(b)) - Number(isRequired(a)));
  if (names.length === 0) return null;
  return (
    <ul class="fields">
      {names.map((name) => (
        <Field key={name} {...{ api, name, isInput }} schema={properties[name] ?? {}} isRequired={isRequired(name)} />
      ))}
    </ul>
  );
}

export function Field(props: Props & { name: string; isRequired?: boolean; place?: string }) {
  const { api, schema, name, isRequired, place, isInput } = props;
  // Drawn only once opened, so that a schema may hold itself.
  const [isOpen, setOpen] = useState(false);
  const [own, inner] = [resolve(api, schema), innermost(api, schema)];
  const traits = [
    place,
    typeName(api, schema),
    own.maximum !== undefined && `${own.minimum ?? ""}–${own.maximum}`,
    own.maxLength !== undefined && t().atMost(own.maxLength),
    own.default != null && `${t().default} ${JSON.stringify(own.default)}`,
  ];
  const head = (
    <>
      <code class="name">{name}</code> <span class="muted">{traits.filter(Boolean).join(" · ")}</span>{" "}
      {isRequired && <span class="badge warn">{t().required}</span>}
      <span class="about">
        <Prose text={own.description} /> {inner.enum && <code class="muted">{inner.enum.join(" | ")}</code>}
      </span>
    </>
  );
  return (
    <li>
      {inner.properties ? (
        <details onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>{head}</summary>
          {isOpen && <Fields api={api} schema={schema} isInput={isInput} />}
        </details>
      ) : (
        head
      )}
    </li>
  );
}
