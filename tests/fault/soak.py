"""Keeps one server process under a light, mixed load and a fault every ten seconds.

It fails if the server's memory, descriptors, threads or data folder keep growing, or if a due time lacks its
one record, was lost, or ran twice. TICKRING_BINARY names the binary.
"""

import argparse
import random
import sys
import time
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "e2e"))

from audit import Record, audit, load_records  # noqa: E402
from fault import SETTLING_SECONDS, report, try_each  # noqa: E402
from harness import OPEN_STATES, Machine, Server  # noqa: E402
from levels import LEEWAYS, Sample, medians, rises, take_sample  # noqa: E402
from soak_faults import FAULTS  # noqa: E402
from soak_load import AUDITED, OTHERS, Load  # noqa: E402

ROUND_SECONDS = 10
LONGEST_FAULT_SECONDS = 6  # Past the executors' timeout and the pre-read window.
PRINTED_LINES = 30


class Soak:
    def __init__(self, load: Load, seed: int) -> None:
        self.load = load
        self.server = load.server
        self.dice = random.Random(seed)
        self.samples: list[Sample] = []
        self.records: dict[int, Record] = {}

    def note_records(self) -> None:
        """Before they are pruned. A planned run is forgotten again, since an edit may withdraw it."""
        self.records = {key: record for key, record in self.records.items() if record.state != "planned"}
        self.records |= {record.id: record for record in load_records(self.server)}

    def play_round(self, number: int) -> None:
        ends_at = time.monotonic() + ROUND_SECONDS
        with FAULTS[number % len(FAULTS)](self.load, self.dice):
            time.sleep(self.dice.uniform(1, LONGEST_FAULT_SECONDS))
        self.load.operate()
        while time.monotonic() < ends_at:
            self.load.browse()
            time.sleep(0.5)
        self.samples.append(take_sample(self.server))
        self.note_records()

    def left_open(self, seconds: range) -> list[str]:
        """Waits for the runs of those seconds to end, and returns any that do not."""
        deadline = time.monotonic() + SETTLING_SECONDS
        while True:
            self.note_records()
            found = [str(record) for record in load_records(self.server)
                     if record.state in OPEN_STATES and record.seconds.start in seconds]
            if not found or time.monotonic() > deadline:
                return found
            for executor in self.load.executors:
                executor.register()
            time.sleep(1)

    def load_gaps(self) -> list[str]:
        seen = {(record.state, record.job) for record in self.records.values()}
        gaps = [f"{job['name']} was never {state}" for state, job in OTHERS if (state, job["name"]) not in seen]
        gaps += [] if self.load.calls_to("/alerts") else ["no alert came"]
        return gaps + [f"{count} pages had the status {status}"
                       for status, count in self.load.page_statuses.items() if status != 200]


def rows_by_table(server: Server) -> Counter[str]:
    tables = server.sql("SELECT name FROM sqlite_master WHERE type = 'table'")
    return Counter({table: int(server.sql(f"SELECT COUNT(*) FROM {table}")[0][0]) for table, in tables})


def soak(_name: str, options: argparse.Namespace, home: Path, stack: ExitStack) -> bool:
    server = stack.enter_context(closing(Machine(home))).serve(
        "--history-keep-for", f"{options.history}s", "--alert-reminder", "20s", quick=False,
        env={"TICKRING_DB": "", "TICKRING_AUDIT_KEEP_FOR": f"{options.history}s"})
    run = Soak(Load(server, stack), options.seed)
    run.load.apply()
    first = int(time.time()) + 1
    time.sleep(2)

    rounds = round(options.minutes * 60 / ROUND_SECONDS)
    rounds_a_line = max(1, rounds // PRINTED_LINES)
    rows_halfway: Counter[str] = Counter()
    print(*(f"{name:>14}" for name in ("minutes", *LEEWAYS)))
    for number in range(1, rounds + 1):
        run.play_round(number)
        if number % rounds_a_line == 0:
            figures = number * ROUND_SECONDS / 60, *medians(run.samples[-rounds_a_line:]).values()
            print(*(f"{figure:14.2f}" for figure in figures), flush=True)
        if number == rounds // 2:
            rows_halfway = rows_by_table(server)
    print("rows gained in the second half:",
          ", ".join(f"{table} {count:,}" for table, count in (rows_by_table(server) - rows_halfway).most_common()))

    seconds = range(first, int(time.time()))
    left_open = run.left_open(seconds)
    started_ids = run.load.started_ids()
    run.note_records()
    server.stop()
    records = list(run.records.values())
    # Only what was due while a fault lasted can be left in doubt.
    most_unknown = rounds * LONGEST_FAULT_SECONDS
    findings = audit(records, started_ids, [job["name"] for job in AUDITED], seconds, most_unknown)
    findings.faults |= {"left open": left_open, "amiss in the load": run.load_gaps(), "not level": rises(run.samples)}
    print(f"{rounds} faults; {len(AUDITED) * len(seconds):,} due times audited")
    return report(findings, records, seconds)


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev soak", description=__doc__)
    parser.add_argument("--minutes", type=float, default=30, help="(default: 30; it takes a few to level off)")
    parser.add_argument("--history", type=int, default=60, metavar="SECONDS", help="to keep runs for (default: 60)")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="of the faults")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="a new folder for the store and the log")
    options = parser.parse_args()
    if options.minutes < 1:
        parser.error("it takes a minute to meet each fault once")
    return try_each(["soak"], options, soak)


if __name__ == "__main__":
    sys.exit(main())
