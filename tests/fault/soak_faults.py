"""The soak's faults. Each begins, yields while it lasts, and mends what it broke."""

import random
import signal
import socket
import sqlite3
import struct
from contextlib import closing, contextmanager, suppress
from typing import Iterator

from soak_load import Load

GARBAGE = (b"", b"\x16\x03\x01\x02\x00\x01\x00", b"GET / HTTP/9.9\r\n\r\n", b"GET /healthz HTTP/1.1\r\nHost",
           b"GET /" + b"a" * 100_000, b"POST /api/callback HTTP/1.1\r\nContent-Length: 500\r\n\r\n[{",
           b"POST /api/registry HTTP/1.1\r\nContent-Length: 3\r\n\r\n\xff{]",
           b"POST /api/v1/apply HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n")


@contextmanager
def executor_killed(load: Load, dice: random.Random) -> Iterator[None]:
    """Its port is kept, and refuses connections, so that neither its successor nor a stranger gets it."""
    executor = load.executors.pop(dice.randrange(2))
    executor.close()
    placeholder = load.stack.enter_context(socket.socket())
    placeholder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    placeholder.bind(executor.http.server_address)
    yield
    load.executors.append(load.add_executor())


@contextmanager
def executor_hung(load: Load, dice: random.Random) -> Iterator[None]:
    executor = dice.choice(load.executors)
    executor.awake.clear()
    yield
    executor.awake.set()


@contextmanager
def connections_broken(load: Load, dice: random.Random) -> Iterator[None]:
    executor = dice.choice(load.executors)
    executor.breaks = dice.choice(["before", "after"])
    yield
    executor.breaks = None


@contextmanager
def garbage_sent(load: Load, dice: random.Random) -> Iterator[None]:
    """Half of the connections end with a reset."""
    connections = [socket.create_connection(("127.0.0.1", load.server.port)) for _ in range(4 * len(GARBAGE))]
    for number, connection in enumerate(connections):
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", dice.randrange(2), 0))
        with suppress(OSError):
            connection.sendall(GARBAGE[number % len(GARBAGE)])
    assert load.server.api("POST", "/apply", dice.randbytes(10_000)).status == 400
    yield
    for connection in connections:
        connection.close()


@contextmanager
def store_locked(load: Load, _dice: random.Random) -> Iterator[None]:
    with closing(sqlite3.connect(load.server.data_dir / "tickring.db", timeout=10, isolation_level=None)) as store:
        store.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def server_frozen(load: Load, _dice: random.Random) -> Iterator[None]:
    load.server.process.send_signal(signal.SIGSTOP)
    yield
    load.server.process.send_signal(signal.SIGCONT)


FAULTS = (executor_killed, executor_hung, connections_broken, garbage_sent, store_locked, server_frozen)
