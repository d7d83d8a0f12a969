"""On default settings, an executor that stalls or is overloaded makes runs late and loses none."""

import threading
import time

from api_support import handler_job
from harness import wait_for

JOBS = 100


def due_once(server, seconds_ahead=2):
    """Daily jobs, all due in the same second."""
    due = time.gmtime(time.time() + seconds_ahead)
    server.apply(*(handler_job(f"job-{number}", cron=f"{due.tm_sec} {due.tm_min} {due.tm_hour} * * ?", route="first")
                   for number in range(JOBS)))


def succeeded(server):
    return server.call("GET", "/runs?state=succeeded&limit=1000")["items"]


def stall(executor):
    """It reads requests and acts on none, until the event is set."""
    resumed = threading.Event()
    answer = executor.answer
    executor.answer = lambda received: answer(received) if resumed.wait(30) else (500, {}, "")
    return resumed


def test_what_a_stalled_executor_has_not_been_sent_moves_to_a_healthy_one(server, make_executor):
    stalled, healthy = sorted((make_executor(server), make_executor(server)), key=lambda each: each.url)
    due_once(server)
    resumed = stall(stalled)
    try:
        wait_for(lambda: len(healthy.triggers) >= JOBS - 32, "the triggers to move")
    finally:
        resumed.set()
    wait_for(lambda: len(succeeded(server)) == JOBS, "every run")
    ids = [trigger["logId"] for trigger in stalled.triggers + healthy.triggers]
    assert len(ids) == len(set(ids)) == JOBS


def test_an_executor_that_refuses_for_load_is_waited_for(server, executor):
    executor.answers["/run"] = (429, {}, "")
    server.apply(handler_job("job", retry=1))
    run_id = server.start_run("job")
    wait_for(lambda: "HTTP 429" in server.wait_for_run(run_id, "queued")["reason"], "the reason")
    del executor.answers["/run"]
    run = server.wait_for_run(run_id)
    assert (run["state"], run["attempt"]) == ("succeeded", 1)


def test_a_run_by_hand_is_refused_or_runs(server, executor):
    server.apply(handler_job("job", handler="hold", queue_limit=5))
    replies = [server.api("POST", "/jobs/job/run") for _ in range(10)]
    assert [reply.status for reply in replies] == [201] * 6 + [429] * 4
    assert "queue_limit" in replies[-1].text and replies[-1].headers["Retry-After"]
    for reply in replies[:6]:
        server.wait_for_run(reply.json["id"], "running")
        executor.finish(reply.json["id"])
    server.wait_for_runs("job", 6)
