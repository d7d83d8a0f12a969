BEGIN TRANSACTION;
CREATE TABLE agreements (name TEXT PRIMARY KEY, agreed TEXT NOT NULL);
INSERT INTO "agreements" VALUES('zone','Asia/Shanghai');
CREATE TABLE alert_digests (digest TEXT PRIMARY KEY, sent_at INTEGER NOT NULL);
INSERT INTO "alert_digests" VALUES('16116728511392018359',1798879828566);
CREATE TABLE alert_outbox (
         id INTEGER PRIMARY KEY, channel TEXT NOT NULL, notice TEXT NOT NULL, created_at INTEGER NOT NULL,
         attempts INTEGER NOT NULL, next_try_at INTEGER NOT NULL, last_error TEXT);
INSERT INTO "alert_outbox" VALUES(1,'ops','{"id":"GlwdiONssvOgTD-wmCd9zynVQkFLWkhvEZfA0m8F19w","event":"alert","title":"flaky is held back by its circuit breaker","count":1,"link":"https://cron.example/#/alerts","subjects":["flaky"],"alerts":[{"id":6,"state":"open","rule":"breaker_open","subject":"flaky","title":"flaky is held back by its circuit breaker","job":"flaky","run":null,"due_at":null,"cause":"after 1 failures in a row, its runs are skipped until a trial succeeds","opened_at":"2027-01-02T08:50:28.545Z","resolved_at":null,"notified_at":"2027-01-02T08:50:28.566Z","link":"https://cron.example/#/alerts"}]}',1798879828566,2,1798879831807,'HTTP 503');
INSERT INTO "alert_outbox" VALUES(2,'ops','{"id":"yMKt4DOVX4BcCu0Cg5ndDUA4Ui_Irbq2Wy3PTjS1ftI","event":"alert","title":"index has not succeeded by its deadline","count":1,"link":"https://cron.example/#/alerts","subjects":["index"],"alerts":[{"id":1,"state":"open","rule":"deadline","subject":"index","title":"index has not succeeded by its deadline","job":"index","run":null,"due_at":null,"cause":"no run succeeded in the 1s after 2027-01-02T08:50:20Z","opened_at":"2027-01-02T08:50:21.753Z","resolved_at":null,"notified_at":"2027-01-02T08:50:28.566Z","link":"https://cron.example/#/alerts"}]}',1798879828566,0,0,NULL);
INSERT INTO "alert_outbox" VALUES(3,'ops','{"id":"Cz5xdKOxVV6MToT_Sxcqf2nZNJ-7zhz_i_ONOvYGLqc","event":"alert","title":"load failed","count":1,"link":"https://cron.example/#/alerts","subjects":["load"],"alerts":[{"id":3,"state":"open","rule":"failed","subject":"load","title":"load failed","job":"load","run":500318010,"due_at":"2027-01-02T08:50:22Z","cause":"exit code 3: 磁盘已满","opened_at":"2027-01-02T08:50:22.250Z","resolved_at":null,"notified_at":"2027-01-02T08:50:28.566Z","link":"https://cron.example/#/runs/500318010"}]}',1798879828566,0,0,NULL);
INSERT INTO "alert_outbox" VALUES(4,'ops','{"id":"raxb0QttLDhRY_XNTRmh9MwmHoZOJcEEjgRxp-rK5iY","event":"alert","title":"flaky failed, and 10 more","count":11,"link":"https://cron.example/#/alerts","subjects":["flaky","batch-0","batch-1","batch-2","batch-3","batch-4","batch-5","batch-6","batch-7","batch-8","batch-9"],"alerts":[{"id":2,"state":"open","rule":"failed","subject":"flaky","title":"flaky failed","job":"flaky","run":500318005,"due_at":"2027-01-02T08:50:20Z","cause":"it broke","opened_at":"2027-01-02T08:50:22.250Z","resolved_at":null,"notified_at":"2027-01-02T08:50:28.566Z","link":"https://cron.example/#/runs/500318005"},{"id":8,"state":"open","rule":"failed","subject":"batch-0","title":"batch-0 failed","job":"batch-0","run":500318019,"due_at":"2027-01-02T08:50:22Z","cause":"it broke","opened_at":"2027-01-02T08:50:28.545Z","resolved_at":null,"notified_at":"2027-01-02T08:50:28.566Z","link":"https://cron.example/#/runs/500318019"},{"id":9,"state":"open","rule":"failed","subject":"batch-1","title":"batch-1 failed","job":"batch-1","run":500318020,"due_at":"2027-01-02T08:50:22Z","cause":"it broke","opened_at":"2027-01-02T08:50:28.545Z","resolved_at":null,"notified_at":"2027-01-02T08:50:28.566Z","link":"https://cron.example/#/runs/500318020"},{"id":10,"state":"open","rule":"failed","subject":"batch-2","title":"batch-2 failed","job":"batch-2","run":500318021,"due_at":"2027-01-02T08:50:22Z","cause":"it broke","opened_at":"2027-01-02T08:50:28.545Z","resolved_at":null,"notified_at":"2027-01-02T08:50:28.566Z","link":"https://cron.example/#/runs/500318021"},{"id":11,"state":"open","rule":"failed","subject":"batch-3","title":"batch-3 failed","job":"batch-3","run":500318022,"due_at":"2027-01-02T08:50:22Z","cause":"it broke","opened_at":"2027-01-02T08:50:28.545Z","resolved_at":null,"notified_at":"2027-01-02T08:50:28.566Z","link":"https://cron.example/#/runs/500318022"},{"id":12,"state":"open","rule":"failed","subject":"batch-4","title":"batch-4 failed","job":"batch-4","run":500318023,"due_at":"2027-01-02T08:50:22Z","cause":"it broke","opened_at":"2027-01-02T08:50:28.545Z","resolved_at":null,"notified_at":"2027-01-02T08:50:28.566Z","link":"https://cron.example/#/runs/500318023"},{"id":13,"state":"open","rule":"failed","subject":"batch-5","title":"batch-5 failed","job":"batch-5","run":500318024,"due_at":"2027-01-02T08:50:22Z","cause":"it broke","opened_at":"2027-01-02T08:50:28.545Z","resolved_at":null,"notified_at":"2027-01-02T08:50:28.566Z","link":"https://cron.example/#/runs/500318024"},{"id":14,"state":"open","rule":"failed","subject":"batch-6","title":"batch-6 failed","job":"batch-6","run":500318025,"due_at":"2027-01-02T08:50:22Z","cause":"it broke","opened_at":"2027-01-02T08:50:28.545Z","resolved_at":null,"notified_at":"2027-01-02T08:50:28.566Z","link":"https://cron.example/#/runs/500318025"},{"id":15,"state":"open","rule":"failed","subject":"batch-7","title":"batch-7 failed","job":"batch-7","run":500318026,"due_at":"2027-01-02T08:50:22Z","cause":"it broke","opened_at":"2027-01-02T08:50:28.545Z","resolved_at":null,"notified_at":"2027-01-02T08:50:28.566Z","link":"https://cron.example/#/runs/500318026"},{"id":16,"state":"open","rule":"failed","subject":"batch-8","title":"batch-8 failed","job":"batch-8","run":500318027,"due_at":"2027-01-02T08:50:22Z","cause":"it broke","opened_at":"2027-01-02T08:50:28.545Z","resolved_at":null,"notified_at":"2027-01-02T08:50:28.566Z","link":"https://cron.example/#/runs/500318027"},{"id":17,"state":"open","rule":"failed","subject":"batch-9","title":"batch-9 failed","job":"batch-9","run":500318028,"due_at":"2027-01-02T08:50:22Z","cause":"it broke","opened_at":"2027-01-02T08:50:28.545Z","resolved_at":null,"notified_at":"2027-01-02T08:50:28.566Z","link":"https://cron.example/#/runs/500318028"}]}',1798879828566,0,0,NULL);
INSERT INTO "alert_outbox" VALUES(5,'ops','{"id":"Cz5FsCZNqffxEjzM7TpJSQagdfz3YGJ6zWaNdlmiaj8","event":"alert","title":"cut-short has a run whose outcome is unknown","count":1,"link":"https://cron.example/#/alerts","subjects":["cut-short"],"alerts":[{"id":7,"state":"open","rule":"unknown","subject":"cut-short","title":"cut-short has a run whose outcome is unknown","job":"cut-short","run":500318031,"due_at":"2027-01-02T08:50:22Z","cause":"its executor went away before it reported a result","opened_at":"2027-01-02T08:50:28.545Z","resolved_at":null,"notified_at":"2027-01-02T08:50:28.566Z","link":"https://cron.example/#/runs/500318031"}]}',1798879828566,0,0,NULL);
CREATE TABLE alert_signals (
         id INTEGER PRIMARY KEY, rule_kind INTEGER NOT NULL, job_id INTEGER NOT NULL, subject TEXT NOT NULL,
         cause TEXT NOT NULL, run_id INTEGER NOT NULL, due_at INTEGER, clears INTEGER NOT NULL);
INSERT INTO "alert_signals" VALUES(22,0,10029,'','最后一刻',500318046,1798879830,0);
CREATE TABLE audit_log (
         id INTEGER PRIMARY KEY, made_at INTEGER NOT NULL, user_name TEXT NOT NULL, via TEXT NOT NULL,
         action TEXT NOT NULL, subject TEXT NOT NULL, group_id INTEGER,
         before_json TEXT, after_json TEXT);
