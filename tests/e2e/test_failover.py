"""A real primary and its asynchronous standby. Run these through database_servers.py."""

import time
from dataclasses import dataclass

import pytest

from database_servers import DatabaseServer, database_under_test, private_server
from harness import wait_for
from link import Link
from test_store_trouble import TICK, assert_nothing_sent_twice, due_seconds

pytestmark = pytest.mark.skipif(not database_under_test(), reason="it needs a database server")


@dataclass
class Pair:
    primary: DatabaseServer
    standby: DatabaseServer
    replication: Link
    to_primary: Link
    address: Link  # It leads to the primary until the standby is promoted.

    @property
    def is_postgresql(self):
        return self.primary.admin.is_postgresql

    def url(self, hosts=""):
        """Only a node that does not wait for `read_timeout` gets over a silence in time."""
        admin = self.primary.admin
        url = admin.url.replace(f"127.0.0.1:{admin.port}", hosts or f"127.0.0.1:{self.address.port}")
        return url.replace("//tickring:", "//tickring:" if self.is_postgresql else "//node:") + "?read_timeout=90"

    def catch_up(self):
        commits = "SELECT SUM(serial_number) FROM tickring_commits"
        [[made]] = self.primary.admin.sql(commits)
        wait_for(lambda: int(self.standby.admin.sql(commits)[0][0]) >= int(made), "the standby to catch up")

    def demote(self):
        self.primary.admin.sql("ALTER SYSTEM SET default_transaction_read_only = on; SELECT pg_reload_conf()"
                               if self.is_postgresql else "SET GLOBAL read_only = 1")

    def promote(self):
        self.standby.admin.sql("SELECT pg_promote()" if self.is_postgresql else "STOP SLAVE; SET GLOBAL read_only = 0")
        self.address.target_port = self.standby.port


@pytest.fixture
def pair(cleanup):
    def link_to(port):
        link = Link(port)
        cleanup.callback(link.close)
        return link

    is_postgresql = database_under_test().is_postgresql
    kind, flags = ("postgresql", []) if is_postgresql else ("mariadb", ["--log-bin"])
    primary = cleanup.enter_context(private_server(kind, *flags))
    if not is_postgresql:
        # The admin may write even to a read-only server.
        primary.admin.sql(f"CREATE USER node IDENTIFIED BY '{primary.password}'; GRANT ALL ON tickring.* TO node")
    replication, to_primary = link_to(primary.port), link_to(primary.port)
    standby = cleanup.enter_context(private_server(kind, primary=primary.admin.through(replication.port)))
    return Pair(primary, standby, replication, to_primary, link_to(to_primary.port))


def wait_for_readiness(servers, status):
    began = time.monotonic()
    wait_for(lambda: all(server.http("GET", "/readyz").status == status for server in servers), f"/readyz {status}")
    print(f"/readyz was {status} after {time.monotonic() - began:.1f} s")


def assert_all_goes_on(servers, executor):
    resumed = time.time()
    wait_for(lambda: max(due_seconds(executor)) > resumed + 1, "a new fire")
    for number, server in enumerate(servers):
        server.apply({"name": f"new-{number}", "group": "app", "handler": "ok"})
        # Each worker has a connection of its own.
        assert {server.api("GET", f"/jobs/new-{number}").status for _ in range(12)} == {200}
        assert server.run(f"new-{number}")["state"] == "succeeded"
    assert_nothing_sent_twice(executor)


def test_a_node_leaves_a_demoted_server_and_loses_no_run(machine, make_executor, pair):
    server = machine.serve("--db", pair.url())
    executor = make_executor(server)
    server.apply(TICK | {"misfire_threshold": "1m"})
    executor.wait_for_triggers(2)
    pair.demote()
    wait_for_readiness([server], 503)
    server.wait_for_log("the server is read-only")
    pair.catch_up()
    time.sleep(2)
    assert "works again" not in server.log

    pair.promote()
    wait_for_readiness([server], 200)
    assert_all_goes_on([server], executor)
    assert "gone back in time" not in server.log
    assert not server.runs("tick", state="missed")


def test_a_cluster_leaves_a_silent_server_and_repeats_nothing_that_the_standby_lacks(machine, make_executor, pair):
    url = pair.url(f"127.0.0.1:{pair.to_primary.port},127.0.0.1:{pair.standby.port}" if pair.is_postgresql else "")
    *servers, away = [machine.serve("--db", url, data_dir=machine.home / name) for name in ("a", "b", "away")]
    executor = make_executor(servers[0])
    servers[0].apply(TICK | {"misfire_threshold": "1m"})
    executor.wait_for_triggers(2)
    pair.catch_up()
    pair.replication.cut()
    executor.wait_for_triggers(len(executor.triggers) + 4)
    away.kill()
    pair.to_primary.cut()
    wait_for_readiness(servers, 503)

    pair.promote()
    wait_for_readiness(servers, 200)
    assert_all_goes_on(servers, executor)
    assert [run["reason_code"] for run in servers[0].runs("tick", state="missed")] == ["missed_before_restore"]
    away.start()
    assert ["gone back in time" in server.log for server in servers].count(True) == 1
    assert "gone back in time" not in away.log


def test_a_server_that_is_too_old_is_refused_with_the_least_version(machine):
    if database_under_test().is_postgresql:
        pytest.skip("only MariaDB can pretend to be older")
    with private_server("mariadb", "--version=10.4.30-MariaDB") as old:
        refusal = machine.cli("serve", "--db", old.admin.url, "--listen", "127.0.0.1:0", code=1).stderr
    assert "needs MariaDB 10.5.9 or later" in refusal
