"""Each setting is a flag, a variable and a TOML key."""

import re
import time

import pytest

from harness import ROOT, seconds_of, wait_for


def zone_of(server):
    return server.call("GET", "/status")["zone"]


def test_a_flag_beats_a_variable_which_beats_the_file(machine):
    config = machine.write("tickring.toml", "\ufeff# saved on Windows\r\nzone = 'Asia/Tokyo'\r\n")
    variable = {"TICKRING_ZONE": "Europe/Paris"}
    for flags, env, zone in [([], {}, "Asia/Tokyo"), ([], variable, "Europe/Paris"),
                             (["--zone", "Africa/Cairo"], variable, "Africa/Cairo")]:
        server = machine.serve("--config", config, *flags, env=env)
        assert zone_of(server) == zone
        server.stop()


def test_the_zone_is_the_machines_unless_set(machine):
    assert zone_of(machine.serve(env={"TZ": "Asia/Shanghai", "TICKRING_ZONE": ""})) == "Asia/Shanghai"


def test_paths_in_the_file_count_from_the_file(machine):
    machine.write("etc/jobs.yaml", "jobs: [{name: found, shell: 'true'}]")
    config = machine.write("etc/t.toml", 'jobs = "jobs.yaml"\nbatch_size = 7\nno-executor-token = false')
    assert machine.serve(env={"TICKRING_CONFIG": str(config)}).api("GET", "/jobs/found").status == 200


@pytest.mark.parametrize("text, message", [
    ("\npreread_windw = '3s'", "t.toml:2: 'preread_windw' is not a setting; did you mean 'preread-window'?"),
    ("grace-period = 30", "t.toml:1: grace-period: '30' needs a unit"),
    ("listen = ['a']", "t.toml:1: listen: the value must be"),
    ("batch_size = 1\nbatch-size = 2", "it is set twice"),
    ("\n\nzone = Asia", "t.toml:3: "),
])
def test_a_bad_file_names_line_and_cause(machine, text, message):
    machine.write("t.toml", text)
    assert message in machine.cli("serve", "--listen", "0", "--config", "t.toml", code=2).stderr


@pytest.mark.parametrize("flags, message", [
    ("--config absent.toml", "absent.toml: there is no such settings file"),
    ("--listen http://127.0.0.1:0", "--listen: 'http://127.0.0.1:0' is not HOST:PORT"),
    ("--listen 127.0.0.1:70000", "from 0 to 65535"),
    ("--zone Mars/Olympus", "Mars/Olympus"),
    ("--batch-size 0", "--batch-size: '0' is not a whole number from 1"),
    ("--preread-window 1500ms", "not a whole number of seconds"),
    ("--scan-interval 9s", "scan-interval (9s) must not be longer than preread-window (5s)"),
    ("--max-body-size lots", "is not a size"),
    ("--log-level loud", "is not one of"),
    ("--tls-cert cert.pem", "needs both"),
    ("--executor-token a --no-executor-token", "both set"),
    ("--executor-token 口令", "printable ASCII"),
    ("--db oracle://me:hunter2@127.0.0.1/jobs", "sqlite:PATH"),
    ("--jobs absent.yaml", "absent.yaml"),
    ("--lisen 1", "--lisen"),
])
def test_a_bad_value_is_refused_before_anything_is_made(machine, flags, message):
    refused = machine.cli("serve", "--listen", "0", *flags.split(), code=2)
    assert message in refused.stderr
    assert "hunter2" not in refused.stderr
    assert list(machine.home.iterdir()) == []


def test_a_bad_variable_is_named(machine):
    refused = machine.cli("serve", "--listen", "0", env={"TICKRING_API_WORKERS": "many"}, code=2)
    assert "TICKRING_API_WORKERS: 'many'" in refused.stderr


def test_the_log_level_holds_back_lesser_lines(machine):
    process = machine.spawn("serve", "--listen", "0", "--data-dir", "d", "--log-level", "warn",
                            "--no-executor-token")
    assert "There is no executor token" in process.stderr.readline()


def test_the_preread_window_says_how_far_ahead_runs_are_planned(machine):
    server = machine.serve("--preread-window", "20s", "--scan-interval", "2s")
    server.apply({"name": "tick", "every": "1s", "shell": "true"})
    planned = wait_for(lambda: len(runs := server.runs("tick", state="planned")) >= 15 and runs)
    assert seconds_of(planned[-1]["due_at"]) <= time.time() + 21


def test_small_batches_and_pools_still_fire_every_job(machine):
    server = machine.serve("--batch-size", "2", "--fast-pool-size", "1", "--slow-pool-size", "1")
    names = [f"job-{number}" for number in range(9)]
    server.apply(*({"name": name, "every": "1s", "shell": "true"} for name in names))
    assert len({server.wait_for_runs(name)[0]["due_at"] for name in names}) == 1


def test_the_manual_lists_every_setting(machine):
    flags = set(re.findall(r"^  --([a-z-]+)", machine.cli("serve", "--help").stdout, re.MULTILINE))
    manual = (ROOT / "docs/settings.md").read_text()
    assert flags == set(re.findall(r"^\| `([a-z-]+)` \|", manual, re.MULTILINE))


def test_a_new_server_zone_moves_the_next_run_of_jobs_that_name_none(machine):
    server = machine.serve("--zone", "UTC")
    server.apply({"name": "new-year", "cron": "0 0 12 1 1 ? 2090", "shell": "true"})
    server.stop()
    server = machine.serve("--zone", "Asia/Tokyo")
    assert server.call("GET", "/jobs/new-year")["next_run_at"] == "2090-01-01T03:00:00Z"
