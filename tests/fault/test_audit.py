"""The fault test's checker must notice each fault that is planted in its input."""

import pytest

from audit import Record, audit
from cluster import Arrival
from cluster_fault import broken_overlaps, longest_silence


def record(run_id, second, state="succeeded"):
    return Record(run_id, "job", range(second, second + 1), state, "", {run_id})


@pytest.mark.parametrize("records, started, fault", [
    ([record(1, 10), record(2, 11)], [1, 2], None),
    ([record(1, 10), record(2, 11, "unknown")], [1], None),
    ([record(1, 10, "unknown"), record(2, 11, "unknown")], [1], "too often unknown"),
    ([record(1, 10), record(2, 11)], [1], "lost"),
    ([record(1, 10), record(2, 11, "missed")], [1], "lost"),
    ([record(1, 10), record(2, 11, "unknown")], [1, 2, 2], "doubled"),
    ([record(1, 10)], [1], "without one record"),
    ([record(1, 10), record(2, 11), record(3, 11)], [1, 2, 3], "without one record"),
    ([record(1, 10), record(2, 11, "skipped")], [1, 2], "with an untrue record"),
    ([record(1, 10), record(2, 11, "running")], [1, 2], "with an untrue record"),
    ([record(1, 10), record(2, 11)], [1, 2, 3], "started unrecorded"),
])
def test_the_audit_names_the_planted_fault(records, started, fault):
    faults = audit(records, started, ["job"], range(10, 12), most_unknown=1).faults
    assert [name for name, cases in faults.items() if cases] == ([fault] if fault else [])


def test_a_trigger_for_a_busy_job_is_a_fault_unless_its_executor_does_the_queueing():
    arrivals = [Arrival(1, 7, 10, 10.0, False), Arrival(2, 7, 11, 11.0, True)]
    records = [record(1, 10), record(2, 11)]
    assert broken_overlaps(arrivals, records, [{"name": "job", "overlap": "queue"}]) == [str(records[1])]
    assert broken_overlaps(arrivals, records, [{"name": "job", "overlap": "executor_queue"}]) == []


def test_silence_counts_from_the_fault_and_for_a_job_that_never_fires_again():
    arrivals = [Arrival(0, job, at, at, False) for job, at in [(1, 5), (2, 9), (1, 11), (1, 14), (2, 11)]]
    assert longest_silence(arrivals, 10, 15) == (4, 2)
    assert longest_silence(arrivals[:4], 10, 15) == (5, 2)
