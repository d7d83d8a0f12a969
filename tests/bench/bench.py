"""Measures the real binary with default settings, beside a bare socket loop and Quartz in RAM.

Run it with `./dev bench`, on a quiet machine. TICKRING_BINARY names the binary; the tools are beside it.
"""

import argparse
import json
import os
import sys
import time
from pathlib import Path
from statistics import median
from typing import Any, Callable, Iterator

sys.path.append(str(Path(__file__).resolve().parents[1] / "e2e"))

import big_store  # noqa: E402
from contenders import (Contender, Load, Outcome, bare_loop, cpu_seconds, fresh_server, measure,  # noqa: E402
                        megabytes, quartz, quartz_on_postgresql, tickring, tickring_on, tickring_with_library)
from harness import PATIENCE, Server  # noqa: E402

Options = argparse.Namespace
Table = Iterator[list[Any]]  # The headings come first.

PEERS: dict[str, Contender] = {"bare loop": bare_loop, "Quartz": quartz, "Tickring": tickring,
                               "library": tickring_with_library}
FAULTS = ("lost", "doubled", "early", "not succeeded")


def chosen(options: Options, *names: str) -> list[str]:
    return [name for name in names if name != "Quartz" or not options.no_quartz]


def faults(outcome: Outcome) -> list[Any]:
    return [outcome.lost, outcome.overall.doubled, outcome.overall.early,
            "-" if outcome.not_succeeded is None else outcome.not_succeeded]


def burst(options: Options) -> Table:
    """Lateness when many jobs are due in one second: the median of the bursts, in ms"""
    yield ["due at once", "sender", "p50", "p99", "max", "p99 / bare", "worst p99", *FAULTS]
    for size in options.sizes:
        floor = 0.0
        for name in chosen(options, "bare loop", "Quartz", "Tickring"):
            outcome = measure(PEERS[name], Load(size, options.period, options.warm_up, options.bursts))
            p50, p99, latest = (median(getattr(each, figure) for each in outcome.bursts) / 1000
                                for figure in ("p50_us", "p99_us", "max_us"))
            floor = floor or p99
            worst = max(each.p99_us for each in outcome.bursts) / 1000
            yield [size, name, p50, p99, latest, f"{p99 / floor:.2f}x", worst, *faults(outcome)]


def verdict(outcome: Outcome) -> str:
    failed = outcome.lost or outcome.overall.doubled or outcome.not_succeeded or outcome.overall.p99_us >= 1e6
    return "NO" if failed else "yes"


def sustained(options: Options) -> Table:
    """Jobs that are due every second. A rate holds with none lost or doubled and p99 under 1 s"""
    return sustained_by(options, "Quartz", "Tickring")


def library(options: Options) -> Table:
    """The same, over remoting to the executor library with an empty handler. CPU and MB are the server's"""
    return sustained_by(options, "library")


def sustained_by(options: Options, *names: str) -> Table:
    yield ["fires a second", "sender", "holds", "p50 ms", "p99 ms", "CPU µs a fire", "peak MB", *FAULTS]
    for rate in options.rates:
        for name in chosen(options, *names):
            outcome = measure(PEERS[name], Load(rate, 1, 3 * options.warm_up, options.seconds))
            overall = outcome.overall
            yield [rate, name, verdict(outcome), overall.p50_us / 1000, overall.p99_us / 1000,
                   outcome.cpu_us_per_fire, outcome.peak_megabytes, *faults(outcome)]


