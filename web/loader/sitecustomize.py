"""Python imports this before anything else, so here is where the rest of its start is sped up."""

import gc
import sys
from zipimport import zipimporter

# The library imports these as it starts, and they are slow to load, but play never uses them.
POSTPONED = ("_colorize", "html", "ipaddress")


class BytecodeImporter(zipimporter):
    """Imports from an archive that holds nothing but bytecode."""

    def get_filename(self, fullname: str) -> str:
        # The stock method loads the whole module to learn this, and the import then loads it again.
        ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
        return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


def postpone(name: str) -> None:
    """Let `import name` succeed at once, and load the module when something in it is first used."""
    stand_in = sys.modules[name] = type(sys)(name)

    def load_and_get(attribute: str) -> object:
        if sys.modules[name] is stand_in:
            del sys.modules[name]
        return getattr(__import__(name), attribute)

    vars(stand_in)["__getattr__"] = load_and_get


sys.path_hooks.insert(0, BytecodeImporter)
sys.path_importer_cache.clear()

for module in POSTPONED:
    postpone(module)

# Starting makes many objects and next to no garbage. main.py switches this back on.
gc.disable()
