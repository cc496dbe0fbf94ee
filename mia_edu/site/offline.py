"""What makes the site an app that can be installed, and that opens with no network."""

import json
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from mia_edu import page_files
from mia_edu.server.files import asset

# Pages are written with this, since the version depends on them.
VERSION_BLANK = "mia-edu-site-version"
ICON_SIZES = (192, 512)
# The server's and the classroom's files, and the modules that reach a page inside a bundle.
_NEVER_FETCHED = (
    *("/boards/", "/classroom/", "/parts/", "/bundles/teacher", "/bundles/projector"),
    *page_files.SCRIPTS,
)


def _manifest() -> bytes:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in ICON_SIZES
    ]
    colours = dict.fromkeys(("background_color", "theme_color"), "#0f5a55")
    about = {"name": "¡Mía!", "start_url": "./", "scope": "./", "display": "standalone"}
    return json.dumps(about | colours | {"icons": icons}).encode()


def installable(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The site with its version, its manifest and, last of all, its service worker."""
    icons = (Path(__file__).with_name(f"icon-{size}.png") for size in ICON_SIZES)
    site = {**files, "manifest.json": _manifest(), **{i.name: i.read_bytes() for i in icons}}
    # A PDF holds the hour at which it was made, which is no reason to fetch the site again.
    kept = sorted(name for name in site if not any(part in name for part in _NEVER_FETCHED))
    contents = (name.encode() + site[name] for name in kept if not name.endswith(".pdf"))
    version = sha256(b"".join(contents)).hexdigest()[:12]
    for name in site:
        if name.endswith(".html"):
            site[name] = site[name].replace(VERSION_BLANK.encode(), version.encode())
    listed = json.dumps({"version": version, "files": [*map(quote, kept)]})
    return site | {"offline.js": f"self.SITE = {listed};\n".encode() + asset("site/offline.js")}
