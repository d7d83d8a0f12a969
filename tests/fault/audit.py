"""Holds what an executor saw against what the store recorded."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from harness import OPEN_STATES, Server

STATES = ("planned", "queued", "running", "succeeded", "failed", "cancelled", "skipped", "missed", "unknown")
NEVER_STARTED = ("cancelled", "skipped", "missed")


@dataclass
class Record:
    id: int
    job: str
    seconds: range
    state: str
    reason: str
    dispatch_ids: set[int]

    def __str__(self) -> str:
        return f"run {self.id} of {self.job}, due {self.seconds.start}, is {self.state}: {self.reason or '-'}"


def load_records(server: Server) -> list[Record]:
    rows = server.sql("SELECT runs.id, name, due_at, COALESCE(missed_until, due_at), state, "
                      "COALESCE(reason, '-') FROM runs JOIN jobs ON jobs.id = job_id")
    dispatch_ids: defaultdict[str, set[int]] = defaultdict(set)
    for run_id, dispatch_id in server.sql("SELECT run_id, id FROM dispatches WHERE id IS NOT NULL"):
        dispatch_ids[run_id].add(int(dispatch_id))
    return [Record(int(run_id), job, range(int(first), int(last) + 1), STATES[int(state)], reason,
                   dispatch_ids[run_id] or {int(run_id)})
            for run_id, job, first, last, state, reason in rows]


@dataclass
class Findings:
    """Each fault's cases by its name, and the `unknown` runs by whether they had started."""
    faults: dict[str, list[str]]
    unknown: Counter[bool]


def audit(records: list[Record], started_ids: list[int], jobs: list[str], seconds: range,
          most_unknown: int) -> Findings:
    """Each of `jobs` was due in each of `seconds`, and may have up to `most_unknown` runs left `unknown`."""
    starts = Counter(started_ids)
    by_due_time: defaultdict[tuple[str, int], list[Record]] = defaultdict(list)
    for record in records:
        for second in record.seconds:
            by_due_time[record.job, second].append(record)

    recorded_ids = {each for record in records for each in record.dispatch_ids}
    faults: dict[str, list[str]] = {
        "lost": [], "doubled": [], "without one record": [], "with an untrue record": [], "too often unknown": [],
        "started unrecorded": [f"id {each}" for each in starts if each not in recorded_ids]}
    unknown: Counter[bool] = Counter()
    for job in jobs:
        left_unknown: list[Record] = []
        for second in seconds:
            found = by_due_time[job, second]
            if len(found) != 1:
                faults["without one record"].append(f"{job} has {len(found)} records for {second}")
                continue
            record = found[0]
            count = sum(starts[each] for each in record.dispatch_ids)
            if count > 1:
                faults["doubled"].append(str(record))
            if record.state == "unknown":
                unknown[count > 0] += 1
                left_unknown.append(record)
            elif count == 0:
                faults["lost"].append(str(record))
            elif record.state in NEVER_STARTED + OPEN_STATES:
                faults["with an untrue record"].append(str(record))
        if len(left_unknown) > most_unknown:
            faults["too often unknown"].append(f"{len(left_unknown)} times, as in {left_unknown[0]}")
    return Findings(faults, unknown)
