"""A stand-in for XXL-Job's Java executor, with the habits that make a crash hard to recover from."""

import http.client
import json
import threading
import time
from collections import deque
from pathlib import Path
from queue import Empty, SimpleQueue

from fakes import Answer, FakeSite, Received
from harness import Json, Server


class JavaStandIn(FakeSite):
    """Each job has a thread and a serial queue. A run has no log until it starts, and an id that has left
    the queue is run again. Results go back in batches, and a failed batch waits for the next resend.

    The handler `sleep` takes its parameter in milliseconds. Each run adds a line to `count_file`.
    """

    def __init__(self, server: Server, count_file: Path, resend_seconds: float) -> None:
        self.server = server
        self.token = server.executor_token
        self.count_file = count_file.open("a", buffering=1)
        self.lock = threading.Lock()
        self.queues: dict[int, deque[Json]] = {}  # Of the jobs that are busy.
        self.started: set[int] = set()
        self.results: SimpleQueue[Json] = SimpleQueue()
        self.undelivered: SimpleQueue[Json] = SimpleQueue()
        super().__init__()
        threading.Thread(target=self.report, daemon=True).start()
        threading.Thread(target=self.resend, args=(resend_seconds,), daemon=True).start()

    def answer(self, received: Received) -> Answer:
        self.requests.clear()
        calls = {"/run": self.on_trigger, "/log": self.on_log, "/beat": lambda _: {"code": 200},
                 "/idleBeat": lambda body: {"code": 500 if body["jobId"] in self.queues else 200}}
        with self.lock:
            call = calls.get(received.path, lambda _: {"code": 500, "msg": "not supported"})
            return 200, {}, json.dumps(call(received.json))

    def on_trigger(self, trigger: Json) -> Json:
        job = trigger["jobId"]
        if job not in self.queues:
            self.queues[job] = deque()
            threading.Thread(target=self.work, args=(job,), daemon=True).start()
        if any(waiting["logId"] == trigger["logId"] for waiting in self.queues[job]):
            return {"code": 500, "msg": f"repeate trigger job, logId:{trigger['logId']}"}
        self.queues[job].append(trigger)
        return {"code": 200}

    def on_log(self, query: Json) -> Json:
        exists = query["logId"] in self.started
        return {"code": 200, "content": {"fromLineNum": query["fromLineNum"], "toLineNum": int(exists),
                                         "logContent": "started\n" if exists else "no file",
                                         "isEnd": not exists}}

    def work(self, job: int) -> None:
        while True:
            with self.lock:
                if not self.queues[job]:
                    del self.queues[job]
                    return
                trigger = self.queues[job].popleft()
                self.started.add(trigger["logId"])
                self.count_file.write(f"{job} {trigger['logId']} {trigger['logDateTime']}\n")
            if trigger["executorHandler"] == "sleep":
                time.sleep(int(trigger["executorParams"]) / 1000)
            self.on_end(trigger)

    def on_end(self, trigger: Json) -> None:
        self.results.put({"logId": trigger["logId"], "logDateTim": trigger["logDateTime"], "handleCode": 200})

    def report(self) -> None:
        while not self.closed:
            self.call_back([self.results.get(), *take_all(self.results)])

    def resend(self, period: float) -> None:
        while not self.closed:
            time.sleep(period)
            if batch := take_all(self.undelivered):
                self.call_back(batch)

    def call_back(self, batch: list[Json]) -> None:
        if not self.is_taken(batch):
            for result in batch:
                self.undelivered.put(result)

    def is_taken(self, batch: list[Json]) -> bool:
        try:
            reply = self.server.http("POST", "/api/callback", batch, {"XXL-JOB-ACCESS-TOKEN": self.token})
            return reply.status == 200 and reply.json["code"] == 200
        except (OSError, http.client.HTTPException):
            return False


def take_all(queue: SimpleQueue[Json]) -> list[Json]:
    items: list[Json] = []
    try:
        while True:
            items.append(queue.get_nowait())
    except Empty:
        return items
