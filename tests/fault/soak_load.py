"""The soak's jobs, their executors and a user who keeps looking."""

import threading
from collections import Counter
from contextlib import ExitStack, closing
from typing import Optional

from fakes import Answer, FakeExecutor, FakeSite, Received
from fault import Starts, make_jobs
from harness import Json, Server

# These fire every second, and each due time is audited. No fault lasts long enough to excuse a miss.
AUDITED = [job | {"cron": "* * * * * ?", "misfire_threshold": "30s"} for job in (
    {"name": "in-turn", "group": "app", "handler": "work"},
    {"name": "by-hash", "group": "app", "handler": "work", "route": "consistent_hash"},
    {"name": "least-used", "group": "app", "handler": "work", "route": "least_frequent", "overlap": "allow"},
    {"name": "failing-over", "group": "app", "handler": "work", "route": "failover", "overlap": "executor_queue"},
    {"name": "calling", "http": "SITE/audited"}, *make_jobs(2, on_builtin=True))]

# Each with the state that it must be seen in, or the load is not what it is meant to be.
OTHERS = [
    ("failed", {"name": "retried", "every": "5s", "group": "app", "handler": "fail",
                "retry": {"count": 2, "delay": "1s"}}),
    ("failed", {"name": "overdue", "every": "7s", "group": "app", "handler": "hold", "timeout": "1s"}),
    ("failed", {"name": "overdue-shell", "every": "7s", "shell": "sleep 60", "timeout": "1s"}),
    ("failed", {"name": "refused", "every": "5s", "http": "SITE/broken"}),
    ("skipped", {"name": "broken", "every": "2s", "shell": "false", "breaker": {"failures": 2, "pause": "10s"}}),
    ("cancelled", {"name": "replaced", "every": "4s", "group": "app", "handler": "hold", "overlap": "replace"}),
    ("succeeded", {"name": "sharded", "every": "3s", "group": "app", "handler": "work", "route": "broadcast"}),
    ("succeeded", {"name": "limited", "every": "2s", "group": "narrow", "handler": "work"}),
    ("succeeded", {"name": "extract", "every": "4s", "shell": "yes | head -c 20000"}),
    ("succeeded", {"name": "left", "after": "extract", "group": "app", "handler": "work"}),
    ("succeeded", {"name": "right", "after": "extract", "script": "echo 完成"}),
    ("succeeded", {"name": "join", "after": ["left", "right"], "http": "SITE/join"}),
]

PAGES = ("/api/v1/status", "/api/v1/jobs", "/api/v1/runs", "/api/v1/runs?state=failed,unknown", "/metrics",
         "/api/v1/jobs/retried/why", "/api/v1/activity", "/api/v1/troubles", "/api/v1/executors",
         "/api/v1/alerts", "/api/v1/forecast?for=10m", "/api/v1/export", "/api/v1/audit", "/")


class MoodyExecutor(FakeExecutor):
    """It hangs while `awake` is clear. With `breaks` it closes connections `before` or `after` acting."""

    def __init__(self, server: Server) -> None:
        self.awake = threading.Event()
        self.awake.set()
        self.breaks: Optional[str] = None
        super().__init__(server)

    def answer(self, received: Received) -> Answer:
        self.requests.clear()
        self.awake.wait()
        breaks = self.breaks
        answer = None if breaks == "before" else super().answer(received)
        if breaks or not answer:
            raise ConnectionResetError
        return answer


class Load:
    def __init__(self, server: Server, stack: ExitStack) -> None:
        self.server = server
        self.stack = stack
        self.site = stack.enter_context(closing(FakeSite()))
        self.site.answers["/broken"] = 500, {}, "broken"
        self.shell_starts = Starts(server.machine.home / "starts")
        self.all_executors: list[MoodyExecutor] = []
        self.executors = [self.add_executor(), self.add_executor()]
        self.steady_executor = stack.enter_context(closing(FakeExecutor(server, "narrow")))
        self.page_statuses: Counter[int] = Counter()
        self.edits = 0

    def add_executor(self) -> MoodyExecutor:
        executor = self.stack.enter_context(closing(MoodyExecutor(self.server)))
        executor.register()
        self.all_executors.append(executor)
        return executor

    def apply(self) -> None:
        """The same document each time, but for one job's schedule."""
        self.edits += 1
        edited = {"name": "edited", "every": f"{2 + self.edits % 2}s", "group": "app", "handler": "work"}
        jobs = [job | {"http": job["http"].replace("SITE/", self.site.url)} if "http" in job else job
                for job in [*AUDITED, *(job for _, job in OTHERS), edited]]
        self.server.call("POST", "/apply", {
            "jobs": jobs, "channels": [{"name": "ops", "webhook": self.site.url + "alerts"}],
            "groups": [{"name": "narrow", "addresses": [self.steady_executor.url], "max_running": 1}]})

    def operate(self) -> None:
        """What goes on between the faults."""
        for executor in self.executors:
            executor.register()
        self.apply()
        self.server.start_run("edited")
        for run in self.server.runs("left", state="succeeded")[-1:] + self.server.runs("extract")[:1]:
            self.server.api("GET", f"/runs/{run['id']}/output")

    def browse(self) -> None:
        page = PAGES[self.page_statuses.total() % len(PAGES)]
        reply = self.server.http("GET", page, headers={"Authorization": f"Bearer {self.server.token}"})
        self.page_statuses[reply.status] += 1

    def calls_to(self, path: str) -> list[Received]:
        return [call for call in self.site.requests if call.path == path]

    def started_ids(self) -> list[int]:
        """Of the audited jobs."""
        jobs = {self.server.call("GET", f"/jobs/{job['name']}")["id"] for job in AUDITED}
        triggers: list[Json] = [trigger for executor in self.all_executors for trigger in executor.triggers]
        self.shell_starts.count()
        return [*(trigger["logId"] for trigger in triggers if trigger["jobId"] in jobs), *self.shell_starts.ids,
                *(int(call.headers["Tickring-Run-Id"]) for call in self.calls_to("/audited"))]
