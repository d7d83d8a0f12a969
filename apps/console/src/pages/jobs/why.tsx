import type { Job } from "api-types";
import { route, withQuery } from "../../lib/api";
import { lineInWords } from "../../lib/explanations";
import { t } from "../../lib/i18n";
import { useApi } from "../../lib/loading";
import { place } from "../../lib/router";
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
      <Await loaded={useApi(withQuery(route("/jobs/{name}/why", job.name), { at }), 3000)}>
        {({ coded_lines }) => (
          <ul class="reasons">
            {coded_lines.map((line) => (
              <li>{lineInWords(line, { schedule: scheduleInWords(job) })}</li>
            ))}
          </ul>
        )}
      </Await>
    </Card>
  );
}
