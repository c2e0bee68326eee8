"""`build.py`, run as a person would run it."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
import zlib

import pytest

from tools.builder import ROOT, BuildError, command, styles

FEEDBACK = ("--feedback-url", "https://example.org/feedback")  # As `site_directory` is built.


def build(checkout, *options, **environment):
    arguments = [sys.executable, checkout / "build.py", *options]
    return subprocess.run(arguments, env=os.environ | environment, capture_output=True, text=True)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def complaint(result):
    """The one line that a failed build prints."""
    assert result.returncode == 2
    (line,) = result.stderr.splitlines()
    return line


def fake_program(folder, name, *lines):
    """Its lines must mean the same to `sh` and to Windows' `cmd`."""
    suffix, opening = (".cmd", "@echo off") if os.name == "nt" else ("", "#!/bin/sh")
    path = folder / f"{name}{suffix}"
    path.write_text("\n".join([opening, *lines, ""]))
    path.chmod(0o755)


@pytest.fixture(scope="module")
def bare_checkout(copy_checkout):
    """A checkout that has yet to download its packages."""
    return copy_checkout(cache=False, packages=False)


@pytest.fixture
def run(monkeypatch, capsys, kit, tmp_path):
    """Runs `build.py --out tmp_path/out` in this process, and gives its status and complaints."""
    monkeypatch.setattr(command, "compile_kit", lambda: kit)
    monkeypatch.setattr(command, "ROOT", tmp_path)

    def run(*options):
        arguments = ["build.py", "--out", tmp_path / "out", *options]
        monkeypatch.setattr(sys, "argv", list(map(str, arguments)))
        return command.main(), capsys.readouterr().err

    return run


def test_a_build_elsewhere_from_scratch_is_byte_identical(copy_checkout, site_directory):
    checkout = copy_checkout(cache=False)
    for source in (checkout / "web").rglob("*.*"):
        if source.suffix not in (".png", ".jpg", ".pyc"):  # As Git may check text out on Windows.
            source.write_text(source.read_text("utf-8"), "utf-8", newline="\r\n")
    result = build(checkout, *FEEDBACK, TZ="Pacific/Auckland", PYTHONHASHSEED="7", LC_ALL="C")
    assert result.returncode == 0, result.stderr
    assert contents(checkout / "dist") == contents(site_directory)


def test_missing_node_is_explained(bare_checkout, tmp_path):
    assert "install Node.js" in complaint(build(bare_checkout, PATH=str(tmp_path)))


def test_old_node_is_explained(bare_checkout, tmp_path):
    fake_program(tmp_path, "node", "echo v16.3.0")
    assert "v16.3.0" in complaint(build(bare_checkout, PATH=str(tmp_path)))


def test_a_failed_download_is_explained_and_spares_the_earlier_site(
    bare_checkout, site_directory, tmp_path
):
    earlier = shutil.copytree(site_directory, tmp_path / "site")
    fake_program(tmp_path, "node", "echo v22.0.0")
    errors = ("code ENOTFOUND", "network is unreachable", "See the log")
    fake_program(tmp_path, "npm", *(f">&2 echo npm error {line}" for line in errors), "exit 1")
    line = complaint(build(bare_checkout, "--out", earlier, PATH=str(tmp_path)))
    assert line.endswith("could not download the runtime: network is unreachable")
    assert contents(earlier) == contents(site_directory)


@pytest.mark.parametrize(
    "options",
    [
        ["--site-url", "example.org"],
        ["--feedback-url", "javascript:void(0)"],
        ["--port", "eighty"],
        ["--port", "70000"],
        ["--serve", "--out", "site.zip"],
        ["--colour"],
    ],
)
def test_a_bad_option_is_named(run, options):
    status, errors = run(*options)
    assert (status, errors.count("\n")) == (2, 1)
    assert options[0] in errors


def test_a_folder_of_other_files_is_refused(run, tmp_path):
    (tmp_path / "index.html").write_text("my blog")
    assert "holds other files" in run("--out", tmp_path)[1]
    assert contents(tmp_path) == {"index.html": b"my blog"}


