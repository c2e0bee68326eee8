"""Writing a site out, and the commands `export` and `serve`."""

import os
import re
import signal
import socket
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from game.cli import hosting, main
from game.cli.hosting import warn_of
from game.publish import PublishError
from game.publish.config import Config
from game.publish.output import write_site
from tools.builder import ROOT

PAGE = b'<meta name="generator" content="summit-solitaire 123">'
RUNTIME = "assets/runtime-222222222222/a.js"
OLD, NEW = "assets/game-000000000000/a.js", "assets/game-111111111111/a.js"
SITE = {"sw.js": b"worker", "index.html": PAGE, "404.html": PAGE, NEW: b"new", RUNTIME: b"runtime"}
STANDARD = ("--config", os.devnull)


def names(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_a_new_site_replaces_the_old_one_and_nothing_else(tmp_path):
    (tmp_path / ".git").write_text("mine")
    dropped = {OLD: b"", "golf/index.html": PAGE, "golf/preview.jpg": b""}
    write_site(SITE | dropped | {"sitemap.xml": b"<!-- summit-solitaire -->"}, tmp_path)
    mine = {"CNAME", "assets/mine.png", "giza/index.html", "404.html"}
    for name in mine:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("mine")
    write_site(SITE, tmp_path)
    assert names(tmp_path) == {".git", *mine, *SITE}
    assert {(tmp_path / name).read_text() for name in mine} == {"mine"}
    assert not (tmp_path / "golf").exists()


@pytest.mark.parametrize("files_written", range(len(SITE)))
def test_an_interrupted_export_does_not_block_the_next(monkeypatch, tmp_path, files_written):
    write, turns = Path.write_bytes, iter(range(len(SITE)))

    def write_until_interrupted(path, content):
        if next(turns) < files_written:
            return write(path, content)
        write(path, content[:2])
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", write_until_interrupted)
        with pytest.raises(KeyboardInterrupt):
            write_site(SITE, tmp_path)
    write_site(SITE, tmp_path)
    assert {name: (tmp_path / name).read_bytes() for name in names(tmp_path)} == SITE


def test_a_zip_holds_the_site_at_its_top_and_can_be_made_again(tmp_path):
    write_site(SITE | {OLD: b"old"}, tmp_path / "site.zip")
    write_site(SITE, tmp_path / "site.zip")
    with zipfile.ZipFile(tmp_path / "site.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == SITE


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        (".", "holds other files"),
        ("notes.txt", "is a file"),
        ("notes.txt/site", "cannot write"),
        ("photos.zip", "holds something else"),
    ],
)
def test_a_bad_target_is_refused_and_untouched(tmp_path, target, cause):
    (tmp_path / "notes.txt").write_text("mine")
    with zipfile.ZipFile(tmp_path / "photos.zip", "w") as archive:
        archive.writestr("cat.jpg", "mine")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(PublishError, match=cause):
        write_site(SITE, tmp_path / target)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_export_from_a_checkout_writes_the_whole_site(site_directory, tmp_path):
    assert main(["export", str(tmp_path / "new/folder"), *STANDARD]) == 0
    assert names(tmp_path / "new/folder") == names(site_directory)


def test_a_busy_port_is_explained(monkeypatch, capsys, kit):
    monkeypatch.setattr(hosting, "find_kit", lambda: kit)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port), *STANDARD]) == 2
    assert f"cannot use port {port}" in capsys.readouterr().err


def test_a_failed_build_on_demand_is_explained(copy_checkout):
    checkout = copy_checkout(cache=False)
    (checkout / "web/page/extra.py").write_text("import numpy")
    command = [sys.executable, "-m", "game", "export", "out"]
    result = subprocess.run(command, cwd=checkout, capture_output=True, text=True)
    assert "error: the site could not be built: page/extra.py imports" in result.stderr


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process alone")
def test_build_and_serve_until_ctrl_c(site_directory, tmp_path):
    with subprocess.Popen(
        [sys.executable, ROOT / "build.py", "--out", tmp_path, "--serve", "--port", "0", *STANDARD],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A test run in the background hands its children an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as server:
        try:
            assert server.stdout.readline().startswith("Built")
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            (path,) = (name for name in names(tmp_path) if name.endswith(".wasm"))
            with build_opener(ProxyHandler({})).open(url + path) as response:
                assert response.headers["Content-Type"] == "application/wasm"
                assert response.headers["Access-Control-Allow-Origin"] == "*"
        finally:
            server.send_signal(signal.SIGINT)
        assert server.stderr.read() == ""
    assert server.returncode == 0


def test_a_zip_for_itch_io_needs_an_address_for_its_links(capsys):
    warn_of(Config(), "dist")
    warn_of(Config(site_url="https://example.org/"), "site.zip")
    assert not capsys.readouterr().err
    warn_of(Config(), "site.zip")
    assert "site_url" in capsys.readouterr().err
