"""Secrets whose values are stored: their key, its rotation, and backups."""

import signal

import pytest

from api_support import all_items, refused, shell_job
from database_servers import database_under_test
from harness import wait_for
from members import OwnExecutor

VALUE = "s3cr3t-值"
REFERENCE = "${secret:key}"
PASSPHRASE = "a long passphrase\n"


def command(server, *args, **options):
    return server.machine.cli(*args, env={"TICKRING_URL": server.url, "TICKRING_TOKEN": server.token}, **options)


def store_secret(server, value=VALUE):
    """The job `check` succeeds if it is given VALUE."""
    secret = server.call("PUT", "/secrets/key", {"value": value, "groups": ["builtin"]})
    server.machine.write("expected", VALUE)
    server.apply(shell_job("check", shell=f'echo "$KEY"; test "$KEY" = "$(cat {server.machine.home}/expected)"',
                           env={"KEY": REFERENCE}))
    return secret


def works(server):
    return server.run("check")["state"] == "succeeded"


def test_a_stored_value_reaches_all_that_uses_it_and_shows_nowhere(machine, server, site):
    OwnExecutor(machine, server).connected()
    store_secret(server, "an earlier value")
    done = command(server, "secrets", "set", "key", "--from-stdin", "-g", "builtin", "-g", "app",
                   stdin=f"\ufeff{VALUE}\r\n")
    server.call("PUT", "/secrets/hook", {"value": site.url + "hidden-hook"})
    server.call("POST", "/apply", {"channels": [{"name": "ops", "webhook": "${secret:hook}"}], "jobs": [
        server.call("GET", "/export")["jobs"][0] | {"name": "far", "group": "app"},
        {"name": "call", "http": {"url": site.url, "method": "POST", "body": REFERENCE}}]})
    site.answers["/"] = (200, {}, f"got {VALUE}")
    for job in "check", "far", "call":
        run = server.run(job)
        assert run["state"] == "succeeded"
        assert REFERENCE in server.output(run["id"]) and VALUE not in server.output(run["id"])
    assert server.call("POST", "/channels/ops/test")["delivered"]
    assert [each.path for each in site.requests] == ["/", "/hidden-hook"] and site.requests[0].body.decode() == VALUE

    shown = [server.api("GET", path).body for path in ("/export", "/runs", "/secrets", "/audit", "/jobs/check/why")]
    shown += [server.api("POST", "/backup").body, (server.log + done.stdout + done.stderr).encode()]
    key = (server.data_dir / "secret-key").read_bytes().split()[0]
    assert not any(hidden in text for text in shown for hidden in (VALUE.encode(), b"hidden-hook", key))
    assert (server.data_dir / "secret-key").stat().st_mode & 0o777 == 0o600
    change = server.call("GET", "/audit?action=secret.update")["items"][0]
    assert (change["before"]["value"], change["after"]["value"]) == ("(hidden)", "(hidden, changed)")


def test_a_value_and_its_grants_change_apart(server):
    secret = store_secret(server, "old")
    assert server.call("PUT", "/secrets/key", secret) == secret
    assert server.call("PUT", "/secrets/key", {"value": VALUE})["groups"] == ["builtin"]
    assert server.call("PUT", "/secrets/key", {"groups": []})["has_value"] and not works(server)
    command(server, "secrets", "set", "key", "--group", "builtin")
    assert works(server)
    for body in {"value": ""}, {"value": "x" * 65537}, {"value": VALUE, "source": "env:KEY"}, {"value": VALUE + "\0"}:
        assert VALUE not in refused(server.api("PUT", "/secrets/key", body), 400, "value")
    refused(server.api("PUT", "/secrets/new", {"source": "stored"}), 400, "source")
    assert "64 KB" in command(server, "secrets", "set", "key", "--from-stdin", stdin="x" * 65600, code=2).stderr
    assert works(server)
    assert "key" not in server.call("PUT", "/secrets/key", {"source": "env:KEY"})
    assert server.sql("SELECT encrypted_value FROM secrets") == [["NULL"]]


