"""`mia-edu print`: cards, sign-in cards, worksheets, letters home and term reports as PDF."""

import argparse
import time
from pathlib import Path

from mia_edu import reading
from mia_edu.cli.class_data import (
    PUPIL_HELP,
    add_action,
    add_data_dir,
    add_dates,
    ending_of,
    period_of,
    save,
)
from mia_edu.errors import MiaError
from mia_edu.locale import Words
from mia_edu.teaching.levels import SIGN_CHOICES, SIGN_OF
from mia_edu.teaching.places import WRITTEN
from mia_edu.teaching.skills import LADDER, SKILLS


def configure(parser: argparse.ArgumentParser) -> None:
    add_data_dir(parser)
    actions = parser.add_subparsers(title="what", metavar="WHAT", dest="what", required=True)
    cards = add_action(actions, "cards", "a deck to cut out")
    cards.add_argument("--game", choices=("mia", "sweets"), default="mia", help="default: mia")
    cards.add_argument("--deck", metavar="FILE", help="your own ¡Mía! deck, as a spreadsheet")
    cards.add_argument("--backs", action="store_true", help="add backs, for two-sided printing")
    sign_in = add_action(actions, "sign-in", "a card for each child, with their picture password")
    sign_in.add_argument("name", metavar="CLASS")
    sign_in.add_argument("--url", help="the address that pupils join at, printed as a QR code")
    sheets = add_action(actions, "worksheets", "a sheet for each child or skill, and the key")
    sheets.add_argument("name", metavar="CLASS", nargs="?", help="without it, sheets have no name")
    sheets.add_argument(
        "--skill", help=f"instead of each child's need: all, or one of {', '.join(SKILLS)}"
    )
    sheets.add_argument("--signs", choices=SIGN_CHOICES, default="both", help="of the --skill")
    sheets.add_argument(
        "--written",
        choices=WRITTEN,
        help="with no class: break a ten, or add ten to both",
    )
    letters = add_action(actions, "letters", "a page for each family")
    letters.add_argument("name", metavar="CLASS")
    term = add_action(actions, "term", "a term report for each child, on one page")
    term.add_argument("name", metavar="CLASS")
    add_dates(term)
    for action in (sheets, letters, term):
        action.add_argument("--pupil", help=f"print for one child: {PUPIL_HELP}")
    for action in (cards, sign_in, sheets, letters, term):
        action.add_argument("--output", required=True, type=Path, metavar="FILE.pdf")
        action.add_argument(
            "--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="default: a4"
        )


def run(args: argparse.Namespace, words: Words) -> int:
    ending_of(args.output, ["pdf"], words)
    make = _cards if args.what == "cards" else _skills if args.name is None else _class
    save(args.output, make(args, words), words)
    return 0


def _cards(args: argparse.Namespace, words: Words) -> bytes:
    from mia_edu.class_data.printing import cards_pdf
    from mia_edu.games.mia.deck_sheet import read_deck

    if args.deck and args.game != "mia":
        raise MiaError("print.deck_is_mia")
    deck = read_deck(reading.read_file(args.deck)) if args.deck else None
    if deck and deck.ignored:
        print(deck.remark(words))
    return cards_pdf(words, args.paper, args.game, args.backs, deck)


def _skills(args: argparse.Namespace, words: Words) -> bytes:
    from mia_edu.class_data.printing import skill_sheets_pdf

    if args.pupil is not None:
        raise MiaError("print.pupil_needs_class")
    if args.skill is None:
        raise MiaError("print.class_or_skill")
    name = reading.as_choice(args.skill, "--skill", ("all", *SKILLS))
    skills = LADDER if name == "all" else [SKILLS[name]]
    return skill_sheets_pdf(
        skills, words, args.paper, time.time(), args.written or "break", SIGN_OF.get(args.signs)
    )


def _class(args: argparse.Namespace, words: Words) -> bytes:
    from mia_edu.class_data.printing import letters_pdf, sign_in_pdf, term_pdf, worksheets_pdf
    from mia_edu.class_data.store import Store

    with Store(args.data_dir) as store:
        class_id = store.classes.named(args.name).id
        if args.what == "sign-in":
            return sign_in_pdf(store, class_id, reading.one_line(args.url or ""), words, args.paper)
        pupils = store.pupils.labelled(class_id, words)
        if args.pupil is not None:
            chosen = store.pupils.named(class_id, args.pupil).id
            pupils = [pupil for pupil in pupils if pupil.id == chosen]
        if args.what == "letters":
            return letters_pdf(store, pupils, words, args.paper, time.time())
        if args.what == "term":
            now = time.time()
            return term_pdf(store, pupils, words, args.paper, now, period_of(args, words, now))
        if args.written:
            raise MiaError("print.written_without_class")
        if args.skill == "all":
            raise MiaError("print.all_without_class")
        skill = args.skill and SKILLS[reading.as_choice(args.skill, "--skill", SKILLS)]
        return worksheets_pdf(
            store, pupils, words, args.paper, time.time(), skill or None, SIGN_OF.get(args.signs)
        )
