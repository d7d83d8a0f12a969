"""The manual lists each reason code that the API can give."""

import re

from harness import ROOT


def test_the_page_on_runs_names_every_reason_code():
    schema = (ROOT / "apps/api/openapi.yaml").read_text()
    codes = re.findall(r"\w+", re.search(r"ReasonCode:\s+enum: \[([^]]+)]", schema)[1])
    page = (ROOT / "docs/runs.md").read_text()
    assert len(codes) > 40
    assert [code for code in codes if f"`{code}`" not in page] == []
