"""Homework as links to the static site or to Binder, one for each child."""

import re
from urllib.parse import quote, urlencode, urlsplit

from mia_edu.class_data.pupils import Pupil
from mia_edu.class_data.work_plan import Work
from mia_edu.errors import MiaError, quoted
from mia_edu.locale import LANGUAGES, Words
from mia_edu.presenting.spec import spec_of
from mia_edu.server.binder import launch_link
from mia_edu.server.listening import is_loopback
from mia_edu.server.pages import MOUNT
from mia_edu.teaching.homework import HomeworkCode, child_mark
from mia_edu.teaching.needs import Needs

# A longer one makes a QR code too fine for a slip.
LONGEST_LINK, _LONGEST_SITE = 700, 200
_ADDRESS = re.compile(r"(https?://)?([\w-]+(?:\.[\w-]+)+(?::\d{1,5})?)(/[^\s?#]*)?([?#]\S*)?", re.I)
_FORGES = ("github.com", "gitlab.com")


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


def link_for(work: Work, pupil: Pupil, needs: Needs, words: Words) -> str:
    known, lang = spec_of(work.activity).settings, needs.words(words).lang
    settings = {name: value for name, value in work.settings.items() if known[name].in_link}
    code = HomeworkCode(child_mark(pupil.id), work.id, pupil.picture, needs)
    if urlsplit(work.site).path.startswith("/v2/"):
        query = urlencode({**settings, "homework": code}, safe=",")
        page = f"{MOUNT}{work.activity}?lang={lang}&{query}"
        return f"{work.site}?urlpath={quote(page, safe=',')}"
    query = f"?{urlencode(settings, safe=',')}" if settings else ""
    # A browser never sends what follows "#", so the host learns nothing of the child.
    return f"{work.site}/{lang}/{work.activity}.html{query}#homework={code}"
