"""Starting the server: its folder, secrets, probes, log and --jobs."""

import fcntl
import os
import re
import resource
import sqlite3
import stat
from contextlib import closing

import pytest

from harness import ROOT, Server, wait_for

TICK = "jobs:\n  - {name: tick, every: 1s, shell: 'true'}\n"


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.sqlite
def test_first_start_makes_private_secrets_and_says_where_they_are(server):
    assert mode_of(server.data_dir) == 0o700
    assert mode_of(server.data_dir / "tickring.db") == 0o600
    for name in ("admin-token", "admin-password", "executor-token"):
        assert mode_of(server.data_dir / name) == 0o600
        assert len(server.secret(name)) >= 32
        assert str(server.data_dir / name) in server.log
        assert server.secret(name) not in server.log
    assert server.api("GET", "/jobs").status == 200
    assert server.http("GET", "/api/v1/jobs").status == 401


def test_secrets_survive_a_restart(server):
    before = server.token, server.password, server.executor_token
    server.stop()
    server.start()
    assert (server.token, server.password, server.executor_token) == before


def test_variables_replace_the_generated_secrets(server, make_executor):
    old_token, old_executor_token = server.token, server.executor_token
    server.stop()
    server.env |= {"TICKRING_ADMIN_TOKEN": "an-admin-token-of-my-own", "TICKRING_EXECUTOR_TOKEN": "mine",
                   "TICKRING_ADMIN_PASSWORD": "a password of my own"}
    server.start()
    assert server.api("GET", "/jobs").status == 200
    assert server.api("GET", "/jobs", token=old_token).status == 401
    assert server.http("POST", "/api/v1/login", {"name": "admin", "password": server.password}).status == 200
    assert make_executor(server, token=old_executor_token, register=False).register()["code"] == 500
    make_executor(server, token="mine")
    assert "of my own" not in server.log and "of-my-own" not in server.log


def test_the_default_folder_follows_xdg(machine):
    xdg = {"XDG_DATA_HOME": f"{machine.home}/x"}
    for env, folder in [({}, ".local/share/tickring"), (xdg, "x/tickring")]:
        server = machine.serve(env={"TICKRING_DATA_DIR": ""} | env, data_dir=machine.home / folder)
        assert server.call("GET", "/jobs")["items"] == []


def test_probes_need_no_token(server):
    assert server.http("GET", "/healthz").text == "ok\n"
    assert server.http("GET", "/readyz").text == "scheduling\n"
    assert server.http("POST", "/healthz").status == 405
    assert server.http("GET", "/nothing").json["status"] == 404


@pytest.mark.sqlite
def test_a_store_that_cannot_be_written_shows_in_readyz_until_it_can(server):
    server.apply({"name": "tick", "every": "1s", "shell": "true"})
    unlimited = resource.RLIM_INFINITY
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, unlimited))
    wait_for(lambda: server.http("GET", "/readyz").status == 503)
    assert "the store failed" in server.http("GET", "/readyz").text
    assert server.http("GET", "/healthz").status == 200
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    wait_for(lambda: server.http("GET", "/readyz").status == 200)
    assert server.run("tick")["state"] == "succeeded"


def test_a_second_server_on_the_folder_is_refused(machine, server):
    refused = machine.cli("serve", env=server.env, code=1)
    assert f"{server.data_dir} is in use by another Tickring server" in refused.stderr
    assert machine.cli_json("status")["phase"] == "scheduling"


def test_a_second_server_on_the_store_is_refused(machine):
    machine.serve("--db", f"sqlite:{machine.home}/elsewhere.db")
    assert not (machine.home / "data/tickring.db").exists()
    refused = machine.cli("serve", "--db", "sqlite:elsewhere.db", "--listen", "0", code=1)
    assert "elsewhere.db is in use" in refused.stderr


def test_a_port_in_use_is_named(machine, server):
    refused = machine.cli("serve", "--listen", f"127.0.0.1:{server.port}", code=2)
    assert f"cannot listen on 127.0.0.1:{server.port}: Address already in use" in refused.stderr


def test_a_store_from_a_newer_version_is_refused(machine, server):
    server.stop()
    server.sql("INSERT INTO migrations (version) VALUES (999)")
    assert "newer version of Tickring" in machine.cli("serve", env=server.env, code=1).stderr


