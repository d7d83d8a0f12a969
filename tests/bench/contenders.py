"""Starts Tickring or a peer, firing jobs at a sink of its own, and measures it."""

import os
import re
import subprocess
import tempfile
import time
import zipfile
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Callable, Iterator, Optional

from database_servers import Database, private_server
from harness import BINARY, Machine, Server, request, wait_for

QUARTZ_JARS = [f"/usr/share/java/{name}.jar"
               for name in ("quartz2", "slf4j-api", "slf4j-nop", "HikariCP", "postgresql")]
SUCCEEDED = 3


@dataclass
class Load:
    """`jobs` jobs that are all due every `period` seconds. The first `warm_up` bursts are not measured."""
    jobs: int
    period: int
    warm_up: int
    bursts: int


@dataclass
class Arrivals:
    arrived: int
    doubled: int
    early: int
    p50_us: int
    p99_us: int
    max_us: int


@dataclass
class Firing:
    """A contender at work."""
    pid: int
    sink_port: int
    first_second: int
    server: Optional[Server] = None
    other_pids: dict[str, int] = field(default_factory=dict)  # Of its database and its further nodes.


@dataclass
class Outcome:
    bursts: list[Arrivals]
    overall: Arrivals
    lost: int
    cpu_us_per_fire: float
    peak_megabytes: float
    not_succeeded: Optional[int]  # In the store; None for a peer, which keeps no history.
    others_cpu_us_per_fire: dict[str, float]
    fires_by_node: dict[str, int]


Contender = Callable[[ExitStack, Load], Firing]


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def family_cpu_seconds(pid: int) -> float:
    """With its children, both ended and running: PostgreSQL has one for each connection."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    seconds = sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")
    for child in subprocess.run(["pgrep", "-P", str(pid)], capture_output=True).stdout.split():
        with suppress(FileNotFoundError, ProcessLookupError):
            seconds += cpu_seconds(int(child))
    return seconds


def megabytes(pid: int, figure: str) -> float:
    """`figure` is `VmRSS`, or `VmHWM` for its peak."""
    found = re.search(figure + r":\s*(\d+) kB", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) * 1024 / 1e6 if found else 0.0


def sleep_until(second: float) -> None:
    time.sleep(max(0.0, second - time.time()))


@contextmanager
def fresh_server(*flags: Any) -> Iterator[Server]:
    """With default settings. Its data is beside the binary, because /tmp may be in memory."""
    with tempfile.TemporaryDirectory(dir=BINARY.parent, prefix="bench-") as home:
        with closing(Machine(Path(home))) as machine:
            yield machine.serve(*flags, quick=False)


def start_tool(stack: ExitStack, *command: Any) -> tuple[int, int]:
    """Returns its process id, and the number that it prints once it is ready."""
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, text=True)
    stack.enter_context(process)
    stack.callback(process.kill)
    line = process.stdout.readline() if process.stdout else ""
    if not line:
        raise SystemExit(f"{command[0]} did not start")
    return process.pid, int(line)


def start_peer(stack: ExitStack, load: Load, *command: Any) -> Firing:
    _, port = start_tool(stack, BINARY.parent / "bench_sink")
    # One burst more than is measured keeps the process there to be looked at.
    bursts = load.warm_up + load.bursts + 1
    pid, first_second = start_tool(stack, *command, port, load.jobs, load.period, bursts)
    return Firing(pid, port, first_second)


def bare_loop(stack: ExitStack, load: Load) -> Firing:
    return start_peer(stack, load, BINARY.parent / "bench_bare_loop")


def quartz(stack: ExitStack, load: Load, *java_flags: str) -> Firing:
    classes = stack.enter_context(tempfile.TemporaryDirectory())
    class_path = ":".join(QUARTZ_JARS + [classes])
    source = Path(__file__).with_name("QuartzPeer.java")
    subprocess.run(["javac", "-cp", class_path, "-d", classes, source], check=True)
    return start_peer(stack, load, "java", "-Xmx1g", *java_flags, "-cp", class_path, "QuartzPeer")


def start_database(stack: ExitStack, kind: str) -> tuple[Database, int]:
    """With its default settings, so that each commit is synced. Returns the server's process id too."""
    server = stack.enter_context(private_server(kind, durable=True))
    assert server.process
    return server.new_database(), server.process.pid


def quartz_on_postgresql(stack: ExitStack, load: Load) -> Firing:
    database, pid = start_database(stack, "postgresql")
    with zipfile.ZipFile(QUARTZ_JARS[0]) as jar:
        tables = jar.read("org/quartz/impl/jdbcjobstore/tables_postgres.sql").decode()
    database.sql(re.sub(r"(?im)^drop table.*$", "", tables))
    url = f"jdbc:postgresql://127.0.0.1:{database.port}/{database.url.rpartition('/')[2]}"
    firing = quartz(stack, load, f"-Ddatabase={url}", f"-Dpassword={database.password}")
    firing.other_pids["database"] = pid
    return firing


