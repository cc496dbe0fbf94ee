"""The files that pages load, by their path under `Links.asset`."""

from functools import cache

from mia_edu import assets, page_files
from mia_edu.locale import Words
from mia_edu.server.tile_art import favicon_svg
from mia_edu.stylesheet import Stylesheet

CONTENT_TYPES = {
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "svg": "image/svg+xml",
    "ttf": "font/ttf",
}


def asset_paths() -> set[str]:
    """The shared modules and stylesheets, what is joined from them, the font and the icon."""
    written = (path for kind in ("js", "css") for path in assets.STATIC.rglob(f"[!.]*.{kind}"))
    return {
        *(path.relative_to(assets.STATIC).as_posix() for path in written),
        *(f"bundles/{name}.js" for name in (assets.KIT, *assets.boards())),
        *page_files.SCRIPTS,
        *page_files.STYLES,
        "font.ttf",
        "icon.svg",
    }


def asset(path: str) -> bytes:
    """The content of one of `asset_paths`."""
    if path == "font.ttf":
        return assets.font_bytes()
    if path == "icon.svg":
        return favicon_svg().encode()
    if path.startswith("bundles/"):
        name = path.removeprefix("bundles/").removesuffix(".js")
        return assets.bundle(name, with_font=False).encode()  # page.css has it
    if path in page_files.SCRIPTS:
        return page_files.script(path).encode()
    if path in page_files.STYLES:
        return b"".join(map(asset, page_files.STYLES[path]))
    if path.endswith(".css"):
        sheet = Stylesheet((assets.STATIC / path).read_text(encoding="utf-8"))
        return (sheet.resets + sheet.css).encode()
    return (assets.STATIC / path).read_bytes()


@cache
def paper_cards(words: Words) -> bytes:
    """The deck that the lessons are played with, to print and cut out."""
    from mia_edu.class_data.printing import cards_pdf  # slow to load, and seldom wanted

    return cards_pdf(words, "a4")