def test_a_missing_key_is_named_and_loses_nothing_else(server):
    key = store_secret(server)["key"]
    server.apply(shell_job("other"))
    server.kill()
    file = server.data_dir / "secret-key"
    kept = file.read_text()
    file.unlink()
    server.start()
    warning = f"the key {key} is missing from {file}"
    server.wait_for_log(warning)
    assert warning in command(server, "status").stdout
    assert "lacks the key" in server.run("check")["reason"]
    assert "lacks the key that the secret key is encrypted with" in command(server, "why", "check").stdout
    assert server.run("other")["state"] == "succeeded"
    for request in ("PUT", "/secrets/new", {"value": "x"}), ("POST", "/secret-key/rotate"):
        assert key in refused(server.api(*request), 409)
    assert not file.exists()
    file.write_text("not a key\n")
    assert "not a key, as" in refused(server.api("PUT", "/secrets/new", {"value": "x"}), 409)

    file.write_bytes(b"\xef\xbb\xbf# ours\r\n\r\n" + kept.replace("\n", " \r\n").encode())
    wait_for(lambda: works(server), "the key to be read again")
    wait_for(lambda: server.call("GET", "/status")["warnings"] == [], "the warnings to end")

    file.unlink()
    command(server, "secrets", "new-key", file)
    assert server.call("PUT", "/secrets/key", {"value": VALUE})["key"] != key and works(server)


@pytest.mark.sqlite
def test_after_a_rotation_the_old_key_is_not_needed(server):
    old = store_secret(server)["key"]
    assert "Encrypted 1 stored secret" in command(server, "secrets", "rotate-key").stdout
    file = server.data_dir / "secret-key"
    new_line, old_line = file.read_text().splitlines()
    assert old in old_line and all_items(server, "/secrets")[0]["key"] in new_line
    server.kill()
    file.write_text(new_line)
    assert works(server.start())


@pytest.mark.sqlite
def test_a_backup_carries_the_key_or_says_that_it_does_not(machine, server):
    assert command(server, "backup", "empty.db").stderr == ""
    key = store_secret(server)["key"]
    assert server.api("POST", "/backup").headers["Tickring-Keys-To-Keep"] == key
    assert f"need the key {key}" in command(server, "backup", "bare.db").stderr
    assert "12 bytes" in command(server, "backup", "weak.db", "--passphrase-stdin", stdin="short", code=2).stderr
    assert command(server, "backup", "whole.db", "--passphrase-stdin", stdin=PASSPHRASE).stderr == ""
    assert (server.data_dir / "secret-key").read_bytes().split()[0] not in (machine.home / "whole.db").read_bytes()
    server.kill()

    def restore(file, folder, *flags, **options):
        return machine.cli("restore", file, "--data-dir", folder, *flags, **options).stderr
    assert key not in restore("bare.db", server.data_dir)
    assert f"need the key {key}" in restore("bare.db", "elsewhere")
    assert "restore it with --passphrase-stdin" in restore("whole.db", "elsewhere")
    assert "not the backup's passphrase" in restore("whole.db", "new", "--passphrase-stdin", stdin="wrong", code=2)
    assert not (machine.home / "new/tickring.db").exists()
    assert restore("whole.db", "new", "--passphrase-stdin", stdin=PASSPHRASE) == ""
    assert works(machine.serve(data_dir=machine.home / "new"))


@pytest.mark.skipif(not database_under_test(), reason="it needs a database server")
def test_a_cluster_uses_a_key_only_once_every_node_has_it(machine, server):
    other = machine.serve("--db", server.database.url, "--node-name", "other", data_dir=machine.home / "other")
    assert "same key file" in refused(server.api("PUT", "/secrets/key", {"value": VALUE}), 409)

    def share_a_new_key(request):
        key = machine.cli_json("secrets", "new-key", server.data_dir / "secret-key")["key"]
        assert "the node 'other' does not have" in refused(server.api(*request), 409)
        (other.data_dir / "secret-key").write_bytes((server.data_dir / "secret-key").read_bytes())
        other.process.send_signal(signal.SIGHUP)
        wait_for(lambda: server.api(*request).status < 300, "the other node to have the key")
        assert [(each["key"], each["has_value"]) for each in all_items(other, "/secrets")] == [(key, True)]

    share_a_new_key(("PUT", "/secrets/key", {"value": VALUE}))
    assert "for a new key" in refused(server.api("POST", "/secret-key/rotate"), 409)
    share_a_new_key(("POST", "/secret-key/rotate"))
    server.process.send_signal(signal.SIGHUP)
    server.wait_for_log("Reloaded the secret keys")
    store_secret(other)
    assert works(other)
