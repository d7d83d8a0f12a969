"""A store with 100,000 jobs and a long history, and the pages to time on it."""

import os
import sqlite3
import time
from contextlib import closing
from datetime import datetime, timezone
from pathlib import Path

from harness import Json

JOBS = 100_000
MINUTELY_JOBS = 350
DAY = 86_400
GROUPS = ("large", "medium", "small", "unused")


def job_document() -> list[Json]:
    """The jobs are paused: their history is written straight into the store."""
    def job(name: str, cron: str, group: str = "large") -> Json:
        return {"name": name, "cron": cron, "group": group, "handler": "noop", "paused": True}

    jobs = [job("secondly", "* * * * * ?"), job("never", "0 0 0 1 1 ?")]
    jobs += [job(f"minutely-{number}", "0 * * * * ?") for number in range(MINUTELY_JOBS)]
    for number in range(JOBS - len(jobs)):
        group = "small" if number < 5 else "medium" if number < 3000 else "large"
        jobs.append(job(f"daily-{number}", f"{number % 60} {number % 59} {number % 24} * * ?", group))
    return jobs


def one_day(store: sqlite3.Connection) -> list[tuple[int, int]]:
    """The second of the day and the job's id, for each of a day's runs."""
    runs: list[tuple[int, int]] = []
    for job_id, name in store.execute("SELECT id, name FROM jobs WHERE name <> 'never'"):
        period = {"secondly": 1, "minutely": 60, "daily": DAY}[name.partition("-")[0]]
        runs += [(second, job_id) for second in range(job_id * 7919 % period, DAY, period)]
    return sorted(runs)


def write_history(file: Path, days: int) -> int:
    """One run in 100 failed, though none of `secondly`, and one in 50,000 was by hand. Returns the count."""
    with closing(sqlite3.connect(file)) as store, store:
        store.execute("PRAGMA synchronous = OFF")
        store.execute("CREATE TEMP TABLE day (second, job_id)")
        runs = one_day(store)
        store.executemany("INSERT INTO day VALUES (?, ?)", runs)
        next_id = store.execute("SELECT next_value FROM counters WHERE name = 'runs'").fetchone()[0]
        secondly = store.execute("SELECT id FROM jobs WHERE live_name = 'secondly'").fetchone()[0]
        first_day = int(time.time()) // 60 * 60 - days * DAY
        for start in range(first_day, first_day + days * DAY, DAY):
            store.execute("""
                INSERT INTO runs (id, job_id, due_at, start_at, occurrence, source, revision, state,
                                  started_at, ended_at, group_id, address)
                SELECT id, job_id, due, due, 0, id % 50000 = 1, 1,
                       IIF(id % 100 = 0 AND job_id <> ?, 4, 3),
                       due * 1000 + 2, due * 1000 + 30, 1, 'http://127.0.0.1:9999/'
                FROM (SELECT ? + rowid AS id, job_id, ? + second AS due FROM day)
                """, (secondly, next_id, start))
            store.execute("INSERT OR IGNORE INTO job_minutes SELECT (:start + second) / 3600, job_id, "
                          "(:start + second) / 60 FROM day", {"start": start})
            store.commit()
            next_id += len(runs)
        store.executemany("INSERT OR REPLACE INTO counters (name, next_value) VALUES (?, ?)",
                          [("runs", next_id + 1), ("tallied", next_id + 1)])
    os.sync()  # Or the kernel would still be writing it out during the measurements.
    return days * len(runs)


def pages(days: int) -> list[str]:
    midway = datetime.fromtimestamp(time.time() - days * DAY / 2, timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")
    jobs = ["", "group=small", "group=large", "paused=false", "q=daily-9999", "q=nothing"]
    runs = ["", f"until={midway}", "job=secondly", "job=minutely-7", "job=daily-7", "job=never",
            f"job=secondly&until={midway}", *(f"group={group}" for group in GROUPS),
            "state=succeeded", "state=failed", "state=failed,unknown,missed", "state=running",
            "source=manual", "source=parent", "job=secondly&state=failed", "job=minutely-7&state=failed",
            "job=daily-7&state=failed", "job=secondly&source=manual", "group=small&state=failed",
            "group=medium&state=failed", "group=medium&source=manual"]
    return [f"/jobs?{query}" for query in jobs] + [f"/runs?{query}" for query in runs]