INSERT INTO "audit_log" VALUES(1,1798879819780,'(server)','start-up','user.password','admin',NULL,NULL,NULL);
INSERT INTO "audit_log" VALUES(2,1798879819780,'(server)','start-up','token.create','admin-token',NULL,NULL,NULL);
INSERT INTO "audit_log" VALUES(3,1798879820083,'admin','token 1 (admin-token)','job.import','旧任务',1,NULL,'{"name":"旧任务","description":"旧任务","owner":"ann","cron":"0 0 2 * * ?","zone":"Asia/Tokyo","group":"legacy","handler":"work","route":"first","overlap":"executor_queue","paused":true}');
INSERT INTO "audit_log" VALUES(4,1798879820083,'admin','token 1 (admin-token)','job.import','旧脚本',1,NULL,'{"name":"旧脚本","description":"旧脚本","owner":"ann","zone":"Asia/Tokyo","after_any":["旧任务"],"group":"legacy","script":{"language":"shell","source":"echo 旧"},"route":"first","overlap":"executor_queue","paused":true}');
INSERT INTO "audit_log" VALUES(5,1798879820084,'admin','token 1 (admin-token)','user.import','lilei',NULL,NULL,NULL);
INSERT INTO "audit_log" VALUES(6,1798879820084,'admin','token 1 (admin-token)','import.tables','xxl-job',NULL,NULL,'{"groups_created":1,"jobs_created":2,"jobs_verified":1,"links":1,"script_versions":1,"users_created":1}');
INSERT INTO "audit_log" VALUES(7,1798879820090,'admin','token 1 (admin-token)','import.history','xxl-job',NULL,NULL,'{"runs_imported":2}');
INSERT INTO "audit_log" VALUES(8,1798879820095,'admin','token 1 (admin-token)','secret.create','shop',NULL,NULL,'{"name":"shop","source":"env:SHOP_KEY","groups":["builtin"]}');
INSERT INTO "audit_log" VALUES(9,1798879820106,'admin','token 1 (admin-token)','group.create','billing',NULL,NULL,'{"name":"billing"}');
INSERT INTO "audit_log" VALUES(10,1798879820114,'admin','token 1 (admin-token)','group.token','billing',NULL,'{"own_token":false}','{"own_token":true}');
INSERT INTO "audit_log" VALUES(11,1798879820117,'admin','token 1 (admin-token)','group.create','warehouse',NULL,NULL,'{"name":"warehouse"}');
INSERT INTO "audit_log" VALUES(12,1798879820121,'admin','token 1 (admin-token)','group.token','warehouse',NULL,'{"own_token":false}','{"own_token":true}');
INSERT INTO "audit_log" VALUES(13,1798879820125,'admin','token 1 (admin-token)','group.create','slow',NULL,NULL,'{"name":"slow"}');
INSERT INTO "audit_log" VALUES(14,1798879820129,'admin','token 1 (admin-token)','group.token','slow',NULL,'{"own_token":false}','{"own_token":true}');
INSERT INTO "audit_log" VALUES(15,1798879820137,'admin','token 1 (admin-token)','channel.create','ops',NULL,NULL,'{"name":"ops","default":true,"webhook":"(hidden)","secret":"(hidden)"}');
INSERT INTO "audit_log" VALUES(16,1798879820137,'admin','token 1 (admin-token)','channel.create','值班群',NULL,NULL,'{"name":"值班群","dingtalk":"(hidden)"}');
INSERT INTO "audit_log" VALUES(17,1798879820137,'admin','token 1 (admin-token)','channel.create','mail',NULL,NULL,'{"name":"mail","email":{"to":["ops@example.com"],"from":"cron@example.com","smtp":"(hidden)"}}');
INSERT INTO "audit_log" VALUES(18,1798879820137,'admin','token 1 (admin-token)','calendar.create','工作日',NULL,NULL,'{"name":"工作日","description":"国庆调休","weekdays":["mon","tue","wed","thu","fri"],"exclude":["2020-10-01","2020-10-02","2020-10-03","2020-10-04","2020-10-05","2020-10-06","2020-10-07","2020-10-08"],"include":["2020-10-10"],"until":"2099-12-31"}');
INSERT INTO "audit_log" VALUES(19,1798879820137,'admin','token 1 (admin-token)','group.update','billing',NULL,'{"name":"billing"}','{"name":"billing","description":"账单服务","addresses":["http://first.invalid/","http://second.invalid/"]}');
INSERT INTO "audit_log" VALUES(20,1798879820137,'admin','token 1 (admin-token)','group.update','warehouse',NULL,'{"name":"warehouse"}','{"name":"warehouse","addresses":["http://first.invalid/"],"health_url":"http://site.invalid/up","max_running":1}');
INSERT INTO "audit_log" VALUES(21,1798879820137,'admin','token 1 (admin-token)','group.update','slow',NULL,'{"name":"slow"}','{"name":"slow","addresses":["http://second.invalid/"]}');
INSERT INTO "audit_log" VALUES(22,1798879820137,'admin','token 1 (admin-token)','group.create','orders',NULL,NULL,'{"name":"orders","discover":{"eureka":"http://site.invalid/eureka"},"service":true}');
INSERT INTO "audit_log" VALUES(23,1798879820137,'admin','token 1 (admin-token)','job.create','tick',102,NULL,'{"name":"tick","every":"1s","group":"billing","handler":"work","route":"first","misfire_threshold":"1s","alert":[]}');
INSERT INTO "audit_log" VALUES(24,1798879820137,'admin','token 1 (admin-token)','job.create','missing-out',0,NULL,'{"name":"missing-out","cron":"* * * * * ?","shell":"true","misfire_threshold":"1s","alert":[],"paused":true}');
INSERT INTO "audit_log" VALUES(25,1798879820137,'admin','token 1 (admin-token)','job.create','对账',102,NULL,'{"name":"对账","description":"每日对账：\"引号\"、''单引号''、反斜杠 \\ 和 🕰","owner":"王芳","cron":"0 0 9 * * ?","zone":"Asia/Shanghai","calendar":"工作日","on_day_off":"next","start":"2019-12-31T16:00:00Z","end":"2020-12-31T15:59:59Z","spread":"5m","group":"billing","handler":"work","param":"第一行\n第二行","route":"consistent_hash","overlap":"executor_skip","priority":5,"misfire":"catch_up","catch_up_limit":7,"delivery":"at_least_once","timeout":"1m30s","alert":["值班群","mail"],"keep_for":"36000d","keep_runs":50}');
INSERT INTO "audit_log" VALUES(26,1798879820137,'admin','token 1 (admin-token)','job.create','greet',0,NULL,'{"name":"greet","shell":"cat; echo \"$WHO $KEY\"","stdin":"你好，","env":{"KEY":"${secret:shop}","WHO":"世界"}}');
INSERT INTO "audit_log" VALUES(27,1798879820137,'admin','token 1 (admin-token)','job.create','脚本',0,NULL,'{"name":"脚本","script":{"language":"shell","source":"echo 第一版"}}');
INSERT INTO "audit_log" VALUES(28,1798879820137,'admin','token 1 (admin-token)','job.create','call',0,NULL,'{"name":"call","delay":"1h","http":{"url":"http://site.invalid/warm","method":"POST","headers":{"X-Key":"${secret:shop}"},"body":"预热"},"paused":true}');
INSERT INTO "audit_log" VALUES(29,1798879820137,'admin','token 1 (admin-token)','job.create','once',0,NULL,'{"name":"once","at":"2099-01-01T00:00:00Z","http":{"url":"lb://orders/close"}}');
INSERT INTO "audit_log" VALUES(30,1798879820137,'admin','token 1 (admin-token)','job.create','shards',102,NULL,'{"name":"shards","group":"billing","handler":"work","route":"broadcast"}');
INSERT INTO "audit_log" VALUES(31,1798879820137,'admin','token 1 (admin-token)','job.create','flaky',102,NULL,'{"name":"flaky","group":"billing","handler":"fail","retry":{"count":1,"delay":"1s","backoff":2,"jitter":1E-1},"breaker":{"failures":1,"pause":"36000d"}}');
INSERT INTO "audit_log" VALUES(32,1798879820137,'admin','token 1 (admin-token)','job.create','cut-short',0,NULL,'{"name":"cut-short","shell":"echo 开始; exec sleep 60"}');
INSERT INTO "audit_log" VALUES(33,1798879820137,'admin','token 1 (admin-token)','job.create','retired',0,NULL,'{"name":"retired","shell":"echo 再见"}');
INSERT INTO "audit_log" VALUES(34,1798879820137,'admin','token 1 (admin-token)','job.create','extract',0,NULL,'{"name":"extract","shell":"echo 1200 行"}');
INSERT INTO "audit_log" VALUES(35,1798879820137,'admin','token 1 (admin-token)','job.create','load',0,NULL,'{"name":"load","after":["extract"],"shell":"echo 磁盘已满; exit 3"}');
INSERT INTO "audit_log" VALUES(36,1798879820137,'admin','token 1 (admin-token)','job.create','index',0,NULL,'{"name":"index","after":["extract"],"shell":"echo \"$TICKRING_PARENTS\"","deadline":"1s"}');
INSERT INTO "audit_log" VALUES(37,1798879820137,'admin','token 1 (admin-token)','job.create','report',0,NULL,'{"name":"report","after":["load","index"],"shell":"true"}');
INSERT INTO "audit_log" VALUES(38,1798879820137,'admin','token 1 (admin-token)','job.create','page',0,NULL,'{"name":"page","after_any":["load","index"],"wait_for":{"index":"failure","load":"failure"},"shell":"true"}');
INSERT INTO "audit_log" VALUES(39,1798879820137,'admin','token 1 (admin-token)','job.create','busy',103,NULL,'{"name":"busy","group":"warehouse","handler":"hold"}');
INSERT INTO "audit_log" VALUES(40,1798879820137,'admin','token 1 (admin-token)','job.create','waiting',103,NULL,'{"name":"waiting","group":"warehouse","handler":"work"}');
INSERT INTO "audit_log" VALUES(41,1798879820137,'admin','token 1 (admin-token)','job.create','daily',102,NULL,'{"name":"daily","cron":"0 9 * * *","group":"billing","handler":"hold","route":"first","paused":true}');
INSERT INTO "audit_log" VALUES(42,1798879820137,'admin','token 1 (admin-token)','job.create','last-to-fail',102,NULL,'{"name":"last-to-fail","group":"billing","handler":"hold","route":"first"}');
INSERT INTO "audit_log" VALUES(43,1798879820144,'admin','token 1 (admin-token)','job.update','脚本',0,'{"name":"脚本","script":{"language":"shell","source":"echo 第一版"}}','{"name":"脚本","script":{"language":"shell","source":"echo 第二版"}}');
INSERT INTO "audit_log" VALUES(44,1798879820211,'admin','token 1 (admin-token)','user.create','ann',NULL,NULL,'{"name":"ann","admin":false,"run_code":true,"roles":{"billing":"editor","builtin":"viewer"},"has_password":true,"id":3,"revision":1,"created_at":"2027-01-02T08:50:20.211Z"}');
INSERT INTO "audit_log" VALUES(45,1798879820277,'ann','login from 127.0.0.1','user.login','ann',NULL,NULL,NULL);
INSERT INTO "audit_log" VALUES(46,1798879820281,'admin','token 1 (admin-token)','token.create','for a day',NULL,NULL,'{"id":3,"name":"for a day","user":"ann","created_at":"2027-01-02T08:50:20.281Z","expires_at":"2027-01-03T08:50:20.281Z"}');
INSERT INTO "audit_log" VALUES(47,1798879820285,'admin','token 1 (admin-token)','token.create','部署',NULL,NULL,'{"id":4,"name":"部署","user":"ann","created_at":"2027-01-02T08:50:20.285Z","expires_at":null}');
INSERT INTO "audit_log" VALUES(48,1798879820289,'admin','token 1 (admin-token)','job.run','greet',0,NULL,'{"run":500318000}');
INSERT INTO "audit_log" VALUES(49,1798879820321,'admin','token 1 (admin-token)','job.run','脚本',0,NULL,'{"run":500318001}');
INSERT INTO "audit_log" VALUES(50,1798879820353,'admin','token 1 (admin-token)','job.run','call',0,NULL,'{"run":500318002}');
INSERT INTO "audit_log" VALUES(51,1798879820390,'admin','token 1 (admin-token)','job.run','shards',102,NULL,'{"run":500318003}');
INSERT INTO "audit_log" VALUES(52,1798879820421,'admin','token 1 (admin-token)','job.run','flaky',102,NULL,'{"run":500318005}');
INSERT INTO "audit_log" VALUES(53,1798879822138,'admin','token 1 (admin-token)','job.run','extract',0,NULL,'{"run":500318009}');
INSERT INTO "audit_log" VALUES(54,1798879822157,'admin','token 1 (admin-token)','job.run','retired',0,NULL,'{"run":500318012}');
INSERT INTO "audit_log" VALUES(55,1798879822188,'admin','token 1 (admin-token)','job.delete','retired',0,'{"name":"retired","shell":"echo 再见"}',NULL);
INSERT INTO "audit_log" VALUES(56,1798879822201,'admin','token 1 (admin-token)','job.run','对账',102,NULL,'{"run":500318015,"param":"手动"}');
INSERT INTO "audit_log" VALUES(57,1798879822217,'admin','token 1 (admin-token)','job.backfill','对账',102,NULL,'{"backfill":1,"from":"2020-10-07T16:00:00Z","to":"2020-10-10T15:59:59Z","total":2}');
INSERT INTO "audit_log" VALUES(58,1798879822233,'admin','token 1 (admin-token)','job.run','busy',103,NULL,'{"run":500318018}');
INSERT INTO "audit_log" VALUES(59,1798879822287,'admin','token 1 (admin-token)','job.cancel','busy',103,'{"run":500318018,"state":"running"}',NULL);
INSERT INTO "audit_log" VALUES(60,1798879822301,'admin','token 1 (admin-token)','group.drain','billing',NULL,'{"address":"http://second.invalid/","drained":false}','{"address":"http://second.invalid/","drained":true}');
INSERT INTO "audit_log" VALUES(61,1798879822303,'admin','token 1 (admin-token)','job.create','batch-0',102,NULL,'{"name":"batch-0","group":"billing","handler":"fail"}');
INSERT INTO "audit_log" VALUES(62,1798879822303,'admin','token 1 (admin-token)','job.create','batch-1',102,NULL,'{"name":"batch-1","group":"billing","handler":"fail"}');
INSERT INTO "audit_log" VALUES(63,1798879822303,'admin','token 1 (admin-token)','job.create','batch-2',102,NULL,'{"name":"batch-2","group":"billing","handler":"fail"}');
INSERT INTO "audit_log" VALUES(64,1798879822303,'admin','token 1 (admin-token)','job.create','batch-3',102,NULL,'{"name":"batch-3","group":"billing","handler":"fail"}');
INSERT INTO "audit_log" VALUES(65,1798879822303,'admin','token 1 (admin-token)','job.create','batch-4',102,NULL,'{"name":"batch-4","group":"billing","handler":"fail"}');
INSERT INTO "audit_log" VALUES(66,1798879822303,'admin','token 1 (admin-token)','job.create','batch-5',102,NULL,'{"name":"batch-5","group":"billing","handler":"fail"}');
INSERT INTO "audit_log" VALUES(67,1798879822303,'admin','token 1 (admin-token)','job.create','batch-6',102,NULL,'{"name":"batch-6","group":"billing","handler":"fail"}');
INSERT INTO "audit_log" VALUES(68,1798879822303,'admin','token 1 (admin-token)','job.create','batch-7',102,NULL,'{"name":"batch-7","group":"billing","handler":"fail"}');
INSERT INTO "audit_log" VALUES(69,1798879822303,'admin','token 1 (admin-token)','job.create','batch-8',102,NULL,'{"name":"batch-8","group":"billing","handler":"fail"}');
INSERT INTO "audit_log" VALUES(70,1798879822303,'admin','token 1 (admin-token)','job.create','batch-9',102,NULL,'{"name":"batch-9","group":"billing","handler":"fail"}');
INSERT INTO "audit_log" VALUES(71,1798879822305,'admin','token 1 (admin-token)','job.run','batch-0',102,NULL,'{"run":500318019}');
INSERT INTO "audit_log" VALUES(72,1798879822310,'admin','token 1 (admin-token)','job.run','batch-1',102,NULL,'{"run":500318020}');
INSERT INTO "audit_log" VALUES(73,1798879822317,'admin','token 1 (admin-token)','job.run','batch-2',102,NULL,'{"run":500318021}');
INSERT INTO "audit_log" VALUES(74,1798879822322,'admin','token 1 (admin-token)','job.run','batch-3',102,NULL,'{"run":500318022}');
INSERT INTO "audit_log" VALUES(75,1798879822326,'admin','token 1 (admin-token)','job.run','batch-4',102,NULL,'{"run":500318023}');
INSERT INTO "audit_log" VALUES(76,1798879822328,'admin','token 1 (admin-token)','job.run','batch-5',102,NULL,'{"run":500318024}');
INSERT INTO "audit_log" VALUES(77,1798879822333,'admin','token 1 (admin-token)','job.run','batch-6',102,NULL,'{"run":500318025}');
INSERT INTO "audit_log" VALUES(78,1798879822336,'admin','token 1 (admin-token)','job.run','batch-7',102,NULL,'{"run":500318026}');
INSERT INTO "audit_log" VALUES(79,1798879822339,'admin','token 1 (admin-token)','job.run','batch-8',102,NULL,'{"run":500318027}');
INSERT INTO "audit_log" VALUES(80,1798879822342,'admin','token 1 (admin-token)','job.run','batch-9',102,NULL,'{"run":500318028}');
INSERT INTO "audit_log" VALUES(81,1798879822348,'admin','token 1 (admin-token)','job.resume','missing-out',0,'{"paused":true}','{"paused":false}');
INSERT INTO "audit_log" VALUES(82,1798879822365,'admin','token 1 (admin-token)','job.run','cut-short',0,NULL,'{"run":500318031}');
INSERT INTO "audit_log" VALUES(83,1798879828512,'(server)','--jobs','job.create','echo-4ff15d6f',0,NULL,'{"name":"echo-4ff15d6f","cron":"@reboot","shell":"echo 开机","overlap":"allow"}');
INSERT INTO "audit_log" VALUES(84,1798879828551,'admin','token 1 (admin-token)','job.pause','missing-out',0,'{"paused":false}','{"paused":true}');
INSERT INTO "audit_log" VALUES(85,1798879830749,'admin','token 1 (admin-token)','job.run','busy',103,NULL,'{"run":500318043}');
INSERT INTO "audit_log" VALUES(86,1798879830804,'admin','token 1 (admin-token)','job.run','waiting',103,NULL,'{"run":500318044}');
INSERT INTO "audit_log" VALUES(87,1798879830841,'admin','token 1 (admin-token)','job.backfill','daily',102,NULL,'{"backfill":2,"from":"2019-12-31T16:00:00Z","to":"2020-01-03T15:59:59Z","total":3}');
INSERT INTO "audit_log" VALUES(88,1798879830896,'admin','token 1 (admin-token)','job.run','last-to-fail',102,NULL,'{"run":500318046}');
INSERT INTO "audit_log" VALUES(89,1798879830962,'admin','token 1 (admin-token)','job.create','deleted-last',104,NULL,'{"name":"deleted-last","group":"slow","handler":"work"}');
INSERT INTO "audit_log" VALUES(90,1798879830969,'admin','token 1 (admin-token)','job.run','deleted-last',104,NULL,'{"run":500318047}');
INSERT INTO "audit_log" VALUES(91,1798879831029,'admin','token 1 (admin-token)','job.delete','deleted-last',104,'{"name":"deleted-last","group":"slow","handler":"work"}',NULL);
CREATE TABLE backfill_flows (
         root_id INTEGER PRIMARY KEY, backfill_id INTEGER NOT NULL, due_at INTEGER NOT NULL);
