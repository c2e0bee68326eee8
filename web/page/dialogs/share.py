"""The share dialog, with its preview of an embedded game."""

from game.table.dialogs.share import Share
from game.table.intents import Choose

from .. import dom
from ..browser import home_page
from ..driver import send


def draw(share: Share) -> None:
    texts = {"deal": share.deal, "replay": share.replay, "result": share.result}
    for name, text in (texts | {"embed": share.snippet}).items():
        if (field := dom.find(f"#share-{name}")).value != text:  # Or it would lose its selection.
            field.value = text
    dom.fill_choices("#embed-options", share.embed_choices)
    dom.write("#copy-status", share.status)
    dom.show("[value=share-replay]", share.replay)
    # This copy of the site, as the page may frame no other.
    query = share.embed_address.partition("?")[2]
    _preview(f"{home_page()}?{query}" if share.previewing else "")


@dom.when_changed
def _preview(address: str) -> None:
    """A frame starts a second Python, so there is one only while it is in view."""
    holder = dom.find("#embed-preview")
    frame = dom.create("iframe", src=address, title=holder.getAttribute("data-title"))
    holder.replaceChildren(*([frame] if address else []))


def _on_toggle(event: dom.Event) -> None:
    if dom.find("#share").open:
        send(Choose("preview", "on" if event.target.open else "off"))


def _on_close(_event: dom.Event) -> None:
    dom.find("#embedding").open = False
    _preview("")


dom.listen(dom.find("#embedding"), "toggle", _on_toggle)
dom.listen(dom.find("#share"), "close", _on_close)
