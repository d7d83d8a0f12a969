import type { Activity, RunState } from "api-types";
import { withQuery, type ItemOf } from "../../lib/api";
import { formatCount, t } from "../../lib/i18n";
import { useApi } from "../../lib/loading";
import { place, setFilters } from "../../lib/router";
import { formatMs, now } from "../../lib/time";
import { nameOf } from "../../lib/words";
import { Chart, type Series } from "../../ui/chart";
import { Segments } from "../../ui/controls";
import { Await, Card } from "../../ui/layout";
import { stateTones } from "../../ui/marks";

type Counts = Partial<Record<RunState, number>>;

const daysShown = 30;
const secondsPerDay = 86_400;
const stackingOrder: RunState[] = [
  "succeeded",
  "failed",
  "missed",
  "unknown",
  "skipped",
  "cancelled",
  "running",
  "queued",
];

const secondsOf = (time: string) => Date.parse(time) / 1000;

function OutcomeChart({ times, counts, daily }: { times: number[]; counts: Counts[]; daily?: boolean }) {
  const series = stackingOrder
    .map((state): Series => {
      const values = counts.map((step) => step[state] ?? 0);
      return {
        title: nameOf(state),
        tone: stateTones[state],
        values,
        summary: values.reduce((sum, count) => sum + count, 0),
      };
    })
    .filter(({ summary }, index) => index < 2 || summary);
  return (
    <Chart
      label={t("Runs by outcome")}
      kind="bars"
      times={times}
      series={series}
      format={formatCount}
      daily={daily}
    />
  );
}

function DailyOutcomes() {
  const today = Math.floor(now() / 1000 / secondsPerDay);
  const times = Array.from(
    { length: daysShown },
    (_, index) => (today - daysShown + 1 + index) * secondsPerDay,
  );
  const countsOn = (time: number, totals: ItemOf<"/totals">[]): Counts =>
    Object.fromEntries(
      totals.filter(({ day }) => secondsOf(day) === time).map(({ state, count }) => [state, count]),
    );
  return (
    <Await loaded={useApi(withQuery("/totals", { days: daysShown }), 30_000)}>
      {({ items }) => (
        <OutcomeChart daily times={times} counts={times.map((time) => countsOn(time, items))} />
      )}
    </Await>
  );
}

function LatenessChart({ activity }: { activity: Activity }) {
  const lines = [
    ["p50", "busy"],
    ["p90", "doubt"],
    ["p99", "warn"],
  ] as const;
  const series = lines.map(([title, tone]): Series => ({
    title,
    tone,
    values: activity.steps.map(({ lateness }) => lateness?.[`${title}_ms`] ?? null),
    summary: activity.lateness?.[`${title}_ms`],
  }));
  return (
    <Chart
      label={t("Lateness")}
      kind="lines"
      times={activity.steps.map(({ from }) => secondsOf(from))}
      series={series}
      format={formatMs}
    />
  );
}

export function Activity() {
  const span = place.value.query.span ?? "15m";
  const minutes = { "15m": 15, "1h": 60 }[span] ?? 1440;
  const loaded = useApi(withQuery("/activity", { minutes }), 10_000);
  const covered = loaded.data?.cut_short
    ? t("latest 20,000 runs")
    : span === "30d"
      ? t("last 24 hours")
      : undefined;
  const spans = [
    ["15m", t("{n}m", { n: 15 })],
    ["1h", t("{n}h", { n: 1 })],
    ["24h", t("{n}h", { n: 24 })],
    ["30d", t("{n}d", { n: daysShown })],
  ] as const;
  return (
    <div class="halves">
      <Card
        title={
          <>
            {t("Runs by outcome")} <small>{span === "30d" ? t("by day in UTC") : covered}</small>
          </>
        }
        tools={
          <Segments<string>
            label={t("Time span")}
            value={span}
            options={spans}
            onChange={(chosen) => setFilters({ span: chosen })}
          />
        }
      >
        {span === "30d" ? (
          <DailyOutcomes />
        ) : (
          <Await loaded={loaded}>
            {({ steps }) => (
              <OutcomeChart
                times={steps.map(({ from }) => secondsOf(from))}
                counts={steps.map(({ runs }) => runs)}
              />
            )}
          </Await>
        )}
      </Card>
      <Card
        title={
          <>
            {t("Lateness")} <small>{covered ?? t("from due to started")}</small>
          </>
        }
      >
        <Await loaded={loaded}>{(activity) => <LatenessChart activity={activity} />}</Await>
      </Card>
    </div>
  );
}
