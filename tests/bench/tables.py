"""What each row of the benchmark gives: a table, a line at a time."""

import argparse
import time
from typing import Any, Callable, Iterator

Options = argparse.Namespace
Table = Iterator[list[Any]]  # The headings come first.


def milliseconds_of(action: Callable[[], Any]) -> float:
    started = time.perf_counter()
    action()
    return (time.perf_counter() - started) * 1000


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
