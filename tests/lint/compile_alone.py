"""Checks that each C++ file compiles alone. The build compiles a folder as one unit, which hides a missing include.

Usage: compile_alone.py BUILD_FOLDER FILE...

Nothing is precompiled or included by force. Ninja runs the checks, and repeats only those whose files changed.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# The sources that the ordinary build leaves out: a source with the flags that they need, and any further flags.
OUTSIDE_THE_BUILD = {
    "tests/fuzz": ("tests/fuzz/properties/cron.cpp", ["-DTICKRING_PROPERTIES=check_cron_properties"]),
    "tests/install/outside": ("tests/harness/testbed.cpp", []),
}


def commands_by_source(build: Path) -> dict[Path, list[str]]:
    """The compiler and flags of each source in the build, also of those that a unit includes."""
    commands = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        unit = Path(entry["file"])
        sources = re.findall(r'^#include "(.+)"', unit.read_text(), re.MULTILINE) if unit.suffix == ".cxx" else [unit]
        commands |= {Path(source).resolve(): words[:words.index("-o")] for source in sources}
    return commands


def command_for(file: Path, commands: dict[Path, list[str]]) -> list[str]:
    if file in commands:
        return commands[file]
    if outside := OUTSIDE_THE_BUILD.get(str(file.parent.relative_to(ROOT))):
        return commands[ROOT / outside[0]] + outside[1]
    # A header takes the flags of the nearest source.
    return next(commands[source] for folder in file.parents for source in commands if folder in source.parents)


def leading_header(source: Path) -> Path | None:
    """The header of ours that a source includes before anything else. Checking the source checks that header too."""
    found = re.match(r'(?://.*\n|\n)*#include "(.+)"', source.read_text())
    return ROOT / found[1] if found else None


def write_plan(plan: Path, files: list[Path], commands: dict[Path, list[str]]) -> None:
    # The build has already given the warnings.
    lines = ["rule check",
             "  command = $compiler -fsyntax-only -w -x c++ -MD -MT $out -MF $out.d $in && touch $out",
             "  description = $in",
             "  depfile = $out.d",
             "  deps = gcc"]
    covered = {leading_header(file) for file in files if file.suffix == ".cpp"}
    for file in files:
        if file not in covered:
            source = re.sub(r"[$ :]", r"$\g<0>", str(file))
            lines += [f"build {file.relative_to(ROOT)}.checked: check {source}",
                      f"  compiler = {shlex.join(command_for(file, commands)).replace('$', '$$')}"]
    plan.parent.mkdir(exist_ok=True)
    plan.write_text("\n".join(lines) + "\n")


def main() -> int:
    build, *files = (Path(argument).resolve() for argument in sys.argv[1:])
    plan = build / "alone/build.ninja"
    write_plan(plan, files, commands_by_source(build))
    cores = len(os.sched_getaffinity(0))
    return subprocess.run(["ninja", "-C", plan.parent, "--quiet", "-k", "0", "-j", str(cores)]).returncode


if __name__ == "__main__":
    sys.exit(main())
