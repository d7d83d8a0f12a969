"""Private PostgreSQL, MariaDB and MySQL servers on loopback, for the tests and the benchmark.

    database_servers.py postgresql|mariadb|mysql COMMAND...

runs a command with the server's URL in TICKRING_TEST_DB.
For `mysql`, TICKRING_TEST_MYSQLD names the server's program.
"""

import glob
import os
import pwd
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from abc import ABC, abstractmethod
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Iterator, Optional
from urllib.parse import quote, unquote, urlsplit

PATIENCE = 120
URL_VARIABLE = "TICKRING_TEST_DB"


def postgresql_program(name: str) -> str:
    """Debian keeps them off the path."""
    found = sorted(glob.glob(f"/usr/lib/postgresql/*/bin/{name}"))
    return found[-1] if found else name


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@dataclass(frozen=True)
class Database:
    url: str

    @property
    def is_postgresql(self) -> bool:
        return self.url.startswith("postgresql:")

    @property
    def port(self) -> int:
        return urlsplit(self.url).port or 0

    @property
    def password(self) -> str:
        return unquote(urlsplit(self.url).password or "")

    def through(self, port: int) -> "Database":
        """The same database, by way of a proxy."""
        return Database(self.url.replace(f":{self.port}/", f":{port}/"))

    def sql(self, statement: str) -> list[list[str]]:
        """The rows, from the server's own client program. Throws `RuntimeError`."""
        if self.is_postgresql:
            command = [postgresql_program("psql"), "-XqAt", "-F\t", "-Pnull=NULL", "-vON_ERROR_STOP=1",
                       self.url]
        else:
            parts = urlsplit(self.url)
            command = ["mariadb", "--no-defaults", "-BN", "-h127.0.0.1", f"-P{self.port}",
                       f"-u{parts.username}", f"-p{self.password}", parts.path[1:]]
        done = subprocess.run(command, input=statement, capture_output=True, text=True, timeout=PATIENCE)
        if done.returncode != 0:
            raise RuntimeError(done.stderr)
        return [line.split("\t") for line in done.stdout.splitlines()]

    def sibling(self) -> "Database":
        """A new, empty database on the same server."""
        name = "t" + secrets.token_hex(6)
        self.sql(f"CREATE DATABASE {name}")
        return Database(urlsplit(self.url)._replace(path="/" + name).geturl())


def database_under_test() -> Optional[Database]:
    return Database(os.environ[URL_VARIABLE]) if URL_VARIABLE in os.environ else None


class DatabaseServer(ABC):
    """Unless it is `durable` it never syncs, which only a crash of the machine would show."""

    scheme: str
    first_database: str
    stop_signal: int
    tls_flags: tuple[str, ...]

    def __init__(self, folder: Path, durable: bool, flags: tuple[str, ...],
                 primary: Optional[Database] = None) -> None:
        self.folder = folder
        self.primary = primary
        self.account = pwd.getpwnam("nobody") if os.geteuid() == 0 else None  # The servers refuse root.
        self.hand_over(folder)
        self.data = folder / "data"
        self.durable = durable
        self.flags = flags
        self.port = free_port()
        # With the signs that a URL has to encode.
        self.password = primary.password if primary else "p@ss w/rd:%" + secrets.token_hex(8)
        self.admin = Database(f"{self.scheme}://tickring:{quote(self.password, safe='')}@127.0.0.1:"
                              f"{self.port}/{self.first_database}")
        self.process: Optional[subprocess.Popen[bytes]] = None

    @abstractmethod
    def setup_command(self) -> list[Any]:
        """Makes the data folder."""

    @abstractmethod
    def serve_command(self) -> list[Any]:
        pass

    def new_database(self) -> Database:
        return self.admin.sibling()

    def hand_over(self, path: Path) -> None:
        if self.account:
            os.chown(path, self.account.pw_uid, self.account.pw_gid)

    def write(self, name: str, text: str) -> Path:
        """A file that only the server may read."""
        file = self.folder / name
        file.write_text(text)
        file.chmod(0o600)
        self.hand_over(file)
        return file

    def offer_tls(self, cert: Path, key: Path) -> None:
        files = {"cert": self.write("cert.pem", cert.read_text()),
                 "key": self.write("key.pem", key.read_text())}
        self.flags += tuple(flag.format(**files) for flag in self.tls_flags)

    def spawn(self, command: list[Any]) -> subprocess.Popen[bytes]:
        """It ends with the thread that starts it, even a killed one."""
        wrapper = ["setpriv", "--pdeathsig", "KILL"]
        if self.account:
            wrapper += [f"--reuid={self.account.pw_uid}", f"--regid={self.account.pw_gid}", "--clear-groups"]
        with (self.folder / "log").open("ab") as log:
            return subprocess.Popen([*wrapper, *map(str, command)], stdin=subprocess.DEVNULL, stdout=log,
                                    stderr=log, cwd=self.folder, start_new_session=True)

    @property
    def log(self) -> str:
        return (self.folder / "log").read_text(errors="replace")

    def start(self) -> None:
        if not self.data.exists() and self.spawn(self.setup_command()).wait(PATIENCE) != 0:
            raise RuntimeError(f"cannot set the database server up:\n{self.log}")
        self.process = self.spawn([*self.serve_command(), *self.flags])
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                self.admin.sql("SELECT 1")
                return
            except RuntimeError as error:
                if self.process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"the database server does not start: {error}\n{self.log}") from None
                time.sleep(0.1)

    def stop(self) -> None:
        """As a crash would: the next start recovers from the log."""
        if self.process:
            self.process.send_signal(self.stop_signal)
            self.process.wait(PATIENCE)


