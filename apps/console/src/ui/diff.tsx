import { structuredPatch } from "diff";
import { useMemo } from "preact/hooks";
import { t } from "../lib/i18n";

function DiffLine({ line }: { line: string }) {
  if (line.startsWith("+")) {
    return <ins>{line}</ins>;
  }
  return line.startsWith("-") ? <del>{line}</del> : <span>{line}</span>;
}

export function Diff({ before, after }: { before: string; after: string }) {
  const patch = useMemo(
    () => structuredPatch("", "", before, after, "", "", { context: 2, timeout: 500 }),
    [before, after],
  );
  if (!patch?.hunks.length) {
    return <p class="note">{patch ? t("No difference.") : t("The texts differ too much to compare.")}</p>;
  }
  return (
    <div class="diff">
      {patch.hunks.map(({ lines }) => (
        <pre>
          {lines
            .filter((line) => !line.startsWith("\\"))
            .map((line) => (
              <DiffLine line={line} />
            ))}
        </pre>
      ))}
    </div>
  );
}
