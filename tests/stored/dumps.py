"""A server's store as SQL text, and back."""

import re
import sqlite3
import subprocess
from contextlib import closing

from database_servers import Database, postgresql_program
from harness import Server

MARIADB_PREAMBLE = "SET NAMES utf8mb4;\n"


def open_sqlite(server: Server) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(server.data_dir / "tickring.db"))


def tables_of(server: Server) -> list[str]:
    if not server.database:
        listing = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    elif server.database.is_postgresql:
        listing = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    else:
        listing = "SHOW TABLES"
    return sorted(name for name, in server.sql(listing))


def empty_tables(server: Server) -> list[str]:
    counts = " UNION ALL ".join(f"SELECT '{table}', COUNT(*) FROM {table}" for table in tables_of(server))
    return [table for table, count in server.sql(counts) if count == "0"]


def dump_postgresql(database: Database) -> str:
    text = subprocess.check_output([postgresql_program("pg_dump"), "--inserts", "--no-owner", database.url],
                                   encoding="utf-8")
    return re.sub(r"^(--.*|\\(un)?restrict .*|)\n", "", text, flags=re.MULTILINE)


def dump_mariadb(database: Database, tables: list[str]) -> str:
    """Debian's `mariadb-dump` is not in the packages that come without a system-wide server."""
    statements = []
    for table in tables:
        [(_, definition)] = database.sql(f"SHOW CREATE TABLE {table}")
        statements.append(definition.replace("\\n", "\n"))
        cells = ", ".join(f"IF({name} IS NULL, 'NULL', {name if 'int' in kind else f'QUOTE({name})'})"
                          for name, kind, *_ in database.sql(f"SHOW COLUMNS FROM {table}"))
        for row, in database.sql(f"{MARIADB_PREAMBLE}SELECT HEX(CONCAT_WS(',', {cells})) FROM {table}"):
            values = bytes.fromhex(row).decode().replace("\n", "\\n")
            statements.append(f"INSERT INTO {table} VALUES({values})")
    return MARIADB_PREAMBLE + "".join(f"{each};\n" for each in statements)


def dump(server: Server) -> str:
    if not server.database:
        with open_sqlite(server) as store:
            return "".join(f"{statement}\n" for statement in store.iterdump())
    if server.database.is_postgresql:
        return dump_postgresql(server.database)
    return dump_mariadb(server.database, tables_of(server))


def load(server: Server, text: str) -> None:
    if server.database:
        server.database.sql(text)
        return
    server.data_dir.mkdir()
    with open_sqlite(server) as store:
        store.executescript(text)
