"""One job's operations, and the pages and summaries, among many jobs and their history."""

import itertools
import json
import subprocess
from typing import Any, Iterator
from urllib.parse import urlencode

import big_store
from contenders import fresh_server
from harness import ROOT, Server, wait_for
from wide.figures import Figure, Meter
from wide.fleet import fleet_for
from wide.mixed import GROUPS, USUAL_JOBS, job_name, mixed_document

DAYS_OF_HISTORY = 3
REPEATS = 9
ROOT_JOB, JOINING_JOB, PLAIN_JOB = job_name(50), job_name(53), job_name(7)
TRIAL = {"group": GROUPS[0], "handler": "noop"}


def raise_alerts(server: Server, count: int) -> None:
    meter = Meter(server, count)
    meter.all_due_at_once([TRIAL | {"name": f"broken-{number}", "handler": "fail"} for number in range(count)])
    wait_for(lambda: int(server.sql("SELECT COUNT(*) FROM incidents")[0][0]) >= count, "the alerts")


def through_api(meter: Meter, flow_run: int) -> Iterator[Figure]:
    server = meter.server
    numbers = itertools.count()
    changes = {
        "create a job": lambda: server.call("PUT", f"/jobs/new-{next(numbers)}", TRIAL | {"cron": "0 3 * * *"}),
        "change a job": lambda: server.call("PUT", "/jobs/new-0", TRIAL | {"every": f"{next(numbers)}h"}),
        "create a child": lambda: server.call("PUT", f"/jobs/new-{next(numbers)}", TRIAL | {"after": "new-1"}),
        "pause and resume": lambda: [server.call("POST", f"/jobs/new-2/{verb}") for verb in ("pause", "resume")],
        "create and delete": lambda: [server.call("PUT", "/jobs/brief", TRIAL), server.call("DELETE", "/jobs/brief")],
        "run a job": lambda: server.start_run("new-3")}
    for feature, change in changes.items():
        yield meter.action(feature, "API", change, REPEATS)
    for path in (f"/jobs/{PLAIN_JOB}", f"/jobs/{PLAIN_JOB}/why", f"/jobs/{JOINING_JOB}/flow", "/jobs",
                 "/jobs?q=nothing", f"/runs?job={PLAIN_JOB}", "/status", "/groups", "/executors", "/calendars",
                 "/alerts", "/audit", "/audit?user=nobody", "/totals", "/troubles", "/activity", "/coming-fires"):
        yield meter.request(path, "GET", path, repeats=REPEATS)
    yield meter.request("/runs/ID/flow", "GET", f"/runs/{flow_run}/flow", repeats=REPEATS)
    credentials = {"Authorization": f"Bearer {server.token}"}
    yield meter.action("/metrics", "API", lambda: server.http("GET", "/metrics", headers=credentials), REPEATS)


def through_commands(meter: Meter) -> Iterator[Figure]:
    for line in ("status", f"jobs show {PLAIN_JOB}", f"why {PLAIN_JOB}", f"runs {PLAIN_JOB}", f"flow {ROOT_JOB}",
                 "run new-3"):
        yield meter.command(line, *line.split(), repeats=3)


def through_xxl_job_api(meter: Meter) -> Iterator[Figure]:
    server = meter.server
    headers = {"Authorization": f"Bearer {server.token}", "Content-Type": "application/x-www-form-urlencoded"}

    def call(path: str, given: dict[str, Any]) -> Any:
        reply = server.http("POST", path, urlencode(given), headers).json
        assert reply["code"] == 200, reply
        return reply["data"]

    page = {"offset": 0, "pagesize": 10}
    group = call("/jobgroup/pageList", page | {"appname": GROUPS[0]})["data"][0]["id"]
    fields = {"jobGroup": group, "jobDesc": "added", "author": "ann", "scheduleType": "CRON", "glueType": "BEAN",
              "scheduleConf": "0 0 3 * * ?", "misfireStrategy": "DO_NOTHING", "executorRouteStrategy": "FIRST",
              "executorBlockStrategy": "SERIAL_EXECUTION", "executorHandler": "noop"}
    job = call("/jobinfo/insert", fields)
    calls = {"add a job": ("/jobinfo/insert", fields),
             "trigger a job": ("/jobinfo/trigger", {"id": job}),
             "a page of jobs": ("/jobinfo/pageList", page),
             "a page of a group's jobs": ("/jobinfo/pageList", page | {"jobGroup": group}),
             "search jobs by handler": ("/jobinfo/pageList", page | {"executorHandler": "handler996"}),
             "search jobs by a common word": ("/jobinfo/pageList", page | {"jobDesc": "对账"}),
             "a page of logs": ("/joblog/pageList", page),
             "a page of groups": ("/jobgroup/pageList", page),
             "the chart": ("/chartInfo", {"startDate": "2025-01-01 00:00:00", "endDate": "2025-01-07 00:00:00"})}
    for feature, (path, given) in calls.items():
        yield meter.action(feature, "XXL-Job", lambda: call(path, given), 3)


def through_console(meter: Meter, flow_run: int) -> Iterator[Figure]:
    """Each page, and the last thing to appear on it."""
    pages = {"overview": ("/", ".dial"), "jobs": ("/jobs", ".run-bars a"),
             "search jobs": (f"/jobs?q={job_name(9999)}", ".run-bars a"), "a job": (f"/jobs/{PLAIN_JOB}", ".chart"),
             "why": (f"/jobs/{PLAIN_JOB}?tab=why", ".reasons"), "a flow": (f"/jobs/{ROOT_JOB}?tab=flow", ".flow"),
             "the editor": (f"/jobs/{PLAIN_JOB}/edit", ".fires"), "runs": ("/runs", "tbody"),
             "failed runs of a group": (f"/runs?state=failed&group={GROUPS[1]}", "tbody"),
             "a run": (f"/runs/{flow_run}", ".flow"), "executors": ("/executors", ".card h2"),
             "alerts": ("/alerts", "tbody"), "calendars": ("/calendars", ".card h2"),
             "forecast": ("/forecast", ".heat-map"), "audit log": ("/audit", ".change")}
    printed = subprocess.run(
        ["node", ROOT / "tests/console/page-speed.mjs", meter.server.url, meter.server.data_dir / "admin-password"],
        input=json.dumps(list(pages.values())), stdout=subprocess.PIPE, text=True, check=True).stdout
    for feature, milliseconds in zip(pages, printed.split(), strict=True):
        yield Figure(feature, "console", meter.size, float(milliseconds))


def operating(scale: int) -> Iterator[Figure]:
    """Among mixed jobs, three days' runs and an alert for one job in 100. Only a search or forecast has more to do"""
    with fresh_server("--preread-window", "2s") as server, fleet_for(server, 2) as fleet:
        meter = Meter(server, USUAL_JOBS * scale)
        server.call("POST", "/apply", mixed_document(meter.size, fleet))
        server.apply(TRIAL | {"name": "secondly"})
        server.stop()
        big_store.write_history(server.data_dir / "tickring.db", DAYS_OF_HISTORY)
        server.start()
        raise_alerts(server, meter.size // 100)
        flow_run = server.run(ROOT_JOB)["id"]
        yield from through_api(meter, flow_run)
        yield from through_commands(meter)
        yield from through_xxl_job_api(meter)
        yield from through_console(meter, flow_run)
