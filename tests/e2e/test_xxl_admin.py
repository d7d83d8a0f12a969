"""XXL-Job's management API, as scripts for each version call it."""

import time
from urllib.parse import urlencode

import pytest

from api_support import PASSWORD, add_user, handler_job, names
from harness import wait_for

JOB = {"jobDesc": "对账", "author": "ann", "scheduleType": "CRON", "scheduleConf": "0 0 0 1 1 ? 2090",
       "misfireStrategy": "DO_NOTHING", "executorRouteStrategy": "FIRST", "glueType": "BEAN",
       "executorBlockStrategy": "SERIAL_EXECUTION", "executorHandler": "work", "executorParam": "own"}
FORM = {"Content-Type": "application/x-www-form-urlencoded"}


class Script:
    def __init__(self, server, name="admin", password=None, login="/login", prefix="/xxl-job-admin"):
        self.server, self.prefix, self.headers = server, prefix, {}
        reply = self.post(login, userName=name, password=password or server.password)
        assert reply.json["code"] == 200, reply.text
        self.headers = {"Cookie": reply.headers["Set-Cookie"].split(";")[0]}

    def post(self, path, **given):
        return self.server.http("POST", self.prefix + path, urlencode(given), FORM | self.headers)

    def __call__(self, path, **given):
        reply = self.post(path, **given).json
        assert reply["code"] == 200 and reply["success"], reply
        return reply["data"]

    def fails(self, path, **given):
        reply = self.post(path, **given)
        assert (reply.status, reply.json["code"]) == (200, 500), reply.text
        return reply.json["msg"]

    def rows(self, kind, **given):
        return self.post(f"/{kind}/pageList", **{"start": 0, "length": 100} | given).json["data"]


@pytest.fixture
def script(server, executor):
    return Script(server)


@pytest.fixture
def job(script):
    return JOB | {"jobGroup": script.rows("jobgroup", appname="app")[0]["id"]}


@pytest.mark.parametrize("family, prefix",
                         [("A", "/xxl-job-admin"), ("B", "/ops//jobs"), ("C", ""), ("D", "")])
def test_a_job_from_start_to_end_in_each_family(machine, make_executor, family, prefix):
    server = machine.serve("--executor-prefix", "/ops/jobs")
    script = Script(server, login="/login" if family == "A" else "/auth/doLogin", prefix=prefix)
    cookie = "XXL_JOB_LOGIN_IDENTITY" if family == "A" else "xxl_job_login_token"
    assert script.headers["Cookie"].startswith(cookie + "=")
    old = family in "AB"
    title, desc = ("name", "name") if family == "D" else ("title", "jobDesc")
    one = "id" if old else "ids[]"

    def page(kind, **given):
        reply = script.post(f"/{kind}/pageList", **({"start": 0} if old else {"offset": 0}) | given).json
        assert ("code" in reply) != old
        return (reply["data"], reply["recordsTotal"]) if old else (reply["data"]["data"],
                                                                   reply["data"]["total"])

    script("/jobgroup/save" if old else "/jobgroup/insert", appname="app", addressType=0, **{title: "账务"})
    executor = make_executor(server)
    [group], _ = page("jobgroup", appname="ap")
    assert (group[title], group["registryList"]) == ("账务", [executor.url])
    fields = {key: value for key, value in JOB.items() if key != "jobDesc"} | {"jobGroup": group["id"],
                                                                               desc: "对账"}
    added = script.post("/jobinfo/add" if old else "/jobinfo/insert", **fields).json
    assert added["content"] == added["data"] and added["msg"] == (None if family == "A" else "Success")
    job = int(added["data"])

    script("/jobinfo/update", id=job, **fields | {"scheduleType": "FIX_RATE", "scheduleConf": "1"})
    [row], total = page("jobinfo", jobGroup=group["id"], triggerStatus=0, **{desc: "账"})
    assert (total, row["id"], row["scheduleConf"], row["executorParam"]) == (1, job, "1", "own")
    script("/jobinfo/start", **{one: job})
    assert executor.wait_for_triggers()[0]["executorParams"] == "own"
    script("/jobinfo/stop", **{one: job})
    logged = wait_for(lambda: page("joblog", jobId=job, logStatus=1)[0])[-1]
    assert (logged["triggerCode"], logged["handleCode"], logged["executorAddress"]) == (200, 200,
                                                                                        executor.url)
    assert script("/joblog/logDetailCat", logId=logged["id"], fromLineNum=1, executorAddress="ignored") == {
        "fromLineNum": 1, "toLineNum": 1, "logContent": "work started\n", "end": False}
    assert script("/joblog/logDetailCat", logId=logged["id"], fromLineNum=2)["end"]
    script.fails("/jobgroup/remove", id=group["id"])
    for _ in range(2):
        script("/jobinfo/remove" if old else "/jobinfo/delete", **{one: job})
    assert page("jobinfo") == ([], 0)
    script("/logout" if family == "A" else "/auth/logout")
    refused = script.post("/jobinfo/pageList")
    assert refused.status == (302 if family == "A" else 200) and "not login for path:" in refused.json["msg"]


