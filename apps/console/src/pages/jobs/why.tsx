import { path, withQuery } from "../../lib/api";
import { translateExplanation } from "../../lib/explanations";
import { t } from "../../lib/i18n";
import { useApi } from "../../lib/loading";
import { place } from "../../lib/router";
import type { Job } from "../../lib/types";
import { scheduleInWords } from "../../lib/words";
import { TimeFilter } from "../../ui/controls";
import { Await, Card } from "../../ui/layout";

export function Why({ job }: { job: Job }) {
  const { at } = place.value.query;
  return (
    <Card
      title={at ? t("At that time") : t("As things stand")}
      tools={<TimeFilter name="at" label={t("Ask about")} />}
    >
      <Await loaded={useApi<{ lines: string[] }>(withQuery(path`/jobs/${job.name}/why`, { at }), 3000)}>
        {({ lines }) => (
          <ul class="reasons">
            {lines.map((line) => (
              <li>{translateExplanation(line.replace(job.schedule_text, scheduleInWords(job)))}</li>
            ))}
          </ul>
        )}
      </Await>
    </Card>
  );
}
