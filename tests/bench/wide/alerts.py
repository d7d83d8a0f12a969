"""Many jobs that fail together."""

import time
from typing import Iterator

from contenders import fresh_server
from harness import wait_for
from wide.figures import FAILED, LONGEST_WAIT, Figure, Meter
from wide.fleet import fleet_for

USUAL_FAILURES = 1000


def alert_storms(scale: int) -> Iterator[Figure]:
    """This many jobs fail in one second. Alerts are gathered for 2 s before they are sent"""
    with fresh_server() as server, fleet_for(server, 2) as fleet:
        meter = Meter(server, USUAL_FAILURES * scale)
        server.call("POST", "/apply", {"groups": [fleet.group("app")],
                                       "channels": [{"name": "ops", "webhook": fleet.urls[0] + "alerts"}]})
        jobs = [{"name": f"job-{number}", "group": "app", "handler": "fail"} for number in range(meter.size)]

        def all_told() -> bool:
            return sum(notice["count"] for notice in fleet.notices if notice["event"] == "alert") >= meter.size

        yield meter.runs("record the failures", "schedule", meter.size, lambda: meter.all_due_at_once(jobs), FAILED)
        yield meter.action("then tell a webhook of them all", "channel",
                           lambda: wait_for(all_told, "the alerts", LONGEST_WAIT))
        yield meter.request("a page of alerts", "GET", "/alerts", repeats=5)
        yield meter.request("the overview's troubles", "GET", "/troubles", repeats=5)
        yield meter.command("list alerts", "alerts")
        yield meter.action("pause a job meanwhile", "API", lambda: server.call("POST", "/jobs/job-0/pause"))
        yield meter.action("the CPU of 2 s with them open", "", lambda: time.sleep(2))
