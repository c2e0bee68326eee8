"""The wheel, installed in a clean environment away from the checkout and without Node.js."""

import json
import os
import re
import subprocess
import sys

import pytest

from game import GAMES, deal, solve
from game.publish.config import read_config
from game.publish.site import make_site
from tools.builder import ROOT
from tools.harness.player import Player

SETTINGS = """
name = "Harbour Solitaire"
games = ["golf", "tripeaks"]
felt = "#1D4E6B"
card_back = "#7A1F2B"
"""
COLOURS = """[
    getComputedStyle(document.body).getPropertyValue("--felt"),
    getComputedStyle(document.querySelector(".card i"), "::after").backgroundColor,
]"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory, site_directory):
    """A function that starts the installed `summit-solitaire` with some arguments."""
    home = tmp_path_factory.mktemp("installed")
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    offline = ["--no-index", "--no-deps"]
    subprocess.run([*pip, "wheel", *offline, "--no-build-isolation", "-w", home, ROOT], check=True)
    (wheel,) = home.glob("*.whl")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", home / "env"], check=True)
    subprocess.run(
        [*pip, "--python", home / "env", "install", "--no-compile", *offline, wheel], check=True
    )

    def start(*arguments):
        programs = home / "env" / ("Scripts" if os.name == "nt" else "bin")
        command = [programs / "summit-solitaire", *arguments]
        environment = os.environ | {"PATH": str(programs), "PYTHONPATH": ""}
        return subprocess.Popen(
            command, cwd=home, env=environment, stdout=subprocess.PIPE, text=True
        )

    return start


@pytest.fixture
def settings(tmp_path):
    (tmp_path / "mine.toml").write_text(SETTINGS)
    return "--config", tmp_path / "mine.toml"


def test_the_wheel_exports_the_site_that_a_build_makes(installed, kit, settings, tmp_path):
    out = tmp_path / "out"
    with installed("export", out, *settings) as exporter:
        assert exporter.wait() == 0
    exported = {path.relative_to(out).as_posix(): path.read_bytes() for path in out.rglob("*.*")}
    assert exported == make_site(kit, read_config(settings[1]))


def test_the_wheel_solves_and_serves_a_playable_site(installed, settings, new_page):
    with installed("solve", "tripeaks", "--deal", "1", "--json") as solver:
        moves = json.load(solver.stdout)["moves"]
    start = GAMES["tripeaks"].start(deal(1))
    assert start.after(moves).status == "won"

    with installed("serve", "--port", "0", *settings) as server:
        try:
            url = re.search(r"http://\S+/", server.stdout.readline())[0]
            page = new_page(service_workers="allow")
            page.goto(f"{url}tripeaks/?deal=1")
            page.wait_for_selector("html[data-ready][data-offline]", state="attached")
            assert page.title().endswith("Harbour Solitaire")
            felt, back = page.evaluate(COLOURS)
            assert (felt, back) == ("#1D4E6B", "rgb(122, 31, 43)")
            assert solve(start.play(Player(page).hint())).winnable
        finally:
            server.terminate()
