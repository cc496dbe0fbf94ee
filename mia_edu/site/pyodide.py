"""Finds Pyodide, the Python that runs in a browser, and packs it for a site."""

import gzip
import io
import json
import os
import shutil
import subprocess
import tarfile
import zlib
from http.client import HTTPException
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from platformdirs import user_cache_path

from mia_edu import reading
from mia_edu.errors import MiaError

VERSION = "0.29.3"
RELEASE = (
    f"https://github.com/pyodide/pyodide/releases/download/{VERSION}/pyodide-core-{VERSION}.tar.bz2"
)
_PYTHON = "3.13."
_FILES = (
    *("pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm"),
    *("python_stdlib.zip", "pyodide-lock.json"),
)
_LARGEST_FILE = 40_000_000
_FETCH_SECONDS = 300
_NOTICE = f"""Pyodide is under the Mozilla Public License 2.0, and includes Python, under the
Python Software Foundation License. Source and licences: https://github.com/pyodide/pyodide
These files are unchanged, except that those ending in .bin are compressed with gzip and that
pyodide-lock.json lists no packages. This site was built for Pyodide {VERSION}.
"""


def locate(given: Path | None) -> Path:
    """The copy that the user named, or else one that is fetched once."""
    if chosen := given or os.environ.get("MIA_EDU_PYODIDE"):
        return Path(chosen).expanduser()
    cached = user_cache_path("mia-edu", appauthor=False) / f"pyodide-{VERSION}.tgz"
    if not cached.exists():
        _fetch(cached)
    return cached


def _fetch(archive: Path) -> None:
    """From npm where it is installed, since it knows a school's mirror; else from the release."""
    try:
        archive.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=archive.parent) as scratch:
            fetched = Path(scratch, archive.name)
            if npm := shutil.which("npm"):
                command = [npm, "pack", f"pyodide@{VERSION}"]
                subprocess.run(
                    command, cwd=scratch, check=True, capture_output=True, timeout=_FETCH_SECONDS
                )
            else:
                with urlopen(RELEASE, timeout=_FETCH_SECONDS) as response:
                    fetched.write_bytes(response.read(_LARGEST_FILE + 1))
            runtime(fetched)  # a school's login page must not be cached as Pyodide
            fetched.replace(archive)
    except (OSError, HTTPException, MiaError, subprocess.SubprocessError):
        raise MiaError("site.needs_pyodide", url=RELEASE) from None


def _read(source: Path) -> dict[str, bytes]:
    if source.is_dir():
        paths = (folder / name for folder in (source, source / "pyodide") for name in _FILES)
        return {p.name: reading.read_file(p, _LARGEST_FILE) for p in paths if p.is_file()}
    found = {}
    with tarfile.open(fileobj=io.BytesIO(reading.read_file(source, _LARGEST_FILE))) as archive:
        for member in archive:
            reading.check_size(member.offset_data + member.size, 2 * _LARGEST_FILE)
            name = PurePosixPath(member.name).name
            if name in _FILES and member.isfile() and (file := archive.extractfile(member)):
                found[name] = file.read()
    return found


def runtime(source: Path) -> dict[str, bytes]:
    """The files that a site needs, by name, from a release's archive or its unpacked folder."""
    try:
        files = _read(source)
        info = json.loads(files["pyodide-lock.json"])["info"]
        fits = len(files) == len(_FILES) and info["python"].startswith(_PYTHON)
    except MiaError:
        raise
    except (tarfile.TarError, zlib.error, EOFError, OSError, ValueError, LookupError, TypeError):
        fits = False
    if not fits:
        raise MiaError("site.not_pyodide", path=source, version=VERSION, url=RELEASE)
    files["pyodide-lock.json"] = json.dumps({"info": info, "packages": {}}).encode()
    # Many hosts neither compress WebAssembly nor give it its type. The worker sees to both.
    for name in ("pyodide.asm.wasm", "pyodide.asm.js"):
        files[f"{name}.bin"] = gzip.compress(files.pop(name), 6, mtime=0)
    return files | {"NOTICE.txt": _NOTICE.encode()}
