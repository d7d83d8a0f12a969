"""Stores that are nearly empty, and very full."""

import itertools
import time
from contextlib import ExitStack
from statistics import median

import big_store
from burst_rows import burst_load
from contenders import (Firing, Load, apply_in_parts, cpu_seconds, fire_at_sink, firing_from_now, fresh_server,
                        megabytes, noop_job, start_sink, tickring)
from harness import PATIENCE, Server
from measuring import FAULTS, measure
from tables import Options, Table, milliseconds_of

PAGES_A_SECOND = 13  # They meet a burst at all of its moments.


def start_again(server: Server) -> None:
    """As `Server.start`, but it polls closely enough to be timed."""
    with (server.machine.home / "again.log").open("w") as log:
        server.process = server.machine.spawn("serve", "--listen", f"127.0.0.1:{server.port}", env=server.env,
                                              stderr=log)
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            if server.http("GET", "/readyz").status == 200:
                return
        except ConnectionError:
            pass
        time.sleep(0.002)
    raise SystemExit("the server did not become ready")


def idle(options: Options) -> Table:
    """With 100 daily jobs"""
    yield ["ready after ms", "resident MB", "% of a core"]
    hour = (time.gmtime().tm_hour + 12) % 24
    with fresh_server() as server:
        server.apply(*({"name": f"job-{number}", "cron": f"{number % 60} {hour} * * *", "shell": "true"}
                       for number in range(100)))
        server.stop()
        ready = milliseconds_of(lambda: start_again(server))
        time.sleep(3)
        cpu_before = cpu_seconds(server.process.pid)
        time.sleep(options.short_seconds)
        share = (cpu_seconds(server.process.pid) - cpu_before) / options.short_seconds
        yield [ready, megabytes(server.process.pid, "VmRSS"), f"{share * 100:.2f}"]


def million(options: Options) -> Table:
    """1,000,000 jobs, of which 1,000 are due each second, after a restart"""
    yield ["applied in s", "ready after ms", "peak MB", "p50 ms", "p99 ms", *FAULTS]
    timings: list[float] = []

    def cron_of(number: int) -> str:
        """Nine in ten are due each quarter of an hour, and those of one second lie far apart in the store."""
        if number % 10 == 9:
            return f"0 0 12 29 2 ? {2096 if number % 20 == 9 else 2092}"
        second = (number - number // 10) % 900
        return f"{second % 60} {second // 60}/15 * * * ?"

    def start(stack: ExitStack, load: Load) -> Firing:
        server = stack.enter_context(fresh_server())
        port = start_sink(stack, server)
        server.apply(groups=({"name": "bench", "addresses": [f"http://127.0.0.1:{port}/"]},))
        jobs = [noop_job(number, cron_of(number)) for number in range(1_000_000)]
        timings.append(milliseconds_of(lambda: apply_in_parts(server, jobs)) / 1000)
        server.stop()
        timings.append(milliseconds_of(lambda: start_again(server)))
        return firing_from_now(server, port, load)

    outcome = measure(start, Load(1000, 1, 2, 3 * options.short_seconds))
    yield [*timings, outcome.peak_megabytes, outcome.late_ms(50), outcome.late_ms(99), *outcome.faults]


def history(options: Options) -> Table:
    """100,000 jobs and a long history: pages of up to 100 items, and bursts while it is pruned and browsed"""
    yield ["work".ljust(56), "ms", "beside", "note".ljust(40)]
    paths = big_store.pages(options.days)

    def browse(server: Server, seconds: range) -> None:
        for path in itertools.takewhile(lambda _: time.time() < seconds[-1], itertools.cycle(paths)):
            server.api("GET", path)
            time.sleep(1 / PAGES_A_SECOND)

    with fresh_server() as server:
        def oldest_runs() -> int:
            return int(server.sql(f"SELECT COUNT(*) FROM runs WHERE due_at < {too_old}")[0][0])

        server.apply(*big_store.job_document(), groups=tuple({"name": name} for name in big_store.GROUPS))
        server.stop()
        too_old = int(time.time()) - 30 * big_store.DAY
        stored = big_store.write_history(server.data_dir / "tickring.db", options.days)
        for size in options.sizes:
            load = burst_load(options, size)
            empty = measure(tickring, load).late_ms(99)
            before = oldest_runs()
            outcome = measure(lambda stack, load: fire_at_sink(stack, load, server.start()), load, browse)
            pruned = before - oldest_runs()
            if not 0 < pruned < before:
                raise SystemExit("the history was not being pruned throughout; give more --days")
            stored -= pruned
            p99 = outcome.late_ms(99)
            yield [f"p99 of {size:,} due at once, beside an empty store's", p99, empty,
                   f"{p99 / empty:.2f}x; holds: {outcome.verdict}; {pruned:,} pruned, {stored:,} left"]
        server.start()
        server.apply(*(noop_job(number, load.cron, paused=True) for number in range(max(options.sizes))))
        for path in paths:
            times = [milliseconds_of(lambda: server.api("GET", path)) for _ in range(6)]
            yield [f"{path}, beside the first time", median(times[1:]), times[0],
                   f"{len(server.call('GET', path)['items'])} items"]
