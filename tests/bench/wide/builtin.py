"""Jobs that the server runs itself."""

import random
import ssl
import subprocess
import tempfile
from pathlib import Path
from typing import Iterator

from contenders import fresh_server
from wide.figures import Figure, Meter
from wide.fleet import fleet_for
from wide.mixed import parameter

USUAL_AT_ONCE = 200
USUAL_LINES = 500_000
SYSTEM_AUTHORITIES = Path("/etc/ssl/certs/ca-certificates.crt")


def make_certificate(folder: Path) -> tuple[Path, ssl.SSLContext]:
    """Returns the system's authorities with it added, and a context that serves it."""
    certificate, key = folder / "site.crt", folder / "site.key"
    subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=site", "-addext",
                    "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate],
                   check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    context.set_ecdh_curve("prime256v1")  # Left to itself it takes a curve that is far slower, and rare.
    authorities = folder / "authorities.crt"
    authorities.write_text(SYSTEM_AUTHORITIES.read_text() + certificate.read_text())
    return authorities, context


def builtin(scale: int) -> Iterator[Figure]:
    """Built-in jobs that are due in one second, until the last has ended. The site they call is in Python"""
    dice = random.Random(scale)
    with tempfile.TemporaryDirectory() as folder:
        authorities, tls = make_certificate(Path(folder))
        with (fresh_server("--ca-file", authorities) as server, fleet_for(server) as site,
              fleet_for(server, tls=tls) as secure_site):
            meter = Meter(server, USUAL_AT_ONCE * scale)
            actions = {"shell": lambda: {"shell": "/bin/echo \"$TICKRING_PARAM\"", "param": parameter(dice)},
                       "script": lambda: {"script": "echo \"$1\"", "param": parameter(dice)},
                       "HTTP": lambda: {"http": {"url": site.urls[0], "method": "POST", "body": parameter(dice)}},
                       "HTTPS": lambda: {"http": secure_site.urls[0]},
                       "at_least_once HTTPS": lambda: {"http": secure_site.urls[0], "delivery": "at_least_once"}}
            for kind, action in actions.items():
                jobs = [{"name": f"{kind}-{number}"} | action() for number in range(meter.size)]
                yield meter.runs(f"{kind} jobs", "schedule", meter.size, lambda: meter.all_due_at_once(jobs))
            meter = Meter(server, USUAL_LINES * scale)
            server.apply({"name": "talkative", "shell": f"seq {meter.size}"})
            yield meter.runs("lines of one job's output", "API", 1, lambda: meter.run_by_hand("talkative"))
