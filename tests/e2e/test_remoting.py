"""Who may connect to a node's remoting, and what nodes do with it."""

import shutil
import socket
import ssl
import stat
import threading
from contextlib import suppress

import pytest

from database_servers import database_under_test
from harness import PATIENCE, wait_for
from members import Node, OwnExecutor, make_certs


def tls_context(side, certs):
    context = ssl.SSLContext(side)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    if certs:
        context.load_cert_chain(certs / "member.pem", certs / "member-key.pem")
    return context


def dial(node):
    host, port = node.address.split(":")
    return socket.create_connection((host, int(port)), timeout=PATIENCE)


def greeting_for(node, certs):
    """What the node says first to a client with these certificates."""
    with suppress(ssl.SSLError, ConnectionError):
        with tls_context(ssl.PROTOCOL_TLS_CLIENT, certs).wrap_socket(dial(node)) as connection:
            return connection.recv(1000)
    return b""


def test_certs_are_private_and_never_overwritten(machine):
    folder = machine.home / "a/b"
    assert "Copy all three" in machine.cli("certs", folder).stdout
    files = {file.name: file.read_bytes() for file in folder.iterdir()}
    assert sorted(files) == ["ca.pem", "member-key.pem", "member.pem"]
    assert {stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()} == {0o600}
    (folder / "ca.pem").unlink()
    assert "exists already" in machine.cli("certs", folder, code=2).stderr
    assert {file.name: file.read_bytes() for file in folder.iterdir()}.items() < files.items()


@pytest.mark.parametrize("foreign, cause", [
    ("ca.pem", "does not hold under ca.pem"), ("member-key.pem", "member-key.pem"), ("", "No such file")])
def test_remoting_does_not_start_without_valid_certificates(machine, foreign, cause):
    certs = make_certs(machine)
    if foreign:
        shutil.copy(make_certs(machine, "other") / foreign, certs)
    else:
        (certs / "ca.pem").unlink()
    serve = ("serve", "--listen", "127.0.0.1:0", "--cluster-listen", "127.0.0.1:0")
    assert cause in machine.cli(*serve, "--cluster-certs", certs, code=2).stderr
    assert "mutual TLS" in machine.cli(*serve, code=2).stderr


def test_strangers_are_refused_and_disturb_no_member(machine):
    node = Node(machine)
    member = OwnExecutor(machine, node.address).registered()
    other = make_certs(machine, "other")
    assert greeting_for(node, make_certs(machine))
    assert not greeting_for(node, other)
    assert not greeting_for(node, None)
    with dial(node) as plain, dial(node) as silent, suppress(ConnectionError):
        plain.sendall(b"GET / HTTP/1.1\r\n\r\n")
        assert silent.recv(1000) == b""
        assert b"caf" not in plain.recv(1000)
    node.wait_for_log("Refused a remoting connection: its certificate is not one of this cluster's")
    OwnExecutor(machine, node.address, name="stranger", certs=other).wait_for_log("not one of this cluster's")

    node.apply({"name": "job", "group": "app", "shell": "true"})
    assert node.run("job")["state"] == "succeeded"
    assert node.executors() == [member.address]
    assert "No remoting" not in member.log_file.read_text()


def test_members_of_different_versions_tell_each_other_so(machine, cleanup):
    node = Node(machine)
    certs = make_certs(machine)
    listener = cleanup.enter_context(socket.create_server(("127.0.0.1", 0)))

    def relay_as_another_version():
        near = tls_context(ssl.PROTOCOL_TLS_SERVER, certs).wrap_socket(listener.accept()[0], server_side=True)
        far = tls_context(ssl.PROTOCOL_TLS_CLIENT, certs).wrap_socket(dial(node))
        with suppress(OSError), near, far:
            while True:
                for source, sink in ((near, far), (far, near)):
                    source.settimeout(0.02)
                    with suppress(TimeoutError):
                        if not (data := source.recv(1 << 16)):
                            return
                        sink.sendall(data.replace(b"tickring/1", b"tickring/0"))

    threading.Thread(target=relay_as_another_version, daemon=True).start()
    executor = OwnExecutor(machine, f"127.0.0.1:{listener.getsockname()[1]}")
    mismatch = "speaks the protocol tickring/0, and this member speaks tickring/1"
    executor.wait_for_log(mismatch)
    node.wait_for_log(mismatch)
    assert node.executors() == []


def test_a_lone_server_is_its_only_node(machine):
    server = machine.serve("--node-name", "solo")
    status = server.call("GET", "/status")
    assert status["node"] == "solo"
    assert [(each["name"], each["role"], each["address"]) for each in status["nodes"]] == [
        ("solo", "active", None)]
    assert "PARTITIONS" in machine.cli("status", env=server.env).stdout


@pytest.fixture
def nodes(machine):
    if not database_under_test():
        pytest.skip("it needs a database server")
    shared = {"TICKRING_DB": database_under_test().sibling().url,
              "TICKRING_ADMIN_TOKEN": "one-token-for-all-nodes"}
    pair = Node(machine, "one", shared), Node(machine, "two", shared)
    pair[0].wait_for_log("Connected to the node two")
    pair[1].wait_for_log("Connected to the node one")
    wait_for(lambda: [each["partitions"] for each in pair[1].call("GET", "/status")["nodes"]] == [32, 32],
             "equal shares")
    return pair


def test_a_built_in_job_stays_on_its_node_and_any_node_shows_its_live_output(nodes):
    one, two = nodes
    one.apply({"name": "job", "shell": "echo working; sleep 60"})
    job = two.call("GET", "/jobs/job")
    assert job["runs_on"] == "one"
    assert "node" not in two.call("PUT", "/jobs/job", job)
    run_id = two.start_run("job")
    two.wait_for_output(run_id, "working")
    assert two.wait_for_run(run_id, "running")["executor"] == "one"
    status = two.call("GET", "/status")
    assert status["node"] == "two"
    assert [each["address"] for each in status["nodes"]] == [one.address, two.address]


def test_an_executor_serves_every_node_and_outlives_the_one_that_it_was_given(machine, nodes):
    one, two = nodes
    OwnExecutor(machine, one.address).registered("one").registered("two")
    names = [f"job-{number}" for number in range(64)]
    job = {"group": "app", "shell": "echo $TICKRING_RUN_ID >>$HOME/ran"}
    one.apply(*(job | {"name": name} for name in names))
    runs = [one.start_run(name) for name in names]
    one.kill()
    assert {two.wait_for_run(run_id, "succeeded", "failed")["state"] for run_id in runs} == {"succeeded"}
    assert sorted(map(int, (machine.home / "ran").read_text().split())) == sorted(runs)