def databases(options: Options) -> Table:
    """As `sustained`, with the store on a database server that shares the cores and syncs each commit"""
    yield ["fires a second", "sender".ljust(22), "holds", "p50 ms", "p99 ms", "CPU µs a fire", "database's",
           *FAULTS]
    quartz_rates = [] if options.no_quartz else options.quartz_rates
    senders = [("Quartz on PostgreSQL", quartz_on_postgresql, quartz_rates),
               ("Tickring on PostgreSQL", tickring_on("postgresql"), options.database_rates),
               ("Tickring on MariaDB", tickring_on("mariadb"), options.database_rates)]
    for name, contender, rates in senders:
        for rate in rates:
            outcome = measure(contender, Load(rate, 1, 5 * options.warm_up, options.seconds))
            yield [rate, name, verdict(outcome), outcome.overall.p50_us / 1000, outcome.overall.p99_us / 1000,
                   outcome.cpu_us_per_fire, outcome.others_cpu_us_per_fire["database"], *faults(outcome)]


def shares(options: Options) -> Table:
    """Three nodes on PostgreSQL. The executor sends all its results to node-1"""
    yield ["node", "fires", "% of the fires", "% of the nodes' CPU", "holds"]
    load = Load(options.cluster_rate, 1, 5 * options.warm_up, options.seconds)
    outcome = measure(tickring_on("postgresql", nodes=3), load)
    cpu = {"node-1": outcome.cpu_us_per_fire} | outcome.others_cpu_us_per_fire
    del cpu["database"]
    for node in sorted(cpu):
        fires = outcome.fires_by_node.get(node, 0)
        yield [node, fires, 100 * fires / (load.jobs * load.bursts), 100 * cpu[node] / sum(cpu.values()),
               verdict(outcome)]


def milliseconds_of(action: Callable[[], Any]) -> float:
    started = time.perf_counter()
    action()
    return (time.perf_counter() - started) * 1000


def start_again(server: Server) -> None:
    """As `Server.start`, but it polls closely enough to be timed."""
    server.process = server.machine.spawn("serve", "--listen", f"127.0.0.1:{server.port}", env=server.env)
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            if server.http("GET", "/readyz").status == 200:
                return
        except ConnectionError:
            pass
        time.sleep(0.002)
    raise SystemExit("the server did not become ready")


def daily_jobs(count: int) -> list[dict[str, str]]:
    hour = (time.gmtime().tm_hour + 12) % 24
    return [{"name": f"job-{number}", "cron": f"{number % 60} {number % 59} {hour} * * ?", "shell": "true"}
            for number in range(count)]


def idle(options: Options) -> Table:
    """With 100 daily jobs"""
    yield ["ready after ms", "resident MB", "% of a core"]
    with fresh_server() as server:
        server.apply(*daily_jobs(100))
        server.stop()
        ready = milliseconds_of(lambda: start_again(server))
        time.sleep(1)
        cpu_before = cpu_seconds(server.process.pid)
        time.sleep(options.seconds)
        share = (cpu_seconds(server.process.pid) - cpu_before) / options.seconds
        yield [ready, megabytes(server.process.pid, "VmRSS"), f"{share * 100:.2f}"]


def apply(_: Options) -> Table:
    """Applying a document of 10,000 jobs"""
    yield ["the jobs are", "took ms"]
    jobs = daily_jobs(10_000)
    changed = [job | {"param": "new"} for job in jobs]
    with fresh_server() as server:
        for state, document in (("new", jobs), ("unchanged", jobs), ("all changed", changed)):
            body = json.dumps({"jobs": document})
            yield [state, milliseconds_of(
                lambda: server.call("POST", "/apply", body, headers={"Content-Type": "application/json"}))]


def pages(options: Options) -> Table:
    """Pages of up to 100 from 100,000 jobs and their runs: the first request, and the median of 5 more"""
    yield ["request".ljust(56), "items", "more", "first ms", "median ms"]
    with fresh_server() as server:
        server.apply(*big_store.job_document(), groups=tuple({"name": name} for name in big_store.GROUPS))
        server.stop()
        count = big_store.write_history(server.data_dir / "tickring.db", options.days)
        server.start()
        for path in big_store.pages(options.days):
            times = [milliseconds_of(lambda: server.api("GET", path)) for _ in range(6)]
            page = server.call("GET", path)
            yield [path, len(page["items"]), "yes" if page["next"] else "no", times[0], median(times[1:])]
        yield ["runs stored", count, "", "", ""]


