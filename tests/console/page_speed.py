"""Times the console's pages on the benchmark's store of 100,000 jobs and 10 million runs.

Usage: page_speed.py FOLDER. The first call makes the store there, and each later one measures.
"""

import subprocess
import sys
from contextlib import closing
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path += [str(HERE.parent / "e2e"), str(HERE.parent / "bench")]

import big_store  # noqa: E402
from harness import Machine  # noqa: E402

DAYS = 29


def make_store(machine: Machine) -> None:
    server = machine.serve()
    server.apply(*big_store.job_document(), groups=tuple({"name": name} for name in big_store.GROUPS))
    server.stop()
    count = big_store.write_history(server.data_dir / "tickring.db", DAYS)
    server.start().apply(*(job | {"paused": False} for job in big_store.job_document()))
    server.stop()
    print(f"Stored {count:,} runs. Call this again to measure.")


def measure(machine: Machine) -> None:
    server = machine.serve()
    password_file = server.data_dir / "admin-password"
    subprocess.run(["node", HERE / "page-speed.mjs", server.url, password_file], check=True)


if __name__ == "__main__":
    folder = Path(sys.argv[1]).resolve()
    folder.mkdir(exist_ok=True)
    with closing(Machine(folder)) as home:
        (measure if (folder / "data").exists() else make_store)(home)