def test_jobs_are_searched_by_what_their_fields_show(server, script):
    server.apply(handler_job("quoted", description='say "Hi" \\ 100%_!', owner="Zoë"),
                 handler_job("plain", description="100 of them", param='say "Hi"', paused=True))

    def found(**given):
        return [row["jobDesc"][:3] for row in script.rows("jobinfo", **given)]

    assert found(jobDesc='"hi" \\') == found(jobDesc="0%_!") == found(author="zoë") == ["say"]
    assert found(jobDesc="say") == found(jobDesc="100", triggerStatus=1) == ["say"]
    assert found(jobDesc="100") == ["100", "say"]
    assert found(jobDesc="description") == found(jobDesc="x" * 60_000) == []


def test_names_repeat_children_link_and_pages_go_by_id(server, script, job):
    child, twin = script("/jobinfo/add", **job), script("/jobinfo/add", **job)
    old_form = {key: value for key, value in job.items() if not key.startswith(("schedule", "misfire"))}
    parent = script("/jobinfo/add", **old_form, jobCron="0 0 9，18 * * ?", childJobId=f"{child},{twin}",
                    triggerStatus=1, alarmEmail="ann@example.com")
    assert names(server) == ["对账", f"对账-{twin}", f"对账-{parent}"]
    [row] = script.rows("jobinfo", length=1)
    assert (row["childJobId"], row["jobCron"], row["triggerStatus"], row["alarmEmail"]) == (
        f"{child},{twin}", "0 0 9 * * ?", 1, "ann@example.com")
    assert [str(each["id"]) for each in script.rows("jobinfo", start=1, author="AN")] == [twin, child]
    assert "cycle" in script.fails("/jobinfo/update", id=child, childJobId=parent, **job)
    script("/jobinfo/update", id=parent, childJobId=twin, **job)
    script("/jobinfo/trigger", id=parent)
    wait_for(lambda: script.rows("joblog", jobId=twin, logStatus=1), "the child's run")
    assert script.rows("joblog", jobId=child) == []
    script("/jobinfo/remove", id=parent)
    assert len(script("/joblog/getJobsByGroup", jobGroup=job["jobGroup"])) == 2


def test_an_update_keeps_what_xxl_job_cannot_express(server, script):
    server.apply(handler_job("ours", owner="ann", delay="1h", overlap="skip", misfire="catch_up",
                             timeout="1500ms"))
    before = server.call("GET", "/export?format=json")["jobs"][0]
    script("/jobinfo/update", **script.rows("jobinfo")[0] | {"executorParam": "new"})
    assert server.call("GET", "/export?format=json")["jobs"][0] == before | {"param": "new"}


