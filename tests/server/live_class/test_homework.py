"""Homework: from the link on a slip, through a browser at home, to the files that come back."""

import json
from base64 import b64encode
from io import BytesIO
from urllib.parse import parse_qsl, urlsplit

import pytest
from pypdf import PdfReader

from mia_edu.locale import Words
from mia_edu.presenting.device.keeper import DeviceKeeper
from mia_edu.presenting.session import Session
from mia_edu.server.live_class.homework_links import read_site
from mia_edu.server.live_class.teacher.downloads import download
from mia_edu.teaching.answers import Answer
from mia_edu.teaching.homework import HomeworkCode
from mia_edu.teaching.levels import LEVELS
from mia_edu.teaching.needs import Needs
from tests.activities.sending import VIEWER
from tests.server.live_class.rooms import right_number
from tests.server.live_class.test_child_needs import adjust
from tests.server.live_class.test_plan import DAY, set_work, works

SITE, BINDER = "https://school.example/mia", "https://mybinder.org/v2/gh/our/mia/HEAD"


class Home:
    """A family's browser."""

    def __init__(self):
        self.stored = {}

    def open(self, link):
        self.session = Session("drills", {}, DeviceKeeper(), VIEWER.words, 0)
        settings = parse_qsl("&".join(urlsplit(link)[3:]))
        return self.send("hello", link=dict(settings), stored=self.stored)

    def send(self, kind, **details):
        self.reply = self.session.receive({"type": kind, **details}, VIEWER, 1_800_000_000)
        written = self.stored | self.reply.get("store", {})
        self.stored = {key: item for key, item in written.items() if item}
        return self.reply

    def work(self, link, questions):
        self.open(link)
        for _ in range(questions):
            self.send("answer", number=right_number(self.reply["view"]))
            self.send("next")
        return self.send("profile", do="download")["download"]["text"].encode()


def children(room, place=0):
    view = room.teacher.send("plan-open", work=works(room)[place]["id"])["view"]
    return {child["name"]: child for child in view["plan"]["opened"]["children"]}


def drop(room, name, content):
    return room.teacher.post("files-load", name=name, data=b64encode(content).decode())


def test_nameless_files_go_to_their_children_once_and_a_bad_one_stops_nothing(room):
    set_work(room, site=SITE)
    assert room.join("Ana").view["step"] == "choose"
    links, home = {name: child["link"] for name, child in children(room).items()}, Home()
    assert links["Ana"].startswith(f"{SITE}/en/drills.html?")
    assert "Ana" not in links["Ana"]
    assert room.id_of("Ana") not in links["Ana"]
    # Twins, on one phone.
    hers, his = home.work(links["Ana"], 3), home.work(links["Hugo"], 1)
    for name, content in (("a.json", hers), ("photo.jpg", b"\xff\xd8"), ("b.json", his)) * 2:
        drop(room, name, content)
    room.teacher.post("files-load", name="film.mov", fault="too_big")
    assert [len(room.answers(name)) for name in ("Ana", "Hugo", "Marta")] == [3, 1, 0]
    told = [children(room)[name]["text"] for name in ("Ana", "Hugo", "Marta")]
    assert told == ["Done: 3 answers", "Begun: 1 answer", "Not handed in"]
    files = room.teacher.send("go", tab="data")["view"]["files"]
    assert [f["state"] for f in files[:4]] == ["loaded", "refused", "loaded", "known"]
    assert ("photo.jpg" in files[1]["text"], "film.mov" in files[-1]["text"]) == (True, True)
    room.teacher.send("files-undo", file=files[0]["file"])
    room.teacher.send("go", tab="live")
    assert children(room)["Ana"]["state"] == "set"


def test_last_week_s_file_does_not_hand_in_this_week_s_homework(room):
    set_work(room, site=SITE)
    home = Home()
    old = home.work(children(room)["Ana"]["link"], 3)
    room.clock_error = 7 * 24 * 3600
    set_work(room, site=SITE)
    drop(room, "old.json", old)
    assert children(room, 1)["Ana"]["state"] == "set"
    drop(room, "new.json", home.work(children(room, 1)["Ana"]["link"], 2))
    assert [children(room, n)["Ana"]["text"] for n in (0, 1)] == [
        "Done: 3 answers",
        "Begun: 2 answers",
    ]
    assert len(home.session.keeper.profiles()) == 1


def test_homework_is_done_when_a_file_says_that_its_end_was_reached(room):
    set_work(room, site=SITE)
    link, home = children(room)["Ana"]["link"], Home()
    home.work(link, 2)
    home.send("answer", number=right_number(home.reply["view"]))
    drop(room, "early.json", home.send("profile", do="download")["download"]["text"].encode())
    # The end of some other game is not the homework's.
    drop(room, "other.json", home.work(link.partition("#")[0], 3))
    assert children(room)["Ana"]["text"] == "Begun: 3 answers"
    home.open(link)
    home.send("next")
    drop(room, "whole.json", home.work(link, 0))
    room.restart()
    assert children(room)["Ana"]["text"] == "Done: 3 answers"
    assert [part["text"] for part in works(room)[0]["tally"]] == ["1 done", "4 to come"]


def test_done_travels_through_another_browser_and_goes_with_its_file(room):
    set_work(room, site=SITE)
    link, first, second = children(room)["Ana"]["link"], Home(), Home()
    drop(room, "early.json", first.work(link, 1))
    second.open("")
    second.send("profile", do="load", data=b64encode(first.work(link, 2)).decode())
    drop(room, "whole.json", second.send("profile", do="download")["download"]["text"].encode())
    assert children(room)["Ana"]["text"] == "Done: 3 answers"
    files = room.teacher.send("go", tab="data")["view"]["files"]
    room.teacher.send("files-undo", file=files[1]["file"])
    room.teacher.send("go", tab="live")
    assert children(room)["Ana"]["text"] == "Begun: 1 answer"


