"""Moving in from XXL-Job's database, and from a crontab."""

import random
import time
from typing import Any, Iterator

from contenders import fresh_server
from database_servers import private_server
from wide.figures import Figure, Meter
from wide.mixed import GROUPS, WORDS, parameter, quartz_cron
from xxl_database import CRON_ZONE, DATABASE_ZONE, XxlDatabase, stored_time

USUAL_JOBS = 2000
LOGS_A_JOB = 5
ROWS_AN_INSERT = 5000
ROUTES = ("FIRST", "ROUND", "CONSISTENT_HASH", "FAILOVER", "SHARDING_BROADCAST")


def fill(source: XxlDatabase, count: int) -> None:
    dice = random.Random(count)
    yesterday = time.time() - 86_400

    def job(number: int) -> dict[str, Any]:
        script = number % 7 == 0
        return source.job_row(
            number, f"{dice.choice(WORDS)} {number}", quartz_cron(dice), job_group=number % len(GROUPS) + 1,
            executor_route_strategy=dice.choice(ROUTES), executor_param=parameter(dice),
            glue_type="GLUE_SHELL" if script else "BEAN", glue_source=f"echo {number}" if script else "",
            child_jobid=str(number + 1) if number % 10 == 1 else None, alarm_email=f"team{number % 20}@example.com")

    def log(number: int) -> dict[str, Any]:
        return {"id": number, "job_group": 1, "job_id": number % count + 1, "trigger_code": 200,
                "trigger_time": stored_time(yesterday + number // 2), "handle_code": 200 if number % 50 else 500}

    for number, name in enumerate(GROUPS, 1):
        source.add_group(number, name)
    for table, row, total in (("info", job, count), ("log", log, count * LOGS_A_JOB)):
        rows = [row(number) for number in range(1, total + 1)]
        for first in range(0, total, ROWS_AN_INSERT):
            source.insert(table, *rows[first:first + ROWS_AN_INSERT])


def imports(scale: int) -> Iterator[Figure]:
    """Importing mixed jobs into SQLite, from XXL-Job 3.5's tables in MariaDB and from a crontab"""
    with private_server("mariadb") as mariadb, fresh_server() as server:
        meter = Meter(server, USUAL_JOBS * scale)
        source = XxlDatabase(mariadb.new_database(), "3.5")
        fill(source, meter.size)
        command = ("import", "xxl-job", "--from", source.url, "--cron-zone", CRON_ZONE,
                   "--database-zone", DATABASE_ZONE)
        yield meter.command("import", *command)
        yield meter.command("import again", *command)
        yield meter.command(f"import with {LOGS_A_JOB} logs a job", *command, "--history")
        yield meter.command("cutover, which watches XXL-Job for 6 s", "cutover", "--from", source.url)
        crontab = server.machine.write("crontab", "".join(
            f"{number % 60} {number % 24} * * {number % 7} /opt/jobs/run {number}\n" for number in range(meter.size)))
        yield meter.command("import a crontab", "import", "crontab", crontab, offline=True)
