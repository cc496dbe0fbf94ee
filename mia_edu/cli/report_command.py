"""`mia-edu report`: the progress of a class or a child, as a spreadsheet."""

import argparse
import time
from pathlib import Path

from mia_edu.cli.class_data import PUPIL_HELP, add_data_dir, add_dates, ending_of, period_of, save
from mia_edu.locale import Words


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="CLASS")
    parser.add_argument("--output", required=True, type=Path, metavar="FILE", help=".csv or .xlsx")
    parser.add_argument("--pupil", help=f"report on one child: {PUPIL_HELP}")
    add_dates(parser)
    add_data_dir(parser)


def run(args: argparse.Namespace, words: Words) -> int:
    from mia_edu.class_data.exports import FORMATS, export_report
    from mia_edu.class_data.store import Store

    kind = ending_of(args.output, FORMATS, words)
    now = time.time()
    period = period_of(args, words, now)
    with Store(args.data_dir) as store:
        class_id = store.classes.named(args.name).id
        pupil_id = None if args.pupil is None else store.pupils.named(class_id, args.pupil).id
        report = export_report(store, class_id, kind, words, now, pupil_id, period)
    save(args.output, report, words)
    return 0
