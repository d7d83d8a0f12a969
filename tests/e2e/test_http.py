"""The HTTP server: framing, limits, floods and TLS."""

import http.client
import json
import socket
import ssl
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from certificates import Certificate
from fakes import FakeSite
from harness import request


@pytest.fixture
def connect(cleanup):
    def open_connection(server, first_bytes=""):
        connection = cleanup.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=30))
        connection.sendall(first_bytes.encode())
        return connection
    return open_connection


def read_reply(connection):
    reply = http.client.HTTPResponse(connection)
    reply.begin()
    return reply.status, reply.read().decode()


def read_to_end(connection):
    return b"".join(iter(lambda: connection.recv(65536), b"")).decode()


def apply_head(token, *headers):
    return "\r\n".join(["POST /api/v1/apply HTTP/1.1", "Host: test", f"Authorization: Bearer {token}",
                        "Content-Type: application/json", *headers, "", ""])


def chunk(text):
    return f"{len(text):x}\r\n{text}\r\n"


DOCUMENT = json.dumps({"jobs": [{"name": "big", "shell": "true", "param": "x" * 100_000}]})


def test_requests_sent_together_are_answered_in_order(server, connect):
    connection = connect(server, "GET /readyz HTTP/1.1\r\n\r\n\r\nHEAD /healthz HTTP/1.1\r\n\r\n"
                         "GET /nothing HTTP/1.0\r\n\r\n")
    ready, head, missing = read_to_end(connection).split("HTTP/1.1 ")[1:]
    assert ready.endswith("scheduling\n")
    assert "Content-Length: 3\r\n" in head and head.endswith("\r\n\r\n")
    assert missing.startswith("404")


def test_a_chunked_body_after_expect_continue(server, connect):
    head = apply_head(server.token, "Transfer-Encoding: chunked", "Expect: 100-continue")
    connection = connect(server, head)
    assert connection.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
    connection.sendall((chunk(DOCUMENT[:7]) + chunk(DOCUMENT[7:]) + chunk("")).encode())
    status, body = read_reply(connection)
    assert (status, json.loads(body)["created"]) == (200, 1)


def test_a_large_body_is_refused_before_it_is_sent(machine, connect):
    server = machine.serve("--max-body-size", "1MB")
    assert read_reply(connect(server, apply_head("wrong", "Content-Length: 70000")))[0] == 401
    status, body = read_reply(connect(server, apply_head(server.token, "Content-Length: 1000001")))
    assert status == 413 and "1000000 bytes" in body


def test_a_client_that_sends_a_large_body_anyway_still_reads_why(machine, connect):
    server = machine.serve("--max-body-size", "64KiB")
    assert server.api("POST", "/apply", "x" * 20_000_000).status == 413
    chunked = apply_head(server.token, "Transfer-Encoding: chunked") + chunk(DOCUMENT) + chunk("")
    assert read_reply(connect(server, chunked))[0] == 413


@pytest.mark.parametrize("text, status", [
    (f"GET /healthz HTTP/1.1\r\nX: {'a' * 40_000}\r\n\r\n", 431),
    ("GET /healthz HTTP/1.1\r\n" + "X: a\r\n" * 10_000 + "\r\n", 431),
    (f"GET /{'a' * 40_000} HTTP/1.1\r\n\r\n", 431),
    ("POST /api/callback HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n1;" + "a" * 100_000, 431),
    ("hello there\r\n\r\n", 400),
    ("POST /api/callback HTTP/1.1\r\nContent-Length: -1\r\n\r\n", 400),
    ("POST /api/callback HTTP/1.1\r\nContent-Length: 1\r\nContent-Length: 2\r\n\r\nab", 400),
    ("POST /api/callback HTTP/1.1\r\nContent-Length: 5\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n", 400),
    ("POST /api/callback HTTP/1.1\r\nTransfer-Encoding: gzip\r\n\r\n", 400),
], ids=lambda value: repr(value)[:70])
def test_a_malformed_or_oversized_head_is_refused(server, connect, text, status):
    assert read_reply(connect(server, text))[0] == status


