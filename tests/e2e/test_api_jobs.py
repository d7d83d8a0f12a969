"""Single jobs and their lists."""

import math
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

from api_support import FAR_CRON, handler_job, names, refused, shell_job
from harness import seconds_of, wait_for


def test_put_accepts_what_get_returned(server):
    created = server.api("PUT", "/jobs/job", {"shell": "true", "cron": FAR_CRON, "retry": {"count": 2}})
    assert created.status == 201
    job = server.call("GET", "/jobs/job")
    assert job == created.json
    assert (job["name"], job["paused"], job["next_run_at"]) == ("job", False, "2090-01-01T00:00:00Z")
    assert "2090" in job["schedule_text"]
    assert server.call("PUT", "/jobs/job", job) == job
    changed = server.api("PUT", "/jobs/job", job | {"owner": "ann"})
    assert (changed.status, changed.json["id"], changed.json["revision"]) == (200, job["id"], 2)
    refused(server.api("PUT", "/jobs/other", job), 400, "name")
    assert server.api("DELETE", "/jobs/job").status == 204
    refused(server.api("GET", "/jobs/job"), 404)


def test_if_match_stops_a_lost_update(server):
    first = {"If-Match": server.api("PUT", "/jobs/job", shell_job("job")).headers["ETag"]}
    with ThreadPoolExecutor(6) as pool:
        statuses = pool.map(
            lambda n: server.api("PUT", "/jobs/job", shell_job("job", param=n),
                                 headers=first).status, range(6))
    assert sorted(statuses) == [200] + [412] * 5
    refused(server.api("DELETE", "/jobs/job", headers=first), 412)
    refused(server.api("POST", "/jobs/job/pause", headers=first), 412)
    refused(server.api("PUT", "/jobs/job", shell_job("job"), headers={"If-None-Match": "*"}), 412)
    server.call("DELETE", "/jobs/job",
                headers={"If-Match": "W/" + server.api("GET", "/jobs/job").headers["ETag"]})
    refused(server.api("PUT", "/jobs/job", shell_job("job"), headers={"If-Match": "*"}), 412)
    server.apply(shell_job("job"))
    refused(server.api("DELETE", "/jobs/job", headers=first), 412)


def test_changes_made_at_once_all_count(server):
    with ThreadPoolExecutor(8) as pool:
        statuses = pool.map(lambda n: server.api("PUT", "/jobs/job", shell_job("job", param=n)).status,
                            range(8))
    assert sorted(statuses) == [200] * 7 + [201]
    assert server.call("GET", "/jobs/job")["revision"] == 8


def test_lists_are_paged_and_filtered(server):
    odd = "日报 100%+?#"
    server.apply(*(shell_job(f"job-{n:02}", paused=n == 7) for n in range(25)), handler_job(odd),
                 groups=({"name": "app"},))
    assert names(server, "/jobs?limit=4") == [f"job-{n:02}" for n in range(25)] + [odd]
    assert server.call("GET", "/jobs?limit=26")["next"] is None
    assert names(server, "/jobs?q=B-2&limit=2") == [f"job-{n}" for n in range(20, 25)]
    assert names(server, "/jobs?q=%25") == names(server, "/jobs?group=app") == [odd]
    assert names(server, "/jobs?paused=true") == ["job-07"]
    assert server.call("GET", "/jobs/" + quote(odd, safe=""))["name"] == odd
    status = server.call("GET", "/status")
    assert (status["jobs"], status["paused_jobs"], status["phase"]) == (26, 1, "scheduling")


def test_bad_requests_name_their_cause(server):
    for query, field in [("limit=0", "limit"), ("limit=many", "limit"), ("cursor=zz", "cursor"),
                         ("gruop=app", "gruop"), ("q=a&q=b", "q"), ("q=%ff", None), ("q=%", None)]:
        refused(server.api("GET", "/jobs?" + query), 400, field)
    for body in "{", "[]", '{"shell": "a", "shell": "b"}', b'{"shell": "\xff"}', '{"shell": "a\\u0000"}':
        refused(server.api("PUT", "/jobs/job", body), 400)
    for method, path in ("PUT", "/jobs/job"), ("POST", "/apply"), ("POST", "/login"):
        assert "nest" in refused(server.api(method, path, '{"jobs":' + "[" * 5000 + "]" * 5000 + "}"), 400)
    refused(server.api("GET", "/nothing"), 404)
    wrong_method = server.api("POST", "/jobs/job")
    assert (wrong_method.status, wrong_method.headers["Allow"]) == (405, "GET, PUT, DELETE")


