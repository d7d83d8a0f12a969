import type { DetailedRun, Dispatch } from "api-types";
import { reasonInWords } from "../../lib/explanations";
import { t } from "../../lib/i18n";
import { formatDuration, formatMs, now, wallClock } from "../../lib/time";
import { isOpen, nameOf } from "../../lib/words";
import { Card } from "../../ui/layout";
import { Line, StateBadge, stateTones } from "../../ui/marks";

export const dispatchKey = ({ attempt, shard }: Dispatch) => `${attempt}.${shard}`;

export function dispatchName(run: DetailedRun, { attempt, shard }: Dispatch): string {
  const name = t("Attempt {n}", { n: attempt });
  return run.shards > 1 ? `${name} · ${t("shard {n}", { n: shard })}` : name;
}

function endOf(part: Dispatch): number {
  if (part.ended_at) {
    return Date.parse(part.ended_at);
  }
  return isOpen(part.state) ? now() : Date.parse(part.started_at ?? part.start_at);
}

function Milestones({ run }: { run: DetailedRun }) {
  const milestones = [
    { title: t("Due"), at: run.due_at, tone: "quiet" },
    { title: t("Started"), at: run.started_at, tone: "busy" },
    { title: run.ended_at ? nameOf(run.state) : t("Result"), at: run.ended_at, tone: stateTones[run.state] },
  ];
  return (
    <ol class="milestones">
      {milestones.map(({ title, at, tone }) => (
        <li class={at ? tone : "ahead"}>
          <strong>{title}</strong>
          <span class="note">{at ? wallClock(at).slice(11) : "–"}</span>
        </li>
      ))}
    </ol>
  );
}

interface TimelineProps {
  run: DetailedRun;
  chosen?: Dispatch;
  onChoose: (key: string) => void;
}

/** A row for each attempt at each shard: a thin line while it waited, and a bar while it ran. */
export function Timeline({ run, chosen, onChoose }: TimelineProps) {
  const first = Math.min(...run.dispatches.map(({ start_at }) => Date.parse(start_at)));
  const span = Math.max(1, ...run.dispatches.map((part) => endOf(part) - first));
  const between = (from: number, to: number) => ({
    left: `${(100 * (from - first)) / span}%`,
    width: `${(100 * Math.max(0, to - from)) / span}%`,
  });
  return (
    <Card
      title={
        <>
          {t("Timeline")} <small>{formatMs(Math.round(span))}</small>
        </>
      }
      flush
    >
      <Milestones run={run} />
      <div class="dispatches">
        {run.dispatches.map((part) => {
          const started = part.started_at ? Date.parse(part.started_at) : undefined;
          return (
            <button
              type="button"
              key={dispatchKey(part)}
              aria-pressed={part === chosen}
              onClick={() => onChoose(dispatchKey(part))}
            >
              <div>
                <Line class="strong" text={dispatchName(run, part)} />
                <Line class="note" text={part.executor} />
              </div>
              <StateBadge state={part.state} />
              <div class="lane">
                <div class="track">
                  <i class="waited" style={between(Date.parse(part.start_at), started ?? endOf(part))} />
                  {started !== undefined && (
                    <i class={stateTones[part.state]} style={between(started, endOf(part))} />
                  )}
                </div>
                {run.dispatches.length > 1 && <Line class="note" text={reasonInWords(part)} />}
              </div>
              <span class="number">{formatDuration(part)}</span>
            </button>
          );
        })}
      </div>
    </Card>
  );
}
