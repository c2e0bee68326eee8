"""What a page takes along to its copy in another language, beyond what the address can say."""

import json
from contextlib import suppress

from ..store.fields import RefusedError, parsed
from ..store.vault import Vault


def pack(vault: Vault, progress: str) -> str:
    """The items that storage would not take, and a mode's `progress`. Nothing if there are none."""
    names = [] if vault.is_all_stored else vault.names()
    held = {name: vault.text(name) for name in names if not _is_stored(vault, name)}
    return json.dumps([held, progress]) if held or progress else ""


def unpack(vault: Vault, luggage: str) -> str:
    """Returns the progress. The items are checked when they are read, as any are."""
    with suppress(RefusedError):
        match parsed(luggage):
            case [dict(held), str(progress)]:
                for name, text in held.items():
                    if isinstance(fields := parsed(str(text)), dict):
                        vault.write(name, fields)
                return progress
    return ""


def _is_stored(vault: Vault, name: str) -> bool:
    try:
        return vault.storage.get(name) == vault.text(name)
    except OSError:
        return False
