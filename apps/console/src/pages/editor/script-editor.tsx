import type { Job } from "api-types";
import { useState } from "preact/hooks";
import { route } from "../../lib/api";
import { textAt, withValue } from "../../lib/document";
import { t } from "../../lib/i18n";
import { useApi } from "../../lib/loading";
import { formatTime } from "../../lib/time";
import { CodeEditor } from "../../ui/code";
import { Button, Select } from "../../ui/controls";
import { Diff } from "../../ui/diff";
import { Field } from "../../ui/form";
import type { Editing } from "./fields";

export function ScriptEditor({ stored, draft, onChange }: Editing & { stored?: Job }) {
  const versions = useApi(stored && route("/jobs/{name}/script-versions", stored.name)).data?.items ?? [];
  const [comparedAt, setComparedAt] = useState("");
  const compared = versions.find(({ changed_at }) => changed_at === comparedAt);
  const source = textAt(draft, "script.source");
  const options = versions.map(
    ({ changed_at }, index) =>
      [changed_at, `v${versions.length - index} · ${formatTime(changed_at)}`] as const,
  );
  return (
    <div class="whole stack">
      <Field name="script.source" label={t("Source")}>
        {(control) => (
          <CodeEditor
            {...control}
            language={textAt(draft, "script.language") || "shell"}
            text={source}
            onChange={(text) => onChange(withValue(draft, "script.source", text))}
          />
        )}
      </Field>
      {versions.length > 0 && (
        <div class="row">
          <Select
            label={t("Compare with a saved version")}
            value={comparedAt}
            options={[["", t("Compare with a saved version")], ...options]}
            onChange={setComparedAt}
          />
          {compared && (
            <Button
              icon="again"
              onClick={() =>
                onChange({ ...draft, script: { language: compared.language, source: compared.source } })
              }
            >
              {t("Restore this version")}
            </Button>
          )}
        </div>
      )}
      {compared && <Diff before={compared.source} after={source} />}
    </div>
  );
}
