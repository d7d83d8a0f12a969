"""Fixtures for tests through the real binary. Each test has its own home folder, ports and processes."""

from contextlib import ExitStack
from pathlib import Path
from typing import Any, Callable, Iterator

import pytest

from certificates import Certificate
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


@pytest.fixture(scope="session")
def certificate(tmp_path_factory: pytest.TempPathFactory) -> Certificate:
    """Self-signed, for 127.0.0.1."""
    return Certificate.make(tmp_path_factory.mktemp("certificate"))
