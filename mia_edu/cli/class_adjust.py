"""`mia-edu class adjust`: the needs of a child, group or class."""

import argparse
from dataclasses import fields

from mia_edu.class_data.adjusting import adjusted
from mia_edu.class_data.pupils import Pupil
from mia_edu.class_data.remarks import needs_remarks
from mia_edu.class_data.store import Store
from mia_edu.cli.class_data import PUPIL_HELP
from mia_edu.errors import MiaError
from mia_edu.locale import LANGUAGES, Words
from mia_edu.teaching.needs import MOST_EXTRA_SECONDS, NUMBERS, USUAL_LANGUAGE, Needs
from mia_edu.teaching.places import WRITTEN
from mia_edu.teaching.skills import STAGES


def configure(parser: argparse.ArgumentParser) -> None:
    who = parser.add_mutually_exclusive_group()
    who.add_argument("--pupil", help=f"only this child: {PUPIL_HELP}")
    who.add_argument("--group", help="only the children of this group")
    stages = ", ".join(STAGES)
    parser.add_argument("--from", dest="lowest", metavar="STAGE", help=f"one of: {stages}")
    parser.add_argument("--up-to", dest="highest", metavar="STAGE", help="the highest to ask")
    parser.add_argument(
        "--extra-seconds", metavar="N", help=f"more time for an answer, 0 to {MOST_EXTRA_SECONDS}"
    )
    parser.add_argument(
        "--written", choices=WRITTEN, help="in columns: break a ten, or add ten to both numbers"
    )
    parser.add_argument(
        "--language", choices=(USUAL_LANGUAGE, *LANGUAGES), help="of their screens and their paper"
    )
    parser.add_argument("--numbers", choices=NUMBERS, help="always with dots, or never")
    for flag, effect in (
        ("--read-aloud", "read every screen aloud"),
        ("--fewer", "half the questions, and larger"),
        ("--no-races", "turns in place of races, and no clock"),
    ):
        parser.add_argument(flag, nargs="?", const="yes", choices=("yes", "no"), help=effect)


def run(store: Store, args: argparse.Namespace, words: Words) -> None:
    changes = {field.name: getattr(args, field.name) for field in fields(Needs)}
    for pupil, needs in adjusted(store, _chosen(store, args, words), changes, words):
        if needs != store.answers.needs(pupil.id):
            # With its summary, so that a running class need not go through the log.
            _, summary = store.answers.worked_out(pupil.id, needs)
            with store.database.transaction():
                store.answers.set_needs(pupil.id, needs)
                store.answers.keep_summary(pupil.id, summary)
        said = " ".join(remark["text"] for remark in needs_remarks(needs, words))
        print(f"{pupil.name}: {said or words('reports.remarks.usual')}")


def _chosen(store: Store, args: argparse.Namespace, words: Words) -> list[Pupil]:
    class_id = store.classes.named(args.name).id
    pupils = store.pupils.labelled(class_id, words)
    if args.pupil is not None:
        only = store.pupils.named(class_id, args.pupil).id
        return [pupil for pupil in pupils if pupil.id == only]
    if args.group is not None:
        pupils = [pupil for pupil in pupils if pupil.is_in(args.group)]
        if not pupils:
            raise MiaError("reports.no_group", name=args.group)
    if not pupils:
        raise MiaError("print.nobody")
    return pupils
