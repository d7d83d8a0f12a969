"""What several teams do on one server: projects, labels, maintenance, secrets, webhooks and searches of output."""

import itertools
import json
import time
from typing import Iterator

from contenders import fresh_server
from harness import Json
from wide.figures import Figure, Meter
from wide.fleet import Fleet, fleet_for
from wide.mixed import GROUPS, USUAL_JOBS, mixed_document

REPEATS = 5
HANDLER = {"group": GROUPS[0], "handler": "noop"}


def project_document(count: int, fleet: Fleet) -> Json:
    """One job in ten is in the gold tier."""
    document = mixed_document(count, fleet) | {"project": "shop"}
    for number, job in enumerate(document["jobs"]):
        job["labels"] = {"tier": "gold" if number % 10 == 9 else "plain", "shard": str(number % 97)}
    return document


def projects(meter: Meter, document: Json) -> Iterator[Figure]:
    file = meter.server.machine.home / "shop.json"
    file.write_text(json.dumps(document))
    yield meter.command("check a project", "apply", file, "--prune", "--check")
    for path in ("/jobs?label=tier=gold", "/jobs?label=tier=none", "/job-count?project=shop", "/runs?label=tier=gold",
                 "/export?label=tier=gold"):
        yield meter.request(path, "GET", path, repeats=REPEATS)
    yield meter.command("pause a tenth, by label", "pause", "--label", "tier=gold")
    yield meter.request("resume a tenth, by label", "POST", "/resume?label=tier=gold")
    half = document | {"jobs": document["jobs"][:len(document["jobs"]) // 2]}
    yield meter.request("prune half of a project", "POST", "/apply?prune=true", half)


def maintenance(meter: Meter) -> Iterator[Figure]:
    yield meter.command("maintenance on", "maintenance", "on")
    held = [HANDLER | {"name": f"held-{number}"} for number in range(meter.size // 10)]
    time.sleep(max(meter.all_due_at_once(held) + 1 - time.time(), 0))

    def end() -> float:
        began = time.time()
        meter.server.call("DELETE", "/maintenance")
        return began
    yield meter.runs("maintenance off, until a tenth have run", "API", len(held), end)


def secrets(meter: Meter) -> Iterator[Figure]:
    numbers = itertools.count()

    def store() -> None:
        meter.server.call("PUT", f"/secrets/key-{next(numbers)}", {"value": "v" * 40, "groups": GROUPS})
    yield meter.action("store one of a hundredth as many secrets", "API", store, meter.size // 100)
    yield meter.command("list them", "secrets")
    yield meter.command("rotate their key", "secrets", "rotate-key")
    burst = [HANDLER | {"name": f"burst-{number}"} for number in range(1000)]
    yield meter.runs("1,000 runs of a group that has them all", "schedule", len(burst),
                     lambda: meter.all_due_at_once(burst))


def webhooks(meter: Meter) -> Iterator[Figure]:
    server = meter.server
    server.apply(HANDLER | {"name": "hooked", "params": {"order": {"pattern": r"\d+"}}, "param": "${param:order}",
                            "webhook": {"params": {"order": "order"}, "delivery_id": "order", "payload": False}})
    headers = {"Authorization": f"Bearer {server.call('POST', '/jobs/hooked/webhook-token')['token']}"}
    count = meter.size // 50

    def deliver() -> float:
        began = time.time()
        for order in range(count):
            assert server.http("POST", "/api/v1/webhooks/hooked", {"order": order}, headers).status < 300
        return began
    yield meter.runs("a fiftieth as many deliveries, in turn", "webhook", count, deliver)


def output(meter: Meter) -> Iterator[Figure]:
    lines = meter.size * 10
    meter.server.apply({"name": "talker", "shell": f"seq {lines}; echo needle"})
    yield meter.runs("a command that prints ten lines for each job", "API", 1, lambda: meter.run_by_hand("talker"))
    yield meter.command("print its output", "logs", "talker")
    yield meter.command("search all runs for a word of it", "runs", "--search", "needle")
    yield meter.request("/runs?q=nothing", "GET", "/runs?q=nothing", repeats=REPEATS)


def teams(scale: int) -> Iterator[Figure]:
    """Among the mixed jobs of one project. The size is the number of jobs"""
    with fresh_server() as server, fleet_for(server, 2) as fleet:
        meter = Meter(server, USUAL_JOBS * scale)
        document = project_document(meter.size, fleet)
        server.call("POST", "/apply", document)
        yield from projects(meter, document)
        for feature in maintenance, secrets, webhooks, output:
            yield from feature(meter)
