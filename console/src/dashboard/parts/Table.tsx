import type { ComponentChildren } from "preact";

export interface Column<Row> {
  name: string;
  cell: (row: Row) => ComponentChildren;
  /** `main` takes the spare width, `number` is set to the right, and `short` never wraps. */
  kind?: "main" | "number" | "short";
}

interface Props<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  /** Needed where rows come and go, and hold a control. */
  id?: (row: Row) => string;
}

/** In a narrow place each row becomes a card, and a cell carries its column's name. */
export function Table<Row>({ label, columns, rows, id }: Props<Row>) {
  return (
    <table class="table" aria-label={label}>
      <thead>
        <tr>
          {columns.map(({ name, kind }) => (
            <th key={name} scope="col" class={kind}>
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr key={id?.(row) ?? place}>
            {columns.map(({ name, kind, cell }) => (
              <td key={name} class={kind} data-name={name}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
