"""Holds what an executor saw against what the store recorded."""

import sqlite3
from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from harness import OPEN_STATES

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


def load_records(store_file: Path) -> list[Record]:
    with closing(sqlite3.connect(store_file, timeout=10)) as store:
        rows = store.execute("""
            SELECT runs.id, name, due_at, COALESCE(missed_until, due_at), state, reason,
                   (SELECT GROUP_CONCAT(id) FROM dispatches WHERE run_id = runs.id)
            FROM runs JOIN jobs ON jobs.id = job_id""")
        return [Record(run_id, job, range(first, last + 1), STATES[state], reason,
                       set(map(int, (dispatch_ids or str(run_id)).split(","))))
                for run_id, job, first, last, state, reason, dispatch_ids in rows]


@dataclass
class Findings:
    """Each fault's cases by its name, and the `unknown` runs by whether they had started."""
    faults: dict[str, list[str]]
    unknown: Counter[bool]


def audit(records: list[Record], started_ids: list[int], jobs: list[str], seconds: range) -> Findings:
    """Each of `jobs` was due in each of `seconds`."""
    starts = Counter(started_ids)
    by_due_time: defaultdict[tuple[str, int], list[Record]] = defaultdict(list)
    for record in records:
        for second in record.seconds:
            by_due_time[record.job, second].append(record)

    recorded_ids = {each for record in records for each in record.dispatch_ids}
    faults: dict[str, list[str]] = {
        "lost": [], "doubled": [], "without one record": [], "with an untrue record": [],
        "started unrecorded": [f"id {each}" for each in starts if each not in recorded_ids]}
    unknown: Counter[bool] = Counter()
    for job in jobs:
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
            elif count == 0:
                faults["lost"].append(str(record))
            elif record.state in NEVER_STARTED + OPEN_STATES:
                faults["with an untrue record"].append(str(record))
    return Findings(faults, unknown)
