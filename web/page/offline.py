"""Offline play and updates: the page's side of the service worker, `web/sw.js`."""

import asyncio
import contextlib
from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window

from .dom import listen, root, spawn

Action = Callable[[], None]


def start(on_ready: Action, on_update: Callable[[Action], None]) -> None:
    """Keep the site for offline play, where the browser allows it.

    `on_ready` is called once the cache holds every file. `on_update` is called when a new version
    is wholly downloaded, with the action that switches to it and reloads the page.
    """
    spawn(_run(on_ready, on_update))


async def _run(on_ready: Action, on_update: Callable[[Action], None]) -> None:
    try:
        workers = window.navigator.serviceWorker
        registration = await workers.register(f"{root.dataset.root}sw.js")
    except (AttributeError, JsException):  # Plain HTTP, a sandbox, or storage is blocked.
        return
    if not registration:  # Content blockers and test tools stub `register` out.
        return

    def on_message(event: Any) -> None:
        if event.data == "complete" and not root.hasAttribute("data-offline"):
            root.setAttribute("data-offline", "")
            on_ready()

    listen(workers, "message", on_message)
    workers.startMessages()
    _offer_updates(registration, on_update)
    await workers.ready
    registration.active.postMessage("check")

    # An installed app can stay open for weeks, so look for an update whenever it comes into view.
    in_view = asyncio.Event()
    listen(document, "visibilitychange", lambda _: None if document.hidden else in_view.set())
    while True:
        if window.navigator.onLine:
            with contextlib.suppress(JsException):
                await registration.update()
        await in_view.wait()
        in_view.clear()


def _offer_updates(registration: Any, on_update: Callable[[Action], None]) -> None:
    def follow(worker: Any) -> None:
        def offer_if_installed(_event: object = None) -> None:
            if worker.state == "installed":
                on_update(lambda: _switch_version(registration))

        if worker and registration.active:  # With none active, this is the first version.
            listen(worker, "statechange", offer_if_installed)
            offer_if_installed()

    follow(registration.installing or registration.waiting)
    listen(registration, "updatefound", lambda _: follow(registration.installing))


def _switch_version(registration: Any) -> None:
    worker = registration.waiting
    if not worker:  # Another tab has already switched.
        window.location.reload()
        return
    listen(
        worker, "statechange", lambda _: worker.state == "activating" or window.location.reload()
    )
    worker.postMessage("take-over")