def test_bad_fields_are_refused_with_the_cause(server, script, job):
    for change, cause in [({"scheduleConf": "0 0 * * ?"}, "six or seven"), ({"jobGroup": 99}, "no group"),
                          ({"scheduleType": "FIX_RATE", "scheduleConf": "0"}, "1 or more"),
                          ({"executorRouteStrategy": "ODD"}, "ODD"), ({"author": " "}, "author"),
                          ({"executorHandler": ""}, "handler"), ({"childJobId": "99"}, "no job"),
                          ({"executorTimeout": "soon"}, "executorTimeout"), ({"jobDesc": b"\xff"}, "UTF-8")]:
        assert cause in script.fails("/jobinfo/add", **job | change)
    assert names(server) == []
    script.fails("/jobinfo/start", id=script("/jobinfo/add", **job | {"scheduleType": "NONE"}))
    assert script("/jobinfo/nextTriggerTime", cron="0 0 0 1 1 ? 2090-2091") == [
        "2090-01-01 00:00:00", "2091-01-01 00:00:00"]


def test_a_large_script_is_saved_from_a_multipart_form(server, script, job, executor):
    added = script("/jobinfo/add", **job | {"glueType": "GLUE_SHELL"})
    source = "echo 你好\n" * 10_000
    body = "".join(f'--edge\r\nContent-Disposition: form-data; name="{name}"\r\n\r\n{value}\r\n'
                   for name, value in [("id", added), ("glueSource", source)]) + "--edge--\r\n"
    headers = script.headers | {"Content-Type": "multipart/form-data; boundary=edge"}
    assert server.http("POST", "/jobcode/save", body, headers).json["code"] == 200
    assert "cut short" in server.http("POST", "/jobcode/save", body[:200], headers).json["msg"]
    script("/jobinfo/trigger", id=added)
    [trigger] = executor.wait_for_triggers()
    assert (trigger["glueSource"], trigger["executorParams"]) == (source, "")


def test_an_address_override_must_name_the_groups_own_executors(server, script, job, executor, make_executor):
    last = max(executor, make_executor(server), key=lambda each: each.url)
    stranger = make_executor(server, "other")
    added = script("/jobinfo/add", **job)
    assert "has no executor" in script.fails("/jobinfo/trigger", id=added, addressList=stranger.url)
    script("/jobinfo/trigger", id=added, executorParam="p", addressList=last.url.rstrip("/"))
    assert last.wait_for_triggers()[0]["executorParams"] == "p"
    assert stranger.triggers == []


def test_changes_by_get_work_for_scripts_but_not_from_another_site(server, script, job):
    path = f"/jobinfo/start?id={script('/jobinfo/add', **job)}"
    for page in ({"Sec-Fetch-Site": "cross-site"}, {"Sec-Fetch-Site": "same-site"},
                 {"Referer": "http://other.example/page"}, {"Origin": "http://other.example"}):
        assert server.http("GET", path, headers=script.headers | page).json["code"] == 500
    assert script.rows("jobinfo")[0]["triggerStatus"] == 0
    assert server.http("GET", path, headers=script.headers).json["code"] == 200
    assert script.rows("jobinfo")[0]["triggerStatus"] == 1
    assert server.http("GET", "/jobinfo/pageList",
                       headers={"Authorization": f"Bearer {server.token}"}).json["success"]


def test_the_rights_are_those_of_our_own_api(server, script, job):
    added = script("/jobinfo/add", **job | {"executorHandler": "hold"})
    script("/jobinfo/trigger", id=added)
    run = wait_for(lambda: script.rows("joblog", logStatus=3))[0]["id"]
    server.apply(groups=({"name": "other"},))
    add_user(server, "viewer", {"app": "viewer"}, password=PASSWORD)
    add_user(server, "outsider", {"other": "editor"}, password=PASSWORD, run_code=True)
    viewer, outsider = Script(server, "viewer", PASSWORD), Script(server, "outsider", PASSWORD)
    group = {"id": job["jobGroup"], "appname": "app", "title": "mine"}
    changes = [("/jobinfo/add", job), ("/jobinfo/update", job | {"id": added}),
               ("/joblog/logKill", {"id": run}),
               ("/joblog/clearLog", {"jobId": added, "type": 9}), ("/jobgroup/update", group),
               ("/jobgroup/save", group | {"appname": "new"}), ("/jobgroup/remove", group),
               ("/user/pageList", {}),
               ("/user/add", {"username": "new", "password": PASSWORD}), ("/user/remove", {"id": 1})]
    changes += [(path, {"id": added}) for path in ("/jobinfo/start", "/jobinfo/trigger", "/jobcode/save")]
    last_change = server.call("GET", "/audit?limit=1")
    for path, given in changes:
        viewer.fails(path, **given)
        outsider.fails(path, **given)
    viewer.fails("/jobinfo/remove", id=added)
    outsider("/jobinfo/remove", id=added)
    assert server.call("GET", "/audit?limit=1") == last_change
    assert len(viewer.rows("jobinfo")) == len(viewer.rows("joblog")) == 1
    assert outsider.rows("jobinfo") == outsider.rows("joblog") == []
    outsider.fails("/joblog/logDetailCat", logId=run, fromLineNum=1)
    script("/joblog/logKill", id=run)
    server.wait_for_run(run, "cancelled")


