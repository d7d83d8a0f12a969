SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.agreements (
    name text NOT NULL COLLATE pg_catalog."C",
    agreed text NOT NULL
);
CREATE TABLE public.alert_digests (
    digest text NOT NULL COLLATE pg_catalog."C",
    sent_at bigint NOT NULL
);
CREATE TABLE public.alert_outbox (
    id bigint NOT NULL,
    channel text NOT NULL COLLATE pg_catalog."C",
    notice text NOT NULL,
    created_at bigint NOT NULL,
    attempts bigint NOT NULL,
    next_try_at bigint NOT NULL,
    last_error text
);
CREATE TABLE public.alert_signals (
    id bigint NOT NULL,
    rule_kind bigint NOT NULL,
    job_id bigint NOT NULL,
    subject text NOT NULL COLLATE pg_catalog."C",
    cause text NOT NULL,
    run_id bigint NOT NULL,
    due_at bigint,
    clears bigint NOT NULL
);
CREATE TABLE public.audit_log (
    id bigint NOT NULL,
    made_at bigint NOT NULL,
    user_name text NOT NULL COLLATE pg_catalog."C",
    via text NOT NULL COLLATE pg_catalog."C",
    action text NOT NULL COLLATE pg_catalog."C",
    subject text NOT NULL COLLATE pg_catalog."C",
    group_id bigint,
    before_json text,
    after_json text
);
CREATE TABLE public.backfill_flows (
    root_id bigint NOT NULL,
    backfill_id bigint NOT NULL,
    due_at bigint NOT NULL
);
CREATE TABLE public.backfill_times (
    backfill_id bigint NOT NULL,
    first_index bigint NOT NULL,
    due_times text NOT NULL
);
CREATE TABLE public.backfills (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    state bigint NOT NULL,
    from_at bigint NOT NULL,
    to_at bigint NOT NULL,
    concurrency bigint NOT NULL,
    total bigint NOT NULL,
    skipped bigint NOT NULL,
    started bigint NOT NULL,
    succeeded bigint NOT NULL,
    failed bigint NOT NULL,
    created_by text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    ended_at bigint
);
CREATE TABLE public.breakers (
    job_id bigint NOT NULL,
    failures bigint NOT NULL,
    open_until bigint
);
CREATE TABLE public.calendar_jobs (
    job_id bigint NOT NULL,
    calendar text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.calendars (
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    spec text NOT NULL,
    last_day_number bigint
);
CREATE TABLE public.channels (
    name text NOT NULL COLLATE pg_catalog."C",
    spec text NOT NULL
);
CREATE TABLE public.counters (
    name text NOT NULL COLLATE pg_catalog."C",
    next_value bigint NOT NULL
);
CREATE TABLE public.credentials (
    id bigint NOT NULL,
    digest text NOT NULL COLLATE pg_catalog."C",
    user_id bigint NOT NULL,
    kind bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    created_at bigint NOT NULL,
    expires_at bigint
);
CREATE TABLE public.crontab_jobs (
    origin text NOT NULL COLLATE pg_catalog."C",
    job_id bigint NOT NULL
);
CREATE TABLE public.cursors (
    job_id bigint NOT NULL,
    partition_id bigint NOT NULL,
    home_partition bigint NOT NULL,
    revision bigint NOT NULL,
    next_due bigint
)
WITH (autovacuum_vacuum_cost_delay='0');
CREATE TABLE public.daily_totals (
    day_start bigint NOT NULL,
    group_id bigint NOT NULL,
    state bigint NOT NULL,
    total bigint NOT NULL
);
CREATE TABLE public.deadlines_met (
    job_id bigint NOT NULL,
    met_at bigint NOT NULL
);
CREATE TABLE public.dispatches (
    run_id bigint NOT NULL,
    attempt bigint NOT NULL,
    shard bigint NOT NULL,
    id bigint,
    start_at bigint NOT NULL,
    state bigint NOT NULL,
    stop_cause bigint NOT NULL,
    group_id bigint,
    address text COLLATE pg_catalog."C",
    may_arrive bigint NOT NULL,
    started_at bigint,
    ended_at bigint,
    reason text
);
CREATE TABLE public.executors (
    group_id bigint NOT NULL,
    address text NOT NULL COLLATE pg_catalog."C",
    trigger_path bigint DEFAULT 0 NOT NULL,
    seen_at bigint,
    left_at bigint,
    drained bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.idempotency_keys (
    user_id bigint NOT NULL,
    request_key text NOT NULL COLLATE pg_catalog."C",
    run_id bigint NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE public.imported_jobs (
    job_id bigint NOT NULL,
    was_running bigint NOT NULL,
    next_due bigint,
    fired_until bigint
);
CREATE TABLE public.imported_users (
    user_id bigint NOT NULL,
    revision bigint NOT NULL
);
CREATE TABLE public.imported_zones (
    id bigint NOT NULL,
    cron_zone text NOT NULL COLLATE pg_catalog."C",
    database_zone text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.incidents (
    id bigint NOT NULL,
    topic text NOT NULL COLLATE pg_catalog."C",
    rule_kind bigint NOT NULL,
    job_id bigint NOT NULL,
    subject text NOT NULL COLLATE pg_catalog."C",
    cause text NOT NULL,
    run_id bigint NOT NULL,
    due_at bigint,
    opened_at bigint NOT NULL,
    cleared_at bigint,
    closed_at bigint,
    notified_at bigint,
    notify_at bigint,
    flapping bigint NOT NULL
);
CREATE TABLE public.job_edges (
    parent_id bigint NOT NULL,
    child_id bigint NOT NULL,
    joins bigint NOT NULL,
    awaits bigint NOT NULL
);
CREATE TABLE public.job_groups (
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    spec text NOT NULL,
    token text COLLATE pg_catalog."C",
    previous_token text COLLATE pg_catalog."C",
    previous_token_until bigint,
    max_running bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.job_minutes (
    hour_number bigint NOT NULL,
    job_id bigint NOT NULL,
    minute_number bigint NOT NULL
);
CREATE TABLE public.jobs (
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    live_name text COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    group_id bigint NOT NULL,
    spec text NOT NULL,
    schedule_kind bigint NOT NULL,
    paused bigint NOT NULL,
    keep_for bigint,
    keep_runs bigint,
    deadline bigint,
    held bigint DEFAULT 0 NOT NULL,
    anchor bigint NOT NULL,
    schedule_revision bigint NOT NULL,
    schedule_from bigint NOT NULL,
    script_changed_at bigint NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL
);
CREATE TABLE public.leases (
    partition_id bigint NOT NULL,
    holder bigint,
    home text COLLATE pg_catalog."C",
    bound bigint NOT NULL
);
CREATE TABLE public.migrations (
    version bigint NOT NULL
);
CREATE TABLE public.nodes (
    epoch bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    folder text NOT NULL COLLATE pg_catalog."C",
    address text NOT NULL COLLATE pg_catalog."C",
    role_kind bigint NOT NULL,
    expires_at bigint NOT NULL,
    tick_lag bigint NOT NULL
);
CREATE TABLE public.notes (
    id bigint NOT NULL,
    kind bigint NOT NULL,
    job_id bigint NOT NULL,
    subject bigint NOT NULL,
    detail text
);
CREATE TABLE public.outputs (
    dispatch_id bigint NOT NULL,
    output text NOT NULL
);
CREATE TABLE public.runs (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    due_at bigint NOT NULL,
    occurrence bigint NOT NULL,
    source bigint NOT NULL,
    root_id bigint,
    revision bigint NOT NULL,
    param text,
    missed_count bigint,
    missed_until bigint,
    only_on text,
    state bigint NOT NULL,
    attempt bigint DEFAULT 1 NOT NULL,
    shards bigint DEFAULT 1 NOT NULL,
    reason text,
    started_at bigint,
    ended_at bigint,
    expanded bigint DEFAULT 0 NOT NULL,
    start_at bigint NOT NULL,
    stop_cause bigint DEFAULT 0 NOT NULL,
    group_id bigint,
    address text COLLATE pg_catalog."C",
    may_arrive bigint DEFAULT 0 NOT NULL
)
WITH (fillfactor='40', autovacuum_vacuum_scale_factor='0.05');
CREATE TABLE public.script_versions (
    job_id bigint NOT NULL,
    changed_at bigint NOT NULL,
    language bigint NOT NULL,
    source text NOT NULL
);
CREATE TABLE public.secret_grants (
    group_id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.secrets (
    name text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL
);
CREATE TABLE public.slots (
    run_id bigint NOT NULL,
    job_id bigint NOT NULL,
    group_id bigint NOT NULL,
    state bigint NOT NULL,
    backfills bigint NOT NULL,
    place bigint NOT NULL,
    due_at bigint NOT NULL,
    ticket bigint NOT NULL
);
CREATE TABLE public.tickring_commits (
    connection_id bigint NOT NULL,
    serial_number bigint NOT NULL,
    made_at bigint NOT NULL
);
CREATE TABLE public.untallied_runs (
    run_id bigint NOT NULL
);
CREATE TABLE public.user_roles (
    user_id bigint NOT NULL,
    group_id bigint NOT NULL,
    role_kind bigint NOT NULL
);
CREATE TABLE public.users (
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    password_hash text COLLATE pg_catalog."C",
    is_admin bigint NOT NULL,
    run_code bigint NOT NULL,
    created_at bigint NOT NULL
);
INSERT INTO public.agreements VALUES ('zone', 'Asia/Shanghai');
INSERT INTO public.alert_digests VALUES ('16116728511392018359', 1798879864753);
INSERT INTO public.alert_outbox VALUES (2, 'ops', '{"id":"zZMOkJ3ymzxFe4s3g7LZaxKOiOaxATJhNetd79yiikk","event":"alert","title":"load failed","count":1,"link":"https://cron.example/#/alerts","subjects":["load"],"alerts":[{"id":3,"state":"open","rule":"failed","subject":"load","title":"load failed","job":"load","run":533180051,"due_at":"2027-01-02T08:50:58Z","cause":"exit code 3: 磁盘已满","opened_at":"2027-01-02T08:50:58.250Z","resolved_at":null,"notified_at":"2027-01-02T08:51:04.753Z","link":"https://cron.example/#/runs/533180051"}]}', 1798879864753, 0, 0, NULL);
INSERT INTO public.alert_outbox VALUES (3, 'ops', '{"id":"58MrVbT7qFdXMRTxC8D4SP9-t3Rl09pzcNuV7KBYwK8","event":"alert","title":"flaky failed, and 10 more","count":11,"link":"https://cron.example/#/alerts","subjects":["flaky","batch-0","batch-1","batch-2","batch-3","batch-4","batch-5","batch-6","batch-7","batch-8","batch-9"],"alerts":[{"id":2,"state":"open","rule":"failed","subject":"flaky","title":"flaky failed","job":"flaky","run":533180046,"due_at":"2027-01-02T08:50:56Z","cause":"it broke","opened_at":"2027-01-02T08:50:58.250Z","resolved_at":null,"notified_at":"2027-01-02T08:51:04.753Z","link":"https://cron.example/#/runs/533180046"},{"id":4,"state":"open","rule":"failed","subject":"batch-0","title":"batch-0 failed","job":"batch-0","run":533180060,"due_at":"2027-01-02T08:50:58Z","cause":"it broke","opened_at":"2027-01-02T08:51:04.749Z","resolved_at":null,"notified_at":"2027-01-02T08:51:04.753Z","link":"https://cron.example/#/runs/533180060"},{"id":5,"state":"open","rule":"failed","subject":"batch-1","title":"batch-1 failed","job":"batch-1","run":533180061,"due_at":"2027-01-02T08:50:58Z","cause":"it broke","opened_at":"2027-01-02T08:51:04.749Z","resolved_at":null,"notified_at":"2027-01-02T08:51:04.753Z","link":"https://cron.example/#/runs/533180061"},{"id":6,"state":"open","rule":"failed","subject":"batch-2","title":"batch-2 failed","job":"batch-2","run":533180062,"due_at":"2027-01-02T08:50:58Z","cause":"it broke","opened_at":"2027-01-02T08:51:04.749Z","resolved_at":null,"notified_at":"2027-01-02T08:51:04.753Z","link":"https://cron.example/#/runs/533180062"},{"id":7,"state":"open","rule":"failed","subject":"batch-3","title":"batch-3 failed","job":"batch-3","run":533180063,"due_at":"2027-01-02T08:50:58Z","cause":"it broke","opened_at":"2027-01-02T08:51:04.749Z","resolved_at":null,"notified_at":"2027-01-02T08:51:04.753Z","link":"https://cron.example/#/runs/533180063"},{"id":8,"state":"open","rule":"failed","subject":"batch-4","title":"batch-4 failed","job":"batch-4","run":533180064,"due_at":"2027-01-02T08:50:58Z","cause":"it broke","opened_at":"2027-01-02T08:51:04.749Z","resolved_at":null,"notified_at":"2027-01-02T08:51:04.753Z","link":"https://cron.example/#/runs/533180064"},{"id":9,"state":"open","rule":"failed","subject":"batch-5","title":"batch-5 failed","job":"batch-5","run":533180065,"due_at":"2027-01-02T08:50:58Z","cause":"it broke","opened_at":"2027-01-02T08:51:04.749Z","resolved_at":null,"notified_at":"2027-01-02T08:51:04.753Z","link":"https://cron.example/#/runs/533180065"},{"id":10,"state":"open","rule":"failed","subject":"batch-6","title":"batch-6 failed","job":"batch-6","run":533180066,"due_at":"2027-01-02T08:50:58Z","cause":"it broke","opened_at":"2027-01-02T08:51:04.749Z","resolved_at":null,"notified_at":"2027-01-02T08:51:04.753Z","link":"https://cron.example/#/runs/533180066"},{"id":11,"state":"open","rule":"failed","subject":"batch-7","title":"batch-7 failed","job":"batch-7","run":533180067,"due_at":"2027-01-02T08:50:58Z","cause":"it broke","opened_at":"2027-01-02T08:51:04.749Z","resolved_at":null,"notified_at":"2027-01-02T08:51:04.753Z","link":"https://cron.example/#/runs/533180067"},{"id":12,"state":"open","rule":"failed","subject":"batch-8","title":"batch-8 failed","job":"batch-8","run":533180068,"due_at":"2027-01-02T08:50:58Z","cause":"it broke","opened_at":"2027-01-02T08:51:04.749Z","resolved_at":null,"notified_at":"2027-01-02T08:51:04.753Z","link":"https://cron.example/#/runs/533180068"},{"id":13,"state":"open","rule":"failed","subject":"batch-9","title":"batch-9 failed","job":"batch-9","run":533180069,"due_at":"2027-01-02T08:50:58Z","cause":"it broke","opened_at":"2027-01-02T08:51:04.749Z","resolved_at":null,"notified_at":"2027-01-02T08:51:04.753Z","link":"https://cron.example/#/runs/533180069"}]}', 1798879864753, 0, 0, NULL);
INSERT INTO public.alert_outbox VALUES (1, 'ops', '{"id":"SQRzu_sN1cmnIJ5YzWEtt6y9_nW6iVa-RBCRKHyAjl4","event":"alert","title":"index has not succeeded by its deadline","count":1,"link":"https://cron.example/#/alerts","subjects":["index"],"alerts":[{"id":1,"state":"open","rule":"deadline","subject":"index","title":"index has not succeeded by its deadline","job":"index","run":null,"due_at":null,"cause":"no run succeeded in the 1s after 2027-01-02T08:50:56Z","opened_at":"2027-01-02T08:50:57.758Z","resolved_at":null,"notified_at":"2027-01-02T08:51:04.753Z","link":"https://cron.example/#/alerts"}]}', 1798879864753, 2, 1798879868301, 'HTTP 503');
INSERT INTO public.alert_signals VALUES (22, 0, 10029, '', '最后一刻', 533180088, 1798879867, 0);
INSERT INTO public.audit_log VALUES (1, 1798879855405, '(server)', 'start-up', 'user.password', 'admin', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (2, 1798879855405, '(server)', 'start-up', 'token.create', 'admin-token', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (3, 1798879855981, 'admin', 'token 1 (admin-token)', 'job.import', '旧任务', 1, NULL, '{"name":"旧任务","description":"旧任务","owner":"ann","cron":"0 0 2 * * ?","zone":"Asia/Tokyo","group":"legacy","handler":"work","route":"first","overlap":"executor_queue","paused":true}');
INSERT INTO public.audit_log VALUES (4, 1798879855981, 'admin', 'token 1 (admin-token)', 'job.import', '旧脚本', 1, NULL, '{"name":"旧脚本","description":"旧脚本","owner":"ann","zone":"Asia/Tokyo","after_any":["旧任务"],"group":"legacy","script":{"language":"shell","source":"echo 旧"},"route":"first","overlap":"executor_queue","paused":true}');
INSERT INTO public.audit_log VALUES (5, 1798879855982, 'admin', 'token 1 (admin-token)', 'user.import', 'lilei', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (6, 1798879855982, 'admin', 'token 1 (admin-token)', 'import.tables', 'xxl-job', NULL, NULL, '{"groups_created":1,"jobs_created":2,"jobs_verified":1,"links":1,"script_versions":1,"users_created":1}');
INSERT INTO public.audit_log VALUES (7, 1798879856012, 'admin', 'token 1 (admin-token)', 'import.history', 'xxl-job', NULL, NULL, '{"runs_imported":2}');
INSERT INTO public.audit_log VALUES (8, 1798879856033, 'admin', 'token 1 (admin-token)', 'secret.create', 'shop', NULL, NULL, '{"name":"shop","source":"env:SHOP_KEY","groups":["builtin"]}');
INSERT INTO public.audit_log VALUES (9, 1798879856050, 'admin', 'token 1 (admin-token)', 'group.create', 'billing', NULL, NULL, '{"name":"billing"}');
INSERT INTO public.audit_log VALUES (10, 1798879856053, 'admin', 'token 1 (admin-token)', 'group.token', 'billing', NULL, '{"own_token":false}', '{"own_token":true}');
INSERT INTO public.audit_log VALUES (11, 1798879856074, 'admin', 'token 1 (admin-token)', 'group.create', 'warehouse', NULL, NULL, '{"name":"warehouse"}');
INSERT INTO public.audit_log VALUES (12, 1798879856080, 'admin', 'token 1 (admin-token)', 'group.token', 'warehouse', NULL, '{"own_token":false}', '{"own_token":true}');
INSERT INTO public.audit_log VALUES (13, 1798879856085, 'admin', 'token 1 (admin-token)', 'group.create', 'slow', NULL, NULL, '{"name":"slow"}');
INSERT INTO public.audit_log VALUES (14, 1798879856088, 'admin', 'token 1 (admin-token)', 'group.token', 'slow', NULL, '{"own_token":false}', '{"own_token":true}');
INSERT INTO public.audit_log VALUES (15, 1798879856125, 'admin', 'token 1 (admin-token)', 'channel.create', 'ops', NULL, NULL, '{"name":"ops","default":true,"webhook":"(hidden)","secret":"(hidden)"}');
INSERT INTO public.audit_log VALUES (16, 1798879856125, 'admin', 'token 1 (admin-token)', 'channel.create', '值班群', NULL, NULL, '{"name":"值班群","dingtalk":"(hidden)"}');
INSERT INTO public.audit_log VALUES (17, 1798879856125, 'admin', 'token 1 (admin-token)', 'channel.create', 'mail', NULL, NULL, '{"name":"mail","email":{"to":["ops@example.com"],"from":"cron@example.com","smtp":"(hidden)"}}');
INSERT INTO public.audit_log VALUES (18, 1798879856125, 'admin', 'token 1 (admin-token)', 'calendar.create', '工作日', NULL, NULL, '{"name":"工作日","description":"国庆调休","weekdays":["mon","tue","wed","thu","fri"],"exclude":["2020-10-01","2020-10-02","2020-10-03","2020-10-04","2020-10-05","2020-10-06","2020-10-07","2020-10-08"],"include":["2020-10-10"],"until":"2099-12-31"}');
INSERT INTO public.audit_log VALUES (19, 1798879856125, 'admin', 'token 1 (admin-token)', 'group.update', 'billing', NULL, '{"name":"billing"}', '{"name":"billing","description":"账单服务","addresses":["http://first.invalid/","http://second.invalid/"]}');
INSERT INTO public.audit_log VALUES (20, 1798879856125, 'admin', 'token 1 (admin-token)', 'group.update', 'warehouse', NULL, '{"name":"warehouse"}', '{"name":"warehouse","addresses":["http://first.invalid/"],"health_url":"http://site.invalid/up","max_running":1}');
INSERT INTO public.audit_log VALUES (21, 1798879856125, 'admin', 'token 1 (admin-token)', 'group.update', 'slow', NULL, '{"name":"slow"}', '{"name":"slow","addresses":["http://second.invalid/"]}');
INSERT INTO public.audit_log VALUES (22, 1798879856125, 'admin', 'token 1 (admin-token)', 'group.create', 'orders', NULL, NULL, '{"name":"orders","discover":{"eureka":"http://site.invalid/eureka"},"service":true}');
INSERT INTO public.audit_log VALUES (23, 1798879856125, 'admin', 'token 1 (admin-token)', 'job.create', 'tick', 102, NULL, '{"name":"tick","every":"1s","group":"billing","handler":"work","route":"first","misfire_threshold":"1s","alert":[]}');
INSERT INTO public.audit_log VALUES (24, 1798879856125, 'admin', 'token 1 (admin-token)', 'job.create', 'missing-out', 0, NULL, '{"name":"missing-out","cron":"* * * * * ?","shell":"true","misfire_threshold":"1s","alert":[],"paused":true}');
INSERT INTO public.audit_log VALUES (25, 1798879856125, 'admin', 'token 1 (admin-token)', 'job.create', '对账', 102, NULL, '{"name":"对账","description":"每日对账：\"引号\"、''单引号''、反斜杠 \\ 和 🕰","owner":"王芳","cron":"0 0 9 * * ?","zone":"Asia/Shanghai","calendar":"工作日","on_day_off":"next","start":"2019-12-31T16:00:00Z","end":"2020-12-31T15:59:59Z","spread":"5m","group":"billing","handler":"work","param":"第一行\n第二行","route":"consistent_hash","overlap":"executor_skip","priority":5,"misfire":"catch_up","catch_up_limit":7,"delivery":"at_least_once","timeout":"1m30s","alert":["值班群","mail"],"keep_for":"36000d","keep_runs":50}');
INSERT INTO public.audit_log VALUES (26, 1798879856125, 'admin', 'token 1 (admin-token)', 'job.create', 'greet', 0, NULL, '{"name":"greet","shell":"cat; echo \"$WHO $KEY\"","stdin":"你好，","env":{"KEY":"${secret:shop}","WHO":"世界"}}');
INSERT INTO public.audit_log VALUES (27, 1798879856125, 'admin', 'token 1 (admin-token)', 'job.create', '脚本', 0, NULL, '{"name":"脚本","script":{"language":"shell","source":"echo 第一版"}}');
INSERT INTO public.audit_log VALUES (28, 1798879856125, 'admin', 'token 1 (admin-token)', 'job.create', 'call', 0, NULL, '{"name":"call","delay":"1h","http":{"url":"http://site.invalid/warm","method":"POST","headers":{"X-Key":"${secret:shop}"},"body":"预热"},"paused":true}');
INSERT INTO public.audit_log VALUES (29, 1798879856125, 'admin', 'token 1 (admin-token)', 'job.create', 'once', 0, NULL, '{"name":"once","at":"2099-01-01T00:00:00Z","http":{"url":"lb://orders/close"}}');
INSERT INTO public.audit_log VALUES (30, 1798879856125, 'admin', 'token 1 (admin-token)', 'job.create', 'shards', 102, NULL, '{"name":"shards","group":"billing","handler":"work","route":"broadcast"}');
INSERT INTO public.audit_log VALUES (31, 1798879856125, 'admin', 'token 1 (admin-token)', 'job.create', 'flaky', 102, NULL, '{"name":"flaky","group":"billing","handler":"fail","retry":{"count":1,"delay":"1s","backoff":2,"jitter":1E-1},"breaker":{"failures":1,"pause":"36000d"}}');
INSERT INTO public.audit_log VALUES (32, 1798879856125, 'admin', 'token 1 (admin-token)', 'job.create', 'cut-short', 0, NULL, '{"name":"cut-short","shell":"echo 开始; exec sleep 60"}');
INSERT INTO public.audit_log VALUES (33, 1798879856125, 'admin', 'token 1 (admin-token)', 'job.create', 'retired', 0, NULL, '{"name":"retired","shell":"echo 再见"}');
INSERT INTO public.audit_log VALUES (34, 1798879856125, 'admin', 'token 1 (admin-token)', 'job.create', 'extract', 0, NULL, '{"name":"extract","shell":"echo 1200 行"}');
INSERT INTO public.audit_log VALUES (35, 1798879856125, 'admin', 'token 1 (admin-token)', 'job.create', 'load', 0, NULL, '{"name":"load","after":["extract"],"shell":"echo 磁盘已满; exit 3"}');
INSERT INTO public.audit_log VALUES (36, 1798879856125, 'admin', 'token 1 (admin-token)', 'job.create', 'index', 0, NULL, '{"name":"index","after":["extract"],"shell":"echo \"$TICKRING_PARENTS\"","deadline":"1s"}');
INSERT INTO public.audit_log VALUES (37, 1798879856125, 'admin', 'token 1 (admin-token)', 'job.create', 'report', 0, NULL, '{"name":"report","after":["load","index"],"shell":"true"}');
INSERT INTO public.audit_log VALUES (38, 1798879856125, 'admin', 'token 1 (admin-token)', 'job.create', 'page', 0, NULL, '{"name":"page","after_any":["load","index"],"wait_for":{"index":"failure","load":"failure"},"shell":"true"}');
INSERT INTO public.audit_log VALUES (39, 1798879856125, 'admin', 'token 1 (admin-token)', 'job.create', 'busy', 103, NULL, '{"name":"busy","group":"warehouse","handler":"hold"}');
INSERT INTO public.audit_log VALUES (40, 1798879856125, 'admin', 'token 1 (admin-token)', 'job.create', 'waiting', 103, NULL, '{"name":"waiting","group":"warehouse","handler":"work"}');
INSERT INTO public.audit_log VALUES (45, 1798879856625, 'ann', 'login from 127.0.0.1', 'user.login', 'ann', NULL, NULL, NULL);
INSERT INTO public.audit_log VALUES (41, 1798879856125, 'admin', 'token 1 (admin-token)', 'job.create', 'daily', 102, NULL, '{"name":"daily","cron":"0 9 * * *","group":"billing","handler":"hold","route":"first","paused":true}');
INSERT INTO public.audit_log VALUES (42, 1798879856125, 'admin', 'token 1 (admin-token)', 'job.create', 'last-to-fail', 102, NULL, '{"name":"last-to-fail","group":"billing","handler":"hold","route":"first"}');
INSERT INTO public.audit_log VALUES (46, 1798879856636, 'admin', 'token 1 (admin-token)', 'token.create', 'for a day', NULL, NULL, '{"id":3,"name":"for a day","user":"ann","created_at":"2027-01-02T08:50:56.635Z","expires_at":"2027-01-03T08:50:56.635Z"}');
INSERT INTO public.audit_log VALUES (50, 1798879856722, 'admin', 'token 1 (admin-token)', 'job.run', 'call', 0, NULL, '{"run":533180043}');
INSERT INTO public.audit_log VALUES (53, 1798879858141, 'admin', 'token 1 (admin-token)', 'job.run', 'extract', 0, NULL, '{"run":533180050}');
INSERT INTO public.audit_log VALUES (55, 1798879858227, 'admin', 'token 1 (admin-token)', 'job.delete', 'retired', 0, '{"name":"retired","shell":"echo 再见"}', NULL);
INSERT INTO public.audit_log VALUES (57, 1798879858263, 'admin', 'token 1 (admin-token)', 'job.backfill', '对账', 102, NULL, '{"backfill":1,"from":"2020-10-07T16:00:00Z","to":"2020-10-10T15:59:59Z","total":2}');
INSERT INTO public.audit_log VALUES (58, 1798879858334, 'admin', 'token 1 (admin-token)', 'job.run', 'busy', 103, NULL, '{"run":533180059}');
INSERT INTO public.audit_log VALUES (59, 1798879858381, 'admin', 'token 1 (admin-token)', 'job.cancel', 'busy', 103, '{"run":533180059,"state":"running"}', NULL);
INSERT INTO public.audit_log VALUES (71, 1798879858419, 'admin', 'token 1 (admin-token)', 'job.run', 'batch-0', 102, NULL, '{"run":533180060}');
INSERT INTO public.audit_log VALUES (75, 1798879858461, 'admin', 'token 1 (admin-token)', 'job.run', 'batch-4', 102, NULL, '{"run":533180064}');
INSERT INTO public.audit_log VALUES (79, 1798879858498, 'admin', 'token 1 (admin-token)', 'job.run', 'batch-8', 102, NULL, '{"run":533180068}');
INSERT INTO public.audit_log VALUES (43, 1798879856136, 'admin', 'token 1 (admin-token)', 'job.update', '脚本', 0, '{"name":"脚本","script":{"language":"shell","source":"echo 第一版"}}', '{"name":"脚本","script":{"language":"shell","source":"echo 第二版"}}');
INSERT INTO public.audit_log VALUES (47, 1798879856639, 'admin', 'token 1 (admin-token)', 'token.create', '部署', NULL, NULL, '{"id":4,"name":"部署","user":"ann","created_at":"2027-01-02T08:50:56.639Z","expires_at":null}');
INSERT INTO public.audit_log VALUES (49, 1798879856679, 'admin', 'token 1 (admin-token)', 'job.run', '脚本', 0, NULL, '{"run":533180042}');
INSERT INTO public.audit_log VALUES (56, 1798879858234, 'admin', 'token 1 (admin-token)', 'job.run', '对账', 102, NULL, '{"run":533180056,"param":"手动"}');
INSERT INTO public.audit_log VALUES (72, 1798879858425, 'admin', 'token 1 (admin-token)', 'job.run', 'batch-1', 102, NULL, '{"run":533180061}');
INSERT INTO public.audit_log VALUES (76, 1798879858466, 'admin', 'token 1 (admin-token)', 'job.run', 'batch-5', 102, NULL, '{"run":533180065}');
INSERT INTO public.audit_log VALUES (77, 1798879858490, 'admin', 'token 1 (admin-token)', 'job.run', 'batch-6', 102, NULL, '{"run":533180066}');
INSERT INTO public.audit_log VALUES (81, 1798879858530, 'admin', 'token 1 (admin-token)', 'job.resume', 'missing-out', 0, '{"paused":true}', '{"paused":false}');
INSERT INTO public.audit_log VALUES (44, 1798879856487, 'admin', 'token 1 (admin-token)', 'user.create', 'ann', NULL, NULL, '{"name":"ann","admin":false,"run_code":true,"roles":{"billing":"editor","builtin":"viewer"},"has_password":true,"id":3,"revision":1,"created_at":"2027-01-02T08:50:56.486Z"}');
INSERT INTO public.audit_log VALUES (48, 1798879856658, 'admin', 'token 1 (admin-token)', 'job.run', 'greet', 0, NULL, '{"run":533180041}');
INSERT INTO public.audit_log VALUES (52, 1798879856766, 'admin', 'token 1 (admin-token)', 'job.run', 'flaky', 102, NULL, '{"run":533180046}');
INSERT INTO public.audit_log VALUES (60, 1798879858413, 'admin', 'token 1 (admin-token)', 'group.drain', 'billing', NULL, '{"address":"http://second.invalid/","drained":false}', '{"address":"http://second.invalid/","drained":true}');
INSERT INTO public.audit_log VALUES (73, 1798879858437, 'admin', 'token 1 (admin-token)', 'job.run', 'batch-2', 102, NULL, '{"run":533180062}');
INSERT INTO public.audit_log VALUES (80, 1798879858505, 'admin', 'token 1 (admin-token)', 'job.run', 'batch-9', 102, NULL, '{"run":533180069}');
INSERT INTO public.audit_log VALUES (51, 1798879856742, 'admin', 'token 1 (admin-token)', 'job.run', 'shards', 102, NULL, '{"run":533180044}');
INSERT INTO public.audit_log VALUES (54, 1798879858172, 'admin', 'token 1 (admin-token)', 'job.run', 'retired', 0, NULL, '{"run":533180055}');
INSERT INTO public.audit_log VALUES (61, 1798879858417, 'admin', 'token 1 (admin-token)', 'job.create', 'batch-0', 102, NULL, '{"name":"batch-0","group":"billing","handler":"fail"}');
INSERT INTO public.audit_log VALUES (62, 1798879858417, 'admin', 'token 1 (admin-token)', 'job.create', 'batch-1', 102, NULL, '{"name":"batch-1","group":"billing","handler":"fail"}');
INSERT INTO public.audit_log VALUES (63, 1798879858417, 'admin', 'token 1 (admin-token)', 'job.create', 'batch-2', 102, NULL, '{"name":"batch-2","group":"billing","handler":"fail"}');
INSERT INTO public.audit_log VALUES (64, 1798879858417, 'admin', 'token 1 (admin-token)', 'job.create', 'batch-3', 102, NULL, '{"name":"batch-3","group":"billing","handler":"fail"}');
INSERT INTO public.audit_log VALUES (65, 1798879858417, 'admin', 'token 1 (admin-token)', 'job.create', 'batch-4', 102, NULL, '{"name":"batch-4","group":"billing","handler":"fail"}');
INSERT INTO public.audit_log VALUES (66, 1798879858417, 'admin', 'token 1 (admin-token)', 'job.create', 'batch-5', 102, NULL, '{"name":"batch-5","group":"billing","handler":"fail"}');
INSERT INTO public.audit_log VALUES (67, 1798879858417, 'admin', 'token 1 (admin-token)', 'job.create', 'batch-6', 102, NULL, '{"name":"batch-6","group":"billing","handler":"fail"}');
INSERT INTO public.audit_log VALUES (68, 1798879858417, 'admin', 'token 1 (admin-token)', 'job.create', 'batch-7', 102, NULL, '{"name":"batch-7","group":"billing","handler":"fail"}');
INSERT INTO public.audit_log VALUES (69, 1798879858417, 'admin', 'token 1 (admin-token)', 'job.create', 'batch-8', 102, NULL, '{"name":"batch-8","group":"billing","handler":"fail"}');
INSERT INTO public.audit_log VALUES (70, 1798879858417, 'admin', 'token 1 (admin-token)', 'job.create', 'batch-9', 102, NULL, '{"name":"batch-9","group":"billing","handler":"fail"}');
INSERT INTO public.audit_log VALUES (74, 1798879858439, 'admin', 'token 1 (admin-token)', 'job.run', 'batch-3', 102, NULL, '{"run":533180063}');
INSERT INTO public.audit_log VALUES (78, 1798879858494, 'admin', 'token 1 (admin-token)', 'job.run', 'batch-7', 102, NULL, '{"run":533180067}');
INSERT INTO public.audit_log VALUES (82, 1798879858558, 'admin', 'token 1 (admin-token)', 'job.run', 'cut-short', 0, NULL, '{"run":533180072}');
INSERT INTO public.audit_log VALUES (83, 1798879864725, '(server)', '--jobs', 'job.create', 'echo-4ff15d6f', 0, NULL, '{"name":"echo-4ff15d6f","cron":"@reboot","shell":"echo 开机","overlap":"allow"}');
INSERT INTO public.audit_log VALUES (84, 1798879864791, 'admin', 'token 1 (admin-token)', 'job.pause', 'missing-out', 0, '{"paused":false}', '{"paused":true}');
INSERT INTO public.audit_log VALUES (85, 1798879866946, 'admin', 'token 1 (admin-token)', 'job.run', 'busy', 103, NULL, '{"run":533180084}');
INSERT INTO public.audit_log VALUES (86, 1798879866976, 'admin', 'token 1 (admin-token)', 'job.run', 'waiting', 103, NULL, '{"run":533180085}');
INSERT INTO public.audit_log VALUES (87, 1798879866994, 'admin', 'token 1 (admin-token)', 'job.backfill', 'daily', 102, NULL, '{"backfill":2,"from":"2019-12-31T16:00:00Z","to":"2020-01-03T15:59:59Z","total":3}');
INSERT INTO public.audit_log VALUES (88, 1798879867008, 'admin', 'token 1 (admin-token)', 'job.run', 'last-to-fail', 102, NULL, '{"run":533180088}');
INSERT INTO public.audit_log VALUES (89, 1798879867023, 'admin', 'token 1 (admin-token)', 'job.create', 'deleted-last', 104, NULL, '{"name":"deleted-last","group":"slow","handler":"work"}');
INSERT INTO public.audit_log VALUES (90, 1798879867025, 'admin', 'token 1 (admin-token)', 'job.run', 'deleted-last', 104, NULL, '{"run":533180089}');
INSERT INTO public.audit_log VALUES (91, 1798879867055, 'admin', 'token 1 (admin-token)', 'job.delete', 'deleted-last', 104, '{"name":"deleted-last","group":"slow","handler":"work"}', NULL);
INSERT INTO public.backfill_flows VALUES (533180086, 2, 1577840400);
INSERT INTO public.backfill_times VALUES (2, 0, '1577840400,1577926800,1578013200');
INSERT INTO public.backfills VALUES (1, 10012, 2, 1602086400, 1602345599, 1, 2, 0, 2, 2, 0, 'admin', 1798879858262, 1798879858298);
INSERT INTO public.backfills VALUES (2, 10028, 1, 1577808000, 1578067199, 1, 3, 0, 1, 0, 0, 'admin', 1798879866993, NULL);
INSERT INTO public.breakers VALUES (10018, 1, 4909279858005);
INSERT INTO public.calendar_jobs VALUES (10012, '工作日');
INSERT INTO public.calendars VALUES (1, '工作日', 1, '{"name":"工作日","description":"国庆调休","weekdays":["mon","tue","wed","thu","fri"],"exclude":["2020-10-01","2020-10-02","2020-10-03","2020-10-04","2020-10-05","2020-10-06","2020-10-07","2020-10-08"],"include":["2020-10-10"],"until":"2099-12-31"}', 47481);
INSERT INTO public.channels VALUES ('ops', '{"name":"ops","default":true,"webhook":"http://site.invalid/hook","secret":"${secret:shop}"}');
INSERT INTO public.channels VALUES ('值班群', '{"name":"值班群","dingtalk":"http://site.invalid/dingtalk"}');
INSERT INTO public.channels VALUES ('mail', '{"name":"mail","email":{"to":["ops@example.com"],"from":"cron@example.com","smtp":"smtp://site.invalid"}}');
INSERT INTO public.counters VALUES ('trace_salt', 2147408952078642164);
INSERT INTO public.counters VALUES ('alert_outbox', 4);
INSERT INTO public.counters VALUES ('groups', 106);
INSERT INTO public.counters VALUES ('calendars', 2);
INSERT INTO public.counters VALUES ('incidents', 18);
INSERT INTO public.counters VALUES ('tallied', 533180080);
INSERT INTO public.counters VALUES ('users', 4);
INSERT INTO public.counters VALUES ('credentials', 5);
INSERT INTO public.counters VALUES ('backfills', 3);
INSERT INTO public.counters VALUES ('jobs', 10042);
INSERT INTO public.counters VALUES ('runs', 533180090);
INSERT INTO public.counters VALUES ('notes', 40);
INSERT INTO public.counters VALUES ('audit_log', 92);
INSERT INTO public.counters VALUES ('alert_signals', 23);
INSERT INTO public.counters VALUES ('epochs', 3);
INSERT INTO public.credentials VALUES (1, 'eeb31320b260f26e99cb65f7699dd340cc7f03e4d7d6d68b242cb6181c6e9a20', 1, 2, 'admin-token', 1798879855405, NULL);
INSERT INTO public.credentials VALUES (2, '090fbb788f7e8a6a4574bfc0e300d860f797d8ebae0c32161896318a8088b487', 3, 1, 'login from 127.0.0.1', 1798879856625, 1798923056625);
INSERT INTO public.credentials VALUES (3, 'f9f969d94a1b5bd958f8bc5c7c422f54bdc695bc16aaca907a79b3ef9524265d', 3, 0, 'for a day', 1798879856635, 1798966256635);
INSERT INTO public.credentials VALUES (4, '0724089ff4a239de39600bc8b9784c87bfc423799019aa21c9ff504ffd4faa41', 3, 0, '部署', 1798879856639, NULL);
INSERT INTO public.crontab_jobs VALUES ('one:/home/tickring/crontab', 10040);
INSERT INTO public.cursors VALUES (7, 7, 7, 1, NULL);
INSERT INTO public.cursors VALUES (9, 9, 9, 1, NULL);
INSERT INTO public.cursors VALUES (10012, 28, 28, 1, NULL);
INSERT INTO public.cursors VALUES (10013, 64, 64, 1, NULL);
INSERT INTO public.cursors VALUES (10015, 65, 65, 1, NULL);
INSERT INTO public.cursors VALUES (10016, 65, 65, 1, 4070908800);
INSERT INTO public.cursors VALUES (10017, 33, 33, 1, NULL);
INSERT INTO public.cursors VALUES (10018, 34, 34, 1, NULL);
INSERT INTO public.cursors VALUES (10019, 64, 64, 1, NULL);
INSERT INTO public.cursors VALUES (10021, 64, 64, 1, NULL);
INSERT INTO public.cursors VALUES (10022, 64, 64, 1, NULL);
INSERT INTO public.cursors VALUES (10023, 64, 64, 1, NULL);
INSERT INTO public.cursors VALUES (10024, 64, 64, 1, NULL);
INSERT INTO public.cursors VALUES (10025, 64, 64, 1, NULL);
INSERT INTO public.cursors VALUES (10026, 42, 42, 1, NULL);
INSERT INTO public.cursors VALUES (10027, 43, 43, 1, NULL);
INSERT INTO public.cursors VALUES (10028, 44, 44, 1, NULL);
INSERT INTO public.cursors VALUES (10029, 45, 45, 1, NULL);
INSERT INTO public.cursors VALUES (10014, 64, 64, 2, NULL);
INSERT INTO public.cursors VALUES (10020, 64, 64, 2, NULL);
INSERT INTO public.cursors VALUES (10030, 46, 46, 1, NULL);
INSERT INTO public.cursors VALUES (10031, 47, 47, 1, NULL);
INSERT INTO public.cursors VALUES (10032, 48, 48, 1, NULL);
INSERT INTO public.cursors VALUES (10033, 49, 49, 1, NULL);
INSERT INTO public.cursors VALUES (10034, 50, 50, 1, NULL);
INSERT INTO public.cursors VALUES (10035, 51, 51, 1, NULL);
INSERT INTO public.cursors VALUES (10036, 52, 52, 1, NULL);
INSERT INTO public.cursors VALUES (10037, 53, 53, 1, NULL);
INSERT INTO public.cursors VALUES (10038, 54, 54, 1, NULL);
INSERT INTO public.cursors VALUES (10039, 55, 55, 1, NULL);
INSERT INTO public.cursors VALUES (10040, 64, 64, 1, NULL);
INSERT INTO public.cursors VALUES (10011, 64, 64, 3, NULL);
INSERT INTO public.cursors VALUES (10010, 26, 26, 1, 1798879870);
INSERT INTO public.cursors VALUES (10041, 57, 57, 2, NULL);
INSERT INTO public.daily_totals VALUES (1798848000, 1, 3, 1);
INSERT INTO public.daily_totals VALUES (1798848000, 1, 4, 1);
INSERT INTO public.daily_totals VALUES (1602201600, 102, 3, 1);
INSERT INTO public.daily_totals VALUES (1602288000, 102, 3, 1);
INSERT INTO public.daily_totals VALUES (1798848000, 0, 3, 9);
INSERT INTO public.daily_totals VALUES (1798848000, 0, 4, 1);
INSERT INTO public.daily_totals VALUES (1798848000, 0, 6, 1);
INSERT INTO public.daily_totals VALUES (1798848000, 0, 7, 5);
INSERT INTO public.daily_totals VALUES (1798848000, 102, 3, 7);
INSERT INTO public.daily_totals VALUES (1798848000, 102, 4, 11);
INSERT INTO public.daily_totals VALUES (1798848000, 102, 7, 5);
INSERT INTO public.daily_totals VALUES (1798848000, 103, 5, 1);
INSERT INTO public.deadlines_met VALUES (10023, 1798879859);
INSERT INTO public.dispatches VALUES (533180044, 1, 0, 533180044, 1798879856, 3, 0, 102, 'http://first.invalid/', 0, 1798879856749, 1798879856749, NULL);
INSERT INTO public.dispatches VALUES (533180044, 1, 1, 533180045, 1798879856, 3, 0, 102, 'http://second.invalid/', 0, 1798879856752, 1798879856752, NULL);
INSERT INTO public.dispatches VALUES (533180046, 1, 0, 533180046, 1798879856, 4, 0, 102, 'http://first.invalid/', 0, 1798879856774, 1798879856774, 'it broke');
INSERT INTO public.dispatches VALUES (533180046, 2, 0, 533180048, 1798879858, 4, 0, 102, 'http://second.invalid/', 0, 1798879858005, 1798879858005, 'it broke');
INSERT INTO public.executors VALUES (102, 'http://second.invalid/', 1, 1798879858409, NULL, 1);
INSERT INTO public.idempotency_keys VALUES (1, '1', 533180056, 1798879858234);
INSERT INTO public.imported_jobs VALUES (7, 1, 1798883455, NULL);
INSERT INTO public.imported_jobs VALUES (9, 0, NULL, NULL);
INSERT INTO public.imported_users VALUES (2, 1);
INSERT INTO public.imported_zones VALUES (0, 'Asia/Tokyo', 'Asia/Shanghai');
INSERT INTO public.incidents VALUES (1, 'deadline:', 8, 10023, '', 'no run succeeded in the 1s after 2027-01-02T08:50:56Z', 0, NULL, 1798879857758, NULL, NULL, 1798879864753, 1798883464753, 0);
INSERT INTO public.incidents VALUES (2, 'failed:', 0, 10018, '', 'it broke', 533180046, 1798879856, 1798879858250, NULL, NULL, 1798879864753, 1798883464753, 0);
INSERT INTO public.incidents VALUES (3, 'failed:', 0, 10022, '', 'exit code 3: 磁盘已满', 533180051, 1798879858, 1798879858250, NULL, NULL, 1798879864753, 1798883464753, 0);
INSERT INTO public.incidents VALUES (4, 'failed:', 0, 10030, '', 'it broke', 533180060, 1798879858, 1798879864749, NULL, NULL, 1798879864753, 1798883464753, 0);
INSERT INTO public.incidents VALUES (5, 'failed:', 0, 10031, '', 'it broke', 533180061, 1798879858, 1798879864749, NULL, NULL, 1798879864753, 1798883464753, 0);
INSERT INTO public.incidents VALUES (6, 'failed:', 0, 10032, '', 'it broke', 533180062, 1798879858, 1798879864749, NULL, NULL, 1798879864753, 1798883464753, 0);
INSERT INTO public.incidents VALUES (7, 'failed:', 0, 10033, '', 'it broke', 533180063, 1798879858, 1798879864749, NULL, NULL, 1798879864753, 1798883464753, 0);
INSERT INTO public.incidents VALUES (8, 'failed:', 0, 10034, '', 'it broke', 533180064, 1798879858, 1798879864749, NULL, NULL, 1798879864753, 1798883464753, 0);
INSERT INTO public.incidents VALUES (9, 'failed:', 0, 10035, '', 'it broke', 533180065, 1798879858, 1798879864749, NULL, NULL, 1798879864753, 1798883464753, 0);
INSERT INTO public.incidents VALUES (10, 'failed:', 0, 10036, '', 'it broke', 533180066, 1798879858, 1798879864749, NULL, NULL, 1798879864753, 1798883464753, 0);
INSERT INTO public.incidents VALUES (11, 'failed:', 0, 10037, '', 'it broke', 533180067, 1798879858, 1798879864749, NULL, NULL, 1798879864753, 1798883464753, 0);
INSERT INTO public.incidents VALUES (12, 'failed:', 0, 10038, '', 'it broke', 533180068, 1798879858, 1798879864749, NULL, NULL, 1798879864753, 1798883464753, 0);
INSERT INTO public.incidents VALUES (13, 'failed:', 0, 10039, '', 'it broke', 533180069, 1798879858, 1798879864749, NULL, NULL, 1798879864753, 1798883464753, 0);
INSERT INTO public.incidents VALUES (14, 'missed:', 4, 10010, '', 'it could not start within 1s of its due time, and the misfire policy is `skip`', 533180074, 1798879859, 1798879864810, 1798879864810, NULL, NULL, 1798879864810, 0);
INSERT INTO public.incidents VALUES (15, 'missed:', 4, 10011, '', 'it could not start within 1s of its due time, and the misfire policy is `skip`', 533180078, 1798879859, 1798879864810, 1798879864810, NULL, NULL, 1798879864810, 0);
INSERT INTO public.incidents VALUES (16, 'failed:', 2, 10019, '', 'its executor went away before it reported a result', 533180072, 1798879858, 1798879864810, NULL, NULL, NULL, 1798879864810, 0);
INSERT INTO public.incidents VALUES (17, 'breaker_open:', 7, 10018, '', 'after 1 failures in a row, its runs are skipped until a trial succeeds', 0, NULL, 1798879865769, NULL, NULL, NULL, 1798879865769, 0);
INSERT INTO public.job_edges VALUES (7, 9, 0, 0);
INSERT INTO public.job_edges VALUES (10021, 10022, 1, 0);
INSERT INTO public.job_edges VALUES (10021, 10023, 1, 0);
INSERT INTO public.job_edges VALUES (10022, 10024, 1, 0);
INSERT INTO public.job_edges VALUES (10023, 10024, 1, 0);
INSERT INTO public.job_edges VALUES (10022, 10025, 0, 1);
INSERT INTO public.job_edges VALUES (10023, 10025, 0, 1);
INSERT INTO public.job_groups VALUES (0, 'builtin', 1, '{"name":"builtin"}', NULL, NULL, NULL, 0);
INSERT INTO public.job_groups VALUES (1, 'legacy', 2, '{"name":"legacy","description":"执行器"}', 'the-old-token', NULL, NULL, 0);
INSERT INTO public.job_groups VALUES (102, 'billing', 3, '{"name":"billing","description":"账单服务","addresses":["http://first.invalid/","http://second.invalid/"]}', 'the-token-of-billing', NULL, NULL, 0);
INSERT INTO public.job_groups VALUES (103, 'warehouse', 3, '{"name":"warehouse","addresses":["http://first.invalid/"],"health_url":"http://site.invalid/up","max_running":1}', 'the-token-of-billing', NULL, NULL, 1);
INSERT INTO public.job_groups VALUES (104, 'slow', 3, '{"name":"slow","addresses":["http://second.invalid/"]}', 'the-token-of-billing', NULL, NULL, 0);
INSERT INTO public.job_groups VALUES (105, 'orders', 1, '{"name":"orders","discover":{"eureka":"http://site.invalid/eureka"},"service":true}', NULL, NULL, NULL, 0);
INSERT INTO public.job_minutes VALUES (499686, 7, 29981210);
INSERT INTO public.job_minutes VALUES (499686, 9, 29981212);
INSERT INTO public.job_minutes VALUES (499688, 10010, 29981330);
INSERT INTO public.job_minutes VALUES (499688, 10013, 29981330);
INSERT INTO public.job_minutes VALUES (499688, 10014, 29981330);
INSERT INTO public.job_minutes VALUES (499688, 10015, 29981330);
INSERT INTO public.job_minutes VALUES (499688, 10017, 29981330);
INSERT INTO public.job_minutes VALUES (499688, 10018, 29981330);
INSERT INTO public.job_minutes VALUES (499688, 10010, 29981331);
INSERT INTO public.job_minutes VALUES (499688, 10021, 29981330);
INSERT INTO public.job_minutes VALUES (499688, 10022, 29981330);
INSERT INTO public.job_minutes VALUES (499688, 10023, 29981330);
INSERT INTO public.job_minutes VALUES (499688, 10025, 29981330);
INSERT INTO public.job_minutes VALUES (499688, 10024, 29981330);
INSERT INTO public.job_minutes VALUES (499688, 10020, 29981330);
INSERT INTO public.job_minutes VALUES (499688, 10012, 29981330);
INSERT INTO public.job_minutes VALUES (445057, 10012, 26703421);
INSERT INTO public.job_minutes VALUES (445081, 10012, 26704861);
INSERT INTO public.job_minutes VALUES (499688, 10026, 29981330);
INSERT INTO public.job_minutes VALUES (499688, 10030, 29981330);
INSERT INTO public.job_minutes VALUES (499688, 10031, 29981330);
INSERT INTO public.job_minutes VALUES (499688, 10032, 29981330);
INSERT INTO public.job_minutes VALUES (499688, 10033, 29981330);
INSERT INTO public.job_minutes VALUES (499688, 10034, 29981330);
INSERT INTO public.job_minutes VALUES (499688, 10035, 29981330);
INSERT INTO public.job_minutes VALUES (499688, 10036, 29981330);
INSERT INTO public.job_minutes VALUES (499688, 10037, 29981330);
INSERT INTO public.job_minutes VALUES (499688, 10038, 29981330);
INSERT INTO public.job_minutes VALUES (499688, 10039, 29981330);
INSERT INTO public.job_minutes VALUES (499688, 10011, 29981330);
INSERT INTO public.job_minutes VALUES (499688, 10011, 29981331);
INSERT INTO public.job_minutes VALUES (499688, 10019, 29981330);
INSERT INTO public.job_minutes VALUES (499688, 10040, 29981331);
INSERT INTO public.job_minutes VALUES (499688, 10026, 29981331);
INSERT INTO public.job_minutes VALUES (499688, 10027, 29981331);
INSERT INTO public.job_minutes VALUES (438289, 10028, 26297340);
INSERT INTO public.job_minutes VALUES (499688, 10029, 29981331);
INSERT INTO public.job_minutes VALUES (499688, 10041, 29981331);
INSERT INTO public.jobs VALUES (7, '旧任务', '旧任务', 1, 1, '{"name":"旧任务","description":"旧任务","owner":"ann","cron":"0 0 2 * * ?","zone":"Asia/Tokyo","group":"legacy","handler":"work","route":"first","overlap":"executor_queue"}', 1, 1, NULL, NULL, NULL, 1, 0, 1, 1798879855, 1704153600000, 1798879855975, 1798879855975);
INSERT INTO public.jobs VALUES (9, '旧脚本', '旧脚本', 1, 1, '{"name":"旧脚本","description":"旧脚本","owner":"ann","zone":"Asia/Tokyo","after_any":["旧任务"],"group":"legacy","script":{"language":"shell","source":"echo 旧"},"route":"first","overlap":"executor_queue"}', 0, 1, NULL, NULL, NULL, 1, 0, 1, 1798879855, 1704153600000, 1798879855975, 1798879855975);
INSERT INTO public.jobs VALUES (10010, 'tick', 'tick', 1, 102, '{"name":"tick","every":"1s","group":"billing","handler":"work","route":"first","misfire_threshold":"1s","alert":[]}', 2, 0, NULL, NULL, NULL, 0, 1798879856, 1, 1798879856, 1798879856113, 1798879856113, 1798879856113);
INSERT INTO public.jobs VALUES (10012, '对账', '对账', 1, 102, '{"name":"对账","description":"每日对账：\"引号\"、''单引号''、反斜杠 \\ 和 🕰","owner":"王芳","cron":"0 0 9 * * ?","zone":"Asia/Shanghai","calendar":"工作日","on_day_off":"next","start":"2019-12-31T16:00:00Z","end":"2020-12-31T15:59:59Z","spread":"5m","group":"billing","handler":"work","param":"第一行\n第二行","route":"consistent_hash","overlap":"executor_skip","priority":5,"misfire":"catch_up","catch_up_limit":7,"delivery":"at_least_once","timeout":"1m30s","alert":["值班群","mail"],"keep_for":"36000d","keep_runs":50}', 1, 0, 3110400000000, 50, NULL, 0, 1798879856, 1, 1798879856, 1798879856113, 1798879856113, 1798879856113);
INSERT INTO public.jobs VALUES (10013, 'greet', 'greet', 1, 0, '{"name":"greet","shell":"cat; echo \"$WHO $KEY\"","stdin":"你好，","env":{"KEY":"${secret:shop}","WHO":"世界"}}', 0, 0, NULL, NULL, NULL, 0, 1798879856, 1, 1798879856, 1798879856113, 1798879856113, 1798879856113);
INSERT INTO public.jobs VALUES (10015, 'call', 'call', 1, 0, '{"name":"call","delay":"1h","http":{"url":"http://site.invalid/warm","method":"POST","headers":{"X-Key":"${secret:shop}"},"body":"预热"}}', 3, 1, NULL, NULL, NULL, 0, 1798879856, 1, 1798879856, 1798879856113, 1798879856113, 1798879856113);
INSERT INTO public.jobs VALUES (10016, 'once', 'once', 1, 0, '{"name":"once","at":"2099-01-01T00:00:00Z","http":{"url":"lb://orders/close"}}', 4, 0, NULL, NULL, NULL, 0, 1798879856, 1, 1798879856, 1798879856113, 1798879856113, 1798879856113);
INSERT INTO public.jobs VALUES (10017, 'shards', 'shards', 1, 102, '{"name":"shards","group":"billing","handler":"work","route":"broadcast"}', 0, 0, NULL, NULL, NULL, 0, 1798879856, 1, 1798879856, 1798879856113, 1798879856113, 1798879856113);
INSERT INTO public.jobs VALUES (10018, 'flaky', 'flaky', 1, 102, '{"name":"flaky","group":"billing","handler":"fail","retry":{"count":1,"delay":"1s","backoff":2,"jitter":1E-1},"breaker":{"failures":1,"pause":"36000d"}}', 0, 0, NULL, NULL, NULL, 0, 1798879856, 1, 1798879856, 1798879856113, 1798879856113, 1798879856113);
INSERT INTO public.jobs VALUES (10019, 'cut-short', 'cut-short', 1, 0, '{"name":"cut-short","shell":"echo 开始; exec sleep 60"}', 0, 0, NULL, NULL, NULL, 0, 1798879856, 1, 1798879856, 1798879856113, 1798879856113, 1798879856113);
INSERT INTO public.jobs VALUES (10021, 'extract', 'extract', 1, 0, '{"name":"extract","shell":"echo 1200 行"}', 0, 0, NULL, NULL, NULL, 0, 1798879856, 1, 1798879856, 1798879856113, 1798879856113, 1798879856113);
INSERT INTO public.jobs VALUES (10022, 'load', 'load', 1, 0, '{"name":"load","after":["extract"],"shell":"echo 磁盘已满; exit 3"}', 0, 0, NULL, NULL, NULL, 0, 1798879856, 1, 1798879856, 1798879856113, 1798879856113, 1798879856113);
INSERT INTO public.jobs VALUES (10023, 'index', 'index', 1, 0, '{"name":"index","after":["extract"],"shell":"echo \"$TICKRING_PARENTS\"","deadline":"1s"}', 0, 0, NULL, NULL, 1000, 0, 1798879856, 1, 1798879856, 1798879856113, 1798879856113, 1798879856113);
INSERT INTO public.jobs VALUES (10024, 'report', 'report', 1, 0, '{"name":"report","after":["load","index"],"shell":"true"}', 0, 0, NULL, NULL, NULL, 0, 1798879856, 1, 1798879856, 1798879856113, 1798879856113, 1798879856113);
INSERT INTO public.jobs VALUES (10025, 'page', 'page', 1, 0, '{"name":"page","after_any":["load","index"],"wait_for":{"index":"failure","load":"failure"},"shell":"true"}', 0, 0, NULL, NULL, NULL, 0, 1798879856, 1, 1798879856, 1798879856113, 1798879856113, 1798879856113);
INSERT INTO public.jobs VALUES (10026, 'busy', 'busy', 1, 103, '{"name":"busy","group":"warehouse","handler":"hold"}', 0, 0, NULL, NULL, NULL, 0, 1798879856, 1, 1798879856, 1798879856113, 1798879856113, 1798879856113);
INSERT INTO public.jobs VALUES (10027, 'waiting', 'waiting', 1, 103, '{"name":"waiting","group":"warehouse","handler":"work"}', 0, 0, NULL, NULL, NULL, 0, 1798879856, 1, 1798879856, 1798879856113, 1798879856113, 1798879856113);
INSERT INTO public.jobs VALUES (10028, 'daily', 'daily', 1, 102, '{"name":"daily","cron":"0 9 * * *","group":"billing","handler":"hold","route":"first"}', 1, 1, NULL, NULL, NULL, 0, 1798879856, 1, 1798879856, 1798879856113, 1798879856113, 1798879856113);
INSERT INTO public.jobs VALUES (10029, 'last-to-fail', 'last-to-fail', 1, 102, '{"name":"last-to-fail","group":"billing","handler":"hold","route":"first"}', 0, 0, NULL, NULL, NULL, 0, 1798879856, 1, 1798879856, 1798879856113, 1798879856113, 1798879856113);
INSERT INTO public.jobs VALUES (10014, '脚本', '脚本', 2, 0, '{"name":"脚本","script":{"language":"shell","source":"echo 第二版"}}', 0, 0, NULL, NULL, NULL, 0, 1798879856, 1, 1798879856, 1798879856135, 1798879856113, 1798879856135);
INSERT INTO public.jobs VALUES (10020, 'retired', NULL, 2, 0, '{"name":"retired","shell":"echo 再见"}', 0, 0, NULL, NULL, NULL, 0, 1798879856, 2, 1798879858, 1798879856113, 1798879856113, 1798879858226);
INSERT INTO public.jobs VALUES (10030, 'batch-0', 'batch-0', 1, 102, '{"name":"batch-0","group":"billing","handler":"fail"}', 0, 0, NULL, NULL, NULL, 0, 1798879858, 1, 1798879858, 1798879858416, 1798879858416, 1798879858416);
INSERT INTO public.jobs VALUES (10031, 'batch-1', 'batch-1', 1, 102, '{"name":"batch-1","group":"billing","handler":"fail"}', 0, 0, NULL, NULL, NULL, 0, 1798879858, 1, 1798879858, 1798879858416, 1798879858416, 1798879858416);
INSERT INTO public.jobs VALUES (10032, 'batch-2', 'batch-2', 1, 102, '{"name":"batch-2","group":"billing","handler":"fail"}', 0, 0, NULL, NULL, NULL, 0, 1798879858, 1, 1798879858, 1798879858416, 1798879858416, 1798879858416);
INSERT INTO public.jobs VALUES (10033, 'batch-3', 'batch-3', 1, 102, '{"name":"batch-3","group":"billing","handler":"fail"}', 0, 0, NULL, NULL, NULL, 0, 1798879858, 1, 1798879858, 1798879858416, 1798879858416, 1798879858416);
INSERT INTO public.jobs VALUES (10034, 'batch-4', 'batch-4', 1, 102, '{"name":"batch-4","group":"billing","handler":"fail"}', 0, 0, NULL, NULL, NULL, 0, 1798879858, 1, 1798879858, 1798879858416, 1798879858416, 1798879858416);
INSERT INTO public.jobs VALUES (10035, 'batch-5', 'batch-5', 1, 102, '{"name":"batch-5","group":"billing","handler":"fail"}', 0, 0, NULL, NULL, NULL, 0, 1798879858, 1, 1798879858, 1798879858416, 1798879858416, 1798879858416);
INSERT INTO public.jobs VALUES (10036, 'batch-6', 'batch-6', 1, 102, '{"name":"batch-6","group":"billing","handler":"fail"}', 0, 0, NULL, NULL, NULL, 0, 1798879858, 1, 1798879858, 1798879858416, 1798879858416, 1798879858416);
INSERT INTO public.jobs VALUES (10037, 'batch-7', 'batch-7', 1, 102, '{"name":"batch-7","group":"billing","handler":"fail"}', 0, 0, NULL, NULL, NULL, 0, 1798879858, 1, 1798879858, 1798879858416, 1798879858416, 1798879858416);
INSERT INTO public.jobs VALUES (10011, 'missing-out', 'missing-out', 3, 0, '{"name":"missing-out","cron":"* * * * * ?","shell":"true","misfire_threshold":"1s","alert":[]}', 1, 1, NULL, NULL, NULL, 0, 1798879856, 3, 1798879864, 1798879856113, 1798879856113, 1798879864790);
INSERT INTO public.jobs VALUES (10038, 'batch-8', 'batch-8', 1, 102, '{"name":"batch-8","group":"billing","handler":"fail"}', 0, 0, NULL, NULL, NULL, 0, 1798879858, 1, 1798879858, 1798879858416, 1798879858416, 1798879858416);
INSERT INTO public.jobs VALUES (10039, 'batch-9', 'batch-9', 1, 102, '{"name":"batch-9","group":"billing","handler":"fail"}', 0, 0, NULL, NULL, NULL, 0, 1798879858, 1, 1798879858, 1798879858416, 1798879858416, 1798879858416);
INSERT INTO public.jobs VALUES (10040, 'echo-4ff15d6f', 'echo-4ff15d6f', 1, 0, '{"name":"echo-4ff15d6f","cron":"@reboot","shell":"echo 开机","overlap":"allow"}', 5, 0, NULL, NULL, NULL, 0, 1798879864, 1, 1798879864, 1798879864724, 1798879864724, 1798879864724);
INSERT INTO public.jobs VALUES (10041, 'deleted-last', NULL, 2, 104, '{"name":"deleted-last","group":"slow","handler":"work"}', 0, 0, NULL, NULL, NULL, 0, 1798879867, 2, 1798879867, 1798879867022, 1798879867022, 1798879867052);
INSERT INTO public.leases VALUES (0, 2, NULL, 0);
INSERT INTO public.leases VALUES (1, 2, NULL, 0);
INSERT INTO public.leases VALUES (2, 2, NULL, 0);
INSERT INTO public.leases VALUES (3, 2, NULL, 0);
INSERT INTO public.leases VALUES (4, 2, NULL, 0);
INSERT INTO public.leases VALUES (5, 2, NULL, 0);
INSERT INTO public.leases VALUES (6, 2, NULL, 0);
INSERT INTO public.leases VALUES (7, 2, NULL, 0);
INSERT INTO public.leases VALUES (8, 2, NULL, 0);
INSERT INTO public.leases VALUES (9, 2, NULL, 0);
INSERT INTO public.leases VALUES (10, 2, NULL, 0);
INSERT INTO public.leases VALUES (11, 2, NULL, 0);
INSERT INTO public.leases VALUES (12, 2, NULL, 0);
INSERT INTO public.leases VALUES (13, 2, NULL, 0);
INSERT INTO public.leases VALUES (14, 2, NULL, 0);
INSERT INTO public.leases VALUES (15, 2, NULL, 0);
INSERT INTO public.leases VALUES (16, 2, NULL, 0);
INSERT INTO public.leases VALUES (17, 2, NULL, 0);
INSERT INTO public.leases VALUES (18, 2, NULL, 0);
INSERT INTO public.leases VALUES (19, 2, NULL, 0);
INSERT INTO public.leases VALUES (20, 2, NULL, 0);
INSERT INTO public.leases VALUES (21, 2, NULL, 0);
INSERT INTO public.leases VALUES (22, 2, NULL, 0);
INSERT INTO public.leases VALUES (23, 2, NULL, 0);
INSERT INTO public.leases VALUES (24, 2, NULL, 0);
INSERT INTO public.leases VALUES (25, 2, NULL, 0);
INSERT INTO public.leases VALUES (26, 2, NULL, 0);
INSERT INTO public.leases VALUES (27, 2, NULL, 0);
INSERT INTO public.leases VALUES (28, 2, NULL, 0);
INSERT INTO public.leases VALUES (29, 2, NULL, 0);
INSERT INTO public.leases VALUES (30, 2, NULL, 0);
INSERT INTO public.leases VALUES (31, 2, NULL, 0);
INSERT INTO public.leases VALUES (32, 2, NULL, 0);
INSERT INTO public.leases VALUES (33, 2, NULL, 0);
INSERT INTO public.leases VALUES (34, 2, NULL, 0);
INSERT INTO public.leases VALUES (35, 2, NULL, 0);
INSERT INTO public.leases VALUES (36, 2, NULL, 0);
INSERT INTO public.leases VALUES (37, 2, NULL, 0);
INSERT INTO public.leases VALUES (38, 2, NULL, 0);
INSERT INTO public.leases VALUES (39, 2, NULL, 0);
INSERT INTO public.leases VALUES (40, 2, NULL, 0);
INSERT INTO public.leases VALUES (41, 2, NULL, 0);
INSERT INTO public.leases VALUES (42, 2, NULL, 0);
INSERT INTO public.leases VALUES (43, 2, NULL, 0);
INSERT INTO public.leases VALUES (44, 2, NULL, 0);
INSERT INTO public.leases VALUES (45, 2, NULL, 0);
INSERT INTO public.leases VALUES (46, 2, NULL, 0);
INSERT INTO public.leases VALUES (47, 2, NULL, 0);
INSERT INTO public.leases VALUES (48, 2, NULL, 0);
INSERT INTO public.leases VALUES (49, 2, NULL, 0);
INSERT INTO public.leases VALUES (50, 2, NULL, 0);
INSERT INTO public.leases VALUES (51, 2, NULL, 0);
INSERT INTO public.leases VALUES (52, 2, NULL, 0);
INSERT INTO public.leases VALUES (53, 2, NULL, 0);
INSERT INTO public.leases VALUES (54, 2, NULL, 0);
INSERT INTO public.leases VALUES (55, 2, NULL, 0);
INSERT INTO public.leases VALUES (56, 2, NULL, 0);
INSERT INTO public.leases VALUES (57, 2, NULL, 0);
INSERT INTO public.leases VALUES (58, 2, NULL, 0);
INSERT INTO public.leases VALUES (59, 2, NULL, 0);
INSERT INTO public.leases VALUES (60, 2, NULL, 0);
INSERT INTO public.leases VALUES (61, 2, NULL, 0);
INSERT INTO public.leases VALUES (62, 2, NULL, 0);
INSERT INTO public.leases VALUES (63, 2, NULL, 0);
INSERT INTO public.leases VALUES (64, 2, 'one', 1);
INSERT INTO public.leases VALUES (65, 2, 'one', 0);
INSERT INTO public.migrations VALUES (1);
INSERT INTO public.nodes VALUES (2, 'one', '7517128b-8623-4ed8-b566-b446d920b36f:65024:11028659', '', 0, 1798879869060, 0);
INSERT INTO public.notes VALUES (39, 0, 10041, 2, '');
INSERT INTO public.outputs VALUES (533180041, '你好，世界 ${secret:shop}
');
INSERT INTO public.outputs VALUES (533180042, '第二版
');
INSERT INTO public.outputs VALUES (533180043, 'ok');
INSERT INTO public.outputs VALUES (533180050, '1200 行
');
INSERT INTO public.outputs VALUES (533180051, '磁盘已满
');
INSERT INTO public.outputs VALUES (533180052, '{"extract":{"run":533180050,"state":"succeeded","result":"1200 行"}}
');
INSERT INTO public.outputs VALUES (533180055, '再见
');
INSERT INTO public.outputs VALUES (533180073, '开机
');
INSERT INTO public.runs VALUES (41, 7, 1798872655, 41, 0, NULL, 0, '', NULL, NULL, NULL, 3, 1, 1, '完成', 1798872655000, 1798872655000, 0, 1798872655, 0, 1, NULL, 0);
INSERT INTO public.runs VALUES (42, 9, 1798872755, 42, 0, NULL, 0, '', NULL, NULL, NULL, 4, 1, 1, '出错了', 1798872755000, 1798872755000, 0, 1798872755, 0, 1, NULL, 0);
INSERT INTO public.runs VALUES (533180041, 10013, 1798879856, 533180041, 1, NULL, 1, NULL, NULL, NULL, NULL, 3, 1, 1, NULL, 1798879856662, 1798879856669, 0, 1798879856, 0, 0, 'one', 0);
INSERT INTO public.runs VALUES (533180050, 10021, 1798879858, 533180050, 1, NULL, 1, NULL, NULL, NULL, NULL, 3, 1, 1, '1200 行', 1798879858145, 1798879858148, 0, 1798879858, 0, 0, 'one', 0);
INSERT INTO public.runs VALUES (533180042, 10014, 1798879856, 533180042, 1, NULL, 2, NULL, NULL, NULL, NULL, 3, 1, 1, NULL, 1798879856683, 1798879856690, 0, 1798879856, 0, 0, 'one', 0);
INSERT INTO public.runs VALUES (533180039, 10010, 1798879857, 0, 0, NULL, 1, NULL, NULL, NULL, NULL, 3, 1, 1, NULL, 1798879857001, 1798879857001, 0, 1798879857, 0, 102, 'http://first.invalid/', 0);
INSERT INTO public.runs VALUES (533180043, 10015, 1798879856, 533180043, 1, NULL, 1, NULL, NULL, NULL, NULL, 3, 1, 1, 'HTTP 200', 1798879856730, 1798879856732, 0, 1798879856, 0, 0, 'one', 0);
INSERT INTO public.runs VALUES (533180044, 10017, 1798879856, 533180044, 1, NULL, 1, NULL, NULL, NULL, NULL, 3, 1, 2, NULL, 1798879856749, 1798879856752, 1, 1798879856, 0, 102, 'http://second.invalid/', 0);
INSERT INTO public.runs VALUES (533180040, 10010, 1798879858, 0, 0, NULL, 1, NULL, NULL, NULL, NULL, 3, 1, 1, NULL, 1798879858001, 1798879858001, 0, 1798879858, 0, 102, 'http://first.invalid/', 0);
INSERT INTO public.runs VALUES (533180046, 10018, 1798879856, 533180046, 1, NULL, 1, NULL, NULL, NULL, NULL, 4, 2, 1, 'it broke', 1798879856774, 1798879858005, 1, 1798879858, 0, 102, 'http://second.invalid/', 0);
INSERT INTO public.runs VALUES (533180053, 10025, 1798879858, 533180051, 2, 533180050, 1, NULL, NULL, NULL, NULL, 3, 1, 1, NULL, 1798879858198, 1798879858199, 0, 1798879858, 0, 0, 'one', 0);
INSERT INTO public.runs VALUES (533180051, 10022, 1798879858, 533180050, 2, 533180050, 1, NULL, NULL, NULL, NULL, 4, 1, 1, 'exit code 3: 磁盘已满', 1798879858152, 1798879858153, 0, 1798879858, 0, 0, 'one', 0);
INSERT INTO public.runs VALUES (533180052, 10023, 1798879858, 533180050, 2, 533180050, 1, NULL, NULL, NULL, NULL, 3, 1, 1, '{"extract":{"run":533180050,"state":"succeeded","result":"1200 行"}}', 1798879858152, 1798879858153, 0, 1798879858, 0, 0, 'one', 0);
INSERT INTO public.runs VALUES (533180056, 10012, 1798879858, 533180056, 1, NULL, 1, '手动', NULL, NULL, NULL, 3, 1, 1, NULL, 1798879858242, 1798879858242, 0, 1798879858, 0, 102, 'http://second.invalid/', 0);
INSERT INTO public.runs VALUES (533180054, 10024, 1798879858, 533180050, 2, 533180050, 1, NULL, NULL, NULL, NULL, 6, 1, 1, 'blocked: run 533180051 of load failed', NULL, 1798879858153, 0, 1798879858, 0, NULL, NULL, 0);
INSERT INTO public.runs VALUES (533180058, 10012, 1602291713, 533180058, 4, NULL, 1, NULL, NULL, NULL, NULL, 3, 1, 1, NULL, 1798879858298, 1798879858298, 0, 1798879858, 0, 102, 'http://second.invalid/', 0);
INSERT INTO public.runs VALUES (533180055, 10020, 1798879858, 533180055, 1, NULL, 1, NULL, NULL, NULL, NULL, 3, 1, 1, NULL, 1798879858200, 1798879858201, 0, 1798879858, 0, 0, 'one', 0);
INSERT INTO public.runs VALUES (533180063, 10033, 1798879858, 533180063, 1, NULL, 1, NULL, NULL, NULL, NULL, 4, 1, 1, 'it broke', 1798879858464, 1798879858464, 0, 1798879858, 0, 102, 'http://first.invalid/', 0);
INSERT INTO public.runs VALUES (533180067, 10037, 1798879858, 533180067, 1, NULL, 1, NULL, NULL, NULL, NULL, 4, 1, 1, 'it broke', 1798879858535, 1798879858535, 0, 1798879858, 0, 102, 'http://first.invalid/', 0);
INSERT INTO public.runs VALUES (533180072, 10019, 1798879858, 533180072, 1, NULL, 1, NULL, NULL, NULL, NULL, 8, 1, 1, 'its executor went away before it reported a result', 1798879858565, 1798879864760, 0, 1798879858, 0, 0, 'one', 0);
INSERT INTO public.runs VALUES (533180057, 10012, 1602205313, 533180057, 4, NULL, 1, NULL, NULL, NULL, NULL, 3, 1, 1, NULL, 1798879858268, 1798879858268, 0, 1798879858, 0, 102, 'http://second.invalid/', 0);
INSERT INTO public.runs VALUES (533180059, 10026, 1798879858, 533180059, 1, NULL, 1, NULL, NULL, NULL, NULL, 5, 1, 1, 'cancelled by admin', 1798879858340, 1798879858397, 0, 1798879858, 1, 103, 'http://first.invalid/', 0);
INSERT INTO public.runs VALUES (533180060, 10030, 1798879858, 533180060, 1, NULL, 1, NULL, NULL, NULL, NULL, 4, 1, 1, 'it broke', 1798879858427, 1798879858429, 0, 1798879858, 0, 102, 'http://first.invalid/', 0);
INSERT INTO public.runs VALUES (533180064, 10034, 1798879858, 533180064, 1, NULL, 1, NULL, NULL, NULL, NULL, 4, 1, 1, 'it broke', 1798879858492, 1798879858492, 0, 1798879858, 0, 102, 'http://first.invalid/', 0);
INSERT INTO public.runs VALUES (533180068, 10038, 1798879858, 533180068, 1, NULL, 1, NULL, NULL, NULL, NULL, 4, 1, 1, 'it broke', 1798879858534, 1798879858535, 0, 1798879858, 0, 102, 'http://first.invalid/', 0);
INSERT INTO public.runs VALUES (533180061, 10031, 1798879858, 533180061, 1, NULL, 1, NULL, NULL, NULL, NULL, 4, 1, 1, 'it broke', 1798879858441, 1798879858441, 0, 1798879858, 0, 102, 'http://first.invalid/', 0);
INSERT INTO public.runs VALUES (533180065, 10035, 1798879858, 533180065, 1, NULL, 1, NULL, NULL, NULL, NULL, 4, 1, 1, 'it broke', 1798879858501, 1798879858501, 0, 1798879858, 0, 102, 'http://first.invalid/', 0);
INSERT INTO public.runs VALUES (533180066, 10036, 1798879858, 533180066, 1, NULL, 1, NULL, NULL, NULL, NULL, 4, 1, 1, 'it broke', 1798879858499, 1798879858503, 0, 1798879858, 0, 102, 'http://first.invalid/', 0);
INSERT INTO public.runs VALUES (533180079, 10011, 1798879864, 0, 0, NULL, 2, NULL, NULL, NULL, NULL, 3, 1, 1, NULL, 1798879864771, 1798879864781, 0, 1798879864, 0, 0, 'one', 0);
INSERT INTO public.runs VALUES (533180062, 10032, 1798879858, 533180062, 1, NULL, 1, NULL, NULL, NULL, NULL, 4, 1, 1, 'it broke', 1798879858462, 1798879858472, 0, 1798879858, 0, 102, 'http://first.invalid/', 0);
INSERT INTO public.runs VALUES (533180069, 10039, 1798879858, 533180069, 1, NULL, 1, NULL, NULL, NULL, NULL, 4, 1, 1, 'it broke', 1798879858546, 1798879858546, 0, 1798879858, 0, 102, 'http://first.invalid/', 0);
INSERT INTO public.runs VALUES (533180074, 10010, 1798879859, 0, 0, NULL, 1, NULL, 5, 1798879863, NULL, 7, 1, 1, 'it could not start within 1s of its due time, and the misfire policy is `skip`', NULL, 1798879864762, 0, 1798879859, 0, NULL, NULL, 0);
INSERT INTO public.runs VALUES (533180078, 10011, 1798879859, 0, 0, NULL, 2, NULL, 5, 1798879863, NULL, 7, 1, 1, 'it could not start within 1s of its due time, and the misfire policy is `skip`', NULL, 1798879864762, 0, 1798879859, 0, NULL, NULL, 0);
INSERT INTO public.runs VALUES (533180073, 10040, 1798879864, 533180073, 3, NULL, 1, NULL, NULL, NULL, NULL, 3, 1, 1, NULL, 1798879864763, 1798879864766, 0, 1798879864, 0, 0, 'one', 0);
INSERT INTO public.runs VALUES (533180076, 10010, 1798879865, 0, 0, NULL, 1, NULL, NULL, NULL, NULL, 3, 1, 1, NULL, 1798879865005, 1798879865005, 0, 1798879865, 0, 102, 'http://first.invalid/', 0);
INSERT INTO public.runs VALUES (533180075, 10010, 1798879864, 0, 0, NULL, 1, NULL, NULL, NULL, NULL, 3, 1, 1, NULL, 1798879864777, 1798879864777, 0, 1798879864, 0, 102, 'http://first.invalid/', 0);
INSERT INTO public.runs VALUES (533180077, 10010, 1798879866, 0, 0, NULL, 1, NULL, NULL, NULL, NULL, 3, 1, 1, NULL, 1798879866001, 1798879866001, 0, 1798879866, 0, 102, 'http://first.invalid/', 0);
INSERT INTO public.runs VALUES (533180083, 10010, 1798879868, 0, 0, NULL, 1, NULL, NULL, NULL, NULL, 0, 1, 1, NULL, NULL, NULL, 0, 1798879868, 0, NULL, NULL, 0);
INSERT INTO public.runs VALUES (533180084, 10026, 1798879866, 533180084, 1, NULL, 1, NULL, NULL, NULL, NULL, 2, 1, 1, NULL, 1798879866950, NULL, 0, 1798879866, 0, 103, 'http://first.invalid/', 0);
INSERT INTO public.runs VALUES (533180085, 10027, 1798879866, 533180085, 1, NULL, 1, NULL, NULL, NULL, NULL, 1, 1, 1, 'waiting for a slot under the `max_running` of the group ''warehouse''', NULL, NULL, 0, 1798879866, 0, 0, NULL, 0);
INSERT INTO public.runs VALUES (533180082, 10010, 1798879867, 0, 0, NULL, 1, NULL, NULL, NULL, NULL, 3, 1, 1, NULL, 1798879867000, 1798879867000, 0, 1798879867, 0, 102, 'http://first.invalid/', 0);
INSERT INTO public.runs VALUES (533180086, 10028, 1577840400, 533180086, 4, NULL, 1, NULL, NULL, NULL, NULL, 2, 1, 1, NULL, 1798879866997, NULL, 0, 1798879866, 0, 102, 'http://first.invalid/', 0);
INSERT INTO public.runs VALUES (533180087, 10010, 1798879869, 0, 0, NULL, 1, NULL, NULL, NULL, NULL, 0, 1, 1, NULL, NULL, NULL, 0, 1798879869, 0, NULL, NULL, 0);
INSERT INTO public.runs VALUES (533180089, 10041, 1798879867, 533180089, 1, NULL, 1, NULL, NULL, NULL, NULL, 0, 1, 1, NULL, NULL, NULL, 0, 1798879867, 0, 104, 'http://second.invalid/', 0);
INSERT INTO public.runs VALUES (533180088, 10029, 1798879867, 533180088, 1, NULL, 1, NULL, NULL, NULL, NULL, 4, 1, 1, '最后一刻', 1798879867011, 1798879867059, 0, 1798879867, 0, 102, 'http://first.invalid/', 0);
INSERT INTO public.script_versions VALUES (9, 1704153600000, 0, 'echo 旧');
INSERT INTO public.script_versions VALUES (10011, 1798879856113, 0, 'true');
INSERT INTO public.script_versions VALUES (10013, 1798879856113, 0, 'cat; echo "$WHO $KEY"');
INSERT INTO public.script_versions VALUES (10014, 1798879856113, 0, 'echo 第一版');
INSERT INTO public.script_versions VALUES (10019, 1798879856113, 0, 'echo 开始; exec sleep 60');
INSERT INTO public.script_versions VALUES (10020, 1798879856113, 0, 'echo 再见');
INSERT INTO public.script_versions VALUES (10021, 1798879856113, 0, 'echo 1200 行');
INSERT INTO public.script_versions VALUES (10022, 1798879856113, 0, 'echo 磁盘已满; exit 3');
INSERT INTO public.script_versions VALUES (10023, 1798879856113, 0, 'echo "$TICKRING_PARENTS"');
INSERT INTO public.script_versions VALUES (10024, 1798879856113, 0, 'true');
INSERT INTO public.script_versions VALUES (10025, 1798879856113, 0, 'true');
INSERT INTO public.script_versions VALUES (10014, 1798879856135, 0, 'echo 第二版');
INSERT INTO public.script_versions VALUES (10040, 1798879864724, 0, 'echo 开机');
INSERT INTO public.secret_grants VALUES (0, 'shop');
INSERT INTO public.secrets VALUES ('shop', 'env:SHOP_KEY');
INSERT INTO public.slots VALUES (533180084, 10026, 103, 2, 0, 0, 1798879866, 1798879866947982);
INSERT INTO public.slots VALUES (533180085, 10027, 103, 1, 0, 0, 1798879866, 1798879866977666);
INSERT INTO public.tickring_commits VALUES (2001744984746182718, 3, 1798879855499);
INSERT INTO public.tickring_commits VALUES (8541662387431958692, 10, 1798879866302);
INSERT INTO public.tickring_commits VALUES (5639808434672229535, 2, 1798879866734);
INSERT INTO public.tickring_commits VALUES (716184073770059518, 2, 1798879866976);
INSERT INTO public.tickring_commits VALUES (3741587329245501676, 1, 1798879857510);
INSERT INTO public.tickring_commits VALUES (1152563982254824184, 1, 1798879867023);
INSERT INTO public.tickring_commits VALUES (7825400443554765226, 3, 1798879867025);
INSERT INTO public.tickring_commits VALUES (7838597040091664912, 2, 1798879867055);
INSERT INTO public.tickring_commits VALUES (5223071557141382997, 43, 1798879867060);
INSERT INTO public.tickring_commits VALUES (6640939874226915139, 3, 1798879858252);
INSERT INTO public.tickring_commits VALUES (1871579602936347056, 13, 1798879858498);
INSERT INTO public.tickring_commits VALUES (2984309535183252817, 8, 1798879858506);
INSERT INTO public.tickring_commits VALUES (4585452111805790950, 10, 1798879858530);
INSERT INTO public.tickring_commits VALUES (1404237206049916189, 10, 1798879858558);
INSERT INTO public.tickring_commits VALUES (891490309941244275, 88, 1798879858585);
INSERT INTO public.tickring_commits VALUES (8492380520063307693, 4, 1798879864728);
INSERT INTO public.untallied_runs VALUES (533180072);
INSERT INTO public.user_roles VALUES (2, 1, 2);
INSERT INTO public.user_roles VALUES (3, 0, 0);
INSERT INTO public.user_roles VALUES (3, 102, 2);
INSERT INTO public.users VALUES (1, 'admin', 1, '$argon2id$v=19$m=65536,t=2,p=1$v8FynVPHtTcu+Qz0t9lRXA$ppjL2sQZsoT/reqgXnjdfgxW2jw8hH9/lb/lsylDjGw', 1, 0, 1798879855405);
INSERT INTO public.users VALUES (2, 'lilei', 1, 'MD5$argon2id$v=19$m=65536,t=2,p=1$PaUIezz2O5OusQrnWT1SPw$W7C71jOqQARIlAz5ZZkKlQWnsvF8VnssS4QSoYbGp10', 0, 1, 1798879855981);
INSERT INTO public.users VALUES (3, 'ann', 1, '$argon2id$v=19$m=65536,t=2,p=1$js6P8HoUXz4DGrNXG7sFIw$GHNCFZsC9d6NaewxQRPTTGE+3nwlqfEsRAMMXw9ZzAM', 0, 1, 1798879856486);
ALTER TABLE ONLY public.agreements
    ADD CONSTRAINT agreements_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.alert_digests
    ADD CONSTRAINT alert_digests_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.alert_outbox
    ADD CONSTRAINT alert_outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.alert_signals
    ADD CONSTRAINT alert_signals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.backfill_flows
    ADD CONSTRAINT backfill_flows_pkey PRIMARY KEY (root_id);
ALTER TABLE ONLY public.backfill_times
    ADD CONSTRAINT backfill_times_pkey PRIMARY KEY (backfill_id, first_index);
ALTER TABLE ONLY public.backfills
    ADD CONSTRAINT backfills_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.breakers
    ADD CONSTRAINT breakers_pkey PRIMARY KEY (job_id);
ALTER TABLE ONLY public.calendar_jobs
    ADD CONSTRAINT calendar_jobs_pkey PRIMARY KEY (job_id);
ALTER TABLE ONLY public.calendars
    ADD CONSTRAINT calendars_name_key UNIQUE (name);
ALTER TABLE ONLY public.calendars
    ADD CONSTRAINT calendars_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.channels
    ADD CONSTRAINT channels_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.counters
    ADD CONSTRAINT counters_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_digest_key UNIQUE (digest);
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.crontab_jobs
    ADD CONSTRAINT crontab_jobs_pkey PRIMARY KEY (origin, job_id);
ALTER TABLE ONLY public.cursors
    ADD CONSTRAINT cursors_pkey PRIMARY KEY (job_id);
ALTER TABLE ONLY public.daily_totals
    ADD CONSTRAINT daily_totals_pkey PRIMARY KEY (day_start, group_id, state);
ALTER TABLE ONLY public.deadlines_met
    ADD CONSTRAINT deadlines_met_pkey PRIMARY KEY (job_id);
ALTER TABLE ONLY public.dispatches
    ADD CONSTRAINT dispatches_id_key UNIQUE (id);
ALTER TABLE ONLY public.dispatches
    ADD CONSTRAINT dispatches_pkey PRIMARY KEY (run_id, attempt, shard);
ALTER TABLE ONLY public.executors
    ADD CONSTRAINT executors_pkey PRIMARY KEY (group_id, address);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (user_id, request_key);
ALTER TABLE ONLY public.imported_jobs
    ADD CONSTRAINT imported_jobs_pkey PRIMARY KEY (job_id);
ALTER TABLE ONLY public.imported_users
    ADD CONSTRAINT imported_users_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.imported_zones
    ADD CONSTRAINT imported_zones_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.incidents
    ADD CONSTRAINT incidents_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.job_edges
    ADD CONSTRAINT job_edges_pkey PRIMARY KEY (parent_id, child_id);
ALTER TABLE ONLY public.job_groups
    ADD CONSTRAINT job_groups_name_key UNIQUE (name);
ALTER TABLE ONLY public.job_groups
    ADD CONSTRAINT job_groups_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.job_minutes
    ADD CONSTRAINT job_minutes_pkey PRIMARY KEY (hour_number, job_id, minute_number);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_live_name_key UNIQUE (live_name);
ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (partition_id);
ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (epoch);
ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.outputs
    ADD CONSTRAINT outputs_pkey PRIMARY KEY (dispatch_id);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.script_versions
    ADD CONSTRAINT script_versions_pkey PRIMARY KEY (job_id, changed_at);
ALTER TABLE ONLY public.secret_grants
    ADD CONSTRAINT secret_grants_pkey PRIMARY KEY (group_id, name);
ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.slots
    ADD CONSTRAINT slots_pkey PRIMARY KEY (run_id);
ALTER TABLE ONLY public.tickring_commits
    ADD CONSTRAINT tickring_commits_pkey PRIMARY KEY (connection_id);
ALTER TABLE ONLY public.untallied_runs
    ADD CONSTRAINT untallied_runs_pkey PRIMARY KEY (run_id);
ALTER TABLE ONLY public.user_roles
    ADD CONSTRAINT user_roles_pkey PRIMARY KEY (user_id, group_id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_name_key UNIQUE (name);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
CREATE INDEX alert_outbox_by_channel ON public.alert_outbox USING btree (channel, id);
CREATE INDEX audit_log_by_subject ON public.audit_log USING btree (subject, id);
CREATE INDEX backfills_by_job ON public.backfills USING btree (job_id, id);
CREATE INDEX calendar_jobs_by_calendar ON public.calendar_jobs USING btree (calendar);
CREATE INDEX cursors_by_due ON public.cursors USING btree (next_due);
CREATE INDEX idempotency_keys_by_age ON public.idempotency_keys USING btree (created_at);
CREATE INDEX incidents_by_end ON public.incidents USING btree (closed_at, rule_kind);
CREATE INDEX incidents_by_notice ON public.incidents USING btree (notify_at);
CREATE INDEX incidents_by_topic ON public.incidents USING btree (job_id, topic, id);
CREATE INDEX job_edges_by_child ON public.job_edges USING btree (child_id);
CREATE INDEX jobs_by_group ON public.jobs USING btree (group_id, live_name);
CREATE INDEX jobs_by_pause ON public.jobs USING btree (paused, live_name);
CREATE INDEX jobs_by_schedule_kind ON public.jobs USING btree (schedule_kind);
CREATE INDEX jobs_with_deadline ON public.jobs USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE INDEX jobs_with_retention ON public.jobs USING btree (id) WHERE ((keep_for IS NOT NULL) OR (keep_runs IS NOT NULL));
CREATE UNIQUE INDEX runs_by_due ON public.runs USING btree (due_at, job_id, occurrence);
CREATE INDEX runs_not_scheduled ON public.runs USING btree (source, due_at, job_id, occurrence) WHERE (source <> 0);
CREATE INDEX runs_not_succeeded ON public.runs USING btree (state, due_at, job_id, occurrence) WHERE (state <> 3);
CREATE INDEX slots_in_turn ON public.slots USING btree (group_id, state, backfills, place, due_at, run_id);
