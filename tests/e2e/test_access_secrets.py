"""Secrets, and the audit log."""

from api_support import PASSWORD, add_user, all_items, handler_job, refused, shell_job

VALUE = "s3cr3t-value"
REFERENCE = "${secret:key}"


def test_a_secret_reaches_its_jobs_and_shows_nowhere(machine, make_executor):
    server = machine.serve(env={"SHOP_KEY": VALUE})
    executor = make_executor(server)
    assert server.call("PUT", "/secrets/key", {"source": "env:SHOP_KEY",
                                               "groups": ["app", "builtin"]})["has_value"]
    server.apply(handler_job("remote", param=REFERENCE),
                 {"name": "local", "shell": 'echo "got $KEY"; exit 1', "env": {"KEY": REFERENCE}})
    remote, local = server.run("remote")["id"], server.run("local")["id"]
    assert executor.triggers[0]["executorParams"] == VALUE
    executor.logs[remote] = [f"got {VALUE}"]
    assert server.output(remote) == server.output(local) == f"got {REFERENCE}\n"
    for path in "/export", "/jobs", "/runs", "/secrets", "/audit", "/jobs/local/why":
        assert VALUE not in server.api("GET", path).text
    assert VALUE.encode() not in server.api("POST", "/backup").body
    assert VALUE not in server.log


def test_a_secret_of_several_lines_is_hidden_wherever_a_read_starts(machine, server, executor):
    lines = ["first line of the key", "second line of the key"]
    source = machine.write("key.pem", "\n".join(lines) + "\n")
    server.call("PUT", "/secrets/key", {"source": f"file:{source}", "groups": ["app"]})
    server.apply(handler_job("job"))
    run = server.run("job")["id"]
    executor.logs[run] = lines
    for first in 1, 2:
        assert server.call("GET", f"/runs/{run}/output?from_line={first}")["text"] == REFERENCE + "\n"


def test_who_may_use_a_secret_follows_the_group(machine, make_executor):
    server = machine.serve(env={"SHOP_KEY": VALUE})
    make_executor(server)
    server.apply(handler_job("plain"), handler_job("outside", "other"), groups=({"name": "other"},))
    server.call("PUT", "/secrets/key", {"source": "env:SHOP_KEY", "groups": ["app"]})
    editor = add_user(server, "ann", {"app": "editor", "other": "editor"})
    operator = add_user(server, "bob", {"app": "operator"})
    assert all_items(server, "/secrets", token=editor) == [{"name": "key", "groups": ["app"],
                                                            "has_value": True}]
    server.call("PUT", "/jobs/job", handler_job("job", param=REFERENCE), token=editor)
    refused(server.api("PUT", "/jobs/job", handler_job("job", "other", param=REFERENCE), token=editor), 400)
    refused(server.api("POST", "/jobs/outside/run", {"param": REFERENCE}, token=editor), 400, "param")
    refused(server.api("POST", "/jobs/plain/run", {"param": REFERENCE}, token=operator), 403, "param")

    server.call("DELETE", "/secrets/key")
    run = server.run("job")
    assert run["state"] == "failed" and "key" in run["reason"]
    assert "the secret key has no value" in " ".join(server.call("GET", "/jobs/job/why")["lines"])


def test_a_value_given_by_mistake_is_refused_and_not_repeated(server):
    for key, text in ("source", VALUE), ("source", f"env:K={VALUE}"), ("source", "file:a"), ("value", VALUE):
        reply = server.api("PUT", "/secrets/key", {key: text})
        refused(reply, 400)
        assert VALUE not in reply.text
    assert not server.call("PUT", "/secrets/key", {"source": "env:UNSET"})["has_value"]


def test_the_audit_log_says_who_changed_what(server):
    token = add_user(server, "ann", {"builtin": "editor"}, run_code=True)
    server.call("PUT", "/jobs/job", shell_job("job"), token=token)
    server.call("PUT", "/jobs/job", shell_job("job", owner="ann"), token=token)
    server.call("POST", "/jobs/job/pause")
    run = server.run("job")["id"]
    server.call("DELETE", "/jobs/job", token=token)
    entries = all_items(server, "/audit?job=job&limit=2")[::-1]
    assert [(entry["user"], entry["action"], entry["before"], entry["after"]) for entry in entries] == [
        ("ann", "job.create", None, shell_job("job")),
        ("ann", "job.update", shell_job("job"), shell_job("job", owner="ann")),
        ("admin", "job.pause", {"paused": False}, {"paused": True}),
        ("admin", "job.run", None, {"run": run}),
        ("ann", "job.delete", shell_job("job", owner="ann", paused=True), None)]
    assert "(test)" in entries[0]["via"] and entries[0]["at"] <= entries[-1]["at"]
    assert len(all_items(server, "/audit?user=ann")) == 3
    server.call("PUT", "/users/ann", {"password": PASSWORD})
    audit = server.api("GET", "/audit").text
    assert "user.password" in audit and PASSWORD not in audit and "argon" not in audit
