"""Holds the OpenAPI description against the server's own route table and replies."""

from api_support import add_user, handler_job, raise_an_alert

METHODS = ("get", "put", "post", "delete", "patch")


def test_the_description_has_exactly_the_routes_and_parameters_of_the_server(server):
    described = {
        (method.upper(), path): {each["name"] for each in operation.get("parameters",
                                                                        []) if each["in"] == "query"}
        for path, item in server.http("GET", "/api/v1/openapi.json").json["paths"].items()
        for method, operation in item.items() if method in METHODS}
    assert described == {(route["method"], route["path"]): set(route["query"])
                         for route in server.call("GET", "/routes")["items"]}


def references(value):
    if isinstance(value, dict):
        yield from [value["$ref"]] if "$ref" in value else []
        value = list(value.values())
    for inner in value if isinstance(value, list) else []:
        yield from references(inner)


def test_every_reference_leads_somewhere(server):
    documents = {"": server.http("GET", "/api/v1/openapi.json").json,
                 "jobs.schema.json": server.http("GET", "/api/v1/jobs.schema.json").json}
    assert documents[""]["openapi"].startswith("3.")
    assert documents[""]["paths"]["/jobs/{name}"]["parameters"][0]["required"] is True
    found = set(references(documents[""]))
    assert "jobs.schema.json#/$defs/job" in found
    for reference in found:
        document, _, pointer = reference.partition("#")
        target = documents[document]
        for key in pointer.split("/")[1:]:
            target = target[key]
        assert isinstance(target, dict)


def test_replies_have_only_the_keys_that_are_described(server, executor):
    schemas = server.call("GET", "/openapi.json")["components"]["schemas"]
    schemas["Job"]["properties"] |= server.call("GET", "/jobs.schema.json")["$defs"]["job"]["properties"]
    add_user(server, "ann")
    replies = {"Applied": server.apply(handler_job("job")), "Run": server.run("job"),
               "Secret": server.call("PUT", "/secrets/key", {"source": "env:KEY"}),
               "Status": server.call("GET", "/status"), "Problem": server.api("GET", "/jobs?limit=0").json}
    server.apply(handler_job("daily", cron="@daily"))
    replies |= {"Flow": server.call("GET", "/jobs/job/flow"), "Forecast": server.call("GET", "/forecast"),
                "Calendar": server.call("PUT", "/calendars/office", {"exclude": "2027-10-01"}),
                "Backfill": server.call("POST", "/jobs/daily/backfill",
                                        {"from": "2020-01-01", "dry_run": True})}
    for schema, path in [("Job", "/jobs"), ("Group", "/groups"), ("Executor", "/executors"), ("User",
                                                                                              "/users"),
                         ("Token", "/tokens"), ("AuditEntry", "/audit")]:
        replies[schema] = server.call("GET", path)["items"][0]
    replies |= {"Alert": raise_an_alert(server, executor),
                "Channel": server.call("GET", "/channels")["items"][0]}
    assert replies.keys() == schemas.keys()
    for schema, reply in replies.items():
        assert reply.keys() <= schemas[schema]["properties"].keys(), schema
