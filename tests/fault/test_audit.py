"""The fault test's checker must notice each fault that is planted in its input."""

import pytest

from audit import Record, audit


def record(run_id, second, state="succeeded"):
    return Record(run_id, "job", range(second, second + 1), state, "", {run_id})


@pytest.mark.parametrize("records, started, fault", [
    ([record(1, 10), record(2, 11)], [1, 2], None),
    ([record(1, 10), record(2, 11, "unknown")], [1], None),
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
    faults = audit(records, started, ["job"], range(10, 12)).faults
    assert [name for name, cases in faults.items() if cases] == ([fault] if fault else [])
