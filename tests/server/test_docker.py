"""What can be tried of the image and its compose file without Docker. The workflow builds and runs them."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
import yaml

from kartentisch.server.store.database import sqlite_url
from tests.server.harness import Address, eventually, play
from tests.server.postgres import free_port

ROOT = Path(__file__).parents[2]
DOCKERFILE = (ROOT / "Dockerfile").read_text(encoding="utf-8")
SERVICE = yaml.safe_load((ROOT / "compose.yaml").read_text(encoding="utf-8"))["services"]["kartentisch"]


@pytest.fixture
def behind_caddy(new_host, tmp_path):
    """The Caddyfile on loopback, with plain HTTP. Caddy connects from 127.0.0.1 instead of Docker's network."""
    if shutil.which("caddy") is None or sys.platform != "linux":
        pytest.skip("needs Caddy (Debian: apt-get install caddy), and Linux for several loopback addresses")
    port = free_port()
    proxy = Address(f"http://127.0.0.1:{port}")
    trusted = f"{SERVICE['environment']['KARTENTISCH_TRUSTED_PROXIES']},127.0.0.1/32"
    host = new_host(sqlite_url(tmp_path / "store"), public_url=proxy.url, trusted_proxies=trusted, tables_per_hour=1)
    text = (ROOT / "Caddyfile").read_text(encoding="utf-8").replace("kartentisch:3131", host.url)
    assert "admin off" in text
    (tmp_path / "Caddyfile").write_text(text.replace("admin off", "admin off\nauto_https off\ndefault_bind 127.0.0.1"))
    environment = {"PUBLIC_URL": proxy.url, "HOME": str(tmp_path)}
    with (tmp_path / "log").open("w") as log:
        caddy = subprocess.Popen([shutil.which("caddy"), "run"], cwd=tmp_path, env=environment, stderr=log)

    def listening():
        assert caddy.poll() is None, (tmp_path / "log").read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        eventually(listening)
        yield proxy, host
    finally:
        proxy.http.close()
        caddy.kill()
        caddy.wait()


def test_a_match_is_played_with_pushes_through_caddy_whose_log_names_no_table(behind_caddy, tmp_path):
    proxy, host = behind_caddy
    anna, _ = players = proxy.started("pulko", options={"target": 1})
    assert anna.ok("GET", "/invitation")["url"] == f"{proxy.url}/#/t/{anna.table}"
    with anna.socket(origin=proxy.url) as line:
        end = play(players)
        assert (line.first["winners"] or line.until(lambda state: state["winners"])["winners"]) == end["winners"]
    host.stop()
    assert anna.send("GET").status_code == 502
    eventually(lambda: '"status":502' in (tmp_path / "log").read_text())
    assert anna.table not in (tmp_path / "log").read_text()


def test_limits_count_the_real_client_and_not_what_it_claims(behind_caddy):
    def create(source, claimed):
        with httpx.Client(transport=httpx.HTTPTransport(verify=False, local_address=source)) as client:
            table, address = {"game": "pulko", "seats": ["human", "club"]}, f"{behind_caddy[0].url}/api/tables"
            return client.post(address, json=table, headers={"x-forwarded-for": claimed}).status_code

    assert create("127.0.0.2", "203.0.113.1") == 201
    assert create("127.0.0.2", "203.0.113.2") == 429
    assert create("127.0.0.3", "203.0.113.1") == 201


def test_the_health_check_follows_the_server(new_host, tmp_path):
    host = new_host(sqlite_url(tmp_path / "store"))
    _, _, code = json.loads(re.search(r"HEALTHCHECK.*?CMD (\[.*?\])\n", DOCKERFILE, re.DOTALL)[1])
    check = [sys.executable, "-S", "-c", code.replace("3131", str(host.backend.settings.port))]
    assert subprocess.run(check, check=False).returncode == 0
    host.stop()
    assert subprocess.run(check, check=False, capture_output=True).returncode == 1


def test_the_images_kernels_do_not_depend_on_the_processor():
    building, running = re.findall(r"^ENV (NUMBA_.*)", DOCKERFILE, re.MULTILINE)
    assert building == running
    code = "from numba.core.registry import cpu_target; print(cpu_target.target_context.codegen().magic_tuple()[1:])"
    environment = os.environ | dict(setting.split("=") for setting in running.split())
    key = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True, check=True)
    assert key.stdout == "('generic', '')\n"