INSERT INTO "backfill_flows" VALUES(500318045,2,1577840400);
CREATE TABLE backfill_times (
         backfill_id INTEGER NOT NULL, first_index INTEGER NOT NULL, due_times TEXT NOT NULL,
         PRIMARY KEY (backfill_id, first_index));
INSERT INTO "backfill_times" VALUES(2,0,'1577840400,1577926800,1578013200');
CREATE TABLE backfills (
         id INTEGER PRIMARY KEY, job_id INTEGER NOT NULL, state INTEGER NOT NULL, from_at INTEGER NOT NULL,
         to_at INTEGER NOT NULL, concurrency INTEGER NOT NULL, total INTEGER NOT NULL, skipped INTEGER NOT NULL,
         started INTEGER NOT NULL, succeeded INTEGER NOT NULL, failed INTEGER NOT NULL, created_by TEXT NOT NULL,
         created_at INTEGER NOT NULL, ended_at INTEGER);
INSERT INTO "backfills" VALUES(1,10012,2,1602086400,1602345599,1,2,0,2,2,0,'admin',1798879822217,1798879822226);
INSERT INTO "backfills" VALUES(2,10028,1,1577808000,1578067199,1,3,0,1,0,0,'admin',1798879830841,NULL);
CREATE TABLE breakers (job_id INTEGER PRIMARY KEY, failures INTEGER NOT NULL, open_until INTEGER);
INSERT INTO "breakers" VALUES(10018,1,4909279822002);
CREATE TABLE calendar_jobs (job_id INTEGER PRIMARY KEY, calendar TEXT NOT NULL);
INSERT INTO "calendar_jobs" VALUES(10012,'工作日');
CREATE TABLE calendars (
         id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, revision INTEGER NOT NULL, spec TEXT NOT NULL,
         last_day_number INTEGER);
