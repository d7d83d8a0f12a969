import type { Flow, Job, Run } from "api-types";
import { useEffect, useState } from "preact/hooks";
import { get, route, send, withQuery } from "../../lib/api";
import { t } from "../../lib/i18n";
import { useApi, useLoaded } from "../../lib/loading";
import { hasRole } from "../../lib/session";
import { formatTime, now } from "../../lib/time";
import { Button } from "../../ui/controls";
import { Await, Card, Empty } from "../../ui/layout";
import { toast } from "../../ui/toasts";
import { FlowGraph } from "./graph";

/** Whether the run of this job, or of one below it, needs repeating. */
function wentWrongFrom({ jobs, edges }: Flow, top: string): boolean {
  const below = new Set([top]);
  for (const { name } of jobs) {
    if (edges.some(({ from, to }) => to === name && below.has(from))) {
      below.add(name);
    }
  }
  return jobs.some(
    ({ name, run }) =>
      below.has(name) && run && ["failed", "cancelled", "missed", "unknown"].includes(run.state),
  );
}

function FlowCard({ flow, current, run }: { flow: Flow; current: string; run?: Run }) {
  const rerun = async (from: Run) => {
    const { items } = await send("POST", route("/runs/{id}/rerun-from-here", from.id));
    toast(t("Started again: {jobs}", { jobs: items.map(({ job }) => job).join(", ") }));
  };
  const wentWrong = wentWrongFrom(flow, current);
  return (
    <Card
      title={
        <>
          {t("Workflow")} <small>{flow.due_at && formatTime(flow.due_at)}</small>
        </>
      }
      tools={
        run &&
        wentWrong &&
        hasRole("operator", run.group) && (
          <Button icon="again" onClick={() => rerun(run)}>
            {t("Re-run from here")}
          </Button>
        )
      }
      flush
    >
      <FlowGraph flow={flow} current={current} />
    </Card>
  );
}

/** Nothing, for a job that is in no flow. */
export function RunFlow({ run }: { run: Run }) {
  const [isLinked, setLinked] = useState(false);
  const flow = useApi(route("/runs/{id}/flow", run.id), isLinked ? 2000 : undefined).data;
  useEffect(() => setLinked(Boolean(flow?.edges.length)), [flow]);
  return flow && isLinked ? <FlowCard flow={flow} current={run.job} run={run} /> : null;
}

async function loadLatestFlow(job: string): Promise<Flow> {
  const [latest] = (await get(withQuery("/runs", { job, until: new Date(now()).toISOString(), limit: 1 })))
    .items;
  return latest ? get(route("/runs/{id}/flow", latest.id)) : get(route("/jobs/{name}/flow", job));
}

export function JobFlow({ job: { name } }: { job: Job }) {
  return (
    <Await loaded={useLoaded(name, () => loadLatestFlow(name), 2000)}>
      {(flow) =>
        flow.edges.length > 0 ? (
          <FlowCard
            flow={flow}
            current={name}
            run={flow.jobs.find((job) => job.name === name)?.run ?? undefined}
          />
        ) : (
          <Card flush>
            <Empty
              icon="jobs"
              title={t("In no workflow")}
              hint={t("To link jobs, edit the later one and name the jobs that it comes after.")}
            />
          </Card>
        )
      }
    </Await>
  );
}