def test_slow_and_idle_clients_are_closed(machine, connect):
    server = machine.serve("--client-timeout", "500ms", "--idle-timeout", "1s")
    idle = connect(server)
    for slow in [connect(server, "GET /"), connect(server, apply_head(server.token, "Content-Length: 9"))]:
        status, body = read_reply(slow)
        assert status == 408 and "500ms" in body
    assert read_to_end(idle) == ""


def test_idle_connections_make_room_and_an_executors_is_kept(machine, connect):
    server = machine.serve("--max-connections", "16")
    callback = (f"POST /api/callback HTTP/1.1\r\nXXL-JOB-ACCESS-TOKEN: {server.executor_token}\r\n"
                "Content-Length: 2\r\n\r\n[]")
    established = connect(server, callback)
    assert read_reply(established)[0] == 200
    idlers = [connect(server) for _ in range(100)]
    status, body = read_reply(idlers[0])
    assert status == 503 and "16 connections" in body
    established.sendall(callback.encode())
    for connection in (established, connect(server, callback)):
        assert json.loads(read_reply(connection)[1])["code"] == 200


def test_a_flood_of_api_requests_is_shed_and_no_callback_is(machine, make_executor):
    server = machine.serve("--api-queue", "1")
    executor = make_executor(server)
    server.apply({"name": "tick", "every": "1s", "group": "app", "handler": "ok"},
                 *({"name": f"filler-{number}", "shell": "true"} for number in range(2000)))
    done = threading.Event()

    def flood(_):
        return {server.api("GET", "/export").status for _ in range(300) if not done.wait(0.02)}

    with ThreadPoolExecutor(16) as pool:
        statuses = pool.map(flood, range(16))
        try:
            for count in (1, 2):
                executor.wait_for_triggers(count)
                assert [executor.report(1)["code"] for _ in range(10)] == [200] * 10
        finally:
            done.set()
    assert set().union(*statuses) == {200, 503}


def test_https_serves_the_api_the_executors_and_local_commands(machine, certificate, make_executor):
    server = machine.serve(*certificate.flags, "--ca-file", certificate.cert, tls=certificate.for_client())
    assert server.url.startswith("https://")
    make_executor(server, tls=certificate.for_server())
    server.apply({"name": "ok", "group": "app", "handler": "ok", "param": "x" * 300_000})
    assert "ok started" in machine.cli("run", "ok", "--wait").stdout
    machine.cli("backup", "copy.db")
    assert "speaks HTTPS" in request(server.url.replace("https", "http") + "/healthz").json["detail"]


def test_a_command_from_elsewhere_verifies_the_certificate(machine, certificate):
    server = machine.serve(*certificate.flags, tls=certificate.for_client())
    remote = {"HOME": str(machine.home / "other"), "TICKRING_URL": server.url, "TICKRING_TOKEN": server.token}
    assert "certificate" in machine.cli("status", env=remote, code=3).stderr
    machine.cli("status", "--ca-file", certificate.cert, env=remote)


def test_a_local_command_knows_its_servers_certificate_by_any_name(machine):
    unchecked = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    unchecked.check_hostname, unchecked.verify_mode = False, ssl.CERT_NONE
    machine.serve(*Certificate.make(machine.home, "DNS:jobs.test").flags, tls=unchecked)
    assert machine.cli_json("status")["phase"] == "scheduling"


def test_an_http_job_verifies_the_certificate(server, certificate, cleanup):
    site = FakeSite(certificate.for_server())
    cleanup.callback(site.close)
    server.apply({"name": "call", "http": {"url": site.url}})
    assert "certificate" in server.run("call")["reason"]
    assert site.requests == []


def test_an_unusable_certificate_or_key_is_named(machine, certificate):
    other = Certificate.make(machine.home)
    for pair, message in [(Certificate(other.key, other.key), "cannot read a PEM certificate"),
                          (Certificate(certificate.cert, other.key), "does not hold the certificate's key")]:
        assert message in machine.cli("serve", "--listen", "0", *pair.flags, code=2).stderr
