"""Firefox and WebKit, outside the default run: `python3 check.py tests/other_browsers.py`.

Playwright drives only its own patched builds of these two, so Selenium drives the real ones.
docs/architecture.md lists the programs to install.
"""

import os
import shutil
import subprocess
from contextlib import ExitStack
from itertools import cycle

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import LONGEST_GAME
from tools.harness.server import StaticServer
from tools.harness.site import build_site

# Selenium's WebKit class sets off a warning about Selenium's own internals.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")
# Two quick clicks on one spot would be a double click, which plays only one card.
PIXELS_OFF_CENTRE = cycle((-8, 8))


def require(*names):
    """The path of the first of these programs that is installed."""
    path = next(filter(None, map(shutil.which, names)), None)
    return path or pytest.fail(f"{names[0]} is missing: see docs/architecture.md", pytrace=False)


def firefox(_cleanup):
    options = webdriver.FirefoxOptions()
    options.binary_location = require("firefox", "firefox-esr")
    options.add_argument("--headless")
    # With no HTTP cache, only the service worker can answer once the server has stopped.
    options.set_preference("browser.cache.disk.enable", False)
    options.set_preference("browser.cache.memory.enable", False)
    return webdriver.Firefox(options, webdriver.FirefoxService(require("geckodriver")))


def webkit(cleanup):
    environment = dict(os.environ)
    if "DISPLAY" not in environment:  # WebKitGTK has no headless mode.
        command = [require("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
        screen = cleanup.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        cleanup.callback(screen.terminate)
        environment["DISPLAY"] = f":{screen.stdout.readline().strip()}"
    service = webdriver.WebKitGTKService(require("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with ExitStack() as cleanup, request.param(cleanup) as instance:
        instance.set_window_size(1200, 900)
        yield instance


def wait_for(driver, selector):
    wait = WebDriverWait(driver, timeout=90, poll_frequency=0.05)
    return wait.until(lambda _: driver.find_element(By.CSS_SELECTOR, selector), f"no {selector}")


def click(driver, selector):
    """A real click on the upper part of it, which no other card covers."""
    box = driver.execute_script(
        "return arguments[0].getBoundingClientRect()", wait_for(driver, selector)
    )
    actions = ActionBuilder(driver, duration=0)
    x = box["x"] + box["width"] / 2 + next(PIXELS_OFF_CENTRE)
    y = box["y"] + min(box["height"] / 2, 10)
    actions.pointer_action.move_to_location(round(x), round(y)).click()
    actions.perform()


def win_by_hints(driver):
    """Until the game is won, which Klondike finishes by itself."""
    hinted = "return [...document.querySelectorAll('[data-hint]')].map((e) => e.dataset.card)"
    for _ in range(LONGEST_GAME):
        ActionChains(driver).send_keys("h").perform()
        wait_for(driver, "[data-hint], html[data-status=won]")
        if not (cards := driver.execute_script(hinted)):
            break
        for card in cards:
            click(driver, f"[data-card='{card}']" if card else "#draw")
    wait_for(driver, "html[data-status=won]")


def test_a_win_in_each_family_then_a_new_deal_offline(driver, site_directory):
    with StaticServer(site_directory) as server:
        for game in ("klondike", "triangle", "tripeaks"):
            driver.get(f"{server.url}?game={game}&deal=1")
            wait_for(driver, "html[data-ready]")
            win_by_hints(driver)
        wait_for(driver, "html[data-status=won][data-offline]")

    # Not `driver.refresh()`: in Firefox that is a forced reload, which skips service workers.
    driver.execute_script("delete document.documentElement.dataset.ready; location.reload()")
    wait_for(driver, "html[data-ready][data-offline]")
    driver.get(f"{server.url}?game=triangle&deal=2")
    wait_for(driver, "html[data-ready][data-offline]")
    click(driver, "[data-action=hint]")
    wait_for(driver, "[data-hint]")


def test_a_stage_of_the_climb_and_a_reload(driver, site_directory):
    with StaticServer(site_directory) as server:
        driver.get(f"{server.url}?climb=2026-12-25&stage=1")
        wait_for(driver, "html[data-ready][data-target=open]")
        win_by_hints(driver)
        wait_for(driver, "html[data-target=met]")
        driver.execute_script("delete document.documentElement.dataset.ready; location.reload()")
        wait_for(driver, "html[data-ready][data-target=met]")


@pytest.mark.parametrize("attribute", ["", "sandbox='allow-scripts'"], ids=["plain", "sandbox"])
def test_a_hint_and_a_change_of_language_in_a_cross_site_frame(driver, tmp_path, attribute):
    with StaticServer(tmp_path / "game") as game, StaticServer(tmp_path) as host:
        build_site(game.directory, "--site-url", game.url)
        address = f"{game.url}?game=tripeaks&deal=1&embed=1"
        frame = f"<iframe {attribute} width=640 height=480 src='{address}'></iframe>"
        (tmp_path / "index.html").write_text(f"<!doctype html>{frame}")
        driver.get(host.url.replace("127.0.0.1", "localhost"))
        driver.switch_to.frame(0)
        wait_for(driver, "html[data-ready]")
        click(driver, "[data-action=hint]")
        wait_for(driver, "[data-hint]")

        click(driver, "#draw")
        for selector in ("[data-action=menu]", "#menu [data-open=settings]"):
            driver.execute_script("arguments[0].click()", wait_for(driver, selector))
        choose = "e.value = 'de'; e.dispatchEvent(new Event('change', { bubbles: true }))"
        driver.execute_script(f"const e = arguments[0]; {choose}", wait_for(driver, "#language"))
        left = wait_for(driver, "html[lang=de][data-ready] #draws-left")
        assert left.get_attribute("textContent").strip() == "22 übrig"
