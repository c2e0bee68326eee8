"""Python imports this before anything else, so here is where the rest of its start is sped up."""

import gc
import sys
from zipimport import zipimporter


class BytecodeImporter(zipimporter):
    """Imports from an archive that holds nothing but bytecode."""

    def get_filename(self, fullname: str) -> str:
        # The stock method loads the whole module to learn this, and the import then loads it again.
        ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
        return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


sys.path_hooks.insert(0, BytecodeImporter)
sys.path_importer_cache.clear()

# Starting makes many objects and next to no garbage. main.py switches this back on.
gc.disable()