INSERT INTO "calendars" VALUES(1,'工作日',1,'{"name":"工作日","description":"国庆调休","weekdays":["mon","tue","wed","thu","fri"],"exclude":["2020-10-01","2020-10-02","2020-10-03","2020-10-04","2020-10-05","2020-10-06","2020-10-07","2020-10-08"],"include":["2020-10-10"],"until":"2099-12-31"}',47481);
CREATE TABLE channels (name TEXT PRIMARY KEY, spec TEXT NOT NULL);
INSERT INTO "channels" VALUES('ops','{"name":"ops","default":true,"webhook":"http://site.invalid/hook","secret":"${secret:shop}"}');
INSERT INTO "channels" VALUES('值班群','{"name":"值班群","dingtalk":"http://site.invalid/dingtalk"}');
INSERT INTO "channels" VALUES('mail','{"name":"mail","email":{"to":["ops@example.com"],"from":"cron@example.com","smtp":"smtp://site.invalid"}}');
CREATE TABLE counters (name TEXT PRIMARY KEY, next_value INTEGER NOT NULL);
INSERT INTO "counters" VALUES('runs',500318049);
INSERT INTO "counters" VALUES('alert_signals',23);
INSERT INTO "counters" VALUES('trace_salt',4361509736142518636);
INSERT INTO "counters" VALUES('users',4);
INSERT INTO "counters" VALUES('credentials',5);
INSERT INTO "counters" VALUES('audit_log',92);
INSERT INTO "counters" VALUES('epochs',3);
INSERT INTO "counters" VALUES('groups',106);
INSERT INTO "counters" VALUES('jobs',10042);
INSERT INTO "counters" VALUES('calendars',2);
INSERT INTO "counters" VALUES('notes',40);
INSERT INTO "counters" VALUES('incidents',18);
INSERT INTO "counters" VALUES('tallied',500318039);
INSERT INTO "counters" VALUES('backfills',3);
INSERT INTO "counters" VALUES('alert_outbox',6);
CREATE TABLE credentials (
         id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, user_id INTEGER NOT NULL, kind INTEGER NOT NULL,
         name TEXT NOT NULL, created_at INTEGER NOT NULL, expires_at INTEGER);
INSERT INTO "credentials" VALUES(1,'eeb31320b260f26e99cb65f7699dd340cc7f03e4d7d6d68b242cb6181c6e9a20',1,2,'admin-token',1798879819780,NULL);
INSERT INTO "credentials" VALUES(2,'e0c272f8640d402f2cd2d4ca9b8679c83392a589de5df9849f9ae05da1bd798f',3,1,'login from 127.0.0.1',1798879820277,1798923020277);
INSERT INTO "credentials" VALUES(3,'456ed6c4f7082c47807e35fe99e2e86b22740169f3b9b176cbe6eedd5a57e2f5',3,0,'for a day',1798879820281,1798966220281);
INSERT INTO "credentials" VALUES(4,'b3b0093bfa0e03c7c3cc1b04521f031cdec96a232b99f55c145f4716220cf14e',3,0,'部署',1798879820285,NULL);
CREATE TABLE crontab_jobs (
         origin TEXT NOT NULL, job_id INTEGER NOT NULL, PRIMARY KEY (origin, job_id)) WITHOUT ROWID;
INSERT INTO "crontab_jobs" VALUES(':/home/tickring/crontab',10040);
CREATE TABLE cursors (
         job_id INTEGER PRIMARY KEY, partition_id INTEGER NOT NULL, home_partition INTEGER NOT NULL,
         revision INTEGER NOT NULL, next_due INTEGER);
INSERT INTO "cursors" VALUES(7,7,7,1,NULL);
INSERT INTO "cursors" VALUES(9,9,9,1,NULL);
INSERT INTO "cursors" VALUES(10010,26,26,1,1798879834);
INSERT INTO "cursors" VALUES(10011,27,27,3,NULL);
INSERT INTO "cursors" VALUES(10012,28,28,1,NULL);
INSERT INTO "cursors" VALUES(10013,29,29,1,NULL);
INSERT INTO "cursors" VALUES(10014,30,30,2,NULL);
INSERT INTO "cursors" VALUES(10015,31,31,1,NULL);
INSERT INTO "cursors" VALUES(10016,32,32,1,4070908800);
INSERT INTO "cursors" VALUES(10017,33,33,1,NULL);
INSERT INTO "cursors" VALUES(10018,34,34,1,NULL);
INSERT INTO "cursors" VALUES(10019,35,35,1,NULL);
INSERT INTO "cursors" VALUES(10020,36,36,2,NULL);
INSERT INTO "cursors" VALUES(10021,37,37,1,NULL);
INSERT INTO "cursors" VALUES(10022,38,38,1,NULL);
INSERT INTO "cursors" VALUES(10023,39,39,1,NULL);
INSERT INTO "cursors" VALUES(10024,40,40,1,NULL);
INSERT INTO "cursors" VALUES(10025,41,41,1,NULL);
INSERT INTO "cursors" VALUES(10026,42,42,1,NULL);
INSERT INTO "cursors" VALUES(10027,43,43,1,NULL);
INSERT INTO "cursors" VALUES(10028,44,44,1,NULL);
INSERT INTO "cursors" VALUES(10029,45,45,1,NULL);
INSERT INTO "cursors" VALUES(10030,46,46,1,NULL);
INSERT INTO "cursors" VALUES(10031,47,47,1,NULL);
INSERT INTO "cursors" VALUES(10032,48,48,1,NULL);
INSERT INTO "cursors" VALUES(10033,49,49,1,NULL);
INSERT INTO "cursors" VALUES(10034,50,50,1,NULL);
INSERT INTO "cursors" VALUES(10035,51,51,1,NULL);
INSERT INTO "cursors" VALUES(10036,52,52,1,NULL);
INSERT INTO "cursors" VALUES(10037,53,53,1,NULL);
INSERT INTO "cursors" VALUES(10038,54,54,1,NULL);
INSERT INTO "cursors" VALUES(10039,55,55,1,NULL);
INSERT INTO "cursors" VALUES(10040,56,56,1,NULL);
INSERT INTO "cursors" VALUES(10041,57,57,2,NULL);
CREATE TABLE daily_totals (
         day_start INTEGER NOT NULL, group_id INTEGER NOT NULL, state INTEGER NOT NULL, total INTEGER NOT NULL,
         PRIMARY KEY (day_start, group_id, state)) WITHOUT ROWID;
INSERT INTO "daily_totals" VALUES(1602201600,102,3,1);
INSERT INTO "daily_totals" VALUES(1602288000,102,3,1);
INSERT INTO "daily_totals" VALUES(1798848000,0,3,9);
INSERT INTO "daily_totals" VALUES(1798848000,0,4,1);
INSERT INTO "daily_totals" VALUES(1798848000,0,6,1);
INSERT INTO "daily_totals" VALUES(1798848000,0,7,5);
INSERT INTO "daily_totals" VALUES(1798848000,1,3,1);
INSERT INTO "daily_totals" VALUES(1798848000,1,4,1);
INSERT INTO "daily_totals" VALUES(1798848000,102,3,7);
INSERT INTO "daily_totals" VALUES(1798848000,102,4,11);
INSERT INTO "daily_totals" VALUES(1798848000,102,7,5);
INSERT INTO "daily_totals" VALUES(1798848000,103,5,1);
CREATE TABLE deadlines_met (job_id INTEGER PRIMARY KEY, met_at INTEGER NOT NULL);
INSERT INTO "deadlines_met" VALUES(10023,1798879823);
CREATE TABLE dispatches (
         run_id INTEGER NOT NULL, attempt INTEGER NOT NULL, shard INTEGER NOT NULL, id INTEGER UNIQUE,
         start_at INTEGER NOT NULL, state INTEGER NOT NULL, stop_cause INTEGER NOT NULL, group_id INTEGER,
         address TEXT, may_arrive INTEGER NOT NULL, started_at INTEGER, ended_at INTEGER, reason TEXT,
         PRIMARY KEY (run_id, attempt, shard));
INSERT INTO "dispatches" VALUES(500318003,1,0,500318003,1798879820,3,0,102,'http://first.invalid/',0,1798879820402,1798879820402,NULL);
INSERT INTO "dispatches" VALUES(500318003,1,1,500318004,1798879820,3,0,102,'http://second.invalid/',0,1798879820409,1798879820409,NULL);
INSERT INTO "dispatches" VALUES(500318005,1,0,500318005,1798879820,4,0,102,'http://first.invalid/',0,1798879820433,1798879820433,'it broke');
INSERT INTO "dispatches" VALUES(500318005,2,0,500318007,1798879822,4,0,102,'http://second.invalid/',0,1798879822002,1798879822002,'it broke');
CREATE TABLE executors (
         group_id INTEGER NOT NULL, address TEXT NOT NULL, trigger_path INTEGER NOT NULL DEFAULT 0,
         seen_at INTEGER, left_at INTEGER, drained INTEGER NOT NULL DEFAULT 0,
         PRIMARY KEY (group_id, address)) WITHOUT ROWID;
INSERT INTO "executors" VALUES(102,'http://second.invalid/',1,1798879822296,NULL,1);
CREATE TABLE idempotency_keys (
         user_id INTEGER NOT NULL, request_key TEXT NOT NULL, run_id INTEGER NOT NULL, created_at INTEGER NOT NULL,
         PRIMARY KEY (user_id, request_key));
INSERT INTO "idempotency_keys" VALUES(1,'1',500318015,1798879822201);
CREATE TABLE imported_jobs (
         job_id INTEGER PRIMARY KEY, was_running INTEGER NOT NULL, next_due INTEGER, fired_until INTEGER);
INSERT INTO "imported_jobs" VALUES(7,1,1798883419,NULL);
INSERT INTO "imported_jobs" VALUES(9,0,NULL,NULL);
CREATE TABLE imported_users (user_id INTEGER PRIMARY KEY, revision INTEGER NOT NULL);
INSERT INTO "imported_users" VALUES(2,1);
CREATE TABLE imported_zones (id INTEGER PRIMARY KEY, cron_zone TEXT NOT NULL, database_zone TEXT NOT NULL);
INSERT INTO "imported_zones" VALUES(0,'Asia/Tokyo','Asia/Shanghai');
CREATE TABLE incidents (
         id INTEGER PRIMARY KEY, topic TEXT NOT NULL, rule_kind INTEGER NOT NULL, job_id INTEGER NOT NULL,
         subject TEXT NOT NULL, cause TEXT NOT NULL, run_id INTEGER NOT NULL, due_at INTEGER,
         opened_at INTEGER NOT NULL, cleared_at INTEGER, closed_at INTEGER, notified_at INTEGER, notify_at INTEGER,
         flapping INTEGER NOT NULL);
