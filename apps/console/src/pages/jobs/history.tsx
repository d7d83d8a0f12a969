import type { Job, Run } from "api-types";
import { t } from "../../lib/i18n";
import { href, place } from "../../lib/router";
import { durationMs, formatMs } from "../../lib/time";
import { Chart } from "../../ui/chart";
import { Await, Card, Empty } from "../../ui/layout";
import { Pager } from "../../ui/table";
import { RunTable, useRuns } from "../runs/run-table";

function DurationTrend({ runs }: { runs: Run[] }) {
  const ended = runs.filter((run) => run.started_at && run.ended_at).reverse();
  if (ended.length < 2) {
    return null;
  }
  const values = ended.map((run) => durationMs(run) ?? 0);
  const median = values.toSorted((left, right) => left - right)[Math.floor(values.length / 2)];
  return (
    <Card
      title={
        <>
          {t("Duration")} <small>{t("median {time}", { time: formatMs(median ?? 0) })}</small>
        </>
      }
    >
      <Chart
        label={t("Duration")}
        kind="lines"
        times={ended.map(({ due_at }) => Date.parse(due_at) / 1000)}
        series={[{ title: t("Duration"), tone: "busy", values, summary: values.at(-1) }]}
        format={formatMs}
      />
    </Card>
  );
}

export function History({ job }: { job: Job }) {
  return (
    <Await loaded={useRuns({ job: job.name, cursor: place.value.query.cursor })}>
      {({ items, next }) => (
        <>
          <DurationTrend runs={items} />
          <Card title={t("Runs")} tools={<a href={href("/runs", { job: job.name })}>{t("Filter")}</a>} flush>
            {items.length > 0 ? (
              <RunTable runs={items} ofOneJob />
            ) : (
              <Empty
                icon="runs"
                title={t("No runs yet")}
                hint={t("Runs show up here as soon as they are due.")}
              />
            )}
            <Pager next={next} />
          </Card>
        </>
      )}
    </Await>
  );
}