class PostgreSQL(DatabaseServer):
    scheme, first_database, stop_signal = "postgresql", "postgres", signal.SIGQUIT
    tls_flags = "--ssl=on", "--ssl_cert_file={cert}", "--ssl_key_file={key}"

    def setup_command(self) -> list[Any]:
        if self.primary:
            return [postgresql_program("pg_basebackup"), "--dbname", self.primary.url, "--pgdata", self.data,
                    "--write-recovery-conf", "--checkpoint=fast", "--no-sync"]
        self.write("password", self.password)
        # A collation by language, so that the tests would show a column that relies on the default.
        return [postgresql_program("initdb"), self.data, "--no-sync", "--username=tickring",
                "--pwfile=password", "--auth=scram-sha-256", "--encoding=UTF8", "--locale=C",
                "--locale-provider=icu", "--icu-locale=en"]

    def serve_command(self) -> list[Any]:
        return [postgresql_program("postgres"), "-D", self.data, "-h", "127.0.0.1", "-p", self.port,
                "-k", self.folder, "--max_connections=200", *([] if self.durable else ["--fsync=off"])]


class MySQLFamily(DatabaseServer):
    scheme, first_database, stop_signal = "mysql", "tickring", signal.SIGKILL
    tls_flags = "--ssl-cert={cert}", "--ssl-key={key}"

    def common_flags(self) -> list[Any]:
        self.write(
            "start.sql", "CREATE DATABASE IF NOT EXISTS tickring;\n" + "".join(
                f"CREATE USER IF NOT EXISTS tickring@'{host}' IDENTIFIED BY '{self.password}';\n"
                f"GRANT ALL ON *.* TO tickring@'{host}' WITH GRANT OPTION;\n"
                for host in ("127.0.0.1", "localhost")))
        quick = ["--innodb-flush-method=nosync", "--innodb-file-per-table=0"]
        return ["--no-defaults", f"--datadir={self.data}", f"--tmpdir={self.folder}",
                "--bind-address=127.0.0.1", f"--port={self.port}", f"--socket={self.folder}/socket",
                f"--init-file={self.folder}/start.sql", "--skip-name-resolve", "--max-connections=200",
                *([] if self.durable else quick)]


class MariaDB(MySQLFamily):
    def start(self) -> None:
        super().start()
        if self.primary:
            self.admin.sql(f"SET GLOBAL server_id = 2, read_only = 1; CHANGE MASTER TO master_host = '127.0.0.1', "
                           f"master_port = {self.primary.port}, master_user = 'tickring', "
                           f"master_password = '{self.password}'; START SLAVE")

    def setup_command(self) -> list[Any]:
        return ["mariadb-install-db", "--no-defaults", f"--datadir={self.data}", "--skip-test-db",
                "--skip-name-resolve", "--innodb-flush-method=nosync", "--debug-no-sync",
                f"--tmpdir={self.folder}"]

    def serve_command(self) -> list[Any]:
        return [shutil.which("mariadbd") or "/usr/sbin/mariadbd", *self.common_flags(),
                *([] if self.durable else ["--debug-no-sync"])]


class MySQL(MySQLFamily):
    def setup_command(self) -> list[Any]:
        return [os.environ["TICKRING_TEST_MYSQLD"], "--no-defaults", f"--datadir={self.data}",
                "--initialize-insecure"]

    def serve_command(self) -> list[Any]:
        return [os.environ["TICKRING_TEST_MYSQLD"], *self.common_flags(), "--mysqlx=OFF"]


KINDS: dict[str, type[DatabaseServer]] = {"postgresql": PostgreSQL, "mariadb": MariaDB, "mysql": MySQL}


@contextmanager
def private_server(kind: str, *flags: str, durable: bool = False,
                   tls: Optional[tuple[Path, Path]] = None,
                   primary: Optional[Database] = None) -> Iterator[DatabaseServer]:
    """Starts a server with its data in a temporary folder, and removes both afterwards.

    `tls` is a certificate and its key. With `primary` it is an asynchronous standby of that server.
    """
    # /tmp may be in memory, where a sync costs nothing.
    parent = "/var/tmp" if durable else None
    with tempfile.TemporaryDirectory(prefix=f"tickring-{kind}-", dir=parent) as folder:
        server = KINDS[kind](Path(folder), durable, flags, primary)
        if tls:
            server.offer_tls(*tls)
        try:
            server.start()
            yield server
        finally:
            server.stop()


def main() -> int:
    if len(sys.argv) < 3 or sys.argv[1] not in KINDS:
        sys.exit(__doc__)
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    with private_server(sys.argv[1]) as server:
        return subprocess.run(sys.argv[2:], env=os.environ | {URL_VARIABLE: server.admin.url}).returncode


if __name__ == "__main__":
    sys.exit(main())