INSERT INTO "incidents" VALUES(1,'deadline:',8,10023,'','no run succeeded in the 1s after 2027-01-02T08:50:20Z',0,NULL,1798879821753,NULL,NULL,1798879828566,1798883428566,0);
INSERT INTO "incidents" VALUES(2,'failed:',0,10018,'','it broke',500318005,1798879820,1798879822250,NULL,NULL,1798879828566,1798883428566,0);
INSERT INTO "incidents" VALUES(3,'failed:',0,10022,'','exit code 3: 磁盘已满',500318010,1798879822,1798879822250,NULL,NULL,1798879828566,1798883428566,0);
INSERT INTO "incidents" VALUES(4,'missed:',4,10010,'','it could not start within 1s of its due time, and the misfire policy is `skip`',500318033,1798879823,1798879828545,1798879828622,1798879830750,1798879830750,NULL,0);
INSERT INTO "incidents" VALUES(5,'missed:',4,10011,'','it could not start within 1s of its due time, and the misfire policy is `skip`',500318037,1798879823,1798879828545,1798879828622,1798879830750,1798879830750,NULL,0);
INSERT INTO "incidents" VALUES(6,'breaker_open:',7,10018,'','after 1 failures in a row, its runs are skipped until a trial succeeds',0,NULL,1798879828545,NULL,NULL,1798879828566,1798883428566,0);
INSERT INTO "incidents" VALUES(7,'failed:',2,10019,'','its executor went away before it reported a result',500318031,1798879822,1798879828545,NULL,NULL,1798879828566,1798883428566,0);
INSERT INTO "incidents" VALUES(8,'failed:',0,10030,'','it broke',500318019,1798879822,1798879828545,NULL,NULL,1798879828566,1798883428566,0);
INSERT INTO "incidents" VALUES(9,'failed:',0,10031,'','it broke',500318020,1798879822,1798879828545,NULL,NULL,1798879828566,1798883428566,0);
INSERT INTO "incidents" VALUES(10,'failed:',0,10032,'','it broke',500318021,1798879822,1798879828545,NULL,NULL,1798879828566,1798883428566,0);
INSERT INTO "incidents" VALUES(11,'failed:',0,10033,'','it broke',500318022,1798879822,1798879828545,NULL,NULL,1798879828566,1798883428566,0);
INSERT INTO "incidents" VALUES(12,'failed:',0,10034,'','it broke',500318023,1798879822,1798879828545,NULL,NULL,1798879828566,1798883428566,0);
INSERT INTO "incidents" VALUES(13,'failed:',0,10035,'','it broke',500318024,1798879822,1798879828545,NULL,NULL,1798879828566,1798883428566,0);
INSERT INTO "incidents" VALUES(14,'failed:',0,10036,'','it broke',500318025,1798879822,1798879828545,NULL,NULL,1798879828566,1798883428566,0);
INSERT INTO "incidents" VALUES(15,'failed:',0,10037,'','it broke',500318026,1798879822,1798879828545,NULL,NULL,1798879828566,1798883428566,0);
INSERT INTO "incidents" VALUES(16,'failed:',0,10038,'','it broke',500318027,1798879822,1798879828545,NULL,NULL,1798879828566,1798883428566,0);
INSERT INTO "incidents" VALUES(17,'failed:',0,10039,'','it broke',500318028,1798879822,1798879828545,NULL,NULL,1798879828566,1798883428566,0);
CREATE TABLE job_edges (
         parent_id INTEGER NOT NULL, child_id INTEGER NOT NULL, joins INTEGER NOT NULL, awaits INTEGER NOT NULL,
         PRIMARY KEY (parent_id, child_id)) WITHOUT ROWID;
INSERT INTO "job_edges" VALUES(7,9,0,0);
INSERT INTO "job_edges" VALUES(10021,10022,1,0);
INSERT INTO "job_edges" VALUES(10021,10023,1,0);
INSERT INTO "job_edges" VALUES(10022,10024,1,0);
INSERT INTO "job_edges" VALUES(10022,10025,0,1);
INSERT INTO "job_edges" VALUES(10023,10024,1,0);
INSERT INTO "job_edges" VALUES(10023,10025,0,1);
CREATE TABLE job_groups (
         id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, revision INTEGER NOT NULL, spec TEXT NOT NULL,
         token TEXT, previous_token TEXT, previous_token_until INTEGER,
         max_running INTEGER NOT NULL DEFAULT 0);
INSERT INTO "job_groups" VALUES(0,'builtin',1,'{"name":"builtin"}',NULL,NULL,NULL,0);
INSERT INTO "job_groups" VALUES(1,'legacy',2,'{"name":"legacy","description":"执行器"}','the-old-token',NULL,NULL,0);
INSERT INTO "job_groups" VALUES(102,'billing',3,'{"name":"billing","description":"账单服务","addresses":["http://first.invalid/","http://second.invalid/"]}','the-token-of-billing',NULL,NULL,0);
INSERT INTO "job_groups" VALUES(103,'warehouse',3,'{"name":"warehouse","addresses":["http://first.invalid/"],"health_url":"http://site.invalid/up","max_running":1}','the-token-of-billing',NULL,NULL,1);
INSERT INTO "job_groups" VALUES(104,'slow',3,'{"name":"slow","addresses":["http://second.invalid/"]}','the-token-of-billing',NULL,NULL,0);
INSERT INTO "job_groups" VALUES(105,'orders',1,'{"name":"orders","discover":{"eureka":"http://site.invalid/eureka"},"service":true}',NULL,NULL,NULL,0);
CREATE TABLE job_minutes (
         hour_number INTEGER NOT NULL, job_id INTEGER NOT NULL, minute_number INTEGER NOT NULL,
         PRIMARY KEY (hour_number, job_id, minute_number)) WITHOUT ROWID;
INSERT INTO "job_minutes" VALUES(438289,10028,26297340);
INSERT INTO "job_minutes" VALUES(445057,10012,26703421);
INSERT INTO "job_minutes" VALUES(445081,10012,26704861);
INSERT INTO "job_minutes" VALUES(499686,7,29981210);
INSERT INTO "job_minutes" VALUES(499686,9,29981211);
INSERT INTO "job_minutes" VALUES(499688,10010,29981330);
INSERT INTO "job_minutes" VALUES(499688,10011,29981330);
INSERT INTO "job_minutes" VALUES(499688,10012,29981330);
INSERT INTO "job_minutes" VALUES(499688,10013,29981330);
INSERT INTO "job_minutes" VALUES(499688,10014,29981330);
INSERT INTO "job_minutes" VALUES(499688,10015,29981330);
INSERT INTO "job_minutes" VALUES(499688,10017,29981330);
INSERT INTO "job_minutes" VALUES(499688,10018,29981330);
INSERT INTO "job_minutes" VALUES(499688,10019,29981330);
INSERT INTO "job_minutes" VALUES(499688,10020,29981330);
INSERT INTO "job_minutes" VALUES(499688,10021,29981330);
INSERT INTO "job_minutes" VALUES(499688,10022,29981330);
INSERT INTO "job_minutes" VALUES(499688,10023,29981330);
INSERT INTO "job_minutes" VALUES(499688,10024,29981330);
INSERT INTO "job_minutes" VALUES(499688,10025,29981330);
INSERT INTO "job_minutes" VALUES(499688,10026,29981330);
INSERT INTO "job_minutes" VALUES(499688,10027,29981330);
INSERT INTO "job_minutes" VALUES(499688,10029,29981330);
INSERT INTO "job_minutes" VALUES(499688,10030,29981330);
INSERT INTO "job_minutes" VALUES(499688,10031,29981330);
INSERT INTO "job_minutes" VALUES(499688,10032,29981330);
INSERT INTO "job_minutes" VALUES(499688,10033,29981330);
INSERT INTO "job_minutes" VALUES(499688,10034,29981330);
INSERT INTO "job_minutes" VALUES(499688,10035,29981330);
INSERT INTO "job_minutes" VALUES(499688,10036,29981330);
INSERT INTO "job_minutes" VALUES(499688,10037,29981330);
INSERT INTO "job_minutes" VALUES(499688,10038,29981330);
INSERT INTO "job_minutes" VALUES(499688,10039,29981330);
INSERT INTO "job_minutes" VALUES(499688,10040,29981330);
INSERT INTO "job_minutes" VALUES(499688,10041,29981330);
CREATE TABLE jobs (
         id INTEGER PRIMARY KEY, name TEXT NOT NULL, live_name TEXT UNIQUE, revision INTEGER NOT NULL,
         group_id INTEGER NOT NULL, spec TEXT NOT NULL, schedule_kind INTEGER NOT NULL, paused INTEGER NOT NULL,
         keep_for INTEGER, keep_runs INTEGER, deadline INTEGER, held INTEGER NOT NULL DEFAULT 0,
         anchor INTEGER NOT NULL, schedule_revision INTEGER NOT NULL, schedule_from INTEGER NOT NULL,
         script_changed_at INTEGER NOT NULL, created_at INTEGER NOT NULL, updated_at INTEGER NOT NULL);
