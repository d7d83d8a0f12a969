"""XXL-Job's tables in a real MariaDB, as each version has them."""

import secrets
from datetime import datetime
from typing import Any, Optional
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from database_servers import Database

VERSIONS = ("2.2", "2.4", "3.4", "3.5")
DATABASE_ZONE = "Asia/Shanghai"
CRON_ZONE = "Asia/Tokyo"
TOKEN = "the-old-token"


def stored_time(seconds: float) -> str:
    return datetime.fromtimestamp(int(seconds), ZoneInfo(DATABASE_ZONE)).strftime("%Y-%m-%d %H:%M:%S")


def literal(value: Any) -> str:
    if value is None:
        return "NULL"
    return f"_utf8mb4 X'{value.encode().hex()}'" if isinstance(value, str) else str(value)


def tables_of(version: str) -> dict[str, str]:
    def since(first: str, later: str, earlier: str = "") -> str:
        return later if version >= first else earlier

    key = "id INT PRIMARY KEY AUTO_INCREMENT,"
    long_key = "id BIGINT PRIMARY KEY AUTO_INCREMENT,"
    times = "add_time DATETIME, update_time DATETIME,"
    param = f"executor_param {since('3.4', 'TEXT', 'VARCHAR(512)')},"
    schedule = since("2.3", """schedule_type VARCHAR(50) NOT NULL, schedule_conf VARCHAR(128),
                               misfire_strategy VARCHAR(50) NOT NULL,""", "job_cron VARCHAR(128) NOT NULL,")
    return {
        "group": f"""{key} app_name VARCHAR(64) NOT NULL {since('3.5', 'UNIQUE')},
            {since('3.5', 'name', 'title')} VARCHAR({since('3.4', '64', '12')}) NOT NULL,
            {since('3.5', 'access_token VARCHAR(255),')} {since('2.3', 'update_time DATETIME,')}
            address_type TINYINT NOT NULL, address_list {since('2.3', 'TEXT', 'VARCHAR(512)')}""",
        "info": f"""{key} job_group INT NOT NULL, {since('3.5', 'name', 'job_desc')} VARCHAR(255) NOT NULL,
            {since('3.5', '', times)} author VARCHAR(64), alarm_email VARCHAR(255), {schedule}
            executor_route_strategy VARCHAR(50), executor_handler VARCHAR(255), {param}
            executor_block_strategy VARCHAR(50), executor_timeout INT NOT NULL DEFAULT 0,
            executor_fail_retry_count INT NOT NULL DEFAULT 0, glue_type VARCHAR(50) NOT NULL,
            glue_source MEDIUMTEXT, glue_remark VARCHAR(128), glue_updatetime DATETIME,
            child_jobid VARCHAR(255), trigger_status TINYINT NOT NULL DEFAULT 0, {since('3.5', times)}
            trigger_last_time BIGINT NOT NULL DEFAULT 0, trigger_next_time BIGINT NOT NULL DEFAULT 0""",
        "log": f"""{long_key} job_group INT NOT NULL, job_id INT NOT NULL, executor_address VARCHAR(255),
            executor_handler VARCHAR(255), {param} executor_sharding_param VARCHAR(20),
            executor_fail_retry_count INT NOT NULL DEFAULT 0, trigger_time DATETIME,
            trigger_code INT NOT NULL, trigger_msg TEXT, handle_time DATETIME, handle_code INT NOT NULL,
            handle_msg TEXT, alarm_status TINYINT NOT NULL DEFAULT 0""",
        "logglue": f"""{key} job_id INT NOT NULL, glue_type VARCHAR(50), glue_source MEDIUMTEXT, {times}
            glue_remark VARCHAR(128) NOT NULL DEFAULT ''""",
        "registry": f"""{since('3.4', long_key, key)} registry_group VARCHAR(50) NOT NULL,
            registry_key VARCHAR(255) NOT NULL, registry_value VARCHAR(255) NOT NULL, update_time DATETIME""",
        "user": f"""{key} username VARCHAR(50) NOT NULL UNIQUE, {since('3.2', 'token VARCHAR(100),')}
            password VARCHAR({since('3.2', '100', '50')}) NOT NULL, role TINYINT NOT NULL,
            permission VARCHAR(255)""",
        "lock": "lock_name VARCHAR(50) PRIMARY KEY",
    }


class XxlDatabase:
    """`url` is of an account that may only read."""

    def __init__(self, database: Database, version: str) -> None:
        self.database = database
        self.version = version
        parts = urlsplit(database.url)
        reader = "r" + secrets.token_hex(6)
        self.url = f"mysql://{reader}:reading@127.0.0.1:{parts.port}{parts.path}"
        self.sql("".join(f"CREATE TABLE xxl_job_{name} ({columns}) COLLATE utf8mb4_unicode_ci;\n"
                         for name, columns in tables_of(version).items())
                 + f"GRANT SELECT ON {parts.path[1:]}.* TO {reader}@'127.0.0.1' IDENTIFIED BY 'reading'")

    def sql(self, statement: str) -> list[list[str]]:
        return self.database.sql(statement)

    def insert(self, table: str, *rows: dict[str, Any]) -> None:
        """The rows have the same keys."""
        values = ",".join(f"({','.join(literal(row[key]) for key in rows[0])})" for row in rows)
        self.sql(f"INSERT INTO xxl_job_{table} ({','.join(rows[0])}) VALUES {values}")

    def add_group(self, group: int, app_name: str, addresses: Optional[str] = None) -> None:
        named = {"name": "执行器", "access_token": TOKEN} if self.version >= "3.5" else {"title": "执行器"}
        self.insert("group", {"id": group, "app_name": app_name, "address_type": int(addresses is not None),
                              "address_list": addresses} | named)

    def job_row(self, job: int, name: str, cron: Optional[str] = None, rate: Optional[int] = None,
                next_time: Optional[float] = None, last_time: float = 0, **columns: Any) -> dict[str, Any]:
        """With a `next_time` it is running."""
        schedule: dict[str, Any] = {"job_cron": cron or "0 0 0 1 1 ? 2090"}
        if self.version >= "2.3":
            schedule = {"schedule_type": "CRON" if cron else "FIX_RATE" if rate else "NONE",
                        "schedule_conf": cron or str(rate or "left over"), "misfire_strategy": "DO_NOTHING"}
        return {"id": job, "job_group": 1, "name" if self.version >= "3.5" else "job_desc": name,
                "author": "ann", "executor_route_strategy": "FIRST", "executor_handler": "work",
                "executor_block_strategy": "SERIAL_EXECUTION", "glue_type": "BEAN",
                "glue_updatetime": "2024-01-02 08:00:00", "trigger_status": int(next_time is not None),
                "trigger_next_time": int((next_time or 0) * 1000),
                "trigger_last_time": int(last_time * 1000)} | schedule | columns

    def add_job(self, *args: Any, **options: Any) -> None:
        self.insert("info", self.job_row(*args, **options))

    def add_log(self, log: int, job: int, at: float, handle_code: int = 200, **columns: Any) -> None:
        self.insert("log", {"id": log, "job_group": 1, "job_id": job, "trigger_time": stored_time(at),
                            "trigger_code": 200, "handle_code": handle_code} | columns)

    def register(self, app_name: str, address: str) -> None:
        self.insert("registry", {"registry_group": "EXECUTOR", "registry_key": app_name,
                                 "registry_value": address})
