"""All SQL is in storage/, and the other layers reach it only by named operations."""

import re

import pytest
from test_includes import ROOT, includes

COMMENT_OR_STRING = re.compile(r"""R"(\w*)\(.*?\)\1"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|//[^\n]*""", re.DOTALL)
SQL_WORDS = re.compile(r"\b(SELECT|WHERE|INSERT INTO|DELETE FROM|UPDATE \w+ SET|(ORDER|GROUP) BY|JOIN \w+ ON|"
                       r"(CREATE|ALTER|DROP) (TABLE|INDEX)|PRAGMA|IS (NOT )?NULL)\b")
# The calls of `database` that take SQL or a table's rows, and what their arguments are made with.
SQL_CALLS = re.compile(r"(\.|->)(select<|select_value<|execute\(|define\()|"
                       r"\b(row_batch|table_shape|number_list|on_conflict|storage::conditions)\b")
SQL_PARAMETERS = re.compile(r"\b(clauses|conditions?|sql|database::parameters)\b")


def strings_in(source):
    return [piece[0] for piece in COMMENT_OR_STRING.finditer(source) if not piece[0].startswith("//")]


def code_in(source):
    return COMMENT_OR_STRING.sub(" ", source)


def sql_in(source):
    return ([text for text in strings_in(source) if SQL_WORDS.search(text)] +
            [call[0] for call in SQL_CALLS.finditer(code_in(source))])


def sql_by_file(layer):
    found = {str(path.relative_to(ROOT)): sql_in(path.read_text())
             for path in (ROOT / layer).rglob("*.[ch]pp") if "node_modules" not in path.parts}
    assert found
    return {path: sql for path, sql in found.items() if sql}


@pytest.mark.parametrize("line", [
    'load_jobs(db, "WHERE id = ?", {id});', 'auto sql = R"(\n DELETE FROM runs)";', "db.select<int>(query);",
    "storage::row_batch rows;", """quote = '"'; filter += " AND ended_at IS NULL";"""])
def test_sql_is_recognised(line):
    assert sql_in(line)
    assert not sql_in("// " + line.replace("\n", ""))


@pytest.mark.parametrize("layer", ["messages", "actors", "apps"])
def test_no_sql_stands_outside_storage(layer):
    assert sql_by_file(layer) == {}


def test_no_header_that_other_layers_reach_takes_sql():
    within = includes("storage")
    reached = {header for layer in ("actors", "apps") for _, header in includes(layer) if header[0] == "storage"}
    while further := {header for source, header in within if source in reached and header[0] == "storage"} - reached:
        reached |= further
    taking_sql = {path.relative_to(ROOT).parts for path in (ROOT / "storage").rglob("*.hpp")
                  if SQL_PARAMETERS.search(code_in(path.read_text())) or sql_in(path.read_text())}
    assert ("storage", "conditions.hpp") in taking_sql
    # Others hold a connection, to pass it to operations. The test above keeps them from its calls.
    connection = {("storage", "database.hpp"), ("storage", "columns.hpp")}
    assert reached & taking_sql == connection
