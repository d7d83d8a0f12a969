"""The archive, in a root that has nothing but BusyBox."""

import platform
import shutil
import subprocess
from contextlib import ExitStack, closing

import pytest

import harness
from certificates import Certificate
from database_servers import private_server
from harness import ROOT, Machine

pytestmark = pytest.mark.skipif(subprocess.run(["unshare", "--mount", "true"], capture_output=True).returncode != 0,
                                reason="it needs mounts of its own, which take root, and fail in most containers")


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    """The archive's one top folder, inside the root."""
    root = tmp_path_factory.mktemp("root")
    subprocess.run([ROOT / "packaging/archive/make", harness.BINARY.parent, root], check=True)
    [archive] = root.glob(f"tickring-*-linux-{platform.machine()}.tar.gz")
    for folder in "bin", "dev", "etc", "proc", "tmp", "opt":
        (root / folder).mkdir()
    subprocess.run(["tar", "--extract", "--file", archive, "--directory", root / "opt"], check=True)
    shutil.copy(shutil.which("busybox"), root / "bin")
    subprocess.run(["chroot", root, "/bin/busybox", "--install", "-s", "/bin"], check=True)
    (root / "etc/hosts").write_text("127.0.0.1 db.test\n")
    [top] = (root / "opt").iterdir()
    (root / "bin/tickring").symlink_to(f"/opt/{top.name}/bin/tickring")
    return top


@pytest.fixture
def machine(unpacked, tmp_path, monkeypatch):
    """Its commands run in the root, where its home has the same path as outside."""
    root = unpacked.parents[1]
    (root / tmp_path.relative_to("/")).mkdir(parents=True)
    mounts = " && ".join(f"mount --rbind {folder} {root}{folder}" for folder in ("/dev", "/proc", tmp_path))
    entrance = tmp_path / "tickring"
    entrance.write_text(f'''#!/bin/sh
exec unshare --mount sh -c '{mounts} && exec chroot {root} /bin/tickring "$@"' sh "$@"
''')
    entrance.chmod(0o755)
    monkeypatch.setattr(harness, "BINARY", entrance)
    with closing(Machine(tmp_path)) as machine:
        machine.env["PATH"] = "/usr/sbin:/usr/bin:/bin"
        yield machine


@pytest.mark.parametrize("kind", ["sqlite", "postgresql", "mariadb"])
def test_each_store_is_found_by_name_and_a_job_gets_nothing_of_the_archive(machine, unpacked, kind):
    with ExitStack() as stack:
        url = "" if kind == "sqlite" else stack.enter_context(private_server(kind)).new_database().url
        server = machine.serve(env={"TICKRING_DB": url.replace("127.0.0.1", "db.test")})
        server.apply({"name": "look", "cron": "0 9 * * *", "zone": "Asia/Kolkata", "shell": "env"})
        assert server.call("GET", "/jobs/look")["next_run_at"].endswith("T03:30:00Z")
        environment = server.output(server.run("look")["id"])
        assert "TICKRING_RUN_ID=" in environment and unpacked.name not in environment and "LD_" not in environment
        server.stop()


def test_an_executor_joins_over_tls_and_a_job_verifies_its_peer(machine):
    certificate = Certificate.make(machine.home)
    server = machine.serve(*certificate.flags, tls=certificate.for_client())
    token = server.call("POST", "/join-tokens", {"groups": ["web"]})["token"]
    machine.spawn("executor", "--server", server.url, "--name", "host", "--data-dir", machine.home / "host",
                  env={"TICKRING_JOIN_TOKEN": token})
    harness.wait_for(lambda: server.call("GET", "/executors")["items"], "the executor")
    server.apply({"name": "there", "group": "web", "shell": "echo $TICKRING_EXECUTOR"},
                 {"name": "call", "http": f"{server.url}/healthz"})
    assert server.output(server.run("there")["id"]) == "host\n"
    # Had no authorities been found, the reason would say that instead.
    assert "self-signed" in server.run("call")["reason"]


def test_each_library_has_its_notice(unpacked):
    notices = unpacked / "share/doc/tickring/notices"
    assert {"libc6", "libssl3", "libsqlite3-0", "libpq5", "tzdata"} <= {file.name for file in notices.iterdir()}
    assert "@codemirror/view" in (notices / "tickring").read_text()
