"""A request that waits for the scheduler holds no worker."""

import threading
from concurrent.futures import ThreadPoolExecutor

from api_support import handler_job
from harness import wait_for

CANCELS = 40


def test_cancels_against_a_hung_executor_keep_no_other_request_waiting(server, executor):
    server.apply(*(handler_job(f"job-{number}", handler="hold") for number in range(CANCELS)))
    runs = [server.start_run(f"job-{number}") for number in range(CANCELS)]
    executor.wait_for_triggers(CANCELS)
    thawed = threading.Event()
    kill = executor.on_kill
    executor.on_kill = lambda received: thawed.wait(30) and kill(received)

    with ThreadPoolExecutor(CANCELS) as pool:
        cancels = [pool.submit(server.api, "POST", f"/runs/{run}/cancel") for run in runs]
        try:
            # Far more are waiting than there are workers.
            wait_for(lambda: int(server.sql("SELECT COUNT(*) FROM notes")[0][0]) > CANCELS // 2, "the waits")
            assert server.api("GET", "/status").status == 200
            assert sum(not cancel.done() for cancel in cancels) > CANCELS // 2
        finally:
            thawed.set()
    assert {cancel.result().status for cancel in cancels} == {200}
    assert {server.wait_for_run(run, "cancelled")["reason_code"] for run in runs} == {"cancelled"}
