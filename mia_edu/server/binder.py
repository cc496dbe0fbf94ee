"""Links that launch this project on Binder."""

import re
from urllib.parse import quote, unquote

from mia_edu.errors import MiaError, quoted
from mia_edu.locale import LANGUAGES, Words
from mia_edu.server.library import LAB_ONLY, Library, notebooks_dir
from mia_edu.server.pages import MOUNT

BINDER = "https://mybinder.org/v2"
_ADDRESS = re.compile(
    r"(?:(?P<scheme>https?)://|ssh://)?(?:git@)?(?:www\.)?"
    r"(?P<host>[\w-]+(?:\.[\w-]+)+)(?::\d+(?=/))?[/:]"
    r"(?P<path>[\w.~/-]+?)(?:\.git)?(?:(?:/-)?/tree/(?P<ref>[^\s?#]+?))?/?(?:[?#]\S*)?",
    re.IGNORECASE,
)


def _repository(address: str) -> str:
    """Binder's name for a repository, from the address in a browser or the one for git clone."""
    found = _ADDRESS.fullmatch(address.strip())
    if "@" in address.replace("git@", "", 1):
        raise MiaError("server.secret_in_repository")
    if not found or (found["host"].lower() == "github.com" and found["path"].count("/") != 1):
        raise MiaError("server.bad_repository", text=quoted(address))
    host, path = found["host"].lower(), found["path"]
    ref = quote(unquote(found["ref"] or "HEAD"), safe="")
    if host == "github.com":
        return f"gh/{path}/{ref}"
    if host == "gitlab.com":
        return f"gl/{quote(path, safe='')}/{ref}"
    # Binder can clone over HTTP only.
    clone = found[0][: found.end("path")] if found["scheme"] else f"https://{host}/{path}"
    suffix = ".git" * found[0][found.end("path") :].startswith(".git")
    return f"git/{quote(clone + suffix, safe='')}/{ref}"


def _lesson(name: str) -> str:
    names = [*(page.name for page in Library().pages(LANGUAGES[0])), *LAB_ONLY]
    chosen = name.strip().lower().removesuffix(".ipynb")
    if chosen not in names:
        raise MiaError("server.no_lesson", text=quoted(name), choices=", ".join(names))
    return chosen


def launch_link(repository: str, lesson: str | None, lang: str | None, lab: bool) -> str:
    """Without `lang` the app follows the visitor's browser. The path takes no leading slash."""
    name = "" if lesson is None else _lesson(lesson)
    # An activity with no notebook file has a page in the app alone.
    if name in LAB_ONLY or (lab and name not in Library().unwritten(lang or LANGUAGES[0])):
        place = f"{lang or LANGUAGES[0]}/{name}.ipynb" if name else lang or ""
        if lang and not (notebooks_dir() / place).exists():
            place = Words(lang).fallback + place.removeprefix(lang)
        path = f"lab/tree/notebooks/{place}".removesuffix("/")
    else:
        path = MOUNT + name + (f"?lang={lang}" if lang else "")
    return f"{BINDER}/{_repository(repository)}?urlpath={quote(path, safe='')}"