INSERT INTO "jobs" VALUES(7,'旧任务','旧任务',1,1,'{"name":"旧任务","description":"旧任务","owner":"ann","cron":"0 0 2 * * ?","zone":"Asia/Tokyo","group":"legacy","handler":"work","route":"first","overlap":"executor_queue"}',1,1,NULL,NULL,NULL,1,0,1,1798879820,1704153600000,1798879820083,1798879820083);
INSERT INTO "jobs" VALUES(9,'旧脚本','旧脚本',1,1,'{"name":"旧脚本","description":"旧脚本","owner":"ann","zone":"Asia/Tokyo","after_any":["旧任务"],"group":"legacy","script":{"language":"shell","source":"echo 旧"},"route":"first","overlap":"executor_queue"}',0,1,NULL,NULL,NULL,1,0,1,1798879820,1704153600000,1798879820083,1798879820083);
INSERT INTO "jobs" VALUES(10010,'tick','tick',1,102,'{"name":"tick","every":"1s","group":"billing","handler":"work","route":"first","misfire_threshold":"1s","alert":[]}',2,0,NULL,NULL,NULL,0,1798879820,1,1798879820,1798879820132,1798879820132,1798879820132);
INSERT INTO "jobs" VALUES(10011,'missing-out','missing-out',3,0,'{"name":"missing-out","cron":"* * * * * ?","shell":"true","misfire_threshold":"1s","alert":[]}',1,1,NULL,NULL,NULL,0,1798879820,3,1798879828,1798879820132,1798879820132,1798879828550);
INSERT INTO "jobs" VALUES(10012,'对账','对账',1,102,'{"name":"对账","description":"每日对账：\"引号\"、''单引号''、反斜杠 \\ 和 🕰","owner":"王芳","cron":"0 0 9 * * ?","zone":"Asia/Shanghai","calendar":"工作日","on_day_off":"next","start":"2019-12-31T16:00:00Z","end":"2020-12-31T15:59:59Z","spread":"5m","group":"billing","handler":"work","param":"第一行\n第二行","route":"consistent_hash","overlap":"executor_skip","priority":5,"misfire":"catch_up","catch_up_limit":7,"delivery":"at_least_once","timeout":"1m30s","alert":["值班群","mail"],"keep_for":"36000d","keep_runs":50}',1,0,3110400000000,50,NULL,0,1798879820,1,1798879820,1798879820132,1798879820132,1798879820132);
INSERT INTO "jobs" VALUES(10013,'greet','greet',1,0,'{"name":"greet","shell":"cat; echo \"$WHO $KEY\"","stdin":"你好，","env":{"KEY":"${secret:shop}","WHO":"世界"}}',0,0,NULL,NULL,NULL,0,1798879820,1,1798879820,1798879820132,1798879820132,1798879820132);
INSERT INTO "jobs" VALUES(10014,'脚本','脚本',2,0,'{"name":"脚本","script":{"language":"shell","source":"echo 第二版"}}',0,0,NULL,NULL,NULL,0,1798879820,1,1798879820,1798879820144,1798879820132,1798879820144);
INSERT INTO "jobs" VALUES(10015,'call','call',1,0,'{"name":"call","delay":"1h","http":{"url":"http://site.invalid/warm","method":"POST","headers":{"X-Key":"${secret:shop}"},"body":"预热"}}',3,1,NULL,NULL,NULL,0,1798879820,1,1798879820,1798879820132,1798879820132,1798879820132);
INSERT INTO "jobs" VALUES(10016,'once','once',1,0,'{"name":"once","at":"2099-01-01T00:00:00Z","http":{"url":"lb://orders/close"}}',4,0,NULL,NULL,NULL,0,1798879820,1,1798879820,1798879820132,1798879820132,1798879820132);
INSERT INTO "jobs" VALUES(10017,'shards','shards',1,102,'{"name":"shards","group":"billing","handler":"work","route":"broadcast"}',0,0,NULL,NULL,NULL,0,1798879820,1,1798879820,1798879820132,1798879820132,1798879820132);
INSERT INTO "jobs" VALUES(10018,'flaky','flaky',1,102,'{"name":"flaky","group":"billing","handler":"fail","retry":{"count":1,"delay":"1s","backoff":2,"jitter":1E-1},"breaker":{"failures":1,"pause":"36000d"}}',0,0,NULL,NULL,NULL,0,1798879820,1,1798879820,1798879820132,1798879820132,1798879820132);
INSERT INTO "jobs" VALUES(10019,'cut-short','cut-short',1,0,'{"name":"cut-short","shell":"echo 开始; exec sleep 60"}',0,0,NULL,NULL,NULL,0,1798879820,1,1798879820,1798879820132,1798879820132,1798879820132);
INSERT INTO "jobs" VALUES(10020,'retired',NULL,2,0,'{"name":"retired","shell":"echo 再见"}',0,0,NULL,NULL,NULL,0,1798879820,2,1798879822,1798879820132,1798879820132,1798879822188);
INSERT INTO "jobs" VALUES(10021,'extract','extract',1,0,'{"name":"extract","shell":"echo 1200 行"}',0,0,NULL,NULL,NULL,0,1798879820,1,1798879820,1798879820132,1798879820132,1798879820132);
INSERT INTO "jobs" VALUES(10022,'load','load',1,0,'{"name":"load","after":["extract"],"shell":"echo 磁盘已满; exit 3"}',0,0,NULL,NULL,NULL,0,1798879820,1,1798879820,1798879820132,1798879820132,1798879820132);
INSERT INTO "jobs" VALUES(10023,'index','index',1,0,'{"name":"index","after":["extract"],"shell":"echo \"$TICKRING_PARENTS\"","deadline":"1s"}',0,0,NULL,NULL,1000,0,1798879820,1,1798879820,1798879820132,1798879820132,1798879820132);
INSERT INTO "jobs" VALUES(10024,'report','report',1,0,'{"name":"report","after":["load","index"],"shell":"true"}',0,0,NULL,NULL,NULL,0,1798879820,1,1798879820,1798879820132,1798879820132,1798879820132);
INSERT INTO "jobs" VALUES(10025,'page','page',1,0,'{"name":"page","after_any":["load","index"],"wait_for":{"index":"failure","load":"failure"},"shell":"true"}',0,0,NULL,NULL,NULL,0,1798879820,1,1798879820,1798879820132,1798879820132,1798879820132);
INSERT INTO "jobs" VALUES(10026,'busy','busy',1,103,'{"name":"busy","group":"warehouse","handler":"hold"}',0,0,NULL,NULL,NULL,0,1798879820,1,1798879820,1798879820132,1798879820132,1798879820132);
INSERT INTO "jobs" VALUES(10027,'waiting','waiting',1,103,'{"name":"waiting","group":"warehouse","handler":"work"}',0,0,NULL,NULL,NULL,0,1798879820,1,1798879820,1798879820132,1798879820132,1798879820132);
INSERT INTO "jobs" VALUES(10028,'daily','daily',1,102,'{"name":"daily","cron":"0 9 * * *","group":"billing","handler":"hold","route":"first"}',1,1,NULL,NULL,NULL,0,1798879820,1,1798879820,1798879820132,1798879820132,1798879820132);
INSERT INTO "jobs" VALUES(10029,'last-to-fail','last-to-fail',1,102,'{"name":"last-to-fail","group":"billing","handler":"hold","route":"first"}',0,0,NULL,NULL,NULL,0,1798879820,1,1798879820,1798879820132,1798879820132,1798879820132);
INSERT INTO "jobs" VALUES(10030,'batch-0','batch-0',1,102,'{"name":"batch-0","group":"billing","handler":"fail"}',0,0,NULL,NULL,NULL,0,1798879822,1,1798879822,1798879822303,1798879822303,1798879822303);
INSERT INTO "jobs" VALUES(10031,'batch-1','batch-1',1,102,'{"name":"batch-1","group":"billing","handler":"fail"}',0,0,NULL,NULL,NULL,0,1798879822,1,1798879822,1798879822303,1798879822303,1798879822303);
INSERT INTO "jobs" VALUES(10032,'batch-2','batch-2',1,102,'{"name":"batch-2","group":"billing","handler":"fail"}',0,0,NULL,NULL,NULL,0,1798879822,1,1798879822,1798879822303,1798879822303,1798879822303);
INSERT INTO "jobs" VALUES(10033,'batch-3','batch-3',1,102,'{"name":"batch-3","group":"billing","handler":"fail"}',0,0,NULL,NULL,NULL,0,1798879822,1,1798879822,1798879822303,1798879822303,1798879822303);
INSERT INTO "jobs" VALUES(10034,'batch-4','batch-4',1,102,'{"name":"batch-4","group":"billing","handler":"fail"}',0,0,NULL,NULL,NULL,0,1798879822,1,1798879822,1798879822303,1798879822303,1798879822303);
INSERT INTO "jobs" VALUES(10035,'batch-5','batch-5',1,102,'{"name":"batch-5","group":"billing","handler":"fail"}',0,0,NULL,NULL,NULL,0,1798879822,1,1798879822,1798879822303,1798879822303,1798879822303);
INSERT INTO "jobs" VALUES(10036,'batch-6','batch-6',1,102,'{"name":"batch-6","group":"billing","handler":"fail"}',0,0,NULL,NULL,NULL,0,1798879822,1,1798879822,1798879822303,1798879822303,1798879822303);
INSERT INTO "jobs" VALUES(10037,'batch-7','batch-7',1,102,'{"name":"batch-7","group":"billing","handler":"fail"}',0,0,NULL,NULL,NULL,0,1798879822,1,1798879822,1798879822303,1798879822303,1798879822303);
INSERT INTO "jobs" VALUES(10038,'batch-8','batch-8',1,102,'{"name":"batch-8","group":"billing","handler":"fail"}',0,0,NULL,NULL,NULL,0,1798879822,1,1798879822,1798879822303,1798879822303,1798879822303);
INSERT INTO "jobs" VALUES(10039,'batch-9','batch-9',1,102,'{"name":"batch-9","group":"billing","handler":"fail"}',0,0,NULL,NULL,NULL,0,1798879822,1,1798879822,1798879822303,1798879822303,1798879822303);
INSERT INTO "jobs" VALUES(10040,'echo-4ff15d6f','echo-4ff15d6f',1,0,'{"name":"echo-4ff15d6f","cron":"@reboot","shell":"echo 开机","overlap":"allow"}',5,0,NULL,NULL,NULL,0,1798879828,1,1798879828,1798879828512,1798879828512,1798879828512);
INSERT INTO "jobs" VALUES(10041,'deleted-last',NULL,2,104,'{"name":"deleted-last","group":"slow","handler":"work"}',0,0,NULL,NULL,NULL,0,1798879830,2,1798879831,1798879830961,1798879830961,1798879831029);
CREATE TABLE leases (partition_id INTEGER PRIMARY KEY, holder INTEGER, home TEXT, bound INTEGER NOT NULL);
INSERT INTO "leases" VALUES(0,2,NULL,0);
INSERT INTO "leases" VALUES(1,2,NULL,0);
INSERT INTO "leases" VALUES(2,2,NULL,0);
INSERT INTO "leases" VALUES(3,2,NULL,0);
INSERT INTO "leases" VALUES(4,2,NULL,0);
INSERT INTO "leases" VALUES(5,2,NULL,0);
INSERT INTO "leases" VALUES(6,2,NULL,0);
INSERT INTO "leases" VALUES(7,2,NULL,0);
INSERT INTO "leases" VALUES(8,2,NULL,0);
INSERT INTO "leases" VALUES(9,2,NULL,0);
INSERT INTO "leases" VALUES(10,2,NULL,0);
INSERT INTO "leases" VALUES(11,2,NULL,0);
INSERT INTO "leases" VALUES(12,2,NULL,0);
INSERT INTO "leases" VALUES(13,2,NULL,0);
INSERT INTO "leases" VALUES(14,2,NULL,0);
INSERT INTO "leases" VALUES(15,2,NULL,0);
INSERT INTO "leases" VALUES(16,2,NULL,0);
INSERT INTO "leases" VALUES(17,2,NULL,0);
INSERT INTO "leases" VALUES(18,2,NULL,0);
INSERT INTO "leases" VALUES(19,2,NULL,0);
INSERT INTO "leases" VALUES(20,2,NULL,0);
INSERT INTO "leases" VALUES(21,2,NULL,0);
INSERT INTO "leases" VALUES(22,2,NULL,0);
INSERT INTO "leases" VALUES(23,2,NULL,0);
INSERT INTO "leases" VALUES(24,2,NULL,0);
INSERT INTO "leases" VALUES(25,2,NULL,0);
INSERT INTO "leases" VALUES(26,2,NULL,0);
INSERT INTO "leases" VALUES(27,2,NULL,0);
INSERT INTO "leases" VALUES(28,2,NULL,0);
INSERT INTO "leases" VALUES(29,2,NULL,0);
INSERT INTO "leases" VALUES(30,2,NULL,0);
INSERT INTO "leases" VALUES(31,2,NULL,0);
INSERT INTO "leases" VALUES(32,2,NULL,0);
INSERT INTO "leases" VALUES(33,2,NULL,0);
INSERT INTO "leases" VALUES(34,2,NULL,0);
INSERT INTO "leases" VALUES(35,2,NULL,0);
INSERT INTO "leases" VALUES(36,2,NULL,0);
INSERT INTO "leases" VALUES(37,2,NULL,0);
INSERT INTO "leases" VALUES(38,2,NULL,0);
INSERT INTO "leases" VALUES(39,2,NULL,0);
INSERT INTO "leases" VALUES(40,2,NULL,0);
INSERT INTO "leases" VALUES(41,2,NULL,0);
INSERT INTO "leases" VALUES(42,2,NULL,0);
INSERT INTO "leases" VALUES(43,2,NULL,0);
INSERT INTO "leases" VALUES(44,2,NULL,0);
INSERT INTO "leases" VALUES(45,2,NULL,0);
INSERT INTO "leases" VALUES(46,2,NULL,0);
INSERT INTO "leases" VALUES(47,2,NULL,0);
INSERT INTO "leases" VALUES(48,2,NULL,0);
INSERT INTO "leases" VALUES(49,2,NULL,0);
INSERT INTO "leases" VALUES(50,2,NULL,0);
INSERT INTO "leases" VALUES(51,2,NULL,0);
INSERT INTO "leases" VALUES(52,2,NULL,0);
INSERT INTO "leases" VALUES(53,2,NULL,0);
INSERT INTO "leases" VALUES(54,2,NULL,0);
INSERT INTO "leases" VALUES(55,2,NULL,0);
INSERT INTO "leases" VALUES(56,2,NULL,0);
INSERT INTO "leases" VALUES(57,2,NULL,0);
INSERT INTO "leases" VALUES(58,2,NULL,0);
INSERT INTO "leases" VALUES(59,2,NULL,0);
INSERT INTO "leases" VALUES(60,2,NULL,0);
INSERT INTO "leases" VALUES(61,2,NULL,0);
INSERT INTO "leases" VALUES(62,2,NULL,0);
INSERT INTO "leases" VALUES(63,2,NULL,0);
CREATE TABLE migrations (version INTEGER PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
CREATE TABLE nodes (
         epoch INTEGER PRIMARY KEY, name TEXT NOT NULL, folder TEXT NOT NULL, address TEXT NOT NULL,
         role_kind INTEGER NOT NULL, expires_at INTEGER NOT NULL, tick_lag INTEGER NOT NULL);
INSERT INTO "nodes" VALUES(2,'one','7517128b-8623-4ed8-b566-b446d920b36f:65024:11026781','',0,1798879830532,0);
CREATE TABLE notes (
         id INTEGER PRIMARY KEY, kind INTEGER NOT NULL, job_id INTEGER NOT NULL,
         subject INTEGER NOT NULL, detail TEXT);
INSERT INTO "notes" VALUES(39,0,10041,2,'');
CREATE TABLE outputs (dispatch_id INTEGER PRIMARY KEY, output TEXT NOT NULL);
INSERT INTO "outputs" VALUES(500318000,'你好，世界 ${secret:shop}
');
INSERT INTO "outputs" VALUES(500318001,'第二版
');
INSERT INTO "outputs" VALUES(500318002,'ok');
INSERT INTO "outputs" VALUES(500318009,'1200 行
');
INSERT INTO "outputs" VALUES(500318010,'磁盘已满
');
INSERT INTO "outputs" VALUES(500318011,'{"extract":{"run":500318009,"state":"succeeded","result":"1200 行"}}
');
INSERT INTO "outputs" VALUES(500318012,'再见
');
INSERT INTO "outputs" VALUES(500318032,'开机
');
CREATE TABLE runs (
         id INTEGER PRIMARY KEY, job_id INTEGER NOT NULL, due_at INTEGER NOT NULL, occurrence INTEGER NOT NULL,
         source INTEGER NOT NULL, root_id INTEGER, revision INTEGER NOT NULL, param TEXT,
         missed_count INTEGER, missed_until INTEGER, only_on TEXT,
         state INTEGER NOT NULL, attempt INTEGER NOT NULL DEFAULT 1, shards INTEGER NOT NULL DEFAULT 1,
         reason TEXT, started_at INTEGER, ended_at INTEGER, expanded INTEGER NOT NULL DEFAULT 0,
         start_at INTEGER NOT NULL, stop_cause INTEGER NOT NULL DEFAULT 0, group_id INTEGER, address TEXT,
         may_arrive INTEGER NOT NULL DEFAULT 0);
INSERT INTO "runs" VALUES(41,7,1798872619,41,0,NULL,0,'',NULL,NULL,NULL,3,1,1,'完成',1798872619000,1798872619000,0,1798872619,0,1,NULL,0);
INSERT INTO "runs" VALUES(42,9,1798872719,42,0,NULL,0,'',NULL,NULL,NULL,4,1,1,'出错了',1798872719000,1798872719000,0,1798872719,0,1,NULL,0);
INSERT INTO "runs" VALUES(500317998,10010,1798879821,0,0,NULL,1,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879821006,1798879821006,0,1798879821,0,102,'http://first.invalid/',0);
INSERT INTO "runs" VALUES(500317999,10010,1798879822,0,0,NULL,1,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879822001,1798879822001,0,1798879822,0,102,'http://first.invalid/',0);
INSERT INTO "runs" VALUES(500318000,10013,1798879820,500318000,1,NULL,1,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879820296,1798879820313,0,1798879820,0,0,'builtin',0);
INSERT INTO "runs" VALUES(500318001,10014,1798879820,500318001,1,NULL,2,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879820328,1798879820336,0,1798879820,0,0,'builtin',0);
INSERT INTO "runs" VALUES(500318002,10015,1798879820,500318002,1,NULL,1,NULL,NULL,NULL,NULL,3,1,1,'HTTP 200',1798879820368,1798879820373,0,1798879820,0,0,'builtin',0);
INSERT INTO "runs" VALUES(500318003,10017,1798879820,500318003,1,NULL,1,NULL,NULL,NULL,NULL,3,1,2,NULL,1798879820402,1798879820409,1,1798879820,0,102,'http://second.invalid/',0);
INSERT INTO "runs" VALUES(500318005,10018,1798879820,500318005,1,NULL,1,NULL,NULL,NULL,NULL,4,2,1,'it broke',1798879820433,1798879822002,1,1798879822,0,102,'http://second.invalid/',0);
INSERT INTO "runs" VALUES(500318009,10021,1798879822,500318009,1,NULL,1,NULL,NULL,NULL,NULL,3,1,1,'1200 行',1798879822146,1798879822152,0,1798879822,0,0,'builtin',0);
INSERT INTO "runs" VALUES(500318010,10022,1798879822,500318009,2,500318009,1,NULL,NULL,NULL,NULL,4,1,1,'exit code 3: 磁盘已满',1798879822156,1798879822166,0,1798879822,0,0,'builtin',0);
INSERT INTO "runs" VALUES(500318011,10023,1798879822,500318009,2,500318009,1,NULL,NULL,NULL,NULL,3,1,1,'{"extract":{"run":500318009,"state":"succeeded","result":"1200 行"}}',1798879822156,1798879822159,0,1798879822,0,0,'builtin',0);
INSERT INTO "runs" VALUES(500318012,10020,1798879822,500318012,1,NULL,1,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879822166,1798879822169,0,1798879822,0,0,'builtin',0);
INSERT INTO "runs" VALUES(500318013,10025,1798879822,500318010,2,500318009,1,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879822170,1798879822181,0,1798879822,0,0,'builtin',0);
INSERT INTO "runs" VALUES(500318014,10024,1798879822,500318009,2,500318009,1,NULL,NULL,NULL,NULL,6,1,1,'blocked: run 500318010 of load failed',NULL,1798879822166,0,1798879822,0,NULL,NULL,0);
INSERT INTO "runs" VALUES(500318015,10012,1798879822,500318015,1,NULL,1,'手动',NULL,NULL,NULL,3,1,1,NULL,1798879822207,1798879822207,0,1798879822,0,102,'http://first.invalid/',0);
INSERT INTO "runs" VALUES(500318016,10012,1602205313,500318016,4,NULL,1,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879822222,1798879822222,0,1798879822,0,102,'http://first.invalid/',0);
INSERT INTO "runs" VALUES(500318017,10012,1602291713,500318017,4,NULL,1,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879822226,1798879822226,0,1798879822,0,102,'http://first.invalid/',0);
INSERT INTO "runs" VALUES(500318018,10026,1798879822,500318018,1,NULL,1,NULL,NULL,NULL,NULL,5,1,1,'cancelled by admin',1798879822242,1798879822289,0,1798879822,1,103,'http://first.invalid/',0);
INSERT INTO "runs" VALUES(500318019,10030,1798879822,500318019,1,NULL,1,NULL,NULL,NULL,NULL,4,1,1,'it broke',1798879822316,1798879822317,0,1798879822,0,102,'http://first.invalid/',0);
INSERT INTO "runs" VALUES(500318020,10031,1798879822,500318020,1,NULL,1,NULL,NULL,NULL,NULL,4,1,1,'it broke',1798879822327,1798879822329,0,1798879822,0,102,'http://first.invalid/',0);
INSERT INTO "runs" VALUES(500318021,10032,1798879822,500318021,1,NULL,1,NULL,NULL,NULL,NULL,4,1,1,'it broke',1798879822332,1798879822332,0,1798879822,0,102,'http://first.invalid/',0);
INSERT INTO "runs" VALUES(500318022,10033,1798879822,500318022,1,NULL,1,NULL,NULL,NULL,NULL,4,1,1,'it broke',1798879822333,1798879822333,0,1798879822,0,102,'http://first.invalid/',0);
INSERT INTO "runs" VALUES(500318023,10034,1798879822,500318023,1,NULL,1,NULL,NULL,NULL,NULL,4,1,1,'it broke',1798879822333,1798879822335,0,1798879822,0,102,'http://first.invalid/',0);
INSERT INTO "runs" VALUES(500318024,10035,1798879822,500318024,1,NULL,1,NULL,NULL,NULL,NULL,4,1,1,'it broke',1798879822345,1798879822345,0,1798879822,0,102,'http://first.invalid/',0);
INSERT INTO "runs" VALUES(500318025,10036,1798879822,500318025,1,NULL,1,NULL,NULL,NULL,NULL,4,1,1,'it broke',1798879822345,1798879822345,0,1798879822,0,102,'http://first.invalid/',0);
INSERT INTO "runs" VALUES(500318026,10037,1798879822,500318026,1,NULL,1,NULL,NULL,NULL,NULL,4,1,1,'it broke',1798879822348,1798879822348,0,1798879822,0,102,'http://first.invalid/',0);
INSERT INTO "runs" VALUES(500318027,10038,1798879822,500318027,1,NULL,1,NULL,NULL,NULL,NULL,4,1,1,'it broke',1798879822348,1798879822348,0,1798879822,0,102,'http://first.invalid/',0);
INSERT INTO "runs" VALUES(500318028,10039,1798879822,500318028,1,NULL,1,NULL,NULL,NULL,NULL,4,1,1,'it broke',1798879822347,1798879822352,0,1798879822,0,102,'http://first.invalid/',0);
INSERT INTO "runs" VALUES(500318031,10019,1798879822,500318031,1,NULL,1,NULL,NULL,NULL,NULL,8,1,1,'its executor went away before it reported a result',1798879822375,1798879828535,0,1798879822,0,0,'builtin',0);
INSERT INTO "runs" VALUES(500318032,10040,1798879828,500318032,3,NULL,1,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879828541,1798879828550,0,1798879828,0,0,'builtin',0);
INSERT INTO "runs" VALUES(500318033,10010,1798879823,0,0,NULL,1,NULL,5,1798879827,NULL,7,1,1,'it could not start within 1s of its due time, and the misfire policy is `skip`',NULL,1798879828536,0,1798879823,0,NULL,NULL,0);
INSERT INTO "runs" VALUES(500318034,10010,1798879828,0,0,NULL,1,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879828548,1798879828550,0,1798879828,0,102,'http://first.invalid/',0);
INSERT INTO "runs" VALUES(500318035,10010,1798879829,0,0,NULL,1,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879829002,1798879829002,0,1798879829,0,102,'http://first.invalid/',0);
INSERT INTO "runs" VALUES(500318036,10010,1798879830,0,0,NULL,1,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879830001,1798879830001,0,1798879830,0,102,'http://first.invalid/',0);
INSERT INTO "runs" VALUES(500318037,10011,1798879823,0,0,NULL,2,NULL,5,1798879827,NULL,7,1,1,'it could not start within 1s of its due time, and the misfire policy is `skip`',NULL,1798879828536,0,1798879823,0,NULL,NULL,0);
INSERT INTO "runs" VALUES(500318038,10011,1798879828,0,0,NULL,2,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879828548,1798879828564,0,1798879828,0,0,'builtin',0);
INSERT INTO "runs" VALUES(500318041,10010,1798879831,0,0,NULL,1,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879831000,1798879831006,0,1798879831,0,102,'http://first.invalid/',0);
INSERT INTO "runs" VALUES(500318042,10010,1798879832,0,0,NULL,1,NULL,NULL,NULL,NULL,0,1,1,NULL,NULL,NULL,0,1798879832,0,NULL,NULL,0);
INSERT INTO "runs" VALUES(500318043,10026,1798879830,500318043,1,NULL,1,NULL,NULL,NULL,NULL,2,1,1,NULL,1798879830772,NULL,0,1798879830,0,103,'http://first.invalid/',0);
INSERT INTO "runs" VALUES(500318044,10027,1798879830,500318044,1,NULL,1,NULL,NULL,NULL,NULL,1,1,1,'waiting for a slot under the `max_running` of the group ''warehouse''',NULL,NULL,0,1798879830,0,0,NULL,0);
INSERT INTO "runs" VALUES(500318045,10028,1577840400,500318045,4,NULL,1,NULL,NULL,NULL,NULL,2,1,1,NULL,1798879830847,NULL,0,1798879830,0,102,'http://first.invalid/',0);
INSERT INTO "runs" VALUES(500318046,10029,1798879830,500318046,1,NULL,1,NULL,NULL,NULL,NULL,4,1,1,'最后一刻',1798879830916,1798879831052,0,1798879830,0,102,'http://first.invalid/',0);
INSERT INTO "runs" VALUES(500318047,10041,1798879830,500318047,1,NULL,1,NULL,NULL,NULL,NULL,0,1,1,NULL,NULL,NULL,0,1798879830,0,104,'http://second.invalid/',0);
INSERT INTO "runs" VALUES(500318048,10010,1798879833,0,0,NULL,1,NULL,NULL,NULL,NULL,0,1,1,NULL,NULL,NULL,0,1798879833,0,NULL,NULL,0);
CREATE TABLE script_versions (
         job_id INTEGER NOT NULL, changed_at INTEGER NOT NULL, language INTEGER NOT NULL, source TEXT NOT NULL,
         PRIMARY KEY (job_id, changed_at));
INSERT INTO "script_versions" VALUES(9,1704153600000,0,'echo 旧');
INSERT INTO "script_versions" VALUES(10011,1798879820132,0,'true');
INSERT INTO "script_versions" VALUES(10013,1798879820132,0,'cat; echo "$WHO $KEY"');
INSERT INTO "script_versions" VALUES(10014,1798879820132,0,'echo 第一版');
INSERT INTO "script_versions" VALUES(10019,1798879820132,0,'echo 开始; exec sleep 60');
INSERT INTO "script_versions" VALUES(10020,1798879820132,0,'echo 再见');
INSERT INTO "script_versions" VALUES(10021,1798879820132,0,'echo 1200 行');
INSERT INTO "script_versions" VALUES(10022,1798879820132,0,'echo 磁盘已满; exit 3');
INSERT INTO "script_versions" VALUES(10023,1798879820132,0,'echo "$TICKRING_PARENTS"');
INSERT INTO "script_versions" VALUES(10024,1798879820132,0,'true');
INSERT INTO "script_versions" VALUES(10025,1798879820132,0,'true');
INSERT INTO "script_versions" VALUES(10014,1798879820144,0,'echo 第二版');
INSERT INTO "script_versions" VALUES(10040,1798879828512,0,'echo 开机');
CREATE TABLE secret_grants (
         group_id INTEGER NOT NULL, name TEXT NOT NULL, PRIMARY KEY (group_id, name)) WITHOUT ROWID;
INSERT INTO "secret_grants" VALUES(0,'shop');
CREATE TABLE secrets (name TEXT PRIMARY KEY, source TEXT NOT NULL);
INSERT INTO "secrets" VALUES('shop','env:SHOP_KEY');
CREATE TABLE slots (
         run_id INTEGER PRIMARY KEY, job_id INTEGER NOT NULL, group_id INTEGER NOT NULL, state INTEGER NOT NULL,
         backfills INTEGER NOT NULL, place INTEGER NOT NULL, due_at INTEGER NOT NULL, ticket INTEGER NOT NULL);
INSERT INTO "slots" VALUES(500318043,10026,103,2,0,0,1798879830,1798879830753927);
INSERT INTO "slots" VALUES(500318044,10027,103,1,0,0,1798879830,1798879830813392);
CREATE TABLE untallied_runs (run_id INTEGER PRIMARY KEY);
INSERT INTO "untallied_runs" VALUES(500318031);
CREATE TABLE user_roles (
         user_id INTEGER NOT NULL, group_id INTEGER NOT NULL, role_kind INTEGER NOT NULL,
         PRIMARY KEY (user_id, group_id)) WITHOUT ROWID;
INSERT INTO "user_roles" VALUES(2,1,2);
INSERT INTO "user_roles" VALUES(3,0,0);
INSERT INTO "user_roles" VALUES(3,102,2);
CREATE TABLE users (
         id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, revision INTEGER NOT NULL, password_hash TEXT,
         is_admin INTEGER NOT NULL, run_code INTEGER NOT NULL, created_at INTEGER NOT NULL);
INSERT INTO "users" VALUES(1,'admin',1,'$argon2id$v=19$m=65536,t=2,p=1$tVR8lWyO9s72l7vVNVDLDg$HscOAfCK/bdik89iTNXZ6pAoD1BJwsrMLyCVs8cPkwc',1,0,1798879819780);
INSERT INTO "users" VALUES(2,'lilei',1,'MD5$argon2id$v=19$m=65536,t=2,p=1$i+IIQ5AvOLUQ8UsDVqJmoA$xWCGCDlrKxZ6t/4FAuL+oQRZEP/IaWVK23I9eC4ns38',0,1,1798879820083);
INSERT INTO "users" VALUES(3,'ann',1,'$argon2id$v=19$m=65536,t=2,p=1$xkl0Bcnmhx/vl0WIUie5Sw$AVlCKyyDrckfh38bZdK7hVDGA5JeOZaT9BHJ1cqO6N4',0,1,1798879820211);
CREATE INDEX jobs_by_group ON jobs (group_id, live_name);
CREATE INDEX jobs_by_pause ON jobs (paused, live_name);
CREATE INDEX jobs_by_schedule_kind ON jobs (schedule_kind);
CREATE INDEX cursors_by_due ON cursors (next_due);
CREATE INDEX job_edges_by_child ON job_edges (child_id);
CREATE INDEX calendar_jobs_by_calendar ON calendar_jobs (calendar);
CREATE INDEX slots_in_turn ON slots (group_id, state, backfills, place, due_at, run_id);
CREATE INDEX backfills_by_job ON backfills (job_id, id);
CREATE UNIQUE INDEX runs_by_due ON runs (due_at, job_id, occurrence);
CREATE INDEX runs_not_succeeded ON runs (state, due_at, job_id, occurrence) WHERE (state <> 3);
CREATE INDEX runs_not_scheduled ON runs (source, due_at, job_id, occurrence) WHERE (source <> 0);
CREATE INDEX jobs_with_retention ON jobs (id) WHERE (keep_for IS NOT NULL OR keep_runs IS NOT NULL);
CREATE INDEX audit_log_by_subject ON audit_log (subject, id);
CREATE INDEX idempotency_keys_by_age ON idempotency_keys (created_at);
CREATE INDEX incidents_by_topic ON incidents (job_id, topic, id);
CREATE INDEX incidents_by_end ON incidents (closed_at, rule_kind);
CREATE INDEX incidents_by_notice ON incidents (notify_at);
CREATE INDEX alert_outbox_by_channel ON alert_outbox (channel, id);
CREATE INDEX jobs_with_deadline ON jobs (deadline) WHERE (deadline IS NOT NULL);
COMMIT;