def tickring_on(kind: str, nodes: int = 1) -> Contender:
    def start(stack: ExitStack, load: Load) -> Firing:
        database, pid = start_database(stack, kind)
        servers = [stack.enter_context(fresh_server("--db", database.url, "--node-name", f"node-{number}"))
                   for number in range(nodes, 0, -1)]
        servers[-1].database = database
        wait_for(lambda: database.sql("SELECT COUNT(DISTINCT holder) FROM leases") == [[str(nodes)]])
        # The last to start has the admin token that is in force.
        firing = fire_at_sink(stack, load, servers.pop())
        firing.other_pids = {"database": pid} | {server.flags[-1]: server.process.pid for server in servers}
        return firing
    return start


def tickring(stack: ExitStack, load: Load) -> Firing:
    return fire_at_sink(stack, load, stack.enter_context(fresh_server()))


def fire_at_sink(stack: ExitStack, load: Load, server: Server) -> Firing:
    _, port = start_tool(stack, BINARY.parent / "bench_sink", server.port, server.executor_token)
    return start_firing(server, port, load, [f"http://127.0.0.1:{port}/"])


def tickring_with_library(stack: ExitStack, load: Load) -> Firing:
    certs = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    subprocess.run([BINARY, "certs", certs], check=True, stdout=subprocess.DEVNULL)
    server = stack.enter_context(fresh_server("--cluster-listen", "127.0.0.1:0", "--cluster-certs", certs))
    address = server.wait_for_log(r"Remoting at (\S+),")[1]
    data_dir = server.machine.home / "worker"
    _, port = start_tool(stack, BINARY.parent / "bench_executor", address, certs, data_dir)
    server.wait_for_log("is in group bench")
    return start_firing(server, port, load, [])


def start_firing(server: Server, port: int, load: Load, addresses: list[str]) -> Firing:
    job = {"cron": f"0/{load.period} * * * * ?", "group": "bench", "handler": "noop"}
    server.apply(*(job | {"name": f"job-{number}"} for number in range(load.jobs)),
                 groups=({"name": "bench", "addresses": addresses},))
    return Firing(server.process.pid, port, (int(time.time()) // load.period + 1) * load.period, server)


def arrivals(firing: Firing, first: int, last: int) -> Arrivals:
    url = f"http://127.0.0.1:{firing.sink_port}/report"
    return Arrivals(**request(url, "POST", f'{{"first":{first},"last":{last}}}').json)


def count_succeeded(server: Server, first: int, last: int) -> dict[str, int]:
    """By the node that holds each job."""
    return {node: int(count) for node, count in server.sql(
        "SELECT nodes.name, COUNT(*) FROM runs JOIN cursors USING (job_id) JOIN leases USING (partition_id) "
        f"LEFT JOIN nodes ON epoch = holder WHERE due_at BETWEEN {first} AND {last} AND state = {SUCCEEDED} "
        "GROUP BY nodes.name")}


def scrape_during(server: Server, seconds: range) -> None:
    """As Prometheus would, and at the worst moment: on the second."""
    for second in seconds:
        sleep_until(second)
        server.http("GET", "/metrics", headers={"Authorization": f"Bearer {server.token}"})


def measure(contender: Contender, load: Load) -> Outcome:
    with ExitStack() as stack:
        firing = contender(stack, load)
        first = firing.first_second + load.warm_up * load.period
        seconds = range(first, first + load.bursts * load.period, load.period)
        expected = load.jobs * load.bursts

        # Just ahead of a burst, so that the window holds whole periods.
        sleep_until(seconds.start - 0.5)
        cpu_before = cpu_seconds(firing.pid)
        others = {name: family_cpu_seconds(pid) for name, pid in firing.other_pids.items()}
        if firing.server:
            scrape_during(firing.server, range(seconds.start, seconds.stop - 1, 5))
        sleep_until(seconds.stop - 0.5)
        cpu = cpu_seconds(firing.pid) - cpu_before
        others = {name: (family_cpu_seconds(pid) - others[name]) * 1e6 / expected
                  for name, pid in firing.other_pids.items()}
        peak = megabytes(firing.pid, "VmHWM")

        # Summing up holds the sink up, so it waits. What is later than this counts as lost.
        sleep_until(seconds[-1] + 5)
        not_succeeded, by_node = None, {}
        if firing.server:
            firing.server.kill()
            by_node = count_succeeded(firing.server, first, seconds[-1])
            not_succeeded = expected - sum(by_node.values())
        overall = arrivals(firing, first, seconds[-1])
        bursts = [arrivals(firing, second, second) for second in seconds] if load.period > 1 else []
        return Outcome(bursts, overall, expected - overall.arrived, cpu * 1e6 / expected, peak, not_succeeded,
                       others, by_node)
