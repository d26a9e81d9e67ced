import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../messages";
import { type Query, refine, route } from "../route";
import { fields } from "./useAction";

export interface Filter {
  name: string;
  label: string;
  /** Labels by value. Without them it takes any text. */
  options?: Record<string, string>;
  type?: "text" | "datetime-local";
}

/** The filters' values in the address. */
export function filtered(filters: Filter[]): Query {
  return Object.fromEntries(filters.map(({ name }) => [name, route.value.query[name]]));
}

export function Filters({ filters }: { filters: Filter[] }) {
  const values = filtered(filters);
  const clear = () => refine(Object.fromEntries(filters.map(({ name }) => [name, undefined])));
  return (
    <form class="controls" onSubmit={(event) => refine(fields(event))}>
      {filters.map(({ name, label, options, type }) =>
        options ? (
          <Select key={name} {...{ name, label }} value={values[name] ?? ""} options={{ "": t().any, ...options }} />
        ) : (
          <TextField key={name} {...{ name, label, type }} value={values[name] ?? ""} />
        ),
      )}
      <button type="submit" class="button">
        {t().apply}
      </button>
      {Object.values(values).some(Boolean) && (
        <button type="button" class="button" onClick={clear}>
          {t().clear}
        </button>
      )}
    </form>
  );
}

interface FieldProps extends Filter {
  value: string;
  isWide?: boolean;
}

/** Its text goes into the address under `name` as soon as it is left, so that it never shows what is not applied. */
export function TextField({ name, label, value, type = "text", isWide }: FieldProps) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current && input.current.value !== value) input.current.value = value;
  }, [value, route.value]);
  return (
    <label class={isWide ? "wide" : undefined}>
      {label}
      <input
        ref={input}
        class="field"
        type={type as "text"}
        name={name}
        onChange={(event) => refine({ [name]: event.currentTarget.value.trim() })}
      />
    </label>
  );
}

/** Its choice goes into the address under `name`. A value from there that is no option is shown as one. */
export function Select({ name, label, value, options = {}, isWide }: FieldProps) {
  const all = Object.hasOwn(options, value) ? options : { ...options, [value]: value };
  return (
    <label class={isWide ? "wide" : undefined}>
      {label}
      <select class="field" value={value} onChange={(event) => refine({ [name]: event.currentTarget.value })}>
        {Object.entries(all).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

/** One of a few sets of filters. The one whose values are all in `current` is pressed. */
export function Segments({ label, options, current }: { label: string; options: [string, Query][]; current: Query }) {
  const holds = (query: Query) => Object.entries(query).every(([name, value]) => current[name] === value);
  return (
    <fieldset class="segments" aria-label={label}>
      {options.map(([text, query]) => (
        <button key={text} type="button" aria-pressed={holds(query)} onClick={() => refine(query)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}

/** The number in the address under `name` if it is one of `allowed`, or else `usual`. */
export function chosen(name: string, allowed: number[], usual: number): number {
  return allowed.find((value) => String(value) === route.value.query[name]) ?? usual;
}
