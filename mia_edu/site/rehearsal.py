"""Runs every lesson before it is exported, with no more than the browser will have."""

import io
import json
import subprocess
import sys
import zipfile
from collections.abc import Sequence
from tempfile import TemporaryDirectory

from mia_edu.errors import MiaError, quoted
from mia_edu.reading import Json
from mia_edu.server.library import Page

_SECONDS = 300
# With -I -S, Python sees the standard library and the site's archive alone, as Pyodide does.
_PROGRAM = """import sys
sys.path.insert(0, ".")
from mia_edu.site.in_browser import rehearse
rehearse(sys.stdin.read())"""


def rehearse(archive: bytes, pages: Sequence[Page]) -> dict[str, list[Json]]:
    """Each page's outputs, by "es/name". The first cell that cannot run is an error."""
    by_name = {f"{page.lang}/{page.name}": page for page in pages}
    with TemporaryDirectory() as folder, zipfile.ZipFile(io.BytesIO(archive)) as members:
        members.extractall(folder)
        command = [sys.executable, "-I", "-S", "-c", _PROGRAM]
        names = json.dumps(list(by_name)).encode()
        try:
            said = subprocess.run(
                command, input=names, cwd=folder, capture_output=True, timeout=_SECONDS
            ).stdout
        except subprocess.TimeoutExpired as error:
            said = error.stdout or b""
    outputs = {}
    last: Json = {"notebook": next(iter(by_name)), "cell": 0}
    for last in map(json.loads, said.splitlines()):
        if "outputs" in last:
            outputs[last["notebook"]] = last["outputs"]
    if len(outputs) < len(by_name):
        page = by_name[last["notebook"]]
        line = quoted(page.cells[last["cell"]]["source"].strip().partition("\n")[0])
        where = {"path": page.path, "cell": last["cell"] + 1, "line": line}
        if "cause" in last:
            raise MiaError("site.cell_fails", cause=last["cause"], **where)
        raise MiaError("site.cell_never_ends", **where)
    return outputs
