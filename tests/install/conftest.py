from contextlib import closing
from pathlib import Path
from typing import Iterator

import pytest

from harness import Machine


@pytest.fixture
def machine(tmp_path: Path) -> Iterator[Machine]:
    with closing(Machine(tmp_path)) as machine:
        yield machine
