"""Writing a site into a folder or a zip file, without harm to whatever else is there."""

import io
import re
import shutil
import zipfile
from pathlib import Path

from ..catalog import GAMES
from . import ASSETS, LANGUAGE_TAG, SIGNATURE, Files, PublishError

_HASH = "[0-9a-f]" * 12
_RUNTIME = f"{ASSETS}/runtime-{_HASH}"  # Every site has this folder, and it is made first.
_REPLACEABLE = ("404.html", "sitemap.xml")  # A site's owner may put their own in place of these.


def check_target(target: Path) -> None:
    """Refuse a place where writing the site could destroy something else."""
    try:
        if not target.exists():
            return
        if _is_zip(target):
            if not any(re.match(_RUNTIME, name) for name in _names_in_zip(target)):
                raise PublishError(f"{target} holds something else: name a new file")
        elif not target.is_dir():
            raise PublishError(f"{target} is a file, not a folder")
        elif not any(target.glob(_RUNTIME)) and not _is_empty(target):
            raise PublishError(f"{target} holds other files: name a new or empty folder")
    except OSError as error:
        raise PublishError(f"cannot use {target}: {error.strerror}") from error


def write_site(files: Files, target: Path) -> None:
    """Write a site over any earlier one, leaving what else is there (`.git`, `CNAME`) alone."""
    check_target(target)
    try:
        if _is_zip(target):
            _write_whole(target, zipped(files, zipfile.ZIP_DEFLATED))
        else:
            _write_folder(files, target)
            _remove_stale(files, target)
    except OSError as error:
        raise PublishError(f"cannot write to {target}: {error.strerror}") from error


def zipped(files: Files, compression: int = zipfile.ZIP_STORED) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)  # It has a fixed date.
            entry.create_system, entry.external_attr = 3, 0o644 << 16  # Unix, readable by all
            archive.writestr(entry, files[name], compression)
    return buffer.getvalue()


def _write_folder(files: Files, target: Path) -> None:
    def turn(name: str) -> tuple[bool, bool, bool]:
        """The runtime marks the folder as ours. Then nothing comes before the files it names."""
        return not re.match(_RUNTIME, name), not name.startswith(ASSETS), name == "sw.js"

    for name in sorted(files, key=turn):
        path = target / name
        if path.name not in _REPLACEABLE or not path.exists() or _is_ours(path):
            _write_whole(path, files[name])


def _remove_stale(files: Files, target: Path) -> None:
    current = {(target / name).parent for name in files}
    for folder in set(target.glob(f"{ASSETS}/*-{_HASH}")) - current:
        shutil.rmtree(folder)
    # Another copy of the site may lie inside this one, in a folder that is named like a language.
    named = (path for path in target.iterdir() if re.fullmatch(LANGUAGE_TAG, path.name))
    languages = [path for path in named if not any(path.glob(_RUNTIME))]
    games = [home / id for home in (target, *languages) for id in GAMES]
    for folder in games + languages:
        if folder not in current and _is_ours(folder / "index.html"):
            _remove_page(folder)
    if "sitemap.xml" not in files and _is_ours(target / "sitemap.xml"):
        (target / "sitemap.xml").unlink()


def _remove_page(folder: Path) -> None:
    for name in ("index.html", "preview.jpg", "manifest.webmanifest"):
        (folder / name).unlink(missing_ok=True)
    if _is_ours(folder / "404.html"):
        (folder / "404.html").unlink()
    if not any(folder.iterdir()):
        folder.rmdir()


def _write_whole(path: Path, content: bytes) -> None:
    """An interruption leaves the earlier file, and at worst a draft that the next run reuses."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    draft.write_bytes(content)
    draft.replace(path)


def _is_zip(target: Path) -> bool:
    return target.suffix.lower() == ".zip" and not target.is_dir()


def _names_in_zip(path: Path) -> list[str]:
    if not zipfile.is_zipfile(path):
        return []
    with zipfile.ZipFile(path) as archive:
        return archive.namelist()


def _is_empty(folder: Path) -> bool:
    """Whether it holds only hidden files, and perhaps the first folder of an interrupted run."""
    shown = (path for path in folder.iterdir() if not path.name.startswith("."))
    return all(path.name == ASSETS and path.is_dir() and not any(path.iterdir()) for path in shown)


def _is_ours(path: Path) -> bool:
    marks = (f'name="generator" content="{SIGNATURE}', f"<!-- {SIGNATURE} -->")
    return path.is_file() and any(mark.encode() in path.read_bytes() for mark in marks)
