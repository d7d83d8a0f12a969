import type { Job } from "api-types";
import { useState } from "preact/hooks";
import { withQuery } from "../../lib/api";
import { t } from "../../lib/i18n";
import { useApi } from "../../lib/loading";
import { href, jobHref, place } from "../../lib/router";
import { builtinGroup, hasRole, hasRoleSomewhere } from "../../lib/session";
import { pauseInWords, triggerInWords } from "../../lib/words";
import { Button, ChoiceFilter, GroupFilter, Switch, TextFilter } from "../../ui/controls";
import { Dialog, openDialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { Await, Card, Empty, Heading } from "../../ui/layout";
import { Line, Relative } from "../../ui/marks";
import { Pager, Table } from "../../ui/table";
import { forEachJob, RunDialog, runNow, setPaused } from "./actions";
import { barsPerJob, RunBars } from "./run-bars";

const jobsPerPage = 50;

const mayOperate = (job: Job) => hasRole("operator", job.group);

export function NewJobLink() {
  return hasRoleSomewhere("editor") ? (
    <a class="button primary" href={href("/new-job")}>
      <Icon name="plus" />
      {t("New job")}
    </a>
  ) : null;
}

export function NoJobs() {
  const hint = hasRoleSomewhere("editor")
    ? t("Make one with New job, or apply a file with: tickring apply jobs.yaml")
    : t("Ask an admin for a role in the group whose jobs you need.");
  return <Empty icon="jobs" title={t("No jobs yet")} hint={hint} />;
}

export function NextRun({ job }: { job: Job }) {
  return job.paused ? (
    <span class="paused">{pauseInWords(job)}</span>
  ) : (
    <Relative at={job.next_run_at} countdown />
  );
}

function BulkActions({ jobs }: { jobs: Job[] }) {
  const confirmRun = () =>
    openDialog(
      <Dialog
        title={t("Run the selected jobs now?")}
        action={t("Run")}
        onSubmit={() => forEachJob(jobs, (job) => runNow(job))}
      >
        <p>{jobs.map(({ name }) => name).join(", ")}</p>
      </Dialog>,
    );
  return (
    <div class="row bulk" role="group" aria-label={t("Selected jobs")}>
      <span class="note">{t("{n} selected", { n: jobs.length })}</span>
      <Button icon="pause" onClick={() => forEachJob(jobs, (job) => setPaused(job, true))}>
        {t("Pause")}
      </Button>
      <Button icon="again" onClick={() => forEachJob(jobs, (job) => setPaused(job, false))}>
        {t("Resume")}
      </Button>
      <Button icon="play" onClick={confirmRun}>
        {t("Run")}
      </Button>
    </div>
  );
}

function JobTable({
  jobs,
  selected,
  onSelect,
}: {
  jobs: Job[];
  selected: number[];
  onSelect: (ids: number[]) => void;
}) {
  const recentRoute = withQuery("/recent-runs", {
    job_ids: jobs.map(({ id }) => id).join(),
    limit: barsPerJob,
  });
  const recent = useApi(recentRoute, 4000).data?.items;
  const operable = jobs.filter(mayOperate).map(({ id }) => id);
  const checkbox = (label: string, ids: number[]) => (
    <input
      type="checkbox"
      aria-label={label}
      checked={ids.every((id) => selected.includes(id))}
      onChange={(event) =>
        onSelect(
          event.currentTarget.checked ? [...selected, ...ids] : selected.filter((id) => !ids.includes(id)),
        )
      }
    />
  );
  return (
    <Table
      rows={jobs}
      rowKey={(job) => job.id}
      columns={[
        operable.length > 0 && {
          title: checkbox(t("Select all"), operable),
          class: "tight",
          cell: (job) => mayOperate(job) && checkbox(t("Select {job}", { job: job.name }), [job.id]),
        },
        {
          title: t("Job"),
          class: "grow",
          cell: (job) => (
            <>
              <a class="line strong" href={jobHref(job.name)}>
                {job.name}
              </a>
              <Line class="note wide" text={job.description} />
              <Line class="note narrow" text={triggerInWords(job)} />
            </>
          ),
        },
        { title: t("Group"), class: "wide note", cell: (job) => job.group ?? builtinGroup },
        { title: t("Schedule"), class: "wide grow", cell: (job) => <Line text={triggerInWords(job)} /> },
        { title: t("Next run"), class: "countdown", cell: (job) => <NextRun job={job} /> },
        {
          title: t("Recent runs"),
          class: "wide",
          cell: (job) => <RunBars runs={recent?.find(({ job_id }) => job_id === job.id)?.runs} />,
        },
        operable.length > 0 && {
          title: t("Active"),
          cell: (job) =>
            mayOperate(job) && (
              <div class="row unbroken">
                {!job.held && (
                  <Switch
                    on={!job.paused}
                    label={t("Schedule of {job}", { job: job.name })}
                    onChange={(on) => setPaused(job, !on)}
                  />
                )}
                <Button
                  kind="plain"
                  icon="play"
                  label={t("Run {job} now", { job: job.name })}
                  onClick={() => openDialog(<RunDialog job={job} />)}
                />
              </div>
            ),
        },
      ]}
    />
  );
}

export function JobsPage() {
  const { q, group, paused, cursor } = place.value.query;
  const loaded = useApi(withQuery("/jobs", { q, group, paused, cursor, limit: jobsPerPage }), 2000);
  const [selected, setSelected] = useState<number[]>([]);
  const chosen = loaded.data?.items.filter(({ id }) => selected.includes(id)) ?? [];
  return (
    <>
      <Heading title={t("Jobs")}>
        <NewJobLink />
      </Heading>
      <div class="row filters">
        <TextFilter name="q" label={t("Search by name")} />
        <GroupFilter />
        <ChoiceFilter
          name="paused"
          all={t("Active and paused")}
          options={[
            ["false", t("Active")],
            ["true", t("Paused")],
          ]}
        />
        {chosen.length > 0 && <BulkActions jobs={chosen} />}
      </div>
      <Card flush>
        <Await loaded={loaded}>
          {({ items, next }) => (
            <>
              {items.length > 0 ? (
                <JobTable jobs={items} selected={selected} onSelect={setSelected} />
              ) : (q ?? group ?? paused) ? (
                <Empty icon="jobs" title={t("No job matches")} hint={t("Try other filters.")} />
              ) : (
                <NoJobs />
              )}
              <Pager next={next} />
            </>
          )}
        </Await>
      </Card>
    </>
  );
}
