"""`kartentisch site`, and what it ships."""

import gzip
import json
import re

import pytest
from PIL import Image

from kartentisch.cli import main
from kartentisch.server.bundle import BUNDLE

pytestmark = pytest.mark.skipif(not (BUNDLE / "index.html").exists(), reason="the web app is not built")


def run(*arguments):
    with pytest.raises(SystemExit) as ended:
        main(["site", *map(str, arguments)])
    return ended.value.code or 0


def test_the_site_is_installable_small_and_has_its_licences(tmp_path):
    assert run(tmp_path, "--public-url", "https://example.org/karten", "--server", "https://cards.example.org/a&b") == 0
    page = (tmp_path / "index.html").read_text(encoding="utf-8")
    assert 'content="https://example.org/karten/preview.png"' in page
    assert 'name="kartentisch-site" content="https://cards.example.org/a&amp;b/"' in page
    assert all((tmp_path / path).is_file() for path in re.findall(r'(?:href|src)="([^"]+)"', page))
    manifest = json.loads((tmp_path / "manifest.webmanifest").read_text(encoding="utf-8"))
    for icon in [*manifest["icons"], {"src": "apple-touch-icon.png", "sizes": "180x180"}]:
        with Image.open(tmp_path / icon["src"]) as picture:
            assert f"{picture.width}x{picture.height}" == icon["sizes"]
    licences = (tmp_path / "licences.txt").read_text(encoding="utf-8")
    named = {name.lower() for name in re.findall(r"^([\w@/.-]+).*\n={72}\n\n.{5}", licences, re.MULTILINE)}
    assert {"pyodide", "python", "pydantic_core", "babel", "fluent.runtime", "preact", "workbox-core", "idb"} <= named
    files = [path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()]
    assert sum(len(each if each.startswith(b"\x1f\x8b") else gzip.compress(each, 6)) for each in files) < 9_000_000


def test_a_site_replaces_an_earlier_one_and_devices_notice(tmp_path):
    (tmp_path / "CNAME").write_text("example.org")
    run(tmp_path)
    first = (tmp_path / "offline.js").read_bytes()
    (tmp_path / "assets/outdated.js").touch()
    assert run(tmp_path, "--server", "https://cards.example.org") == 0
    assert (tmp_path / "offline.js").read_bytes() != first
    assert not (tmp_path / "assets/outdated.js").exists()
    assert (tmp_path / "CNAME").read_text() == "example.org"


def test_somebody_elses_files_are_left_alone(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert run(tmp_path) == 2
    assert "holds index.html, and is no site of Kartentisch" in capsys.readouterr().err
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("index.html", "mine")]


@pytest.mark.parametrize("url", ["", "example.org", "javascript:alert(1)", 'https://a"b', "https://a/#x", "http://a:b"])
def test_a_server_must_be_an_address(tmp_path, capsys, url):
    assert run(tmp_path, "--server", url) == 2
    assert "--server must be an address such as" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
