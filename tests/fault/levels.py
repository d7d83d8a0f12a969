"""What a server holds of the machine, and whether that stays level."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from harness import Server

Sample = dict[str, float]


@dataclass
class Leeway:
    """A figure may rise by the larger of these."""
    share: float
    amount: float


# SQLite's write-ahead log is most of a small data folder, and would hide a slow leak in the rest.
LEEWAYS = {"RSS MB": Leeway(0.05, 2), "descriptors": Leeway(0, 5), "threads": Leeway(0, 2),
           "WAL MB": Leeway(0.25, 0), "other disk MB": Leeway(0.05, 0.4)}


def bytes_in(folder: Path) -> int:
    total = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(FileNotFoundError):  # A run's file goes when its result is stored.
                total += Path(parent, name).stat().st_size
    return total


def take_sample(server: Server) -> Sample:
    process = Path(f"/proc/{server.process.pid}")
    resident_pages = int((process / "statm").read_text().split()[1])
    wal_bytes = (server.data_dir / "tickring.db-wal").stat().st_size
    return {"RSS MB": resident_pages * os.sysconf("SC_PAGESIZE") / 1e6,
            "descriptors": len(os.listdir(process / "fd")), "threads": len(os.listdir(process / "task")),
            "WAL MB": wal_bytes / 1e6, "other disk MB": (bytes_in(server.data_dir) - wal_bytes) / 1e6}


def medians(samples: list[Sample]) -> Sample:
    return {name: median(sample[name] for sample in samples) for name in LEEWAYS}


def rises(samples: list[Sample]) -> list[str]:
    """Holds the last third against the middle one. The first is for the caches and the history to fill."""
    third = len(samples) // 3
    before, after = medians(samples[third:-third]), medians(samples[-third:])
    return [f"{name} rose from {before[name]:.1f} to {after[name]:.1f}" for name, leeway in LEEWAYS.items()
            if after[name] - before[name] > max(leeway.share * before[name], leeway.amount)]