def test_site_toml_is_read_unasked_flags_win_over_it_and_a_renamed_site_builds_twice(run, tmp_path):
    settings = 'name = "Quay"\nsite_url = "https://a.example"\nfeedback_url = "mailto:a@a.example"'
    (tmp_path / "site.toml").write_text(settings)
    assert run() == run("--site-url", "https://b.example/cards") == (0, "")
    page = (tmp_path / "out/index.html").read_text("utf-8")
    assert "<title>Quay: " in page
    assert "mailto:a@a.example" in page
    assert "https://b.example/cards/" in page
    assert "https://a.example" not in page


def test_a_wrong_setting_stops_the_build_and_a_poor_colour_is_reported(run, tmp_path):
    settings = tmp_path / "mine.toml"
    settings.write_text('flet = "#FFFF00"')
    status, errors = run("--config", settings)
    assert (status, "'flet'" in errors, (tmp_path / "out").exists()) == (2, True, False)
    settings.write_text('felt = "#FFFF00"')
    status, errors = run("--config", settings)
    assert (status, "felt #FFFF00 has too little contrast" in errors) == (0, True)


def test_css_is_lowered_for_the_oldest_browsers():
    source = """
        :root { color-scheme: light dark; --ink: light-dark(#111, #eee) }
        a { & b { mask: var(--suit) } }
        i::before { content: var(--rank) / ""; top: 0 }
        u { translate: 1px; transform: scale(2) }
    """
    css = styles.lower({"a.css": source}).decode()
    assert "light-dark(" not in css
    assert "a b{-webkit-mask:var(--suit);mask:var(--suit)}" in css
    assert '@supports not (content:""/""){i:before{content:var(--rank)' in css
    assert "u{translate:1px;transform:scale(2)}" in css


def test_broken_css_is_named():
    with pytest.raises(BuildError, match=r"a\.css, line 2"):
        styles.lower({"a.css": "a { top: 0 }\n} b {"})


def test_the_shipped_css_needs_no_newer_browser(site_directory):
    (sheet,) = site_directory.glob("assets/*/site.css")
    newer = r"light-dark\(|\(from |@scope|@container style|\b(?:round|mod|abs|sign|atan2)\(|[{}]&"
    assert re.findall(newer, sheet.read_text("utf-8")) == []


def test_pyodide_keeps_wasm_gc_off_on_ios(site_directory):
    """With it on, Safari there has crashed at start. Pyodide 314.0.8 has no such guard."""
    scripts = [path.read_text("utf-8") for path in site_directory.glob("assets/*/pyodide*.js")]
    assert ["/iPad|iPhone|iPod/" in script for script in scripts] == [True, True]


def test_the_game_ships_as_bytecode_without_the_command_line(site_directory):
    (archive,) = site_directory.glob("assets/*/game.bin")
    names = zipfile.ZipFile(io.BytesIO(zlib.decompress(archive.read_bytes()))).namelist()
    assert {"game/cards.pyc", "page/app.pyc"} <= set(names)
    assert [name for name in names if re.search(r"cli/|publish/|__main__|\.py$", name)] == []


def test_test_tools_do_not_ship(site_directory):
    assert [name for name, data in contents(site_directory).items() if b"axe-core" in data] == []


def test_the_notices_cover_what_ships(site_directory):
    notices = (site_directory / "licenses.txt").read_text("utf-8")
    for expected in (
        "Summit Solitaire contributors",
        "Adrian Kennard",
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Apache License",
        *("polyscript", "hiwire", "libc++", "MiniLZ4", "stackframe", "XZ Utils"),
    ):
        assert expected in notices
    for section in re.split(r"\n\n(?=.+\n=+\n)", notices):
        if re.match("Parts of Pyodide|.*part of PyScript", section):
            assert "Copyright" in section
            assert re.search(r"(?i)as[\s-]is", section), "The licence's text is missing."


def test_the_lock_file_has_hashes_and_no_download_addresses():
    text = (ROOT / "package-lock.json").read_text("utf-8")
    assert '"resolved"' not in text
    assert all("integrity" in entry for path, entry in json.loads(text)["packages"].items() if path)
