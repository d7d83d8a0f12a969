import type { ComponentChildren } from "preact";
import { t } from "../lib/i18n";
import { hereWith, place } from "../lib/router";

export interface Column<Row> {
  title: ComponentChildren;
  cell: (row: Row) => ComponentChildren;
  /** `wide` columns are left out on a phone; `grow` ones share the spare width, and are cut to fit it. */
  class?: string;
}

interface TableProps<Row> {
  rows: Row[];
  rowKey: (row: Row) => string | number;
  columns: (Column<Row> | false)[];
}

export function Table<Row>({ rows, rowKey, columns }: TableProps<Row>) {
  const shown = columns.filter((column) => column !== false);
  return (
    <div class="scrolls">
      <table>
        <thead>
          <tr>
            {shown.map((column) => (
              <th class={column.class}>{column.title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={rowKey(row)}>
              {shown.map((column) => (
                <td class={column.class}>{column.cell(row)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The cursor is kept in the URL, so the back button returns to the page before. */
export function Pager({ next }: { next: string | null }) {
  const { cursor } = place.value.query;
  if (!cursor && !next) {
    return null;
  }
  return (
    <footer class="pager">
      {cursor && (
        <a class="button" href={hereWith({ cursor: undefined })}>
          {t("First page")}
        </a>
      )}
      {next && (
        <a class="button" href={hereWith({ cursor: next })}>
          {t("Next page")}
        </a>
      )}
    </footer>
  );
}