@pytest.mark.parametrize("finished", [True, "yes", [7, None, ["a"], "0a1b2c3d.4e5f6a7b"]])
def test_a_file_finishes_only_its_own_childs_homework(room, finished):
    set_work(room, site=SITE)
    file = json.loads(Home().work(children(room)["Ana"]["link"], 3))
    drop(room, "ana.json", json.dumps(file | {"finished": finished}).encode())
    assert children(room)["Ana"]["text"] == "Begun: 3 answers"


def test_a_file_saved_before_any_answer_says_so(room):
    set_work(room, site=SITE)
    drop(room, "ana.json", Home().work(children(room)["Ana"]["link"], 0))
    [file] = room.teacher.send("go", tab="data")["view"]["files"]
    assert "has no answers" in file["text"]


def test_needs_go_home_and_onto_the_slip(room, tmp_path):
    adjust(room, "Ana", language="es", read_aloud=True, fewer=True)
    set_work(room, site=SITE, settings={"kind": "result", "level": "all"})
    link = children(room)["Ana"]["link"]
    reply = Home().open(link)
    assert "/es/" in link
    assert (reply["reads_aloud"], reply["large"], len(reply["view"]["marks"])) == (True, True, 4)
    asked = {"kind": "homework", "class": room.school_class.id, "work": works(room)[0]["id"]}
    made = download(room.store, asked | {"paper": "letter"}, Words("en"), room.now, tmp_path)
    text = "".join(page.extract_text() for page in PdfReader(BytesIO(made.content)).pages)
    assert (text.count("Deberes: "), text.count("Homework: ")) == (1, 4)
    assert link in text.replace("\n", "")


@pytest.mark.parametrize(
    ("typed", "site"),
    [
        ("school.example/mia/", SITE),
        (f" {SITE}/es/solitaire.html?level=doubles ", SITE),
        (f"{SITE}/index.html", SITE),
        (f"{SITE}/en", SITE),
        ("https://cole.es", "https://cole.es"),
        (f"{BINDER}?urlpath=mia%2F", BINDER),
        ("https://github.com/our/mia", BINDER),
    ],
)
def test_the_site_is_found_from_any_of_its_addresses(typed, site):
    assert read_site(typed) == site


def test_a_binder_link_opens_the_same_homework(room):
    set_work(room, site=BINDER)
    (_, path), *others = parse_qsl(urlsplit(children(room)["Ana"]["link"]).query)
    assert (path.partition("?")[0], others) == ("mia/drills", [])
    assert Home().open(path)["view"]["label"] == "8 + 5 = ?"


def test_a_binder_link_tells_its_host_nothing_of_a_childs_needs_or_level(room):
    set_work(room, site=BINDER, settings={"kind": "result"})
    plain = children(room)["Ana"]["link"]
    adjust(room, "Ana", language="es", read_aloud=True, fewer=True, highest="within-5")
    room.teacher.send("go", tab="live")
    assert children(room)["Ana"]["link"] == plain
    assert "level" not in plain


def test_a_printed_code_keeps_its_meaning_and_a_cut_one_is_refused():
    needs = Needs("within-10", "tens", 10, "equal", read_aloud=True, numbers="dots", no_races=True)
    code = "1.0a1b2c3d.4e5f6a7b.owl.14a11101"
    assert HomeworkCode.parse(code) == HomeworkCode("0a1b2c3d", "4e5f6a7b", "owl", needs)
    assert str(HomeworkCode.parse(code)) == code
    for broken in (code[:-3], code.replace("14a", "f4a"), code.replace("owl", "yeti")):
        assert "not complete" in Home().open(f"?homework={broken}")["notice"]


def test_a_level_left_open_is_the_one_that_each_child_has_reached_in_class(room, tmp_path):
    first, second, *_ = LEVELS.values()
    room.store.answers.add(
        Answer(f"{day}-{n}", room.id_of("Ana"), fact, "found", room.now - day * DAY, "drills", 1)
        for day in range(6, 0, -1)
        for n, fact in enumerate(first.facts("both"))
    )
    adjust(room, "Wei", highest="within-5")
    set_work(room, site=SITE, settings={"kind": "result"})
    links = {name: child["link"] for name, child in children(room).items()}
    levels = [
        dict(parse_qsl(urlsplit(links[n]).fragment)).get("level") for n in ("Ana", "Hugo", "Wei")
    ]
    assert levels == [second.name, first.name, None]
    assert len({link.partition("#")[0] for link in links.values()}) == 1
    assert Home().open(links["Ana"])["view"]["screen"] == "question"
    asked = {"kind": "homework", "class": room.school_class.id, "work": works(room)[0]["id"]}
    made = download(room.store, asked | {"paper": "letter"}, Words("en"), room.now, tmp_path)
    assert links["Ana"] in PdfReader(BytesIO(made.content)).pages[0].extract_text().replace(
        "\n", ""
    )


def test_only_the_end_of_homework_asks_for_the_file(room):
    set_work(room, site=SITE)
    link, home = children(room)["Ana"]["link"], Home()
    home.work(link, 2)
    assert "hand_in" not in home.reply["profiles"]
    home.work(link, 1)
    assert "send it to the teacher" in home.open(link)["profiles"]["hand_in"]
    home.work(link.partition("#")[0], 3)
    assert (home.reply["view"]["screen"], "hand_in" in home.reply["profiles"]) == ("end", False)
