"""Draws how the share of fires that have arrived grows with the time since their second."""

import subprocess
from collections import defaultdict
from pathlib import Path

from measuring import Outcome

PERCENTS = range(1, 101)
COLOURS = {"bare loop": "grey50", "Quartz": "dark-orange", "Tickring": "royalblue"}


class Curves:
    def __init__(self) -> None:
        self.panels: dict[str, dict[str, list[float]]] = defaultdict(dict)

    def add(self, panel: str, sender: str, outcome: Outcome) -> None:
        self.panels[panel][sender] = [outcome.late_ms(percent) for percent in PERCENTS]

    def draw(self, file: Path) -> None:
        script = [f"set terminal pngcairo size {340 * len(self.panels)},460 font ',9'", "set grid",
                  "set key below vertical maxrows 7", "set bmargin 12", "set xrange [0:*]", "set yrange [0:101]",
                  "set xlabel 'ms after the due second'", "set ylabel '% of the fires arrived'",
                  f"set multiplot layout 1,{len(self.panels)}"]
        for title, lines in self.panels.items():
            plots = (f"'-' title '{sender}' with lines linewidth 2"
                     + (f" linecolor '{COLOURS[sender]}'" if sender in COLOURS else "") for sender in lines)
            script += [f"set title '{title}'", "plot " + ", ".join(plots)]
            for lateness in lines.values():
                script += [f"{late} {percent}" for late, percent in zip(lateness, PERCENTS)] + ["e"]
        with file.open("wb") as picture:
            subprocess.run(["gnuplot"], input="\n".join(script).encode(), stdout=picture, check=True)
