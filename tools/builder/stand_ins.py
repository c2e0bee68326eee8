"""Modules that Pyodide and PyScript import as they start, and that a page has no use for.

Each is shipped as no more than the names that its importers read, which saves downloading it and
loading it. The build refuses code of ours that imports one.
"""

_UNUSED_ASYNCIO = (
    *("base_events", "graph", "protocols", "streams", "subprocess", "taskgroups", "threads"),
    "transports",
)

STAND_INS = {
    **{f"asyncio/{name}.py": "__all__ = ()" for name in _UNUSED_ASYNCIO},
    "asyncio/unix_events.py": """
from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy
__all__ = ()
""",
    "html/entities.py": "html5 = {}",
    "importlib/_bootstrap.py": "",  # These two are inside the interpreter, under other names.
    "importlib/_bootstrap_external.py": "",
    "logging/__init__.py": "DEBUG = 10\ndef getLogger(name): pass",
    "pyodide/_package_loader.py": """
class Folder:
    def __str__(self): return "/lib"
SITE_PACKAGES = DSO_DIR = Folder()
def init_loaded_packages(): pass
""",
    "socket.py": "AF_UNSPEC, AI_PASSIVE = 0, 1",
    "subprocess.py": "PIPE = -1",
}
