"""Homework as links to the static site or to Binder, one for each child."""

import re
from dataclasses import replace
from urllib.parse import quote, urlencode, urlsplit

from mia_edu.class_data.dates import moment_of
from mia_edu.class_data.pupils import Pupil
from mia_edu.class_data.work_plan import Work
from mia_edu.errors import MiaError, quoted
from mia_edu.locale import LANGUAGES, Words
from mia_edu.presenting.spec import spec_of
from mia_edu.server.binder import launch_link
from mia_edu.server.listening import is_loopback
from mia_edu.server.pages import MOUNT
from mia_edu.teaching.homework import HomeworkCode, child_mark
from mia_edu.teaching.levels import suggested_level
from mia_edu.teaching.mastery import Mastery
from mia_edu.teaching.needs import Needs
from mia_edu.teaching.skills import STAGES

# A longer one makes a QR code too fine for a slip.
LONGEST_LINK, _LONGEST_SITE = 700, 200
_ADDRESS = re.compile(r"(https?://)?([\w-]+(?:\.[\w-]+)+(?::\d{1,5})?)(/[^\s?#]*)?([?#]\S*)?", re.I)
_FORGES = ("github.com", "gitlab.com")
_SAY_WHAT_IS_ASKED = {"level", "skill", "facts", "stage", "code"}


def read_site(typed: object) -> str:
    """From the address of any page of the site, a Binder link, or a repository's for Binder."""
    text = str(typed or "").strip()
    found = _ADDRESS.fullmatch(text) if len(text) <= LONGEST_LINK else None
    if not found or len(found[2] + (found[3] or "")) > _LONGEST_SITE:
        raise MiaError("plan.bad_site", text=quoted(text))
    host, path = found[2].lower(), found[3] or ""
    if is_loopback(host.partition(":")[0]):
        raise MiaError("plan.own_site", text=quoted(text))
    if host.removeprefix("www.") in _FORGES:
        return launch_link(text, None, None, False).partition("?")[0]
    if not path.startswith("/v2/"):
        path = re.sub(rf"(/({'|'.join(LANGUAGES)}))?(/[^/]*\.html|/)?$", "", path, count=1)
    return (found[1] or "https://").lower() + host + path


def is_binder(site: str) -> bool:
    return urlsplit(site).path.startswith("/v2/")


def _own_level(work: Work, needs: Needs, mastery: Mastery) -> dict[str, str]:
    """A browser at home has none of the class's answers, so the link says where the child is."""
    if "level" not in spec_of(work.activity).settings or work.settings.keys() & _SAY_WHAT_IS_ASKED:
        return {}
    signs = work.settings.get("signs", "both")
    level = suggested_level(mastery, moment_of(work.day, 12), signs)
    # A level that is named would override the top of the child's range.
    fits = level.up_to(STAGES[needs.highest]).facts(signs) == level.facts(signs)
    return {"level": level.name} if fits else {}


def link_for(work: Work, pupil: Pupil, needs: Needs, mastery: Mastery, words: Words) -> str:
    known = spec_of(work.activity).settings
    settings = {name: value for name, value in work.settings.items() if known[name].in_link}
    code = HomeworkCode(child_mark(pupil.id), work.id, pupil.picture, Needs())
    if is_binder(work.site):
        # The game runs at the host, which so receives all of the link: no needs and no level.
        query = urlencode({**settings, "homework": code}, safe=",")
        page = f"{MOUNT}{work.activity}?lang={words.lang}&{query}"
        return f"{work.site}?urlpath={quote(page, safe=',')}"
    query = f"?{urlencode(settings, safe=',')}" if settings else ""
    # A browser never sends what follows "#", so the host sees only the page's language.
    own = urlencode(_own_level(work, needs, mastery) | {"homework": replace(code, needs=needs)})
    return f"{work.site}/{needs.words(words).lang}/{work.activity}.html{query}#{own}"