def test_a_new_job_fires_at_its_next_second_and_stops_when_told(server, executor):
    for name, method, path in ("paused", "POST", "/pause"), ("deleted", "DELETE", ""):
        job = server.call("PUT", f"/jobs/{name}", handler_job(name, cron="* * * * * ?", overlap="allow"))
        runs = server.wait_for_runs(name)
        assert seconds_of(runs[0]["due_at"]) == math.floor(seconds_of(job["created_at"])) + 1
        asked_at = time.time()
        assert asked_at < seconds_of(server.call("GET", f"/jobs/{name}")["next_run_at"]) <= time.time() + 1
        server.call(method, f"/jobs/{name}{path}")
        stopped_at = time.time()
        server.apply(handler_job("clock", every="1s"))
        wait_for(lambda: any(sent["logDateTime"] > (stopped_at + 1) * 1000 for sent in executor.triggers))
        own = [sent for sent in executor.triggers if sent["jobId"] == job["id"]]
        assert max(sent["logDateTime"] for sent in own) <= stopped_at * 1000
    assert server.call("GET", "/jobs/paused")["next_run_at"] is None
    assert server.call("POST", "/jobs/paused/resume")["next_run_at"] is not None


def test_a_parent_is_not_deleted_from_under_its_child(server):
    server.apply(shell_job("parent"), shell_job("child", after=["parent"]))
    assert "child" in refused(server.api("DELETE", "/jobs/parent"), 409)


def test_script_versions_are_kept_newest_first(server):
    for source, owner in ("echo 1", "ann"), ("echo 1", "bob"), ("echo 2", "bob"):
        server.apply({"name": "job", "owner": owner, "script": {"language": "shell", "source": source}})
    versions = server.call("GET", "/jobs/job/script-versions")["items"]
    assert [version["source"] for version in versions] == ["echo 2", "echo 1"]


def test_a_schedule_can_be_previewed(server):
    query = "/schedule/preview?cron=30+2+*+*+*&zone=Europe/Berlin&from=2027-10-30T12:00:00Z&count=2"
    preview = server.call("GET", query)
    assert preview["next"][1] == "2027-11-01T01:30:00Z"
    assert preview["local"][1] == "2027-11-01 02:30:00 CET"
    assert "02:30" in preview["schedule_text"]
    refused(server.api("GET", "/schedule/preview?cron=61+*+*+*+*"), 400, "cron")
    refused(server.api("GET", "/schedule/preview?every=1m&zone=Mars"), 400, "zone")
    refused(server.api("GET", "/schedule/preview"), 400)


def why(server, job, query=""):
    return "\n".join(server.call("GET", f"/jobs/{job}/why{query}")["lines"])


def test_why_says_what_happened_what_is_in_the_way_and_what_comes_next(server):
    server.apply({"name": "broken", "shell": "exit 3", "cron": FAR_CRON}, shell_job("child",
                                                                                    after=["broken"]),
                 handler_job("lonely"), groups=({"name": "app"},))
    assert "It has not run since it was created" in why(server, "broken")
    assert "It runs next at 2090-01-01 00:00:00" in why(server, "broken")
    run = server.run("broken")
    assert f"failed: {run['reason']}" in why(server, "broken")
    assert f"At that time, run {run['id']}" in why(server, "broken", f"?at={run['due_at']}")
    assert "did not exist" in why(server, "broken", "?at=2020-01-01T00:00:00Z")
    assert f"Its parent broken: run {run['id']}" in why(server, "child")
    assert "no executor is registered in the group app" in why(server, "lonely")
    assert "only when someone starts it" in why(server, "lonely")
    paused_at = server.call("POST", "/jobs/broken/pause")["updated_at"]
    assert "It is paused (by admin at" in why(server, "broken")
    wait_for(lambda: time.time() > seconds_of(paused_at) + 1.1)
    assert "it was paused, by admin" in why(server, "broken", "?at=" + server.call("GET", "/status")["now"])
