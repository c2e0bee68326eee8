"""The licence notices that the site serves as `licenses.txt`."""

from . import ROOT


def text() -> str:
    return (ROOT / "LICENSE").read_text(encoding="utf-8")
