"""Any number of XXL-Job executors on one thread. They also answer HTTP jobs and webhooks."""

import asyncio
import json
import re
import ssl
import threading
from contextlib import contextmanager, suppress
from typing import Iterator, Optional

from harness import Json, Server

OK = b'HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: 12\r\n\r\n{"code":200}'
CONTENT_LENGTH = re.compile(rb"content-length: *(\d+)", re.IGNORECASE)
RESULTS_A_CALLBACK = 2000


async def read_message(reader: asyncio.StreamReader) -> tuple[bytes, bytes]:
    head = await reader.readuntil(b"\r\n\r\n")
    length = CONTENT_LENGTH.search(head)
    return head, await reader.readexactly(int(length[1]) if length else 0)


class Fleet:
    """The handler `fail` fails, and any other succeeds. Both do so at once."""

    def __init__(self, server: Server) -> None:
        self.server = server
        self.urls: list[str] = []
        self.notices: list[Json] = []
        self.results: asyncio.Queue[Json] = asyncio.Queue()
        self.ready = threading.Event()
        self.stopped = asyncio.Event()

    def group(self, name: str) -> Json:
        return {"name": name, "addresses": self.urls}

    async def serve(self, count: int, tls: Optional[ssl.SSLContext]) -> None:
        self.loop = asyncio.get_running_loop()
        listeners = [await asyncio.start_server(self.answer, "127.0.0.1", 0, backlog=1024, ssl=tls)
                     for _ in range(count)]
        self.urls = [f"{'https' if tls else 'http'}://127.0.0.1:{listener.sockets[0].getsockname()[1]}/"
                     for listener in listeners]
        reporting = asyncio.create_task(self.report())
        self.ready.set()
        await self.stopped.wait()
        reporting.cancel()
        for listener in listeners:
            listener.close()

    async def answer(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, EOFError, asyncio.CancelledError):
            while True:
                head, body = await read_message(reader)
                writer.write(OK)
                if head.startswith(b"POST /run "):
                    trigger = json.loads(body)
                    failed = trigger["executorHandler"] == "fail"
                    self.results.put_nowait({
                        "logId": trigger["logId"], "logDateTim": 0, "handleCode": 500 if failed else 200,
                        "handleMsg": f"connection {trigger['logId']} was reset" if failed else "done"})
                elif head.startswith(b"POST /alerts "):
                    self.notices.append(json.loads(body))
        writer.transport.abort()

    async def report(self) -> None:
        """As Java's executor does: one request at a time, with all that is waiting."""
        head = (f"POST /api/callback HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n"
                f"XXL-JOB-ACCESS-TOKEN: {self.server.executor_token}\r\n")
        while True:
            results = [await self.results.get()]
            results += [self.results.get_nowait() for _ in range(min(self.results.qsize(), RESULTS_A_CALLBACK))]
            body = json.dumps(results)
            while not await self.call_back(f"{head}Content-Length: {len(body)}\r\n\r\n{body}"):
                await asyncio.sleep(0.1)

    async def call_back(self, request: str) -> bool:
        with suppress(OSError, EOFError):
            reader, writer = await asyncio.open_connection("127.0.0.1", self.server.port)
            try:
                writer.write(request.encode())
                return json.loads((await read_message(reader))[1]).get("code") == 200
            finally:
                writer.transport.abort()
        return False


@contextmanager
def fleet_for(server: Server, count: int = 1, tls: Optional[ssl.SSLContext] = None) -> Iterator[Fleet]:
    fleet = Fleet(server)
    thread = threading.Thread(target=lambda: asyncio.run(fleet.serve(count, tls)), daemon=True)
    thread.start()
    assert fleet.ready.wait(30), "the executors did not start"
    try:
        yield fleet
    finally:
        fleet.loop.call_soon_threadsafe(fleet.stopped.set)
        thread.join()
