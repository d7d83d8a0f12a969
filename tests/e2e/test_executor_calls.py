"""What XXL-Job's executors call on the server."""

import http.client
import json
import socket
import subprocess

import pytest

from harness import ROOT, SHARED, wait_for

HOLD = {"name": "hold", "group": "app", "handler": "hold", "overlap": "allow"}
CAPTURES = sorted((SHARED / "xxl-job/captures").glob("*.json"))
NODE_EXECUTOR = ROOT / "tests/e2e/node_executor"


def addresses(server):
    return [each["address"] for each in server.call("GET", "/executors")["items"]]


def start_held(server, executor):
    server.apply(HOLD)
    run_id = server.start_run("hold")
    server.wait_for_run(run_id, "running")
    wait_for(lambda: run_id in executor.held)
    return run_id


@pytest.mark.parametrize("modern", [False, True])
def test_a_new_executor_gets_work_and_its_results_are_recorded(server, make_executor, modern):
    executor = make_executor(server, modern=modern)
    server.apply(*({"name": name, "group": "app", "handler": name, "param": "参数"} for name in ("ok", "fail")))
    assert server.run("ok")["state"] == "succeeded"
    failed = server.run("fail")
    assert failed["state"] == "failed" and "it broke" in failed["reason"]
    assert executor.triggers[0]["executorParams"] == "参数"
    assert ("/run" in [each.path for each in executor.requests]) != modern


def test_an_executor_that_has_left_gets_no_work(server, make_executor):
    leaving, staying = make_executor(server), make_executor(server)
    server.apply({"name": "ok", "group": "app", "handler": "ok"})
    assert leaving.leave()["code"] == 200
    assert addresses(server) == [staying.url]
    assert {server.run("ok")["executor"] for _ in range(2)} == {staying.url}


def test_calls_are_served_under_each_prefix(machine, site):
    server = machine.serve("--executor-prefix", "my//admin/")
    body = {"registryGroup": "EXECUTOR", "registryKey": "app", "registryValue": site.url}
    headers = {"xxl-job-access-token": server.executor_token}
    for prefix in ("", "/", "/xxl-job-admin", "//xxl-job-admin/", "/my/admin"):
        reply = server.http("POST", prefix + "/api/registry", body, headers)
        assert (reply.json["code"], reply.headers["Content-Type"]) == (200, "application/json")
    assert server.http("POST", "/other/api/registry", body, headers).status == 404


@pytest.mark.parametrize("method, call, body", [
    ("GET", "registry", None), ("POST", "registry", "{"), ("POST", "callback", "nonsense"),
    ("POST", "registry", {"registryGroup": "EXECUTOR", "registryKey": "app", "registryValue": ""}),
])
def test_a_bad_call_is_refused_in_the_protocols_own_way(server, method, call, body):
    reply = server.http(method, f"/api/{call}", body, {"XXL-JOB-ACCESS-TOKEN": server.executor_token})
    assert (reply.status, reply.json["code"]) == (200, 500) and reply.json["msg"]


@pytest.mark.parametrize("token", ["", "default_token"])
def test_a_wrong_token_neither_registers_nor_reports(server, executor, make_executor, token):
    run_id = start_held(server, executor)
    stranger = make_executor(server, token=token, register=False)
    for reply in (stranger.register(), stranger.report(run_id), stranger.report(run_id, 200, "x" * 200_000)):
        assert (reply["code"], reply["msg"]) == (500, "The access token is wrong.")
    assert addresses(server) == [executor.url]
    assert server.call("GET", f"/runs/{run_id}")["state"] == "running"
    server.wait_for_log("An executor at 127.0.0.1 made a bad call: its access token is wrong")


def test_running_with_no_token_takes_a_setting(machine, make_executor):
    server = machine.serve("--no-executor-token")
    make_executor(server, token="")
    server.apply({"name": "ok", "group": "app", "handler": "ok"})
    assert server.run("ok")["state"] == "succeeded"
    assert not (server.data_dir / "executor-token").exists()


