"""A run says why by a code, and nothing is decided by the words."""

from api_support import handler_job
from harness import wait_for


def open_rules(server):
    return {alert["job"]: alert["rule"] for alert in server.call("GET", "/alerts")["items"]}


def test_an_alert_follows_what_happened_and_not_what_the_handler_wrote(server, executor):
    server.apply(handler_job("bank", handler="hold"), handler_job("slow", handler="hold"),
                 {"name": "command", "shell": "sleep 30", "timeout": "1s"})
    for job, code, message in ("bank", 500, "timed out waiting for the bank"), ("slow", 502, "job execute timeout"):
        run_id = server.start_run(job)
        server.wait_for_run(run_id, "running")
        executor.finish(run_id, code, message)
        assert server.wait_for_run(run_id)["reason"] == message
    server.run("command")

    assert {job: server.runs(job)[0]["reason_code"] for job in ("bank", "slow", "command")} == {
        "bank": "handler_failed", "slow": "timed_out", "command": "timed_out"}
    wait_for(lambda: len(open_rules(server)) == 3, "three alerts")
    assert open_rules(server) == {"bank": "failed", "slow": "timed_out", "command": "timed_out"}


def test_a_reason_comes_with_its_values(server, executor):
    server.apply(handler_job("parent", handler="fail"), handler_job("child", handler="ok", after=["parent"]))
    parent = server.run("parent")
    [child] = server.wait_for_runs("child", state="skipped")
    assert (child["reason_code"], child["reason"]) == ("blocked", f"blocked: run {parent['id']} of parent failed")
    assert child["reason_values"]["cause"]["values"] == {"run": str(parent["id"]), "job": "parent"}
    assert server.run("child")["reason_code"] == ""


def test_why_agrees_with_the_router_about_a_service_with_no_instance(server):
    server.apply({"name": "call", "http": "lb://shop/warm"},
                 groups=({"name": "shop", "service": True, "addresses": ["http://127.0.0.1:9/"]},))
    assert not any("cannot run" in line for line in server.call("GET", "/jobs/call/why")["lines"])
    server.call("POST", "/groups/shop/drain", {"address": "http://127.0.0.1:9/"})

    run = server.wait_for_run(server.start_run("call"), "queued")
    assert run["reason_code"] == "no_service_instance"
    assert any(run["reason"] in line for line in server.call("GET", "/jobs/call/why")["lines"])