def test_users(server, script, job):
    script("/user/add", username="ann", password=PASSWORD, role=0, permission=job["jobGroup"])
    script.fails("/user/insert", username="ann", password=PASSWORD, role=1)
    [ann] = script.rows("user", role=0)
    assert (ann["username"], ann["permission"]) == ("ann", str(job["jobGroup"]))
    own = Script(server, "ann", PASSWORD)
    own("/jobinfo/add", **job | {"glueType": "GLUE_SHELL", "glueSource": "true"})
    own("/user/updatePwd", oldPassword=PASSWORD, password="another one")
    script("/user/update", id=ann["id"], username="ann", role=1, permission="")
    assert "your own" in Script(server, "ann", "another one").fails("/user/remove", id=ann["id"])
    script("/user/remove", id=ann["id"])
    assert "password" in script.fails("/login", userName="ann", password="another one")


def test_the_log_is_filtered_charted_and_cleared(server, script):
    server.apply(handler_job("good"), handler_job("bad", handler="fail"))
    good, bad = server.run("good"), server.run("bad")
    assert [(row["id"], row["handleMsg"]) for row in script.rows("joblog", logStatus=2)] == [(bad["id"],
                                                                                              "it broke")]
    first, last = (time.strftime("%Y-%m-%d %H:%M:%S",
                                 time.gmtime(time.time() + days * 86400)) for days in (-1, 1))
    assert [row["id"] for row in script.rows("joblog", filterTime=f"{first} - {last}")] == [bad["id"],
                                                                                            good["id"]]
    assert script.rows("joblog", filterTime=f"{first} - {first}") == []
    script("/joblog/clearLog", jobGroup=0, jobId=0, type=1)
    assert len(script.rows("joblog")) == 2
    script("/joblog/clearLog", jobGroup=0, jobId=0, type=9)
    assert script.rows("joblog") == []
    chart = script("/chartInfo", startDate=first, endDate=last)
    assert (len(chart["triggerDayList"]), chart["triggerCountSucTotal"],
            chart["triggerCountFailTotal"]) == (3, 1, 1)


def test_the_job_api_of_3_5_reaches_only_the_tokens_own_group(server, script, job, make_executor):
    def call(name, body, token="own-token", app="app"):
        return server.http("POST", f"/api/{name}", body,
                           {"XXL-JOB-APPNAME": app, "XXL-JOB-ACCESS-TOKEN": token}).json

    body = {key: value for key, value in job.items() if key != "jobDesc"} | {"name": "new"}
    assert call("addJob", body, server.executor_token)["code"] == 500
    script("/jobgroup/update", id=job["jobGroup"], appname="app", name="App", accessToken="own-token")
    assert call("addJob", body, "wrong")["code"] == 500
    added = int(call("addJob", body)["data"])
    for name in "updateJob", "startJob", "stopJob", "triggerJob":
        assert call(name, body | {"id": added, "executorTimeout": 5})["code"] == 200
    assert server.call("GET", "/jobs/new")["timeout"] == "5s"
    server.apply(handler_job("theirs", "other"), groups=({"name": "other"},))
    assert call("stopJob", {"id": server.call("GET", "/jobs/theirs")["id"]})["code"] == 500
    assert call("removeJob", {"id": added})["code"] == 200
    assert names(server) == ["theirs"]
