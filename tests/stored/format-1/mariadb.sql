SET NAMES utf8mb4;
CREATE TABLE `agreements` (
  `name` varchar(700) NOT NULL,
  `agreed` longtext NOT NULL,
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO agreements VALUES('zone','Asia/Shanghai');
CREATE TABLE `alert_digests` (
  `digest` varchar(700) NOT NULL,
  `sent_at` bigint(20) NOT NULL,
  PRIMARY KEY (`digest`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO alert_digests VALUES('16116728511392018359',1798879879707);
CREATE TABLE `alert_outbox` (
  `id` bigint(20) NOT NULL,
  `channel` varchar(700) NOT NULL,
  `notice` longtext NOT NULL,
  `created_at` bigint(20) NOT NULL,
  `attempts` bigint(20) NOT NULL,
  `next_try_at` bigint(20) NOT NULL,
  `last_error` longtext DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `alert_outbox_by_channel` (`channel`,`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO alert_outbox VALUES(1,'ops','{"id":"Qt5j5go8hTEbddYGFSdVLVkAvXkxl0cJbpiysJZqPPY","event":"alert","title":"index has not succeeded by its deadline","count":1,"link":"https://cron.example/#/alerts","subjects":["index"],"alerts":[{"id":1,"state":"open","rule":"deadline","subject":"index","title":"index has not succeeded by its deadline","job":"index","run":null,"due_at":null,"cause":"no run succeeded in the 1s after 2027-01-02T08:51:10Z","opened_at":"2027-01-02T08:51:11.757Z","resolved_at":null,"notified_at":"2027-01-02T08:51:19.707Z","link":"https://cron.example/#/alerts"}]}',1798879879707,2,1798879883302,'HTTP 503');
INSERT INTO alert_outbox VALUES(2,'ops','{"id":"CZhGMWAAxpagMrhhymkAoCzeVCTMLRUgkSt_Vgvxcfk","event":"alert","title":"load failed","count":1,"link":"https://cron.example/#/alerts","subjects":["load"],"alerts":[{"id":3,"state":"open","rule":"failed","subject":"load","title":"load failed","job":"load","run":486541197,"due_at":"2027-01-02T08:51:13Z","cause":"exit code 3: 磁盘已满","opened_at":"2027-01-02T08:51:13.251Z","resolved_at":null,"notified_at":"2027-01-02T08:51:19.707Z","link":"https://cron.example/#/runs/486541197"}]}',1798879879707,0,0,NULL);
INSERT INTO alert_outbox VALUES(3,'ops','{"id":"L9-iotqa7mluoEdbwnNbatpaFQ1-hCSeW7dOVp0Ihic","event":"alert","title":"flaky failed, and 10 more","count":11,"link":"https://cron.example/#/alerts","subjects":["flaky","batch-0","batch-1","batch-2","batch-3","batch-4","batch-5","batch-6","batch-7","batch-8","batch-9"],"alerts":[{"id":2,"state":"open","rule":"failed","subject":"flaky","title":"flaky failed","job":"flaky","run":486541192,"due_at":"2027-01-02T08:51:11Z","cause":"it broke","opened_at":"2027-01-02T08:51:13.251Z","resolved_at":null,"notified_at":"2027-01-02T08:51:19.707Z","link":"https://cron.example/#/runs/486541192"},{"id":4,"state":"open","rule":"failed","subject":"batch-0","title":"batch-0 failed","job":"batch-0","run":486541206,"due_at":"2027-01-02T08:51:13Z","cause":"it broke","opened_at":"2027-01-02T08:51:19.695Z","resolved_at":null,"notified_at":"2027-01-02T08:51:19.707Z","link":"https://cron.example/#/runs/486541206"},{"id":5,"state":"open","rule":"failed","subject":"batch-1","title":"batch-1 failed","job":"batch-1","run":486541207,"due_at":"2027-01-02T08:51:13Z","cause":"it broke","opened_at":"2027-01-02T08:51:19.695Z","resolved_at":null,"notified_at":"2027-01-02T08:51:19.707Z","link":"https://cron.example/#/runs/486541207"},{"id":6,"state":"open","rule":"failed","subject":"batch-2","title":"batch-2 failed","job":"batch-2","run":486541208,"due_at":"2027-01-02T08:51:13Z","cause":"it broke","opened_at":"2027-01-02T08:51:19.695Z","resolved_at":null,"notified_at":"2027-01-02T08:51:19.707Z","link":"https://cron.example/#/runs/486541208"},{"id":7,"state":"open","rule":"failed","subject":"batch-3","title":"batch-3 failed","job":"batch-3","run":486541209,"due_at":"2027-01-02T08:51:13Z","cause":"it broke","opened_at":"2027-01-02T08:51:19.695Z","resolved_at":null,"notified_at":"2027-01-02T08:51:19.707Z","link":"https://cron.example/#/runs/486541209"},{"id":8,"state":"open","rule":"failed","subject":"batch-4","title":"batch-4 failed","job":"batch-4","run":486541210,"due_at":"2027-01-02T08:51:13Z","cause":"it broke","opened_at":"2027-01-02T08:51:19.695Z","resolved_at":null,"notified_at":"2027-01-02T08:51:19.707Z","link":"https://cron.example/#/runs/486541210"},{"id":9,"state":"open","rule":"failed","subject":"batch-5","title":"batch-5 failed","job":"batch-5","run":486541211,"due_at":"2027-01-02T08:51:13Z","cause":"it broke","opened_at":"2027-01-02T08:51:19.695Z","resolved_at":null,"notified_at":"2027-01-02T08:51:19.707Z","link":"https://cron.example/#/runs/486541211"},{"id":10,"state":"open","rule":"failed","subject":"batch-6","title":"batch-6 failed","job":"batch-6","run":486541212,"due_at":"2027-01-02T08:51:13Z","cause":"it broke","opened_at":"2027-01-02T08:51:19.695Z","resolved_at":null,"notified_at":"2027-01-02T08:51:19.707Z","link":"https://cron.example/#/runs/486541212"},{"id":11,"state":"open","rule":"failed","subject":"batch-7","title":"batch-7 failed","job":"batch-7","run":486541213,"due_at":"2027-01-02T08:51:13Z","cause":"it broke","opened_at":"2027-01-02T08:51:19.695Z","resolved_at":null,"notified_at":"2027-01-02T08:51:19.707Z","link":"https://cron.example/#/runs/486541213"},{"id":12,"state":"open","rule":"failed","subject":"batch-8","title":"batch-8 failed","job":"batch-8","run":486541214,"due_at":"2027-01-02T08:51:13Z","cause":"it broke","opened_at":"2027-01-02T08:51:19.695Z","resolved_at":null,"notified_at":"2027-01-02T08:51:19.707Z","link":"https://cron.example/#/runs/486541214"},{"id":13,"state":"open","rule":"failed","subject":"batch-9","title":"batch-9 failed","job":"batch-9","run":486541215,"due_at":"2027-01-02T08:51:13Z","cause":"it broke","opened_at":"2027-01-02T08:51:19.695Z","resolved_at":null,"notified_at":"2027-01-02T08:51:19.707Z","link":"https://cron.example/#/runs/486541215"}]}',1798879879707,0,0,NULL);
CREATE TABLE `alert_signals` (
  `id` bigint(20) NOT NULL,
  `rule_kind` bigint(20) NOT NULL,
  `job_id` bigint(20) NOT NULL,
  `subject` varchar(700) NOT NULL,
  `cause` longtext NOT NULL,
  `run_id` bigint(20) NOT NULL,
  `due_at` bigint(20) DEFAULT NULL,
  `clears` bigint(20) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO alert_signals VALUES(22,0,10029,'','最后一刻',486541234,1798879882,0);
CREATE TABLE `audit_log` (
  `id` bigint(20) NOT NULL,
  `made_at` bigint(20) NOT NULL,
  `user_name` varchar(700) NOT NULL,
  `via` varchar(700) NOT NULL,
  `action` varchar(700) NOT NULL,
  `subject` varchar(700) NOT NULL,
  `group_id` bigint(20) DEFAULT NULL,
  `before_json` longtext DEFAULT NULL,
  `after_json` longtext DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `audit_log_by_subject` (`subject`,`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO audit_log VALUES(1,1798879870291,'(server)','start-up','user.password','admin',NULL,NULL,NULL);
INSERT INTO audit_log VALUES(2,1798879870291,'(server)','start-up','token.create','admin-token',NULL,NULL,NULL);
INSERT INTO audit_log VALUES(3,1798879870769,'admin','token 1 (admin-token)','job.import','旧任务',1,NULL,'{"name":"旧任务","description":"旧任务","owner":"ann","cron":"0 0 2 * * ?","zone":"Asia/Tokyo","group":"legacy","handler":"work","route":"first","overlap":"executor_queue","paused":true}');
INSERT INTO audit_log VALUES(4,1798879870769,'admin','token 1 (admin-token)','job.import','旧脚本',1,NULL,'{"name":"旧脚本","description":"旧脚本","owner":"ann","zone":"Asia/Tokyo","after_any":["旧任务"],"group":"legacy","script":{"language":"shell","source":"echo 旧"},"route":"first","overlap":"executor_queue","paused":true}');
INSERT INTO audit_log VALUES(5,1798879870770,'admin','token 1 (admin-token)','user.import','lilei',NULL,NULL,NULL);
INSERT INTO audit_log VALUES(6,1798879870771,'admin','token 1 (admin-token)','import.tables','xxl-job',NULL,NULL,'{"groups_created":1,"jobs_created":2,"jobs_verified":1,"links":1,"script_versions":1,"users_created":1}');
INSERT INTO audit_log VALUES(7,1798879870786,'admin','token 1 (admin-token)','import.history','xxl-job',NULL,NULL,'{"runs_imported":2}');
INSERT INTO audit_log VALUES(8,1798879870805,'admin','token 1 (admin-token)','secret.create','shop',NULL,NULL,'{"name":"shop","source":"env:SHOP_KEY","groups":["builtin"]}');
INSERT INTO audit_log VALUES(9,1798879870808,'admin','token 1 (admin-token)','group.create','billing',NULL,NULL,'{"name":"billing"}');
INSERT INTO audit_log VALUES(10,1798879870826,'admin','token 1 (admin-token)','group.token','billing',NULL,'{"own_token":false}','{"own_token":true}');
INSERT INTO audit_log VALUES(11,1798879870849,'admin','token 1 (admin-token)','group.create','warehouse',NULL,NULL,'{"name":"warehouse"}');
INSERT INTO audit_log VALUES(12,1798879870852,'admin','token 1 (admin-token)','group.token','warehouse',NULL,'{"own_token":false}','{"own_token":true}');
INSERT INTO audit_log VALUES(13,1798879870861,'admin','token 1 (admin-token)','group.create','slow',NULL,NULL,'{"name":"slow"}');
INSERT INTO audit_log VALUES(14,1798879870863,'admin','token 1 (admin-token)','group.token','slow',NULL,'{"own_token":false}','{"own_token":true}');
INSERT INTO audit_log VALUES(15,1798879870878,'admin','token 1 (admin-token)','channel.create','ops',NULL,NULL,'{"name":"ops","default":true,"webhook":"(hidden)","secret":"(hidden)"}');
INSERT INTO audit_log VALUES(16,1798879870878,'admin','token 1 (admin-token)','channel.create','值班群',NULL,NULL,'{"name":"值班群","dingtalk":"(hidden)"}');
INSERT INTO audit_log VALUES(17,1798879870878,'admin','token 1 (admin-token)','channel.create','mail',NULL,NULL,'{"name":"mail","email":{"to":["ops@example.com"],"from":"cron@example.com","smtp":"(hidden)"}}');
INSERT INTO audit_log VALUES(18,1798879870879,'admin','token 1 (admin-token)','calendar.create','工作日',NULL,NULL,'{"name":"工作日","description":"国庆调休","weekdays":["mon","tue","wed","thu","fri"],"exclude":["2020-10-01","2020-10-02","2020-10-03","2020-10-04","2020-10-05","2020-10-06","2020-10-07","2020-10-08"],"include":["2020-10-10"],"until":"2099-12-31"}');
INSERT INTO audit_log VALUES(19,1798879870879,'admin','token 1 (admin-token)','group.update','billing',NULL,'{"name":"billing"}','{"name":"billing","description":"账单服务","addresses":["http://first.invalid/","http://second.invalid/"]}');
INSERT INTO audit_log VALUES(20,1798879870879,'admin','token 1 (admin-token)','group.update','warehouse',NULL,'{"name":"warehouse"}','{"name":"warehouse","addresses":["http://first.invalid/"],"health_url":"http://site.invalid/up","max_running":1}');
INSERT INTO audit_log VALUES(21,1798879870879,'admin','token 1 (admin-token)','group.update','slow',NULL,'{"name":"slow"}','{"name":"slow","addresses":["http://second.invalid/"]}');
INSERT INTO audit_log VALUES(22,1798879870879,'admin','token 1 (admin-token)','group.create','orders',NULL,NULL,'{"name":"orders","discover":{"eureka":"http://site.invalid/eureka"},"service":true}');
INSERT INTO audit_log VALUES(23,1798879870879,'admin','token 1 (admin-token)','job.create','tick',102,NULL,'{"name":"tick","every":"1s","group":"billing","handler":"work","route":"first","misfire_threshold":"1s","alert":[]}');
INSERT INTO audit_log VALUES(24,1798879870879,'admin','token 1 (admin-token)','job.create','missing-out',0,NULL,'{"name":"missing-out","cron":"* * * * * ?","shell":"true","misfire_threshold":"1s","alert":[],"paused":true}');
INSERT INTO audit_log VALUES(25,1798879870879,'admin','token 1 (admin-token)','job.create','对账',102,NULL,'{"name":"对账","description":"每日对账：\\"引号\\"、\'单引号\'、反斜杠 \\\\ 和 🕰","owner":"王芳","cron":"0 0 9 * * ?","zone":"Asia/Shanghai","calendar":"工作日","on_day_off":"next","start":"2019-12-31T16:00:00Z","end":"2020-12-31T15:59:59Z","spread":"5m","group":"billing","handler":"work","param":"第一行\\n第二行","route":"consistent_hash","overlap":"executor_skip","priority":5,"misfire":"catch_up","catch_up_limit":7,"delivery":"at_least_once","timeout":"1m30s","alert":["值班群","mail"],"keep_for":"36000d","keep_runs":50}');
INSERT INTO audit_log VALUES(26,1798879870879,'admin','token 1 (admin-token)','job.create','greet',0,NULL,'{"name":"greet","shell":"cat; echo \\"$WHO $KEY\\"","stdin":"你好，","env":{"KEY":"${secret:shop}","WHO":"世界"}}');
INSERT INTO audit_log VALUES(27,1798879870879,'admin','token 1 (admin-token)','job.create','脚本',0,NULL,'{"name":"脚本","script":{"language":"shell","source":"echo 第一版"}}');
INSERT INTO audit_log VALUES(28,1798879870879,'admin','token 1 (admin-token)','job.create','call',0,NULL,'{"name":"call","delay":"1h","http":{"url":"http://site.invalid/warm","method":"POST","headers":{"X-Key":"${secret:shop}"},"body":"预热"},"paused":true}');
INSERT INTO audit_log VALUES(29,1798879870879,'admin','token 1 (admin-token)','job.create','once',0,NULL,'{"name":"once","at":"2099-01-01T00:00:00Z","http":{"url":"lb://orders/close"}}');
INSERT INTO audit_log VALUES(30,1798879870879,'admin','token 1 (admin-token)','job.create','shards',102,NULL,'{"name":"shards","group":"billing","handler":"work","route":"broadcast"}');
INSERT INTO audit_log VALUES(31,1798879870879,'admin','token 1 (admin-token)','job.create','flaky',102,NULL,'{"name":"flaky","group":"billing","handler":"fail","retry":{"count":1,"delay":"1s","backoff":2,"jitter":1E-1},"breaker":{"failures":1,"pause":"36000d"}}');
INSERT INTO audit_log VALUES(32,1798879870879,'admin','token 1 (admin-token)','job.create','cut-short',0,NULL,'{"name":"cut-short","shell":"echo 开始; exec sleep 60"}');
INSERT INTO audit_log VALUES(33,1798879870879,'admin','token 1 (admin-token)','job.create','retired',0,NULL,'{"name":"retired","shell":"echo 再见"}');
INSERT INTO audit_log VALUES(34,1798879870879,'admin','token 1 (admin-token)','job.create','extract',0,NULL,'{"name":"extract","shell":"echo 1200 行"}');
INSERT INTO audit_log VALUES(35,1798879870879,'admin','token 1 (admin-token)','job.create','load',0,NULL,'{"name":"load","after":["extract"],"shell":"echo 磁盘已满; exit 3"}');
INSERT INTO audit_log VALUES(36,1798879870879,'admin','token 1 (admin-token)','job.create','index',0,NULL,'{"name":"index","after":["extract"],"shell":"echo \\"$TICKRING_PARENTS\\"","deadline":"1s"}');
INSERT INTO audit_log VALUES(37,1798879870879,'admin','token 1 (admin-token)','job.create','report',0,NULL,'{"name":"report","after":["load","index"],"shell":"true"}');
INSERT INTO audit_log VALUES(38,1798879870879,'admin','token 1 (admin-token)','job.create','page',0,NULL,'{"name":"page","after_any":["load","index"],"wait_for":{"index":"failure","load":"failure"},"shell":"true"}');
INSERT INTO audit_log VALUES(39,1798879870879,'admin','token 1 (admin-token)','job.create','busy',103,NULL,'{"name":"busy","group":"warehouse","handler":"hold"}');
INSERT INTO audit_log VALUES(40,1798879870879,'admin','token 1 (admin-token)','job.create','waiting',103,NULL,'{"name":"waiting","group":"warehouse","handler":"work"}');
INSERT INTO audit_log VALUES(41,1798879870879,'admin','token 1 (admin-token)','job.create','daily',102,NULL,'{"name":"daily","cron":"0 9 * * *","group":"billing","handler":"hold","route":"first","paused":true}');
INSERT INTO audit_log VALUES(42,1798879870879,'admin','token 1 (admin-token)','job.create','last-to-fail',102,NULL,'{"name":"last-to-fail","group":"billing","handler":"hold","route":"first"}');
INSERT INTO audit_log VALUES(43,1798879870894,'admin','token 1 (admin-token)','job.update','脚本',0,'{"name":"脚本","script":{"language":"shell","source":"echo 第一版"}}','{"name":"脚本","script":{"language":"shell","source":"echo 第二版"}}');
INSERT INTO audit_log VALUES(44,1798879871065,'admin','token 1 (admin-token)','user.create','ann',NULL,NULL,'{"name":"ann","admin":false,"run_code":true,"roles":{"billing":"editor","builtin":"viewer"},"has_password":true,"id":3,"revision":1,"created_at":"2027-01-02T08:51:11.064Z"}');
INSERT INTO audit_log VALUES(45,1798879871167,'ann','login from 127.0.0.1','user.login','ann',NULL,NULL,NULL);
INSERT INTO audit_log VALUES(46,1798879871169,'admin','token 1 (admin-token)','token.create','for a day',NULL,NULL,'{"id":3,"name":"for a day","user":"ann","created_at":"2027-01-02T08:51:11.169Z","expires_at":"2027-01-03T08:51:11.169Z"}');
INSERT INTO audit_log VALUES(47,1798879871181,'admin','token 1 (admin-token)','token.create','部署',NULL,NULL,'{"id":4,"name":"部署","user":"ann","created_at":"2027-01-02T08:51:11.180Z","expires_at":null}');
INSERT INTO audit_log VALUES(48,1798879871183,'admin','token 1 (admin-token)','job.run','greet',0,NULL,'{"run":486541187}');
INSERT INTO audit_log VALUES(49,1798879871242,'admin','token 1 (admin-token)','job.run','脚本',0,NULL,'{"run":486541188}');
INSERT INTO audit_log VALUES(50,1798879871265,'admin','token 1 (admin-token)','job.run','call',0,NULL,'{"run":486541189}');
INSERT INTO audit_log VALUES(51,1798879871291,'admin','token 1 (admin-token)','job.run','shards',102,NULL,'{"run":486541190}');
INSERT INTO audit_log VALUES(52,1798879871316,'admin','token 1 (admin-token)','job.run','flaky',102,NULL,'{"run":486541192}');
INSERT INTO audit_log VALUES(53,1798879873098,'admin','token 1 (admin-token)','job.run','extract',0,NULL,'{"run":486541196}');
INSERT INTO audit_log VALUES(54,1798879873129,'admin','token 1 (admin-token)','job.run','retired',0,NULL,'{"run":486541199}');
INSERT INTO audit_log VALUES(55,1798879873181,'admin','token 1 (admin-token)','job.delete','retired',0,'{"name":"retired","shell":"echo 再见"}',NULL);
INSERT INTO audit_log VALUES(56,1798879873201,'admin','token 1 (admin-token)','job.run','对账',102,NULL,'{"run":486541202,"param":"手动"}');
INSERT INTO audit_log VALUES(57,1798879873233,'admin','token 1 (admin-token)','job.backfill','对账',102,NULL,'{"backfill":1,"from":"2020-10-07T16:00:00Z","to":"2020-10-10T15:59:59Z","total":2}');
INSERT INTO audit_log VALUES(58,1798879873266,'admin','token 1 (admin-token)','job.run','busy',103,NULL,'{"run":486541205}');
INSERT INTO audit_log VALUES(59,1798879873326,'admin','token 1 (admin-token)','job.cancel','busy',103,'{"run":486541205,"state":"running"}',NULL);
INSERT INTO audit_log VALUES(60,1798879873342,'admin','token 1 (admin-token)','group.drain','billing',NULL,'{"address":"http://second.invalid/","drained":false}','{"address":"http://second.invalid/","drained":true}');
INSERT INTO audit_log VALUES(61,1798879873345,'admin','token 1 (admin-token)','job.create','batch-0',102,NULL,'{"name":"batch-0","group":"billing","handler":"fail"}');
INSERT INTO audit_log VALUES(62,1798879873345,'admin','token 1 (admin-token)','job.create','batch-1',102,NULL,'{"name":"batch-1","group":"billing","handler":"fail"}');
INSERT INTO audit_log VALUES(63,1798879873345,'admin','token 1 (admin-token)','job.create','batch-2',102,NULL,'{"name":"batch-2","group":"billing","handler":"fail"}');
INSERT INTO audit_log VALUES(64,1798879873345,'admin','token 1 (admin-token)','job.create','batch-3',102,NULL,'{"name":"batch-3","group":"billing","handler":"fail"}');
INSERT INTO audit_log VALUES(65,1798879873345,'admin','token 1 (admin-token)','job.create','batch-4',102,NULL,'{"name":"batch-4","group":"billing","handler":"fail"}');
INSERT INTO audit_log VALUES(66,1798879873345,'admin','token 1 (admin-token)','job.create','batch-5',102,NULL,'{"name":"batch-5","group":"billing","handler":"fail"}');
INSERT INTO audit_log VALUES(67,1798879873345,'admin','token 1 (admin-token)','job.create','batch-6',102,NULL,'{"name":"batch-6","group":"billing","handler":"fail"}');
INSERT INTO audit_log VALUES(68,1798879873345,'admin','token 1 (admin-token)','job.create','batch-7',102,NULL,'{"name":"batch-7","group":"billing","handler":"fail"}');
INSERT INTO audit_log VALUES(69,1798879873345,'admin','token 1 (admin-token)','job.create','batch-8',102,NULL,'{"name":"batch-8","group":"billing","handler":"fail"}');
INSERT INTO audit_log VALUES(70,1798879873345,'admin','token 1 (admin-token)','job.create','batch-9',102,NULL,'{"name":"batch-9","group":"billing","handler":"fail"}');
INSERT INTO audit_log VALUES(71,1798879873347,'admin','token 1 (admin-token)','job.run','batch-0',102,NULL,'{"run":486541206}');
INSERT INTO audit_log VALUES(72,1798879873349,'admin','token 1 (admin-token)','job.run','batch-1',102,NULL,'{"run":486541207}');
INSERT INTO audit_log VALUES(73,1798879873351,'admin','token 1 (admin-token)','job.run','batch-2',102,NULL,'{"run":486541208}');
INSERT INTO audit_log VALUES(74,1798879873357,'admin','token 1 (admin-token)','job.run','batch-3',102,NULL,'{"run":486541209}');
INSERT INTO audit_log VALUES(75,1798879873381,'admin','token 1 (admin-token)','job.run','batch-4',102,NULL,'{"run":486541210}');
INSERT INTO audit_log VALUES(76,1798879873388,'admin','token 1 (admin-token)','job.run','batch-5',102,NULL,'{"run":486541211}');
INSERT INTO audit_log VALUES(77,1798879873399,'admin','token 1 (admin-token)','job.run','batch-6',102,NULL,'{"run":486541212}');
INSERT INTO audit_log VALUES(78,1798879873402,'admin','token 1 (admin-token)','job.run','batch-7',102,NULL,'{"run":486541213}');
INSERT INTO audit_log VALUES(79,1798879873418,'admin','token 1 (admin-token)','job.run','batch-8',102,NULL,'{"run":486541214}');
INSERT INTO audit_log VALUES(80,1798879873430,'admin','token 1 (admin-token)','job.run','batch-9',102,NULL,'{"run":486541215}');
INSERT INTO audit_log VALUES(81,1798879873449,'admin','token 1 (admin-token)','job.resume','missing-out',0,'{"paused":true}','{"paused":false}');
INSERT INTO audit_log VALUES(82,1798879873454,'admin','token 1 (admin-token)','job.run','cut-short',0,NULL,'{"run":486541218}');
INSERT INTO audit_log VALUES(83,1798879879675,'(server)','--jobs','job.create','echo-4ff15d6f',0,NULL,'{"name":"echo-4ff15d6f","cron":"@reboot","shell":"echo 开机","overlap":"allow"}');
INSERT INTO audit_log VALUES(84,1798879879773,'admin','token 1 (admin-token)','job.pause','missing-out',0,'{"paused":false}','{"paused":true}');
INSERT INTO audit_log VALUES(85,1798879882057,'admin','token 1 (admin-token)','job.run','busy',103,NULL,'{"run":486541231}');
INSERT INTO audit_log VALUES(86,1798879882120,'admin','token 1 (admin-token)','job.run','waiting',103,NULL,'{"run":486541232}');
INSERT INTO audit_log VALUES(87,1798879882131,'admin','token 1 (admin-token)','job.backfill','daily',102,NULL,'{"backfill":2,"from":"2019-12-31T16:00:00Z","to":"2020-01-03T15:59:59Z","total":3}');
INSERT INTO audit_log VALUES(88,1798879882181,'admin','token 1 (admin-token)','job.run','last-to-fail',102,NULL,'{"run":486541234}');
INSERT INTO audit_log VALUES(89,1798879882218,'admin','token 1 (admin-token)','job.create','deleted-last',104,NULL,'{"name":"deleted-last","group":"slow","handler":"work"}');
INSERT INTO audit_log VALUES(90,1798879882227,'admin','token 1 (admin-token)','job.run','deleted-last',104,NULL,'{"run":486541235}');
INSERT INTO audit_log VALUES(91,1798879882342,'admin','token 1 (admin-token)','job.delete','deleted-last',104,'{"name":"deleted-last","group":"slow","handler":"work"}',NULL);
CREATE TABLE `backfill_flows` (
  `root_id` bigint(20) NOT NULL,
  `backfill_id` bigint(20) NOT NULL,
  `due_at` bigint(20) NOT NULL,
  PRIMARY KEY (`root_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO backfill_flows VALUES(486541233,2,1577840400);
CREATE TABLE `backfill_times` (
  `backfill_id` bigint(20) NOT NULL,
  `first_index` bigint(20) NOT NULL,
  `due_times` longtext NOT NULL,
  PRIMARY KEY (`backfill_id`,`first_index`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO backfill_times VALUES(2,0,'1577840400,1577926800,1578013200');
CREATE TABLE `backfills` (
  `id` bigint(20) NOT NULL,
  `job_id` bigint(20) NOT NULL,
  `state` bigint(20) NOT NULL,
  `from_at` bigint(20) NOT NULL,
  `to_at` bigint(20) NOT NULL,
  `concurrency` bigint(20) NOT NULL,
  `total` bigint(20) NOT NULL,
  `skipped` bigint(20) NOT NULL,
  `started` bigint(20) NOT NULL,
  `succeeded` bigint(20) NOT NULL,
  `failed` bigint(20) NOT NULL,
  `created_by` varchar(700) NOT NULL,
  `created_at` bigint(20) NOT NULL,
  `ended_at` bigint(20) DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `backfills_by_job` (`job_id`,`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO backfills VALUES(1,10012,2,1602086400,1602345599,1,2,0,2,2,0,'admin',1798879873221,1798879873248);
INSERT INTO backfills VALUES(2,10028,1,1577808000,1578067199,1,3,0,1,0,0,'admin',1798879882131,NULL);
CREATE TABLE `breakers` (
  `job_id` bigint(20) NOT NULL,
  `failures` bigint(20) NOT NULL,
  `open_until` bigint(20) DEFAULT NULL,
  PRIMARY KEY (`job_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO breakers VALUES(10018,1,4909279873001);
CREATE TABLE `calendar_jobs` (
  `job_id` bigint(20) NOT NULL,
  `calendar` varchar(700) NOT NULL,
  PRIMARY KEY (`job_id`),
  KEY `calendar_jobs_by_calendar` (`calendar`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO calendar_jobs VALUES(10012,'工作日');
CREATE TABLE `calendars` (
  `id` bigint(20) NOT NULL,
  `name` varchar(700) NOT NULL,
  `revision` bigint(20) NOT NULL,
  `spec` longtext NOT NULL,
  `last_day_number` bigint(20) DEFAULT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `name` (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO calendars VALUES(1,'工作日',1,'{"name":"工作日","description":"国庆调休","weekdays":["mon","tue","wed","thu","fri"],"exclude":["2020-10-01","2020-10-02","2020-10-03","2020-10-04","2020-10-05","2020-10-06","2020-10-07","2020-10-08"],"include":["2020-10-10"],"until":"2099-12-31"}',47481);
CREATE TABLE `channels` (
  `name` varchar(700) NOT NULL,
  `spec` longtext NOT NULL,
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO channels VALUES('mail','{"name":"mail","email":{"to":["ops@example.com"],"from":"cron@example.com","smtp":"smtp://site.invalid"}}');
INSERT INTO channels VALUES('ops','{"name":"ops","default":true,"webhook":"http://site.invalid/hook","secret":"${secret:shop}"}');
INSERT INTO channels VALUES('值班群','{"name":"值班群","dingtalk":"http://site.invalid/dingtalk"}');
CREATE TABLE `counters` (
  `name` varchar(700) NOT NULL,
  `next_value` bigint(20) NOT NULL,
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO counters VALUES('alert_outbox',4);
INSERT INTO counters VALUES('alert_signals',23);
INSERT INTO counters VALUES('audit_log',92);
INSERT INTO counters VALUES('backfills',3);
INSERT INTO counters VALUES('calendars',2);
INSERT INTO counters VALUES('credentials',5);
INSERT INTO counters VALUES('epochs',3);
INSERT INTO counters VALUES('groups',106);
INSERT INTO counters VALUES('incidents',18);
INSERT INTO counters VALUES('jobs',10042);
INSERT INTO counters VALUES('notes',40);
INSERT INTO counters VALUES('runs',486541236);
INSERT INTO counters VALUES('tallied',486541226);
INSERT INTO counters VALUES('trace_salt',582602330693702788);
INSERT INTO counters VALUES('users',4);
CREATE TABLE `credentials` (
  `id` bigint(20) NOT NULL,
  `digest` varchar(700) NOT NULL,
  `user_id` bigint(20) NOT NULL,
  `kind` bigint(20) NOT NULL,
  `name` varchar(700) NOT NULL,
  `created_at` bigint(20) NOT NULL,
  `expires_at` bigint(20) DEFAULT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `digest` (`digest`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO credentials VALUES(1,'eeb31320b260f26e99cb65f7699dd340cc7f03e4d7d6d68b242cb6181c6e9a20',1,2,'admin-token',1798879870291,NULL);
INSERT INTO credentials VALUES(2,'217a07ff447458bc8131d8351653c07412449157f4b3645db8e70b1be65b2f90',3,1,'login from 127.0.0.1',1798879871167,1798923071167);
INSERT INTO credentials VALUES(3,'91afba8deb3ac705660f77d271bdbd23dbe08b473d209907b608244aa099b5aa',3,0,'for a day',1798879871169,1798966271169);
INSERT INTO credentials VALUES(4,'455cce6f1995dfda8abdafc5cd0a8a8184e3200d6cc04e6a74623efea786c32c',3,0,'部署',1798879871180,NULL);
CREATE TABLE `crontab_jobs` (
  `origin` varchar(700) NOT NULL,
  `job_id` bigint(20) NOT NULL,
  PRIMARY KEY (`origin`,`job_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO crontab_jobs VALUES('one:/home/tickring/crontab',10040);
CREATE TABLE `cursors` (
  `job_id` bigint(20) NOT NULL,
  `partition_id` bigint(20) NOT NULL,
  `home_partition` bigint(20) NOT NULL,
  `revision` bigint(20) NOT NULL,
  `next_due` bigint(20) DEFAULT NULL,
  PRIMARY KEY (`job_id`),
  KEY `cursors_by_due` (`next_due`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO cursors VALUES(7,7,7,1,NULL);
INSERT INTO cursors VALUES(9,9,9,1,NULL);
INSERT INTO cursors VALUES(10010,26,26,1,1798879885);
INSERT INTO cursors VALUES(10011,64,64,3,NULL);
INSERT INTO cursors VALUES(10012,28,28,1,NULL);
INSERT INTO cursors VALUES(10013,64,64,1,NULL);
INSERT INTO cursors VALUES(10014,64,64,2,NULL);
INSERT INTO cursors VALUES(10015,65,65,1,NULL);
INSERT INTO cursors VALUES(10016,65,65,1,4070908800);
INSERT INTO cursors VALUES(10017,33,33,1,NULL);
INSERT INTO cursors VALUES(10018,34,34,1,NULL);
INSERT INTO cursors VALUES(10019,64,64,1,NULL);
INSERT INTO cursors VALUES(10020,64,64,2,NULL);
INSERT INTO cursors VALUES(10021,64,64,1,NULL);
INSERT INTO cursors VALUES(10022,64,64,1,NULL);
INSERT INTO cursors VALUES(10023,64,64,1,NULL);
INSERT INTO cursors VALUES(10024,64,64,1,NULL);
INSERT INTO cursors VALUES(10025,64,64,1,NULL);
INSERT INTO cursors VALUES(10026,42,42,1,NULL);
INSERT INTO cursors VALUES(10027,43,43,1,NULL);
INSERT INTO cursors VALUES(10028,44,44,1,NULL);
INSERT INTO cursors VALUES(10029,45,45,1,NULL);
INSERT INTO cursors VALUES(10030,46,46,1,NULL);
INSERT INTO cursors VALUES(10031,47,47,1,NULL);
INSERT INTO cursors VALUES(10032,48,48,1,NULL);
INSERT INTO cursors VALUES(10033,49,49,1,NULL);
INSERT INTO cursors VALUES(10034,50,50,1,NULL);
INSERT INTO cursors VALUES(10035,51,51,1,NULL);
INSERT INTO cursors VALUES(10036,52,52,1,NULL);
INSERT INTO cursors VALUES(10037,53,53,1,NULL);
INSERT INTO cursors VALUES(10038,54,54,1,NULL);
INSERT INTO cursors VALUES(10039,55,55,1,NULL);
INSERT INTO cursors VALUES(10040,64,64,1,NULL);
INSERT INTO cursors VALUES(10041,57,57,2,NULL);
CREATE TABLE `daily_totals` (
  `day_start` bigint(20) NOT NULL,
  `group_id` bigint(20) NOT NULL,
  `state` bigint(20) NOT NULL,
  `total` bigint(20) NOT NULL,
  PRIMARY KEY (`day_start`,`group_id`,`state`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO daily_totals VALUES(1602201600,102,3,1);
INSERT INTO daily_totals VALUES(1602288000,102,3,1);
INSERT INTO daily_totals VALUES(1798848000,0,3,9);
INSERT INTO daily_totals VALUES(1798848000,0,4,1);
INSERT INTO daily_totals VALUES(1798848000,0,6,1);
INSERT INTO daily_totals VALUES(1798848000,0,7,5);
INSERT INTO daily_totals VALUES(1798848000,1,3,1);
INSERT INTO daily_totals VALUES(1798848000,1,4,1);
INSERT INTO daily_totals VALUES(1798848000,102,3,8);
INSERT INTO daily_totals VALUES(1798848000,102,4,11);
INSERT INTO daily_totals VALUES(1798848000,102,7,5);
INSERT INTO daily_totals VALUES(1798848000,103,5,1);
CREATE TABLE `deadlines_met` (
  `job_id` bigint(20) NOT NULL,
  `met_at` bigint(20) NOT NULL,
  PRIMARY KEY (`job_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO deadlines_met VALUES(10023,1798879874);
CREATE TABLE `dispatches` (
  `run_id` bigint(20) NOT NULL,
  `attempt` bigint(20) NOT NULL,
  `shard` bigint(20) NOT NULL,
  `id` bigint(20) DEFAULT NULL,
  `start_at` bigint(20) NOT NULL,
  `state` bigint(20) NOT NULL,
  `stop_cause` bigint(20) NOT NULL,
  `group_id` bigint(20) DEFAULT NULL,
  `address` varchar(700) DEFAULT NULL,
  `may_arrive` bigint(20) NOT NULL,
  `started_at` bigint(20) DEFAULT NULL,
  `ended_at` bigint(20) DEFAULT NULL,
  `reason` longtext DEFAULT NULL,
  PRIMARY KEY (`run_id`,`attempt`,`shard`),
  UNIQUE KEY `id` (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO dispatches VALUES(486541190,1,0,486541190,1798879871,3,0,102,'http://first.invalid/',0,1798879871306,1798879871309,NULL);
INSERT INTO dispatches VALUES(486541190,1,1,486541191,1798879871,3,0,102,'http://second.invalid/',0,1798879871306,1798879871306,NULL);
INSERT INTO dispatches VALUES(486541192,1,0,486541192,1798879871,4,0,102,'http://first.invalid/',0,1798879871326,1798879871326,'it broke');
INSERT INTO dispatches VALUES(486541192,2,0,486541194,1798879873,4,0,102,'http://second.invalid/',0,1798879873001,1798879873001,'it broke');
CREATE TABLE `executors` (
  `group_id` bigint(20) NOT NULL,
  `address` varchar(700) NOT NULL,
  `trigger_path` bigint(20) NOT NULL DEFAULT 0,
  `seen_at` bigint(20) DEFAULT NULL,
  `left_at` bigint(20) DEFAULT NULL,
  `drained` bigint(20) NOT NULL DEFAULT 0,
  PRIMARY KEY (`group_id`,`address`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO executors VALUES(102,'http://second.invalid/',1,1798879873337,NULL,1);
CREATE TABLE `idempotency_keys` (
  `user_id` bigint(20) NOT NULL,
  `request_key` varchar(700) NOT NULL,
  `run_id` bigint(20) NOT NULL,
  `created_at` bigint(20) NOT NULL,
  PRIMARY KEY (`user_id`,`request_key`),
  KEY `idempotency_keys_by_age` (`created_at`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO idempotency_keys VALUES(1,'1',486541202,1798879873201);
CREATE TABLE `imported_jobs` (
  `job_id` bigint(20) NOT NULL,
  `was_running` bigint(20) NOT NULL,
  `next_due` bigint(20) DEFAULT NULL,
  `fired_until` bigint(20) DEFAULT NULL,
  PRIMARY KEY (`job_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO imported_jobs VALUES(7,1,1798883470,NULL);
INSERT INTO imported_jobs VALUES(9,0,NULL,NULL);
CREATE TABLE `imported_users` (
  `user_id` bigint(20) NOT NULL,
  `revision` bigint(20) NOT NULL,
  PRIMARY KEY (`user_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO imported_users VALUES(2,1);
CREATE TABLE `imported_zones` (
  `id` bigint(20) NOT NULL,
  `cron_zone` varchar(700) NOT NULL,
  `database_zone` varchar(700) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO imported_zones VALUES(0,'Asia/Tokyo','Asia/Shanghai');
CREATE TABLE `incidents` (
  `id` bigint(20) NOT NULL,
  `topic` varchar(700) NOT NULL,
  `rule_kind` bigint(20) NOT NULL,
  `job_id` bigint(20) NOT NULL,
  `subject` varchar(700) NOT NULL,
  `cause` longtext NOT NULL,
  `run_id` bigint(20) NOT NULL,
  `due_at` bigint(20) DEFAULT NULL,
  `opened_at` bigint(20) NOT NULL,
  `cleared_at` bigint(20) DEFAULT NULL,
  `closed_at` bigint(20) DEFAULT NULL,
  `notified_at` bigint(20) DEFAULT NULL,
  `notify_at` bigint(20) DEFAULT NULL,
  `flapping` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `incidents_by_topic` (`job_id`,`topic`,`id`),
  KEY `incidents_by_end` (`closed_at`,`rule_kind`),
  KEY `incidents_by_notice` (`notify_at`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO incidents VALUES(1,'deadline:',8,10023,'','no run succeeded in the 1s after 2027-01-02T08:51:10Z',0,NULL,1798879871757,NULL,NULL,1798879879707,1798883479707,0);
INSERT INTO incidents VALUES(2,'failed:',0,10018,'','it broke',486541192,1798879871,1798879873251,NULL,NULL,1798879879707,1798883479707,0);
INSERT INTO incidents VALUES(3,'failed:',0,10022,'','exit code 3: 磁盘已满',486541197,1798879873,1798879873251,NULL,NULL,1798879879707,1798883479707,0);
INSERT INTO incidents VALUES(4,'failed:',0,10030,'','it broke',486541206,1798879873,1798879879695,NULL,NULL,1798879879707,1798883479707,0);
INSERT INTO incidents VALUES(5,'failed:',0,10031,'','it broke',486541207,1798879873,1798879879695,NULL,NULL,1798879879707,1798883479707,0);
INSERT INTO incidents VALUES(6,'failed:',0,10032,'','it broke',486541208,1798879873,1798879879695,NULL,NULL,1798879879707,1798883479707,0);
INSERT INTO incidents VALUES(7,'failed:',0,10033,'','it broke',486541209,1798879873,1798879879695,NULL,NULL,1798879879707,1798883479707,0);
INSERT INTO incidents VALUES(8,'failed:',0,10034,'','it broke',486541210,1798879873,1798879879695,NULL,NULL,1798879879707,1798883479707,0);
INSERT INTO incidents VALUES(9,'failed:',0,10035,'','it broke',486541211,1798879873,1798879879695,NULL,NULL,1798879879707,1798883479707,0);
INSERT INTO incidents VALUES(10,'failed:',0,10036,'','it broke',486541212,1798879873,1798879879695,NULL,NULL,1798879879707,1798883479707,0);
INSERT INTO incidents VALUES(11,'failed:',0,10037,'','it broke',486541213,1798879873,1798879879695,NULL,NULL,1798879879707,1798883479707,0);
INSERT INTO incidents VALUES(12,'failed:',0,10038,'','it broke',486541214,1798879873,1798879879695,NULL,NULL,1798879879707,1798883479707,0);
INSERT INTO incidents VALUES(13,'failed:',0,10039,'','it broke',486541215,1798879873,1798879879695,NULL,NULL,1798879879707,1798883479707,0);
INSERT INTO incidents VALUES(14,'missed:',4,10010,'','it could not start within 1s of its due time, and the misfire policy is `skip`',486541220,1798879874,1798879879773,1798879879773,NULL,NULL,1798879879773,0);
INSERT INTO incidents VALUES(15,'missed:',4,10011,'','it could not start within 1s of its due time, and the misfire policy is `skip`',486541224,1798879874,1798879879773,1798879880250,NULL,NULL,1798879879773,0);
INSERT INTO incidents VALUES(16,'failed:',2,10019,'','its executor went away before it reported a result',486541218,1798879873,1798879879773,NULL,NULL,NULL,1798879879773,0);
INSERT INTO incidents VALUES(17,'breaker_open:',7,10018,'','after 1 failures in a row, its runs are skipped until a trial succeeds',0,NULL,1798879880762,NULL,NULL,NULL,1798879880762,0);
CREATE TABLE `job_edges` (
  `parent_id` bigint(20) NOT NULL,
  `child_id` bigint(20) NOT NULL,
  `joins` bigint(20) NOT NULL,
  `awaits` bigint(20) NOT NULL,
  PRIMARY KEY (`parent_id`,`child_id`),
  KEY `job_edges_by_child` (`child_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO job_edges VALUES(7,9,0,0);
INSERT INTO job_edges VALUES(10021,10022,1,0);
INSERT INTO job_edges VALUES(10021,10023,1,0);
INSERT INTO job_edges VALUES(10022,10024,1,0);
INSERT INTO job_edges VALUES(10022,10025,0,1);
INSERT INTO job_edges VALUES(10023,10024,1,0);
INSERT INTO job_edges VALUES(10023,10025,0,1);
CREATE TABLE `job_groups` (
  `id` bigint(20) NOT NULL,
  `name` varchar(700) NOT NULL,
  `revision` bigint(20) NOT NULL,
  `spec` longtext NOT NULL,
  `token` varchar(700) DEFAULT NULL,
  `previous_token` varchar(700) DEFAULT NULL,
  `previous_token_until` bigint(20) DEFAULT NULL,
  `max_running` bigint(20) NOT NULL DEFAULT 0,
  PRIMARY KEY (`id`),
  UNIQUE KEY `name` (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO job_groups VALUES(0,'builtin',1,'{"name":"builtin"}',NULL,NULL,NULL,0);
INSERT INTO job_groups VALUES(1,'legacy',2,'{"name":"legacy","description":"执行器"}','the-old-token',NULL,NULL,0);
INSERT INTO job_groups VALUES(102,'billing',3,'{"name":"billing","description":"账单服务","addresses":["http://first.invalid/","http://second.invalid/"]}','the-token-of-billing',NULL,NULL,0);
INSERT INTO job_groups VALUES(103,'warehouse',3,'{"name":"warehouse","addresses":["http://first.invalid/"],"health_url":"http://site.invalid/up","max_running":1}','the-token-of-billing',NULL,NULL,1);
INSERT INTO job_groups VALUES(104,'slow',3,'{"name":"slow","addresses":["http://second.invalid/"]}','the-token-of-billing',NULL,NULL,0);
INSERT INTO job_groups VALUES(105,'orders',1,'{"name":"orders","discover":{"eureka":"http://site.invalid/eureka"},"service":true}',NULL,NULL,NULL,0);
CREATE TABLE `job_minutes` (
  `hour_number` bigint(20) NOT NULL,
  `job_id` bigint(20) NOT NULL,
  `minute_number` bigint(20) NOT NULL,
  PRIMARY KEY (`hour_number`,`job_id`,`minute_number`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO job_minutes VALUES(438289,10028,26297340);
INSERT INTO job_minutes VALUES(445057,10012,26703421);
INSERT INTO job_minutes VALUES(445081,10012,26704861);
INSERT INTO job_minutes VALUES(499686,7,29981211);
INSERT INTO job_minutes VALUES(499686,9,29981212);
INSERT INTO job_minutes VALUES(499688,10010,29981331);
INSERT INTO job_minutes VALUES(499688,10011,29981331);
INSERT INTO job_minutes VALUES(499688,10012,29981331);
INSERT INTO job_minutes VALUES(499688,10013,29981331);
INSERT INTO job_minutes VALUES(499688,10014,29981331);
INSERT INTO job_minutes VALUES(499688,10015,29981331);
INSERT INTO job_minutes VALUES(499688,10017,29981331);
INSERT INTO job_minutes VALUES(499688,10018,29981331);
INSERT INTO job_minutes VALUES(499688,10019,29981331);
INSERT INTO job_minutes VALUES(499688,10020,29981331);
INSERT INTO job_minutes VALUES(499688,10021,29981331);
INSERT INTO job_minutes VALUES(499688,10022,29981331);
INSERT INTO job_minutes VALUES(499688,10023,29981331);
INSERT INTO job_minutes VALUES(499688,10024,29981331);
INSERT INTO job_minutes VALUES(499688,10025,29981331);
INSERT INTO job_minutes VALUES(499688,10026,29981331);
INSERT INTO job_minutes VALUES(499688,10027,29981331);
INSERT INTO job_minutes VALUES(499688,10029,29981331);
INSERT INTO job_minutes VALUES(499688,10030,29981331);
INSERT INTO job_minutes VALUES(499688,10031,29981331);
INSERT INTO job_minutes VALUES(499688,10032,29981331);
INSERT INTO job_minutes VALUES(499688,10033,29981331);
INSERT INTO job_minutes VALUES(499688,10034,29981331);
INSERT INTO job_minutes VALUES(499688,10035,29981331);
INSERT INTO job_minutes VALUES(499688,10036,29981331);
INSERT INTO job_minutes VALUES(499688,10037,29981331);
INSERT INTO job_minutes VALUES(499688,10038,29981331);
INSERT INTO job_minutes VALUES(499688,10039,29981331);
INSERT INTO job_minutes VALUES(499688,10040,29981331);
INSERT INTO job_minutes VALUES(499688,10041,29981331);
CREATE TABLE `jobs` (
  `id` bigint(20) NOT NULL,
  `name` varchar(700) NOT NULL,
  `live_name` varchar(700) DEFAULT NULL,
  `revision` bigint(20) NOT NULL,
  `group_id` bigint(20) NOT NULL,
  `spec` longtext NOT NULL,
  `schedule_kind` bigint(20) NOT NULL,
  `paused` bigint(20) NOT NULL,
  `keep_for` bigint(20) DEFAULT NULL,
  `keep_runs` bigint(20) DEFAULT NULL,
  `deadline` bigint(20) DEFAULT NULL,
  `held` bigint(20) NOT NULL DEFAULT 0,
  `anchor` bigint(20) NOT NULL,
  `schedule_revision` bigint(20) NOT NULL,
  `schedule_from` bigint(20) NOT NULL,
  `script_changed_at` bigint(20) NOT NULL,
  `created_at` bigint(20) NOT NULL,
  `updated_at` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `live_name` (`live_name`),
  KEY `jobs_by_group` (`group_id`,`live_name`),
  KEY `jobs_by_pause` (`paused`,`live_name`),
  KEY `jobs_by_schedule_kind` (`schedule_kind`),
  KEY `jobs_with_retention` (`id`),
  KEY `jobs_with_deadline` (`deadline`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO jobs VALUES(7,'旧任务','旧任务',1,1,'{"name":"旧任务","description":"旧任务","owner":"ann","cron":"0 0 2 * * ?","zone":"Asia/Tokyo","group":"legacy","handler":"work","route":"first","overlap":"executor_queue"}',1,1,NULL,NULL,NULL,1,0,1,1798879870,1704153600000,1798879870756,1798879870756);
INSERT INTO jobs VALUES(9,'旧脚本','旧脚本',1,1,'{"name":"旧脚本","description":"旧脚本","owner":"ann","zone":"Asia/Tokyo","after_any":["旧任务"],"group":"legacy","script":{"language":"shell","source":"echo 旧"},"route":"first","overlap":"executor_queue"}',0,1,NULL,NULL,NULL,1,0,1,1798879870,1704153600000,1798879870756,1798879870756);
INSERT INTO jobs VALUES(10010,'tick','tick',1,102,'{"name":"tick","every":"1s","group":"billing","handler":"work","route":"first","misfire_threshold":"1s","alert":[]}',2,0,NULL,NULL,NULL,0,1798879870,1,1798879870,1798879870876,1798879870876,1798879870876);
INSERT INTO jobs VALUES(10011,'missing-out','missing-out',3,0,'{"name":"missing-out","cron":"* * * * * ?","shell":"true","misfire_threshold":"1s","alert":[]}',1,1,NULL,NULL,NULL,0,1798879870,3,1798879879,1798879870876,1798879870876,1798879879773);
INSERT INTO jobs VALUES(10012,'对账','对账',1,102,'{"name":"对账","description":"每日对账：\\"引号\\"、\'单引号\'、反斜杠 \\\\ 和 🕰","owner":"王芳","cron":"0 0 9 * * ?","zone":"Asia/Shanghai","calendar":"工作日","on_day_off":"next","start":"2019-12-31T16:00:00Z","end":"2020-12-31T15:59:59Z","spread":"5m","group":"billing","handler":"work","param":"第一行\\n第二行","route":"consistent_hash","overlap":"executor_skip","priority":5,"misfire":"catch_up","catch_up_limit":7,"delivery":"at_least_once","timeout":"1m30s","alert":["值班群","mail"],"keep_for":"36000d","keep_runs":50}',1,0,3110400000000,50,NULL,0,1798879870,1,1798879870,1798879870876,1798879870876,1798879870876);
INSERT INTO jobs VALUES(10013,'greet','greet',1,0,'{"name":"greet","shell":"cat; echo \\"$WHO $KEY\\"","stdin":"你好，","env":{"KEY":"${secret:shop}","WHO":"世界"}}',0,0,NULL,NULL,NULL,0,1798879870,1,1798879870,1798879870876,1798879870876,1798879870876);
INSERT INTO jobs VALUES(10014,'脚本','脚本',2,0,'{"name":"脚本","script":{"language":"shell","source":"echo 第二版"}}',0,0,NULL,NULL,NULL,0,1798879870,1,1798879870,1798879870893,1798879870876,1798879870893);
INSERT INTO jobs VALUES(10015,'call','call',1,0,'{"name":"call","delay":"1h","http":{"url":"http://site.invalid/warm","method":"POST","headers":{"X-Key":"${secret:shop}"},"body":"预热"}}',3,1,NULL,NULL,NULL,0,1798879870,1,1798879870,1798879870876,1798879870876,1798879870876);
INSERT INTO jobs VALUES(10016,'once','once',1,0,'{"name":"once","at":"2099-01-01T00:00:00Z","http":{"url":"lb://orders/close"}}',4,0,NULL,NULL,NULL,0,1798879870,1,1798879870,1798879870876,1798879870876,1798879870876);
INSERT INTO jobs VALUES(10017,'shards','shards',1,102,'{"name":"shards","group":"billing","handler":"work","route":"broadcast"}',0,0,NULL,NULL,NULL,0,1798879870,1,1798879870,1798879870876,1798879870876,1798879870876);
INSERT INTO jobs VALUES(10018,'flaky','flaky',1,102,'{"name":"flaky","group":"billing","handler":"fail","retry":{"count":1,"delay":"1s","backoff":2,"jitter":1E-1},"breaker":{"failures":1,"pause":"36000d"}}',0,0,NULL,NULL,NULL,0,1798879870,1,1798879870,1798879870876,1798879870876,1798879870876);
INSERT INTO jobs VALUES(10019,'cut-short','cut-short',1,0,'{"name":"cut-short","shell":"echo 开始; exec sleep 60"}',0,0,NULL,NULL,NULL,0,1798879870,1,1798879870,1798879870876,1798879870876,1798879870876);
INSERT INTO jobs VALUES(10020,'retired',NULL,2,0,'{"name":"retired","shell":"echo 再见"}',0,0,NULL,NULL,NULL,0,1798879870,2,1798879873,1798879870876,1798879870876,1798879873175);
INSERT INTO jobs VALUES(10021,'extract','extract',1,0,'{"name":"extract","shell":"echo 1200 行"}',0,0,NULL,NULL,NULL,0,1798879870,1,1798879870,1798879870876,1798879870876,1798879870876);
INSERT INTO jobs VALUES(10022,'load','load',1,0,'{"name":"load","after":["extract"],"shell":"echo 磁盘已满; exit 3"}',0,0,NULL,NULL,NULL,0,1798879870,1,1798879870,1798879870876,1798879870876,1798879870876);
INSERT INTO jobs VALUES(10023,'index','index',1,0,'{"name":"index","after":["extract"],"shell":"echo \\"$TICKRING_PARENTS\\"","deadline":"1s"}',0,0,NULL,NULL,1000,0,1798879870,1,1798879870,1798879870876,1798879870876,1798879870876);
INSERT INTO jobs VALUES(10024,'report','report',1,0,'{"name":"report","after":["load","index"],"shell":"true"}',0,0,NULL,NULL,NULL,0,1798879870,1,1798879870,1798879870876,1798879870876,1798879870876);
INSERT INTO jobs VALUES(10025,'page','page',1,0,'{"name":"page","after_any":["load","index"],"wait_for":{"index":"failure","load":"failure"},"shell":"true"}',0,0,NULL,NULL,NULL,0,1798879870,1,1798879870,1798879870876,1798879870876,1798879870876);
INSERT INTO jobs VALUES(10026,'busy','busy',1,103,'{"name":"busy","group":"warehouse","handler":"hold"}',0,0,NULL,NULL,NULL,0,1798879870,1,1798879870,1798879870876,1798879870876,1798879870876);
INSERT INTO jobs VALUES(10027,'waiting','waiting',1,103,'{"name":"waiting","group":"warehouse","handler":"work"}',0,0,NULL,NULL,NULL,0,1798879870,1,1798879870,1798879870876,1798879870876,1798879870876);
INSERT INTO jobs VALUES(10028,'daily','daily',1,102,'{"name":"daily","cron":"0 9 * * *","group":"billing","handler":"hold","route":"first"}',1,1,NULL,NULL,NULL,0,1798879870,1,1798879870,1798879870876,1798879870876,1798879870876);
INSERT INTO jobs VALUES(10029,'last-to-fail','last-to-fail',1,102,'{"name":"last-to-fail","group":"billing","handler":"hold","route":"first"}',0,0,NULL,NULL,NULL,0,1798879870,1,1798879870,1798879870876,1798879870876,1798879870876);
INSERT INTO jobs VALUES(10030,'batch-0','batch-0',1,102,'{"name":"batch-0","group":"billing","handler":"fail"}',0,0,NULL,NULL,NULL,0,1798879873,1,1798879873,1798879873345,1798879873345,1798879873345);
INSERT INTO jobs VALUES(10031,'batch-1','batch-1',1,102,'{"name":"batch-1","group":"billing","handler":"fail"}',0,0,NULL,NULL,NULL,0,1798879873,1,1798879873,1798879873345,1798879873345,1798879873345);
INSERT INTO jobs VALUES(10032,'batch-2','batch-2',1,102,'{"name":"batch-2","group":"billing","handler":"fail"}',0,0,NULL,NULL,NULL,0,1798879873,1,1798879873,1798879873345,1798879873345,1798879873345);
INSERT INTO jobs VALUES(10033,'batch-3','batch-3',1,102,'{"name":"batch-3","group":"billing","handler":"fail"}',0,0,NULL,NULL,NULL,0,1798879873,1,1798879873,1798879873345,1798879873345,1798879873345);
INSERT INTO jobs VALUES(10034,'batch-4','batch-4',1,102,'{"name":"batch-4","group":"billing","handler":"fail"}',0,0,NULL,NULL,NULL,0,1798879873,1,1798879873,1798879873345,1798879873345,1798879873345);
INSERT INTO jobs VALUES(10035,'batch-5','batch-5',1,102,'{"name":"batch-5","group":"billing","handler":"fail"}',0,0,NULL,NULL,NULL,0,1798879873,1,1798879873,1798879873345,1798879873345,1798879873345);
INSERT INTO jobs VALUES(10036,'batch-6','batch-6',1,102,'{"name":"batch-6","group":"billing","handler":"fail"}',0,0,NULL,NULL,NULL,0,1798879873,1,1798879873,1798879873345,1798879873345,1798879873345);
INSERT INTO jobs VALUES(10037,'batch-7','batch-7',1,102,'{"name":"batch-7","group":"billing","handler":"fail"}',0,0,NULL,NULL,NULL,0,1798879873,1,1798879873,1798879873345,1798879873345,1798879873345);
INSERT INTO jobs VALUES(10038,'batch-8','batch-8',1,102,'{"name":"batch-8","group":"billing","handler":"fail"}',0,0,NULL,NULL,NULL,0,1798879873,1,1798879873,1798879873345,1798879873345,1798879873345);
INSERT INTO jobs VALUES(10039,'batch-9','batch-9',1,102,'{"name":"batch-9","group":"billing","handler":"fail"}',0,0,NULL,NULL,NULL,0,1798879873,1,1798879873,1798879873345,1798879873345,1798879873345);
INSERT INTO jobs VALUES(10040,'echo-4ff15d6f','echo-4ff15d6f',1,0,'{"name":"echo-4ff15d6f","cron":"@reboot","shell":"echo 开机","overlap":"allow"}',5,0,NULL,NULL,NULL,0,1798879879,1,1798879879,1798879879674,1798879879674,1798879879674);
INSERT INTO jobs VALUES(10041,'deleted-last',NULL,2,104,'{"name":"deleted-last","group":"slow","handler":"work"}',0,0,NULL,NULL,NULL,0,1798879882,2,1798879882,1798879882217,1798879882217,1798879882303);
CREATE TABLE `leases` (
  `partition_id` bigint(20) NOT NULL,
  `holder` bigint(20) DEFAULT NULL,
  `home` varchar(700) DEFAULT NULL,
  `bound` bigint(20) NOT NULL,
  PRIMARY KEY (`partition_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO leases VALUES(0,2,NULL,0);
INSERT INTO leases VALUES(1,2,NULL,0);
INSERT INTO leases VALUES(2,2,NULL,0);
INSERT INTO leases VALUES(3,2,NULL,0);
INSERT INTO leases VALUES(4,2,NULL,0);
INSERT INTO leases VALUES(5,2,NULL,0);
INSERT INTO leases VALUES(6,2,NULL,0);
INSERT INTO leases VALUES(7,2,NULL,0);
INSERT INTO leases VALUES(8,2,NULL,0);
INSERT INTO leases VALUES(9,2,NULL,0);
INSERT INTO leases VALUES(10,2,NULL,0);
INSERT INTO leases VALUES(11,2,NULL,0);
INSERT INTO leases VALUES(12,2,NULL,0);
INSERT INTO leases VALUES(13,2,NULL,0);
INSERT INTO leases VALUES(14,2,NULL,0);
INSERT INTO leases VALUES(15,2,NULL,0);
INSERT INTO leases VALUES(16,2,NULL,0);
INSERT INTO leases VALUES(17,2,NULL,0);
INSERT INTO leases VALUES(18,2,NULL,0);
INSERT INTO leases VALUES(19,2,NULL,0);
INSERT INTO leases VALUES(20,2,NULL,0);
INSERT INTO leases VALUES(21,2,NULL,0);
INSERT INTO leases VALUES(22,2,NULL,0);
INSERT INTO leases VALUES(23,2,NULL,0);
INSERT INTO leases VALUES(24,2,NULL,0);
INSERT INTO leases VALUES(25,2,NULL,0);
INSERT INTO leases VALUES(26,2,NULL,0);
INSERT INTO leases VALUES(27,2,NULL,0);
INSERT INTO leases VALUES(28,2,NULL,0);
INSERT INTO leases VALUES(29,2,NULL,0);
INSERT INTO leases VALUES(30,2,NULL,0);
INSERT INTO leases VALUES(31,2,NULL,0);
INSERT INTO leases VALUES(32,2,NULL,0);
INSERT INTO leases VALUES(33,2,NULL,0);
INSERT INTO leases VALUES(34,2,NULL,0);
INSERT INTO leases VALUES(35,2,NULL,0);
INSERT INTO leases VALUES(36,2,NULL,0);
INSERT INTO leases VALUES(37,2,NULL,0);
INSERT INTO leases VALUES(38,2,NULL,0);
INSERT INTO leases VALUES(39,2,NULL,0);
INSERT INTO leases VALUES(40,2,NULL,0);
INSERT INTO leases VALUES(41,2,NULL,0);
INSERT INTO leases VALUES(42,2,NULL,0);
INSERT INTO leases VALUES(43,2,NULL,0);
INSERT INTO leases VALUES(44,2,NULL,0);
INSERT INTO leases VALUES(45,2,NULL,0);
INSERT INTO leases VALUES(46,2,NULL,0);
INSERT INTO leases VALUES(47,2,NULL,0);
INSERT INTO leases VALUES(48,2,NULL,0);
INSERT INTO leases VALUES(49,2,NULL,0);
INSERT INTO leases VALUES(50,2,NULL,0);
INSERT INTO leases VALUES(51,2,NULL,0);
INSERT INTO leases VALUES(52,2,NULL,0);
INSERT INTO leases VALUES(53,2,NULL,0);
INSERT INTO leases VALUES(54,2,NULL,0);
INSERT INTO leases VALUES(55,2,NULL,0);
INSERT INTO leases VALUES(56,2,NULL,0);
INSERT INTO leases VALUES(57,2,NULL,0);
INSERT INTO leases VALUES(58,2,NULL,0);
INSERT INTO leases VALUES(59,2,NULL,0);
INSERT INTO leases VALUES(60,2,NULL,0);
INSERT INTO leases VALUES(61,2,NULL,0);
INSERT INTO leases VALUES(62,2,NULL,0);
INSERT INTO leases VALUES(63,2,NULL,0);
INSERT INTO leases VALUES(64,2,'one',1);
INSERT INTO leases VALUES(65,2,'one',0);
CREATE TABLE `migrations` (
  `version` bigint(20) NOT NULL,
  PRIMARY KEY (`version`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO migrations VALUES(1);
CREATE TABLE `nodes` (
  `epoch` bigint(20) NOT NULL,
  `name` varchar(700) NOT NULL,
  `folder` varchar(700) NOT NULL,
  `address` varchar(700) NOT NULL,
  `role_kind` bigint(20) NOT NULL,
  `expires_at` bigint(20) NOT NULL,
  `tick_lag` bigint(20) NOT NULL,
  PRIMARY KEY (`epoch`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO nodes VALUES(2,'one','7517128b-8623-4ed8-b566-b446d920b36f:65024:11029227','',0,1798879884353,0);
CREATE TABLE `notes` (
  `id` bigint(20) NOT NULL,
  `kind` bigint(20) NOT NULL,
  `job_id` bigint(20) NOT NULL,
  `subject` bigint(20) NOT NULL,
  `detail` longtext DEFAULT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO notes VALUES(39,0,10041,2,'');
CREATE TABLE `outputs` (
  `dispatch_id` bigint(20) NOT NULL,
  `output` longtext NOT NULL,
  PRIMARY KEY (`dispatch_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO outputs VALUES(486541187,'你好，世界 ${secret:shop}\n');
INSERT INTO outputs VALUES(486541188,'第二版\n');
INSERT INTO outputs VALUES(486541189,'ok');
INSERT INTO outputs VALUES(486541196,'1200 行\n');
INSERT INTO outputs VALUES(486541197,'磁盘已满\n');
INSERT INTO outputs VALUES(486541198,'{"extract":{"run":486541196,"state":"succeeded","result":"1200 行"}}\n');
INSERT INTO outputs VALUES(486541199,'再见\n');
INSERT INTO outputs VALUES(486541219,'开机\n');
CREATE TABLE `runs` (
  `id` bigint(20) NOT NULL,
  `job_id` bigint(20) NOT NULL,
  `due_at` bigint(20) NOT NULL,
  `occurrence` bigint(20) NOT NULL,
  `source` bigint(20) NOT NULL,
  `root_id` bigint(20) DEFAULT NULL,
  `revision` bigint(20) NOT NULL,
  `param` longtext DEFAULT NULL,
  `missed_count` bigint(20) DEFAULT NULL,
  `missed_until` bigint(20) DEFAULT NULL,
  `only_on` longtext DEFAULT NULL,
  `state` bigint(20) NOT NULL,
  `attempt` bigint(20) NOT NULL DEFAULT 1,
  `shards` bigint(20) NOT NULL DEFAULT 1,
  `reason` longtext DEFAULT NULL,
  `started_at` bigint(20) DEFAULT NULL,
  `ended_at` bigint(20) DEFAULT NULL,
  `expanded` bigint(20) NOT NULL DEFAULT 0,
  `start_at` bigint(20) NOT NULL,
  `stop_cause` bigint(20) NOT NULL DEFAULT 0,
  `group_id` bigint(20) DEFAULT NULL,
  `address` varchar(700) DEFAULT NULL,
  `may_arrive` bigint(20) NOT NULL DEFAULT 0,
  PRIMARY KEY (`id`),
  UNIQUE KEY `runs_by_due` (`due_at`,`job_id`,`occurrence`),
  KEY `runs_not_succeeded` (`state`,`due_at`,`job_id`,`occurrence`),
  KEY `runs_not_scheduled` (`source`,`due_at`,`job_id`,`occurrence`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO runs VALUES(41,7,1798872670,41,0,NULL,0,'',NULL,NULL,NULL,3,1,1,'完成',1798872670000,1798872670000,0,1798872670,0,1,NULL,0);
INSERT INTO runs VALUES(42,9,1798872770,42,0,NULL,0,'',NULL,NULL,NULL,4,1,1,'出错了',1798872770000,1798872770000,0,1798872770,0,1,NULL,0);
INSERT INTO runs VALUES(486541184,10010,1798879871,0,0,NULL,1,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879871005,1798879871005,0,1798879871,0,102,'http://first.invalid/',0);
INSERT INTO runs VALUES(486541185,10010,1798879872,0,0,NULL,1,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879872004,1798879872004,0,1798879872,0,102,'http://first.invalid/',0);
INSERT INTO runs VALUES(486541186,10010,1798879873,0,0,NULL,1,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879873000,1798879873001,0,1798879873,0,102,'http://first.invalid/',0);
INSERT INTO runs VALUES(486541187,10013,1798879871,486541187,1,NULL,1,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879871190,1798879871205,0,1798879871,0,0,'one',0);
INSERT INTO runs VALUES(486541188,10014,1798879871,486541188,1,NULL,2,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879871246,1798879871248,0,1798879871,0,0,'one',0);
INSERT INTO runs VALUES(486541189,10015,1798879871,486541189,1,NULL,1,NULL,NULL,NULL,NULL,3,1,1,'HTTP 200',1798879871269,1798879871270,0,1798879871,0,0,'one',0);
INSERT INTO runs VALUES(486541190,10017,1798879871,486541190,1,NULL,1,NULL,NULL,NULL,NULL,3,1,2,NULL,1798879871306,1798879871309,1,1798879871,0,102,'http://second.invalid/',0);
INSERT INTO runs VALUES(486541192,10018,1798879871,486541192,1,NULL,1,NULL,NULL,NULL,NULL,4,2,1,'it broke',1798879871326,1798879873001,1,1798879873,0,102,'http://second.invalid/',0);
INSERT INTO runs VALUES(486541196,10021,1798879873,486541196,1,NULL,1,NULL,NULL,NULL,NULL,3,1,1,'1200 行',1798879873113,1798879873115,0,1798879873,0,0,'one',0);
INSERT INTO runs VALUES(486541197,10022,1798879873,486541196,2,486541196,1,NULL,NULL,NULL,NULL,4,1,1,'exit code 3: 磁盘已满',1798879873129,1798879873135,0,1798879873,0,0,'one',0);
INSERT INTO runs VALUES(486541198,10023,1798879873,486541196,2,486541196,1,NULL,NULL,NULL,NULL,3,1,1,'{"extract":{"run":486541196,"state":"succeeded","result":"1200 行"}}',1798879873129,1798879873131,0,1798879873,0,0,'one',0);
INSERT INTO runs VALUES(486541199,10020,1798879873,486541199,1,NULL,1,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879873154,1798879873157,0,1798879873,0,0,'one',0);
INSERT INTO runs VALUES(486541200,10025,1798879873,486541197,2,486541196,1,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879873160,1798879873165,0,1798879873,0,0,'one',0);
INSERT INTO runs VALUES(486541201,10024,1798879873,486541196,2,486541196,1,NULL,NULL,NULL,NULL,6,1,1,'blocked: run 486541197 of load failed',NULL,1798879873135,0,1798879873,0,NULL,NULL,0);
INSERT INTO runs VALUES(486541202,10012,1798879873,486541202,1,NULL,1,'手动',NULL,NULL,NULL,3,1,1,NULL,1798879873209,1798879873209,0,1798879873,0,102,'http://first.invalid/',0);
INSERT INTO runs VALUES(486541203,10012,1602205313,486541203,4,NULL,1,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879873243,1798879873243,0,1798879873,0,102,'http://first.invalid/',0);
INSERT INTO runs VALUES(486541204,10012,1602291713,486541204,4,NULL,1,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879873248,1798879873248,0,1798879873,0,102,'http://first.invalid/',0);
INSERT INTO runs VALUES(486541205,10026,1798879873,486541205,1,NULL,1,NULL,NULL,NULL,NULL,5,1,1,'cancelled by admin',1798879873286,1798879873329,0,1798879873,1,103,'http://first.invalid/',0);
INSERT INTO runs VALUES(486541206,10030,1798879873,486541206,1,NULL,1,NULL,NULL,NULL,NULL,4,1,1,'it broke',1798879873359,1798879873359,0,1798879873,0,102,'http://first.invalid/',0);
INSERT INTO runs VALUES(486541207,10031,1798879873,486541207,1,NULL,1,NULL,NULL,NULL,NULL,4,1,1,'it broke',1798879873385,1798879873387,0,1798879873,0,102,'http://first.invalid/',0);
INSERT INTO runs VALUES(486541208,10032,1798879873,486541208,1,NULL,1,NULL,NULL,NULL,NULL,4,1,1,'it broke',1798879873387,1798879873387,0,1798879873,0,102,'http://first.invalid/',0);
INSERT INTO runs VALUES(486541209,10033,1798879873,486541209,1,NULL,1,NULL,NULL,NULL,NULL,4,1,1,'it broke',1798879873385,1798879873387,0,1798879873,0,102,'http://first.invalid/',0);
INSERT INTO runs VALUES(486541210,10034,1798879873,486541210,1,NULL,1,NULL,NULL,NULL,NULL,4,1,1,'it broke',1798879873399,1798879873399,0,1798879873,0,102,'http://first.invalid/',0);
INSERT INTO runs VALUES(486541211,10035,1798879873,486541211,1,NULL,1,NULL,NULL,NULL,NULL,4,1,1,'it broke',1798879873410,1798879873410,0,1798879873,0,102,'http://first.invalid/',0);
INSERT INTO runs VALUES(486541212,10036,1798879873,486541212,1,NULL,1,NULL,NULL,NULL,NULL,4,1,1,'it broke',1798879873435,1798879873446,0,1798879873,0,102,'http://first.invalid/',0);
INSERT INTO runs VALUES(486541213,10037,1798879873,486541213,1,NULL,1,NULL,NULL,NULL,NULL,4,1,1,'it broke',1798879873444,1798879873444,0,1798879873,0,102,'http://first.invalid/',0);
INSERT INTO runs VALUES(486541214,10038,1798879873,486541214,1,NULL,1,NULL,NULL,NULL,NULL,4,1,1,'it broke',1798879873437,1798879873446,0,1798879873,0,102,'http://first.invalid/',0);
INSERT INTO runs VALUES(486541215,10039,1798879873,486541215,1,NULL,1,NULL,NULL,NULL,NULL,4,1,1,'it broke',1798879873437,1798879873446,0,1798879873,0,102,'http://first.invalid/',0);
INSERT INTO runs VALUES(486541218,10019,1798879873,486541218,1,NULL,1,NULL,NULL,NULL,NULL,8,1,1,'its executor went away before it reported a result',1798879873471,1798879879731,0,1798879873,0,0,'one',0);
INSERT INTO runs VALUES(486541219,10040,1798879879,486541219,3,NULL,1,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879879744,1798879879754,0,1798879879,0,0,'one',0);
INSERT INTO runs VALUES(486541220,10010,1798879874,0,0,NULL,1,NULL,5,1798879878,NULL,7,1,1,'it could not start within 1s of its due time, and the misfire policy is `skip`',NULL,1798879879732,0,1798879874,0,NULL,NULL,0);
INSERT INTO runs VALUES(486541221,10010,1798879879,0,0,NULL,1,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879879753,1798879879753,0,1798879879,0,102,'http://first.invalid/',0);
INSERT INTO runs VALUES(486541222,10010,1798879880,0,0,NULL,1,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879880000,1798879880004,0,1798879880,0,102,'http://first.invalid/',0);
INSERT INTO runs VALUES(486541223,10010,1798879881,0,0,NULL,1,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879881001,1798879881001,0,1798879881,0,102,'http://first.invalid/',0);
INSERT INTO runs VALUES(486541224,10011,1798879874,0,0,NULL,2,NULL,5,1798879878,NULL,7,1,1,'it could not start within 1s of its due time, and the misfire policy is `skip`',NULL,1798879879732,0,1798879874,0,NULL,NULL,0);
INSERT INTO runs VALUES(486541225,10011,1798879879,0,0,NULL,2,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879879748,1798879879774,0,1798879879,0,0,'one',0);
INSERT INTO runs VALUES(486541228,10010,1798879882,0,0,NULL,1,NULL,NULL,NULL,NULL,3,1,1,NULL,1798879882000,1798879882000,0,1798879882,0,102,'http://first.invalid/',0);
INSERT INTO runs VALUES(486541229,10010,1798879883,0,0,NULL,1,NULL,NULL,NULL,NULL,0,1,1,NULL,NULL,NULL,0,1798879883,0,NULL,NULL,0);
INSERT INTO runs VALUES(486541230,10010,1798879884,0,0,NULL,1,NULL,NULL,NULL,NULL,0,1,1,NULL,NULL,NULL,0,1798879884,0,NULL,NULL,0);
INSERT INTO runs VALUES(486541231,10026,1798879882,486541231,1,NULL,1,NULL,NULL,NULL,NULL,2,1,1,NULL,1798879882076,NULL,0,1798879882,0,103,'http://first.invalid/',0);
INSERT INTO runs VALUES(486541232,10027,1798879882,486541232,1,NULL,1,NULL,NULL,NULL,NULL,1,1,1,'waiting for a slot under the `max_running` of the group \'warehouse\'',NULL,NULL,0,1798879882,0,0,NULL,0);
INSERT INTO runs VALUES(486541233,10028,1577840400,486541233,4,NULL,1,NULL,NULL,NULL,NULL,2,1,1,NULL,1798879882137,NULL,0,1798879882,0,102,'http://first.invalid/',0);
INSERT INTO runs VALUES(486541234,10029,1798879882,486541234,1,NULL,1,NULL,NULL,NULL,NULL,4,1,1,'最后一刻',1798879882184,1798879882351,0,1798879882,0,102,'http://first.invalid/',0);
INSERT INTO runs VALUES(486541235,10041,1798879882,486541235,1,NULL,1,NULL,NULL,NULL,NULL,0,1,1,NULL,NULL,NULL,0,1798879882,0,104,'http://second.invalid/',0);
CREATE TABLE `script_versions` (
  `job_id` bigint(20) NOT NULL,
  `changed_at` bigint(20) NOT NULL,
  `language` bigint(20) NOT NULL,
  `source` longtext NOT NULL,
  PRIMARY KEY (`job_id`,`changed_at`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO script_versions VALUES(9,1704153600000,0,'echo 旧');
INSERT INTO script_versions VALUES(10011,1798879870876,0,'true');
INSERT INTO script_versions VALUES(10013,1798879870876,0,'cat; echo "$WHO $KEY"');
INSERT INTO script_versions VALUES(10014,1798879870876,0,'echo 第一版');
INSERT INTO script_versions VALUES(10014,1798879870893,0,'echo 第二版');
INSERT INTO script_versions VALUES(10019,1798879870876,0,'echo 开始; exec sleep 60');
INSERT INTO script_versions VALUES(10020,1798879870876,0,'echo 再见');
INSERT INTO script_versions VALUES(10021,1798879870876,0,'echo 1200 行');
INSERT INTO script_versions VALUES(10022,1798879870876,0,'echo 磁盘已满; exit 3');
INSERT INTO script_versions VALUES(10023,1798879870876,0,'echo "$TICKRING_PARENTS"');
INSERT INTO script_versions VALUES(10024,1798879870876,0,'true');
INSERT INTO script_versions VALUES(10025,1798879870876,0,'true');
INSERT INTO script_versions VALUES(10040,1798879879674,0,'echo 开机');
CREATE TABLE `secret_grants` (
  `group_id` bigint(20) NOT NULL,
  `name` varchar(700) NOT NULL,
  PRIMARY KEY (`group_id`,`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO secret_grants VALUES(0,'shop');
CREATE TABLE `secrets` (
  `name` varchar(700) NOT NULL,
  `source` longtext NOT NULL,
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO secrets VALUES('shop','env:SHOP_KEY');
CREATE TABLE `slots` (
  `run_id` bigint(20) NOT NULL,
  `job_id` bigint(20) NOT NULL,
  `group_id` bigint(20) NOT NULL,
  `state` bigint(20) NOT NULL,
  `backfills` bigint(20) NOT NULL,
  `place` bigint(20) NOT NULL,
  `due_at` bigint(20) NOT NULL,
  `ticket` bigint(20) NOT NULL,
  PRIMARY KEY (`run_id`),
  KEY `slots_in_turn` (`group_id`,`state`,`backfills`,`place`,`due_at`,`run_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO slots VALUES(486541231,10026,103,2,0,0,1798879882,1798879882060071);
INSERT INTO slots VALUES(486541232,10027,103,1,0,0,1798879882,1798879882127255);
CREATE TABLE `tickring_commits` (
  `connection_id` bigint(20) NOT NULL,
  `serial_number` bigint(20) NOT NULL,
  `made_at` bigint(20) NOT NULL,
  PRIMARY KEY (`connection_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO tickring_commits VALUES(0,0,0);
INSERT INTO tickring_commits VALUES(1164883034038767718,3,1798879882218);
INSERT INTO tickring_commits VALUES(1495023975727030799,11,1798879881302);
INSERT INTO tickring_commits VALUES(1548480835125941310,10,1798879873449);
INSERT INTO tickring_commits VALUES(2022717156597612802,2,1798879881697);
INSERT INTO tickring_commits VALUES(2941386860490113002,3,1798879873251);
INSERT INTO tickring_commits VALUES(3037889954107401859,1,1798879879774);
INSERT INTO tickring_commits VALUES(4166485884172784473,46,1798879882353);
INSERT INTO tickring_commits VALUES(4676099018282944085,3,1798879870386);
INSERT INTO tickring_commits VALUES(5127561930354899577,91,1798879873492);
INSERT INTO tickring_commits VALUES(5407163010998827645,2,1798879882227);
INSERT INTO tickring_commits VALUES(5694415590667440063,1,1798879872394);
INSERT INTO tickring_commits VALUES(7354687171038101831,12,1798879873454);
INSERT INTO tickring_commits VALUES(7413209132341528952,3,1798879879689);
INSERT INTO tickring_commits VALUES(7800177985229332866,11,1798879873420);
INSERT INTO tickring_commits VALUES(8016780534922707954,2,1798879882343);
INSERT INTO tickring_commits VALUES(8543911478830556293,8,1798879873430);
CREATE TABLE `untallied_runs` (
  `run_id` bigint(20) NOT NULL,
  PRIMARY KEY (`run_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO untallied_runs VALUES(486541218);
CREATE TABLE `user_roles` (
  `user_id` bigint(20) NOT NULL,
  `group_id` bigint(20) NOT NULL,
  `role_kind` bigint(20) NOT NULL,
  PRIMARY KEY (`user_id`,`group_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO user_roles VALUES(2,1,2);
INSERT INTO user_roles VALUES(3,0,0);
INSERT INTO user_roles VALUES(3,102,2);
CREATE TABLE `users` (
  `id` bigint(20) NOT NULL,
  `name` varchar(700) NOT NULL,
  `revision` bigint(20) NOT NULL,
  `password_hash` varchar(700) DEFAULT NULL,
  `is_admin` bigint(20) NOT NULL,
  `run_code` bigint(20) NOT NULL,
  `created_at` bigint(20) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `name` (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_nopad_bin ROW_FORMAT=DYNAMIC;
INSERT INTO users VALUES(1,'admin',1,'$argon2id$v=19$m=65536,t=2,p=1$g+2Sg2QbTbDxbvrICQJLlg$OBMtwGMnTMILLVmXM6FEj/4VxLT29pDxyajG3xpHaJ0',1,0,1798879870291);
INSERT INTO users VALUES(2,'lilei',1,'MD5$argon2id$v=19$m=65536,t=2,p=1$qRNYt9rOgY3+gC5jdpddhQ$TxACyghIwZM96QwPbGPRDoPIBvhHZMbXJN/LpiGHQPk',0,1,1798879870770);
INSERT INTO users VALUES(3,'ann',1,'$argon2id$v=19$m=65536,t=2,p=1$qUhdWddp1/oX017UCVUCTA$v/+ON/qRAS2BzJZEnmNUARRO90NRLCjfR+I8tOh2o40',0,1,1798879871064);
