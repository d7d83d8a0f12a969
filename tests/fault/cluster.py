"""Three real nodes on one database, with links that can be cut, and an executor that keeps watch."""

import http.client
import json
import time
from collections import Counter
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from pathlib import Path

from database_servers import Database, free_port
from harness import Json, Machine, Server, wait_for
from link import Link
from members import make_certs
from stand_in import JavaStandIn

SECRETS = {"TICKRING_ADMIN_TOKEN": "the-cluster-admin-token", "TICKRING_EXECUTOR_TOKEN": "executor-token",
           "TICKRING_ADMIN_PASSWORD": "the cluster's password"}
JAVA_CALLBACK_TIMEOUT = 3


class Node(Server):
    def __init__(self, machine: Machine, name: str, database: Database, stack: ExitStack) -> None:
        self.name = name
        self.stack = stack
        self.database_link = stack.enter_context(closing(Link(database.port)))
        self.peer_link = stack.enter_context(closing(Link(free_port())))
        super().__init__(machine, "--db", database.through(self.database_link.port).url, "--node-name", name,
                         "--cluster-listen", f"127.0.0.1:{self.peer_link.target_port}",
                         "--cluster-advertise", f"127.0.0.1:{self.peer_link.port}",
                         "--cluster-certs", make_certs(machine),
                         env=SECRETS, quick=False, data_dir=machine.home / name)
        self.database = database

    def kill(self) -> None:
        """Its peers' link goes too, since a dead node's port refuses connections."""
        super().kill()
        self.peer_link.close()

    def revive(self) -> None:
        link = Link(self.peer_link.target_port, self.peer_link.port)
        self.peer_link = self.stack.enter_context(closing(link))
        self.start()


class Cluster:
    def __init__(self, home: Path, database: Database, stack: ExitStack) -> None:
        self.database = database
        machine = stack.enter_context(closing(Machine(home)))
        self.nodes = [Node(machine, name, database, stack) for name in ("one", "two", "three")]
        for node in self.nodes:
            node.start()
        self.wait_until_even()

    def shares(self) -> Counter[str]:
        holders = self.database.sql("SELECT name FROM leases JOIN nodes ON epoch = holder")
        return Counter(name for name, in holders)

    def wait_until_even(self) -> None:
        wait_for(lambda: sorted(self.shares().values()) == [21, 21, 22], "the nodes to share the partitions")


@dataclass
class Arrival:
    dispatch_id: int
    job_id: int
    due: int
    at: float
    job_was_busy: bool


class WatchfulExecutor(JavaStandIn):
    """Notes each trigger. As Java's executor does, it offers results to its admins in order."""

    def __init__(self, cluster: Cluster, count_file: Path, resend_seconds: float) -> None:
        self.cluster = cluster
        self.arrivals: list[Arrival] = []
        self.unfinished: dict[int, int] = {}  # The job of each dispatch.
        super().__init__(cluster.nodes[0], count_file, resend_seconds)

    def on_trigger(self, trigger: Json) -> Json:
        dispatch, job = trigger["logId"], trigger["jobId"]
        self.arrivals.append(Arrival(dispatch, job, trigger["logDateTime"] // 1000, time.time(),
                                     job in self.unfinished.values()))
        self.unfinished[dispatch] = job
        return super().on_trigger(trigger)

    def on_end(self, trigger: Json) -> None:
        with self.lock:
            self.unfinished.pop(trigger["logId"], None)
        super().on_end(trigger)

    def is_taken(self, batch: list[Json]) -> bool:
        for node in self.cluster.nodes:
            connection = http.client.HTTPConnection("127.0.0.1", node.port, timeout=JAVA_CALLBACK_TIMEOUT)
            with suppress(OSError, http.client.HTTPException), closing(connection):
                connection.request("POST", "/api/callback", json.dumps(batch),
                                   {"XXL-JOB-ACCESS-TOKEN": self.token})
                reply = connection.getresponse()
                if reply.status == 200 and json.load(reply)["code"] == 200:
                    return True
        return False
