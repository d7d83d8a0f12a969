"""Stand-ins for the chat services. Each checks the body, signature and size that its vendor documents."""

import base64
import hmac
import json
import time
from urllib.parse import parse_qs, urlsplit

from fakes import Answer, FakeSite, Received

SIGNING_KEY = "SEC-0123456789abcdef"
ROBOT_TOKEN = "f00dfeed-robot-token"


def signature(key: str, message: str) -> str:
    return base64.b64encode(hmac.digest(key.encode(), message.encode(), "sha256")).decode()


class ChatSite(FakeSite):
    """Serves `/slack`, `/dingtalk`, `/feishu` and `/wecom`, and keeps the texts that each accepted."""

    KINDS = ("slack", "dingtalk", "feishu", "wecom")

    def __init__(self) -> None:
        self.texts: dict[str, list[str]] = {kind: [] for kind in self.KINDS}
        super().__init__()

    def channel(self, kind: str, token: str = ROBOT_TOKEN, key: str = SIGNING_KEY) -> dict[str, str]:
        signed = {"secret": key} if kind in ("dingtalk", "feishu") else {}
        return {"name": kind, kind: f"{self.url}{kind}?key={token}"} | signed

    def answer(self, received: Received) -> Answer:
        assert received.method == "POST" and received.headers["Content-Type"] == "application/json"
        target = urlsplit(received.path)
        query = {name: values[0] for name, values in parse_qs(target.query).items()}
        if target.path == "/slack":
            return self.slack(received, query)
        code, message = getattr(self, target.path[1:])(received, query)
        keys = ("code", "msg") if target.path == "/feishu" else ("errcode", "errmsg")
        return 200, {}, json.dumps(dict(zip(keys, (code, message))))

    def slack(self, received: Received, query: dict[str, str]) -> Answer:
        if query["key"] != ROBOT_TOKEN:
            return 403, {}, "invalid_token"
        if not 0 < len(received.json.get("text", "")) <= 4000 or received.json["mrkdwn"]:
            return 400, {}, "invalid_payload"
        self.texts["slack"].append(received.json["text"])
        return 200, {}, "ok"

    def dingtalk(self, received: Received, query: dict[str, str]) -> tuple[int, str]:
        if (abs(int(query["timestamp"]) / 1000 - time.time()) > 3600
                or query["sign"] != signature(SIGNING_KEY, f"{query['timestamp']}\n{SIGNING_KEY}")):
            return 310000, "sign not match"
        if len(received.body) > 20_000 or received.json["msgtype"] != "text":
            return 460101, "message too long"
        self.texts["dingtalk"].append(received.json["text"]["content"])
        return 0, "ok"

    def feishu(self, received: Received, query: dict[str, str]) -> tuple[int, str]:
        body = received.json
        if (abs(int(body["timestamp"]) - time.time()) > 3600
                or body["sign"] != signature(f"{body['timestamp']}\n{SIGNING_KEY}", "")):
            return 19021, "sign match fail or timestamp is not within one hour from current time"
        if len(received.body) > 20_000 or body["msg_type"] != "text":
            return 9499, "Bad Request"
        self.texts["feishu"].append(body["content"]["text"])
        return 0, "success"

    def wecom(self, received: Received, query: dict[str, str]) -> tuple[int, str]:
        if query["key"] != ROBOT_TOKEN:
            return 93000, f"invalid webhook url {query['key']}"
        if received.json["msgtype"] != "text" or len(received.json["text"]["content"].encode()) > 2048:
            return 40058, "text.content exceed max length 2048"
        self.texts["wecom"].append(received.json["text"]["content"])
        return 0, "ok"
