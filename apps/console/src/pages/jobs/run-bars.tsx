import type { RunOutline } from "api-types";
import { runHref } from "../../lib/router";
import { durationMs, formatDuration, formatTime } from "../../lib/time";
import { nameOf } from "../../lib/words";
import { stateTones } from "../../ui/marks";

export const barsPerJob = 12;

/** A bar for each run, the latest on the right, as tall as the run was long. */
export function RunBars({ runs = [] }: { runs?: RunOutline[] }) {
  const longest = Math.max(1, ...runs.map((run) => durationMs(run) ?? 0));
  return (
    <div class="run-bars">
      {Array.from({ length: barsPerJob }, (_, index) => {
        const run = runs[barsPerJob - 1 - index];
        if (!run) {
          return <span />;
        }
        const label = `${nameOf(run.state)} · ${formatTime(run.due_at)} · ${formatDuration(run)}`;
        const height = `${35 + (65 * (durationMs(run) ?? 0)) / longest}%`;
        // Only the latest is a stop for the tab key, or a page would have hundreds.
        return (
          <a
            class={stateTones[run.state]}
            href={runHref(run.id)}
            title={label}
            aria-label={label}
            tabIndex={run === runs[0] ? 0 : -1}
            style={{ height }}
          />
        );
      })}
    </div>
  );
}
