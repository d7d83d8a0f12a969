"""The commands that need no server."""

import re

import pytest

from harness import ROOT


def commands_in(help_text):
    return re.findall(r"^  ([a-z][a-z-]+)  ", help_text.partition("Commands:")[2], re.MULTILINE)


def test_version(machine):
    assert re.fullmatch(r"tickring \d+\.\d+\.\d+\n", machine.cli("--version").stdout)


def test_every_command_has_examples_and_is_in_the_manual(machine):
    manual = (ROOT / "docs/commands.md").read_text()
    names = commands_in(machine.cli("--help").stdout)
    assert len(names) > 20
    for name in names:
        help_text = machine.cli(name, "--help").stdout
        assert f"Examples:\n  tickring {name}" in help_text
        assert f"`{name}" in manual
        for verb in set(commands_in(help_text)) - {"list"}:
            assert f"Examples:\n  tickring {name} {verb}" in machine.cli(name, verb, "--help").stdout
            assert f"`{name} {verb}" in manual


@pytest.mark.parametrize("args, message", [
    ([], "Usage:"), (["cron"], "next"), (["stats"], "did you mean 'status'?"), (["why"], "JOB is required"),
    (["cron", "next", "@daily", "--count", "x"], "count: 'x' is not a whole number"),
    (["cron", "next", "@daily", "--zone", "Mars/Olympus"], "Mars/Olympus"),
    (["cron", "next", "@daily", "--from", "soon"], "soon"),
    (["cron", "next", "0", "9", "1", "1", "1"], "in quotes"),
])
def test_bad_usage_exits_2(machine, args, message):
    assert message in machine.cli(*args, code=2).stderr


def test_cron_next_as_json(machine):
    shown = machine.cli("cron", "next", "--zone", "Asia/Shanghai", "--from", "2027-02-27T00:00:00Z",
                        "--count", 2, "--json", "--", "0 0 8 1 * ?")
    assert shown.stdout == '{"next":["2027-03-01T00:00:00Z","2027-04-01T00:00:00Z"]}\n'
    assert machine.cli_json("cron", "next", "0 0 0 30 2 ?") == {"next": []}


def test_cron_next_for_people_uses_the_machines_zone(machine):
    shown = machine.cli("cron", "next", "30 9 * * mon-fri", "--from", "2027-03-06T00:00:00",
                        env={"TZ": "Europe/Berlin"}).stdout.splitlines()
    assert "09:30" in shown[0] and "Monday to Friday" in shown[0]
    assert shown[2] == "2027-03-08 09:30:00 CET  2027-03-08T08:30:00Z"
    assert len(shown) == 7


def test_a_cron_error_points_at_the_field(machine):
    message, expression, pointer = machine.cli("cron", "next", "0 0 24 * * ?", code=2).stderr.splitlines()
    assert "hour" in message
    assert pointer.index("^^") == expression.index("24")


def test_a_sloppy_expression_is_read_only_on_request(machine):
    sloppy = "0 0 9，18 * * ?"
    assert "9,18" in machine.cli("cron", "next", sloppy, code=2).stderr
    assert "XXL-Job reads this as: 0 0 9 * * ?" in machine.cli("cron", "next", sloppy, "--xxl-job").stdout


def test_validate_reports_each_file(machine):
    machine.write("good.yaml", "jobs: [{name: a, shell: 'true'}]")
    machine.write("bad.yaml", "jobs:\n  - name: a\n    shel: 'true'\n")
    checked = machine.cli("validate", "bad.yaml", "good.yaml", code=2)
    assert checked.stdout == "good.yaml is valid: 1 job, 0 groups.\n"
    assert checked.stderr.startswith("bad.yaml:3: ") and "did you mean 'shell'" in checked.stderr
    assert machine.cli_json("validate", "bad.yaml", code=2)["line"] == 3
    assert machine.cli_json("validate", "-", "--format", "crontab", stdin="@daily true\n")["jobs"] == 1


def test_schema_is_the_published_one(machine):
    assert machine.cli("schema").stdout == (ROOT / "docs/jobs.schema.json").read_text()
