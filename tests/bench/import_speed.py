"""Times `tickring import xxl-job` on 10,000 jobs in a private MariaDB. TICKRING_BINARY names the binary."""

import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "e2e"))

from database_servers import private_server  # noqa: E402
from harness import Machine  # noqa: E402
from xxl_database import CRON_ZONE, DATABASE_ZONE, XxlDatabase  # noqa: E402

JOBS = 10_000


def main() -> None:
    with (private_server("mariadb") as mariadb, tempfile.TemporaryDirectory() as home,
          closing(Machine(Path(home))) as machine):
        source = XxlDatabase(mariadb.new_database(), "3.5")
        source.add_group(1, "app")
        source.insert("info", *(source.job_row(job, f"任务 {job}", f"0 {job % 60} 3 * * ?",
                                               child_jobid=str(job + 1) if job % 10 == 1 else None,
                                               alarm_email=f"team{job % 20}@example.com")
                                for job in range(1, JOBS + 1)))
        server = machine.serve()
        began = time.monotonic()
        report = machine.cli_json("import", "xxl-job", "--from", source.url, "--cron-zone", CRON_ZONE,
                                  "--database-zone", DATABASE_ZONE,
                                  env={"TICKRING_URL": server.url, "TICKRING_TOKEN": server.token})
        print(f"{report['counts']['jobs_created']} jobs in {time.monotonic() - began:.1f} s")


if __name__ == "__main__":
    main()
