"""Nodes with remoting, and Tickring's own executors."""

import signal
import subprocess
from pathlib import Path
from typing import Any, Optional

from database_servers import free_port
from harness import BINARY, PATIENCE, Environment, Machine, Server, wait_for


def make_certs(machine: Machine, name: str = "certs") -> Path:
    folder = machine.home / name
    if not folder.exists():
        machine.cli("certs", folder)
    return folder


class Node(Server):
    """A server with remoting, at the same `address` after a restart."""

    def __init__(self, machine: Machine, name: str = "one", env: Optional[Environment] = None) -> None:
        self.address = f"127.0.0.1:{free_port()}"
        super().__init__(machine, "--node-name", name, "--cluster-listen", self.address, "--cluster-certs",
                         make_certs(machine), env=env, data_dir=machine.home / name)
        self.start()

    def executors(self) -> list[str]:
        return [each["address"] for each in self.call("GET", "/executors")["items"]]

    def wait_for_output(self, run_id: int, text: str) -> None:
        def probe() -> bool:
            return text in self.api("GET", f"/runs/{run_id}/output").json.get("text", "")
        wait_for(probe, f"{text!r} in the output")


class OwnExecutor:
    """`tickring executor` in the group `app`, or with `example` the library's example, in `billing`."""

    def __init__(self, machine: Machine, server: str, *flags: Any, name: str = "worker",
                 certs: Optional[Path] = None, example: bool = False) -> None:
        self.machine = machine
        self.data_dir = machine.home / name
        certs = certs or make_certs(machine)
        self.command = ([BINARY.parent / "example_executor", server, certs, self.data_dir] if example else
                        [BINARY, "executor", "--group", "app", "--server", server, "--cluster-certs", certs,
                         "--data-dir", self.data_dir, *flags])
        self.start()

    def start(self) -> "OwnExecutor":
        self.log_file = self.machine.home / f"server-{len(self.machine.processes)}-executor.log"
        with self.log_file.open("w") as log:
            self.process = subprocess.Popen(list(map(str, self.command)), env=self.machine.env, text=True,
                                            stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        self.machine.processes.append(self.process)
        return self

    def wait_for_log(self, text: str) -> "OwnExecutor":
        wait_for(lambda: text in self.log_file.read_text(errors="replace"), f"{text!r} in the executor's log")
        return self

    def registered(self, node: str = "one") -> "OwnExecutor":
        return self.wait_for_log(f"Registered with the node {node}")

    @property
    def address(self) -> str:
        return "tickring://" + (self.data_dir / "executor-name").read_text().strip()

    def stop(self) -> None:
        self.process.send_signal(signal.SIGTERM)
        assert self.process.wait(PATIENCE) == 0

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
