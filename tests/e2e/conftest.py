"""Fixtures for tests through the real binary. Each test has its own home folder, ports and processes."""

import ssl
import subprocess
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable, Iterator

import pytest

from database_servers import database_under_test
from fakes import FakeExecutor, FakeSite
from harness import Machine, Server


def pytest_runtest_setup(item: pytest.Item) -> None:
    if item.get_closest_marker("sqlite") and database_under_test():
        pytest.skip("it is about the SQLite file")


@pytest.fixture
def cleanup() -> Iterator[ExitStack]:
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def machine(tmp_path: Path) -> Iterator[Machine]:
    """`machine.serve(FLAGS...)` starts a server, and `machine.cli(ARGS...)` runs a command."""
    machine = Machine(tmp_path)
    yield machine
    machine.close()
    for log in sorted(tmp_path.glob("server-*.log")):
        print(f"--- {log.name}\n{log.read_text(errors='replace')[-5000:]}")


@pytest.fixture
def server(machine: Machine) -> Server:
    return machine.serve()


@pytest.fixture
def make_executor(cleanup: ExitStack) -> Callable[..., FakeExecutor]:
    """Starts a `FakeExecutor`, and registers it unless `register` is false."""
    def make(server: Server, *args: Any, register: bool = True, **options: Any) -> FakeExecutor:
        executor = FakeExecutor(server, *args, **options)
        cleanup.callback(executor.close)
        if register:
            assert executor.register()["code"] == 200
        return executor
    return make


@pytest.fixture
def executor(server: Server, make_executor: Callable[..., FakeExecutor]) -> FakeExecutor:
    """Registered with `server`, in the group `app`."""
    return make_executor(server)


@pytest.fixture
def site(cleanup: ExitStack) -> FakeSite:
    site = FakeSite()
    cleanup.callback(site.close)
    return site


@dataclass
class Certificate:
    cert: Path
    key: Path

    @classmethod
    def make(cls, folder: Path, name: str = "IP:127.0.0.1") -> "Certificate":
        made = cls(folder / "cert.pem", folder / "key.pem")
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                        "-nodes", "-subj", "/CN=test", "-addext", f"subjectAltName={name}", "-days", "2",
                        "-out", made.cert, "-keyout", made.key], check=True, capture_output=True)
        return made

    @property
    def flags(self) -> tuple[Any, ...]:
        return "--tls-cert", self.cert, "--tls-key", self.key

    def for_client(self) -> ssl.SSLContext:
        return ssl.create_default_context(cafile=self.cert)

    def for_server(self) -> ssl.SSLContext:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.cert, self.key)
        return context


@pytest.fixture(scope="session")
def certificate(tmp_path_factory: pytest.TempPathFactory) -> Certificate:
    """Self-signed, for 127.0.0.1."""
    return Certificate.make(tmp_path_factory.mktemp("certificate"))
