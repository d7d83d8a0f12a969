import type { DetailedRun, Dispatch, Run } from "api-types";
import { useEffect, useState } from "preact/hooks";
import { route, send } from "../../lib/api";
import { reasonInWords } from "../../lib/explanations";
import { formatCount, t } from "../../lib/i18n";
import { useApi } from "../../lib/loading";
import { go, jobHref, runHref } from "../../lib/router";
import { hasRole } from "../../lib/session";
import { formatDuration } from "../../lib/time";
import { isOpen, nameOf } from "../../lib/words";
import { Button } from "../../ui/controls";
import { confirmThen } from "../../ui/dialog";
import { Await, Card, Fact, Facts, Heading } from "../../ui/layout";
import { StateBadge, stateTones, Time } from "../../ui/marks";
import { RunFlow } from "../flows/flows";
import { Output } from "./output";
import { formatLateness } from "./run-table";
import { dispatchKey, Timeline } from "./timeline";

const mayChange = (run: Run) => isOpen(run.state) || (run.state === "unknown" && !run.ended_at);

function RunActions({ run }: { run: Run }) {
  const cancel = () =>
    confirmThen(
      t("Cancel this run?"),
      t("If it has started, its executor is told to end it."),
      t("Cancel the run"),
      () => send("POST", route("/runs/{id}/cancel", run.id)),
    );
  const rerun = async () => go(runHref((await send("POST", route("/runs/{id}/rerun", run.id))).id));
  return (
    <>
      {mayChange(run) && (
        <Button kind="danger" icon="stop" onClick={cancel}>
          {t("Cancel the run")}
        </Button>
      )}
      {!isOpen(run.state) && (
        <Button icon="again" onClick={rerun}>
          {t("Run again")}
        </Button>
      )}
    </>
  );
}

function RunFacts({ run }: { run: Run }) {
  return (
    <Card>
      <Facts>
        <Fact name={t("Due")}>
          <Time at={run.due_at} />
        </Fact>
        {run.missed_until && (
          <Fact name={t("{n} due times", { n: formatCount(run.missed_count ?? 1) })}>
            → <Time at={run.missed_until} />
          </Fact>
        )}
        <Fact name={t("Started by")}>
          {run.root === run.id ? nameOf(run.source) : <a href={runHref(run.root)}>{nameOf(run.source)}</a>}
        </Fact>
        {run.source === "schedule" && <Fact name={t("Late by")}>{formatLateness(run)}</Fact>}
        <Fact name={t("Duration")}>{formatDuration(run)}</Fact>
        <Fact name={t("Group")}>{run.group}</Fact>
        {run.param !== null && (
          <Fact name={t("Parameter")}>
            <pre class="parameter">{run.param}</pre>
          </Fact>
        )}
      </Facts>
      {run.reason && <pre class={`reason ${stateTones[run.state]}`}>{reasonInWords(run)}</pre>}
    </Card>
  );
}

/** Of the latest attempt, a shard that failed if there is one. */
function mostTelling(run: DetailedRun): Dispatch | undefined {
  const latest = run.dispatches.filter(({ attempt }) => attempt === run.attempt);
  return latest.find(({ state }) => state === "failed") ?? latest[0] ?? run.dispatches.at(-1);
}

function RunDetails({ run }: { run: DetailedRun }) {
  const [chosenKey, setChosenKey] = useState<string>();
  const chosen = run.dispatches.find((part) => dispatchKey(part) === chosenKey) ?? mostTelling(run);
  return (
    <>
      <Heading
        title={t("Run {id}", { id: run.id })}
        parent={{ title: run.job, href: jobHref(run.job) }}
        badge={<StateBadge state={run.state} />}
      >
        {hasRole("operator", run.group) && <RunActions run={run} />}
      </Heading>
      <RunFacts run={run} />
      <RunFlow run={run} />
      <Timeline run={run} chosen={chosen} onChoose={setChosenKey} />
      {chosen && <Output key={dispatchKey(chosen)} run={run} dispatch={chosen} />}
    </>
  );
}

export function RunPage({ id }: { id: string }) {
  const [isLive, setLive] = useState(true);
  const loaded = useApi(route("/runs/{id}", id), isLive ? 700 : 15_000);
  useEffect(() => setLive(loaded.data ? mayChange(loaded.data) : !loaded.problem), [loaded]);
  return <Await loaded={loaded}>{(run) => <RunDetails run={run} />}</Await>;
}
