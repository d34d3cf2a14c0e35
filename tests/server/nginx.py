"""An nginx of the tests' own, with HTTPS and the hosting page's own `location`, on a free port of loopback."""

import os
import re
import shutil
import socket
import ssl
import subprocess
from pathlib import Path

import pytest

from tests.server.harness import Address, eventually
from tests.server.postgres import free_port

HOSTING = Path(__file__).parents[2] / "docs/hosting.md"
CONFIGURATION = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
{connections}
http {{
    access_log off;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
    upstream kartentisch {{ {servers} }}
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate certificate.pem; ssl_certificate_key key.pem;
        {location}
    }}
}}
"""


class Proxy(Address):
    def __init__(self, folder: Path) -> None:
        self._nginx = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
        if self._nginx is None or shutil.which("openssl") is None:
            pytest.skip("nginx and openssl are not both installed (Debian: apt-get install nginx openssl)")
        self._folder, self.port, self._process = folder, free_port(), None
        request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test"
        files = "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
        subprocess.run(f"{request} {files}".split(), cwd=folder, check=True, capture_output=True)
        self.trust = ssl.create_default_context(cafile=folder / "certificate.pem")
        super().__init__(f"https://127.0.0.1:{self.port}/cards", self.trust)

    def __enter__(self) -> "Proxy":
        return self

    def __exit__(self, *_: object) -> None:
        self.http.close()
        if self._process:
            self._process.terminate()
            self._process.wait()

    def start(self, port: int, *, spare: int | None = None, strip_prefix: bool = True) -> None:
        page = HOSTING.read_text(encoding="utf-8")
        location = re.search(r"location /cards/ \{.*?\}", page, re.DOTALL)[0]
        connections = re.search(r"worker_rlimit_nofile.*?\}", page, re.DOTALL)[0]
        if not strip_prefix:
            location = location.replace("http://kartentisch/;", "http://kartentisch;")
        servers = f"server 127.0.0.1:{port};" + (f"server 127.0.0.1:{spare} backup;" if spare else "")
        (self._folder / "nginx.conf").write_text(
            CONFIGURATION.format(servers=servers, port=self.port, location=location, connections=connections)
        )
        self._process = subprocess.Popen([self._nginx, "-p", self._folder, "-c", "nginx.conf", "-e", "error.log"])

        def listening() -> bool:
            assert self._process.poll() is None, (self._folder / "error.log").read_text()
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", self.port)) == 0

        eventually(listening)