def forecast(_: Options) -> Table:
    """A forecast of 100,000 jobs over 24 hours, with mixed schedules and zones"""
    yield ["through", "took ms"]
    zones = ("UTC", "Asia/Shanghai", "Europe/Berlin", "America/New_York")
    schedules = ("{0} {1} {2} * * ?", "{0} {1} * * * ?", "{0} 0/5 * * * ?", "{0} * * * * ?", "0 {1} 9-17 ? * MON-FRI")
    jobs = [{"name": f"job-{number}", "zone": zones[number % 4], "group": "app", "handler": "noop",
             "cron": schedules[number % 5].format(number % 60, number % 59, number % 23)}
            for number in range(100_000)]
    with fresh_server() as server:
        file = server.machine.write("jobs.json", json.dumps({"groups": [{"name": "app"}], "jobs": jobs}))
        yield ["a file", milliseconds_of(lambda: server.machine.cli("forecast", file, "--for", "24h"))]
        server.apply(*jobs, groups=({"name": "app"},))
        yield ["the API", milliseconds_of(lambda: server.call("GET", "/forecast?for=24h"))]


ROWS: dict[str, Callable[[Options], Table]] = {
    row.__name__: row for row in (burst, sustained, library, databases, shares, idle, apply, pages, forecast)}


def print_table(title: str, table: Table) -> None:
    """In Markdown, a line at a time, since each takes a while."""
    headings = next(table)
    widths = [max(len(heading), 9) for heading in headings]

    def print_line(cells: list[Any]) -> None:
        texts = (f"{cell:,.1f}" if isinstance(cell, float) else f"{cell:,}" if isinstance(cell, int) else cell
                 for cell in cells)
        print("|", " | ".join(text.ljust(width) for text, width in zip(texts, widths)), "|", flush=True)

    print(f"\n{title}\n")
    print_line(headings)
    print_line(["-" * width for width in widths])
    for cells in table:
        print_line(cells)


def read_options() -> Options:
    def numbers(text: str) -> list[int]:
        return [int(part) for part in text.split(",")]

    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__,
                                     formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("rows", nargs="*", default=list(ROWS), metavar="ROW", help="what to measure")
    parser.add_argument("--sizes", type=numbers, default="100,3000,10000", help="jobs in a burst")
    parser.add_argument("--bursts", type=int, default=5, help="bursts that are measured")
    parser.add_argument("--warm-up", type=int, default=2, help="bursts before those")
    parser.add_argument("--period", type=int, default=3, choices=(2, 3, 4, 5, 6, 10, 12, 15, 20, 30),
                        help="seconds between bursts")
    parser.add_argument("--rates", type=numbers, default="20000,50000", help="sustained fires a second")
    parser.add_argument("--database-rates", type=numbers, default="15000,20000,25000", help="on a server")
    parser.add_argument("--quartz-rates", type=numbers, default="250,500,1000", help="on PostgreSQL")
    parser.add_argument("--cluster-rate", type=int, default=9000, help="of three nodes together")
    parser.add_argument("--seconds", type=int, default=20, help="how long to sustain a rate, and to idle")
    parser.add_argument("--days", type=int, default=29, help="of history; 29 make 10 million runs")
    parser.add_argument("--no-quartz", action="store_true", help="leave Quartz out")
    options = parser.parse_args()
    for name in options.rows:
        if name not in ROWS:
            parser.error(f"there is no row '{name}'; choose from {', '.join(ROWS)}")
    return options


def main() -> None:
    options = read_options()
    print(f"{os.cpu_count()} cores, shared by the sender, its store and the sink")
    for name in options.rows:
        print_table(ROWS[name].__doc__ or name, ROWS[name](options))


if __name__ == "__main__":
    main()