def test_jobs_file_is_applied_at_each_start_and_deletes_nothing(machine):
    server = machine.serve("--jobs", machine.write("jobs.yaml", TICK))
    server.wait_for_log(r"Next: tick at \d{4}-")
    server.wait_for_runs("tick")
    server.apply({"name": "other", "shell": "true"})
    server.stop()
    machine.write("jobs.yaml", TICK.replace("1s", "1h"))
    server.start()
    jobs = {job["name"]: job for job in server.call("GET", "/jobs")["items"]}
    assert set(jobs) == {"tick", "other"}
    assert jobs["tick"]["every"] == "1h"


@pytest.mark.parametrize("fault, cause", [("cron: '0 25 * * *'", "hour"), ("after: [nobody]", "nobody")])
def test_a_bad_jobs_file_names_its_line_and_changes_nothing(machine, server, fault, cause):
    server.stop()
    machine.write("jobs.yaml", TICK + f"  - name: bad\n    {fault}\n    shell: 'true'\n")
    refused = machine.cli("serve", "--jobs", "jobs.yaml", env=server.env, code=2)
    assert re.search(rf"jobs.yaml:[34]: .*{cause}", refused.stderr.splitlines()[-1])
    assert server.start().call("GET", "/jobs")["items"] == []


def test_the_example_jobs_run(machine):
    server = machine.serve("--jobs", ROOT / "docs/examples/jobs.yaml")
    assert "Goodbye" in server.output(server.wait_for_runs("goodbye")[0]["id"])


def test_a_crontab_runs_with_its_variables_input_and_reboot_lines(machine):
    crontab = machine.write("crontab", "\ufeff# mine\r\nWHO=world\r\nCRON_TZ=Asia/Shanghai\r\n"
                            "@reboot (echo $WHO; cat) >> $HOME/boots%from stdin\r\n30 9 * * 1-5 true\r\n")
    server = machine.serve("--jobs", crontab)
    jobs = {job["cron"]: job for job in server.call("GET", "/jobs")["items"]}
    assert jobs["30 9 * * 1-5"]["next_run_at"].endswith("T01:30:00Z")
    at_boot = jobs["@reboot"]["name"]
    assert server.wait_for_runs(at_boot)[0]["source"] == "startup"
    assert (machine.home / "boots").read_text().splitlines() == ["world", "from stdin"]

    server.stop()
    server.start().wait_for_runs(at_boot, 2)
    server.call("POST", f"/jobs/{at_boot}/pause")
    server.stop()
    assert len(server.start().runs(at_boot)) == 2


def test_a_stalled_log_reader_holds_up_neither_runs_nor_the_exit(machine, cleanup):
    reader, writer = os.pipe()
    cleanup.callback(os.close, reader)
    cleanup.callback(os.close, writer)
    os.write(writer, b"x" * fcntl.fcntl(writer, fcntl.F_GETPIPE_SZ))
    server = Server(machine)
    jobs = machine.write("jobs.yaml", TICK)
    process = machine.spawn("serve", "--jobs", jobs, env=server.env, stderr=writer)
    url_file = server.data_dir / "url"
    server.url = wait_for(lambda: url_file.exists() and url_file.read_text().strip())
    server.wait_for_runs("tick")
    process.terminate()
    assert process.wait(30) == 0


@pytest.mark.sqlite
def test_history_is_pruned_in_the_background(machine):
    server = machine.serve("--history-keep-for", "1s", "--history-latest-runs", "1")
    server.apply({"name": "tick", "shell": "true"})
    ids = [server.run("tick")["id"] for _ in range(3)]
    server.stop()
    with closing(sqlite3.connect(server.data_dir / "tickring.db")) as store, store:
        store.execute("UPDATE runs SET due_at = due_at - 600, ended_at = ended_at - 600000")
        store.execute("UPDATE job_minutes SET minute_number = minute_number - 10, "
                      "hour_number = (minute_number - 10) / 60")
    server.start()
    wait_for(lambda: server.api("GET", f"/runs/{ids[0]}").status == 404, "the oldest run to go")
    assert server.api("GET", f"/runs/{ids[-1]}").status == 200
