"""`mastermind web`, and the site that it makes."""

import io
import json
import socket
import subprocess
import sys
import urllib.error
import urllib.request
import zipfile

import pytest

from host_sim import bundle
from host_sim.cli import main
from host_sim.play.front_end import SCREEN_SETTINGS
from host_sim.play.web import command
from tests import ROOT
from tests.drive.drives import put, read
from tests.drive.stock import write_stock

needs_runtime = pytest.mark.browser


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path)


def refusal(capsys, *arguments):
    assert main(["web", *map(str, arguments)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    return line


def test_without_npm_it_says_so_in_one_line(empty_cache, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs npm" in refusal(capsys, "--out", tmp_path / "site")
    assert not (tmp_path / "site").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in for npm is a shell script")
@pytest.mark.parametrize(
    ("script", "why"),
    [("echo no network >&2; exit 1", "no network"), ("echo other >a.tgz", "wrong checksum")],
)
def test_a_failed_fetch_names_its_cause(empty_cache, tmp_path, monkeypatch, capsys, script, why):
    npm = tmp_path / "npm"
    npm.write_text(f"#!/bin/sh\n{script}\n")
    npm.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert why in refusal(capsys, "--out", tmp_path / "site")
    assert list(tmp_path.iterdir()) == [npm]


@needs_runtime
def test_the_site_has_the_very_firmware_and_its_zip(site):
    drive = json.loads(site["drive.json"]) | json.loads(site["books.json"])
    for path, data in (bundle.contents() | {bundle.SETTINGS: SCREEN_SETTINGS}).items():
        assert drive[path].encode("latin-1") == data
    with zipfile.ZipFile(io.BytesIO(site["pico-mastermind.zip"])) as archive:
        assert archive.read("code.py").endswith(bundle.contents()["code.py"])


@needs_runtime
def test_out_replaces_only_its_own_files_and_needs_npm_only_once(
    site, tmp_path, monkeypatch, capsys
):
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / "index.html").write_text("mine")
    assert "nothing was changed" in refusal(capsys, "--out", tmp_path)
    assert "is a file" in refusal(capsys, "--out", tmp_path / "index.html")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    (tmp_path / "index.html").rename(tmp_path / "CNAME")
    for _ in range(2):
        assert main(["web", "--out", str(tmp_path)]) == 0
    assert {path.name for path in tmp_path.glob("[!.]*")} == {"CNAME", *site}


@pytest.mark.parametrize("name", ["index.html", "game.uf2"])
def test_a_second_out_replaces_no_file_that_was_edited_or_is_not_its_own(
    name, tmp_path, monkeypatch, capsys
):
    def out(site):
        monkeypatch.setattr(command, "build_site", lambda _: site)
        return main(["web", "--out", str(tmp_path)])

    assert (out({"index.html": b"1", "a.js": b"1"}), out({"index.html": b"2"})) == (0, 0)
    put(tmp_path, {name: b"mine"})
    before, third = read(tmp_path), dict.fromkeys(("a.js", "index.html", "game.uf2"), b"3")
    assert (out(third), read(tmp_path)) == (2, before)
    assert name in capsys.readouterr().err
    (tmp_path / name).unlink()
    assert out(third) == 0
    assert third.items() <= read(tmp_path).items()


@needs_runtime
def test_a_port_that_cannot_be_had_is_named(site, capsys):
    assert "--port must be" in refusal(capsys, "--port", 70000)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"cannot use port {port}" in refusal(capsys, "--port", port)


@needs_runtime
def test_it_serves_the_site_alone_on_loopback_and_opens_it(site):
    program = (
        "import sys, webbrowser; from host_sim.cli import main;"
        "webbrowser.open = lambda address: print('opened', address, flush=True);"
        "sys.exit(main(['web', '--port', '0']))"
    )
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    with subprocess.Popen(
        [sys.executable, "-c", program], stdout=subprocess.PIPE, text=True, cwd=ROOT
    ) as server:
        try:
            said, opened = server.stdout.readline(), server.stdout.readline().split()[1]
            assert opened.startswith("http://127.0.0.1:")
            assert opened in said
            assert fetch(opened + "?game=1").read() == site["index.html"]
            assert b"MIT License" in fetch(opened + "licences.txt").read()
            with pytest.raises(urllib.error.HTTPError, match="404"):
                fetch(opened + "pyproject.toml")
        finally:
            server.terminate()


@needs_runtime
def test_the_downloads_stay_out_of_the_offline_cache(site, tmp_path):
    stock = write_stock(tmp_path / "stock.uf2")
    assert main(["web", "--out", str(tmp_path / "site"), "--circuitpython", str(stock)]) == 0
    assert (tmp_path / "site/mastermind-keypad-for-original-pico.uf2").is_file()
    worker = (tmp_path / "site/worker.js").read_text()
    assert ("pico.html" in worker, ".uf2" in worker, ".zip" in worker) == (True, False, False)
