"""Another wall clock for a server."""

from pathlib import Path

import pytest


class SteppingClock:
    """Moves one process's wall clock through libfaketime. Its monotonic clock is left alone."""

    def __init__(self, folder: Path, offset_seconds: int = 0) -> None:
        libraries = sorted(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"))
        if not libraries:
            pytest.skip("Debian's faketime is not installed")
        self.file = folder / "clock-offset"
        self.env = {"LD_PRELOAD": str(libraries[0]), "FAKETIME_TIMESTAMP_FILE": str(self.file),
                    "FAKETIME_NO_CACHE": "1", "FAKETIME_DONT_FAKE_MONOTONIC": "1",
                    "FAKETIME_FORCE_MONOTONIC_FIX": "0"}
        self.set_offset(offset_seconds)

    def set_offset(self, seconds: int) -> None:
        draft = self.file.with_suffix(".new")
        draft.write_text(f"{seconds:+}\n")
        draft.replace(self.file)
