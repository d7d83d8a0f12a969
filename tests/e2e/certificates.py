"""A self-signed certificate, for a server or a stand-in."""

import ssl
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass
class Certificate:
    cert: Path
    key: Path

    @classmethod
    def make(cls, folder: Path, name: str = "IP:127.0.0.1", days: int = 2) -> "Certificate":
        made = cls(folder / "cert.pem", folder / "key.pem")
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                        "-nodes", "-subj", "/CN=test", "-addext", f"subjectAltName={name}", "-days", str(days),
                        "-out", made.cert, "-keyout", made.key], check=True, capture_output=True)
        return made

    @property
    def flags(self) -> tuple[Any, ...]:
        return "--tls-cert", self.cert, "--tls-key", self.key

    def for_client(self) -> ssl.SSLContext:
        return ssl.create_default_context(cafile=self.cert)

    def for_server(self) -> ssl.SSLContext:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.cert, self.key)
        return context