def test_a_groups_token_speaks_for_that_group_alone(server, make_executor):
    server.apply(groups=({"name": "app"}, {"name": "other"}))
    tokens = {name: server.call("POST", f"/groups/{name}/token", {"overlap": "0s"})["token"]
              for name in ("app", "other")}
    executor = make_executor(server, token=tokens["app"])
    run_id = start_held(server, executor)
    for token in (tokens["other"], server.executor_token):
        stranger = make_executor(server, token=token, register=False)
        assert stranger.register()["code"] == stranger.report(run_id)["code"] == 500
    assert make_executor(server, "new", token=tokens["app"], register=False).register()["code"] == 500
    assert server.call("GET", f"/runs/{run_id}")["state"] == "running"
    assert executor.report(run_id)["code"] == 200


def test_an_acknowledged_result_survives_a_kill(server, executor):
    run_id = start_held(server, executor)
    assert executor.report(run_id, 500, "é" * 1_000_000)["code"] == 200
    server.kill()
    assert server.start().call("GET", f"/runs/{run_id}")["state"] == "failed"


def test_repeated_and_unknown_results_are_acknowledged_and_the_first_wins(server, executor):
    run_id = start_held(server, executor)
    for log_id, code in [(run_id, 200), (run_id, 500), (12345, 200)]:
        assert executor.report(log_id, code)["code"] == 200
    assert server.call("GET", f"/runs/{run_id}")["state"] == "succeeded"


@pytest.mark.skipif(not CAPTURES, reason="../shared/xxl-job/captures is not here")
@pytest.mark.parametrize("capture", CAPTURES, ids=[path.stem for path in CAPTURES])
def test_each_captured_call_is_acknowledged(machine, site, capture):
    server = machine.serve("--executor-token", "default_token")
    calls = [each["request"] for each in json.loads(capture.read_text())["exchanges"]
             if each.get("dir") == "executor->admin" and "<... cut" not in each["request"]]
    assert len(calls) > 25
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        for call in calls:
            head, body = call.split("\r\n\r\n", 1)
            if "/api/registry" in head:
                # The recorded address is not ours to be probed.
                body = json.dumps(json.loads(body) | {"registryValue": site.url})
            lines = [line for line in head.split("\r\n")
                     if not line.lower().startswith(("content-length:", "connection:"))]
            lines += [f"Content-Length: {len(body.encode())}", "", body]
            connection.sendall("\r\n".join(lines).encode())
            reply = http.client.HTTPResponse(connection)
            reply.begin()
            assert (reply.status, json.load(reply)["code"]) == (200, 200), call
            if "/api/registry" in head:
                paths = [each["trigger_path"] for each in server.call("GET", "/executors")["items"]]
                expected = "/trigger" if "3.5" in capture.stem else "/run"
                assert paths == ([] if "registryRemove" in head else [expected])
    assert "bad call" not in server.log


@pytest.mark.skipif(not (NODE_EXECUTOR / "node_modules").exists(), reason="./dev test installs its packages")
def test_the_npm_executor_runs_jobs_unmodified(machine, server, cleanup):
    process = cleanup.enter_context(subprocess.Popen(
        ["node", NODE_EXECUTOR / "executor.cjs", server.url + "/xxl-job-admin", server.executor_token],
        cwd=machine.home, env=machine.env, stdout=subprocess.DEVNULL))
    cleanup.callback(process.kill)
    wait_for(lambda: addresses(server), "the registration")
    server.apply({"name": "greet", "every": "1s", "group": "node", "handler": "greet", "param": "世界"},
                 *({"name": name, "group": "node", "handler": name} for name in ("fail", "hold", "absent")))

    greeted = server.wait_for_runs("greet", 2)[0]
    assert "Hello, 世界" in machine.cli("logs", greeted["id"]).stdout
    assert "out of stock" in server.run("fail")["reason"]
    assert "No matched jobHandler" in server.run("absent")["reason"]
    held = server.wait_for_run(server.start_run("hold"), "running")
    machine.cli("cancel", held["id"])
    assert server.wait_for_run(held["id"])["state"] in ("cancelled", "succeeded")

    process.terminate()
    wait_for(lambda: not addresses(server), "the farewell")
