"""Includes run one way: down the layers, and in no circle among the folders of a layer."""

import re
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
LAYERS = ["messages", "storage", "actors", "apps", "tests"]


def includes(layer):
    """Pairs of a source in the layer and a header of ours that it includes, as the parts of their paths."""
    pairs = [(source.relative_to(ROOT).parts, tuple(header.split("/")))
             for source in (ROOT / layer).rglob("*.[ch]pp") if "node_modules" not in source.parts
             for header in re.findall(r'^#include "(.+)"', source.read_text(), re.MULTILINE)]
    assert pairs
    return pairs


@pytest.mark.parametrize("layer", LAYERS[:-1])
def test_no_layer_includes_one_above_it(layer):
    above = LAYERS[LAYERS.index(layer) + 1:]
    assert [(source, header) for source, header in includes(layer) if header[0] in above] == []


@pytest.mark.parametrize("layer", LAYERS[:-1])
def test_the_folders_of_a_layer_include_each_other_in_no_circle(layer):
    needs = defaultdict(set)
    for source, header in includes(layer):
        if header[0] == layer and len(source) > 2 and len(header) > 2 and source[1] != header[1]:
            needs[source[1]].add(header[1])
    assert list(TopologicalSorter(needs).static_order())


def test_only_one_folder_uses_libcurl():
    users = {source.parent.relative_to(ROOT) for layer in LAYERS[:-1] for source in (ROOT / layer).rglob("*.[ch]pp")
             if "node_modules" not in source.parts and "#include <curl/" in source.read_text()}
    assert users == {Path("actors/http")}
