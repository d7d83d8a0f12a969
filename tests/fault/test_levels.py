"""The soak's judge must tell a leak from a warm-up and from a spike."""

import pytest

from levels import rises

LEVEL = {"RSS MB": 50, "descriptors": 40, "threads": 20, "WAL MB": 17, "other disk MB": 1}
ROUNDS = range(180)


@pytest.mark.parametrize("name, leak_a_round", [("RSS MB", 0.1), ("descriptors", 1 / 6), ("threads", 1 / 6),
                                                ("WAL MB", 0.2), ("other disk MB", 0.01)])
def test_a_slow_leak_is_named(name, leak_a_round):
    [rise] = rises([LEVEL | {name: LEVEL[name] + number * leak_a_round} for number in ROUNDS])
    assert rise.startswith(name)


def test_a_warm_up_and_spikes_are_level():
    assert rises([LEVEL | {"RSS MB": min(number, 50), "descriptors": 400 if number > 170 else 40}
                  for number in ROUNDS]) == []
