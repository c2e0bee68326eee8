"""The share dialog, the clipboard, and the system's share sheet."""

from pyodide.ffi import JsException
from pyscript import window

from game.table.panels.share import Share

from .. import dom
from ..driver import send


def draw(share: Share) -> None:
    texts = {"deal": share.deal, "replay": share.replay, "result": share.result}
    for name, text in (texts | {"embed": share.snippet}).items():
        if (field := dom.find(f"#share-{name}")).value != text:  # Or it would lose its selection.
            field.value = text
    dom.fill_choices("#embed-options", share.embed_choices)
    dom.write("#copy-status", share.status)
    _preview(share.embed_address if share.previewing else "")


def _preview(address: str) -> None:
    """A frame starts a second Python, so there is one only while it is in view."""
    holder = dom.find("#embed-preview")
    if holder.getAttribute("data-address") != address:
        holder.setAttribute("data-address", address)
        frame = dom.create("iframe", src=address, title=holder.getAttribute("data-title"))
        holder.replaceChildren(*([frame] if address else []))


def copy(field_id: str) -> None:
    async def copy_field() -> None:
        field = dom.find(f"#{field_id}")
        field.select()
        copied = await _copy(field.value)
        if not copied:
            dom.focus(field)
        send("copied", copied)

    dom.spawn(copy_field())


def send_result(text: str) -> None:
    """By the share sheet on a phone, else the clipboard, else the dialog."""

    async def share() -> None:
        if hasattr(window.navigator, "share") and window.matchMedia("(pointer: coarse)").matches:
            try:
                await window.navigator.share(dom.js_object(text=text))
                return
            except JsException as error:
                if error.name == "AbortError":  # The player changed their mind.
                    return
        if await _copy(text):
            send("result-copied")
        else:
            send("open", "share")

    dom.spawn(share())


async def _copy(text: str) -> bool:
    try:
        await window.navigator.clipboard.writeText(text)
    except (AttributeError, JsException):
        return False
    return True


def _on_close(_event: dom.Event) -> None:
    dom.find("#embedding").open = False
    _preview("")


dom.listen(dom.find("#embedding"), "toggle", lambda event: send("preview", event.target.open))
dom.listen(dom.find("#share"), "close", _on_close)
