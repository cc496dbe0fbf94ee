"""What the commands that work on a teacher's classes share."""

import argparse
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from mia_edu.errors import MiaError
from mia_edu.locale import LANGUAGES, Words

if TYPE_CHECKING:
    from mia_edu.class_data.dates import Period

PUPIL_HELP = 'a child\'s name, or their place on the list, as "#3"'


def add_data_dir(parser: argparse.ArgumentParser, default: object = None) -> None:
    parser.add_argument(
        "--data-dir",
        metavar="D",
        type=Path,
        default=default,
        help="the folder that holds the classes (default: your data folder)",
    )


def add_dates(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--from", dest="first", metavar="DAY", help='such as "8 Sep", "September" or 2026-09-08'
    )
    parser.add_argument("--to", dest="last", metavar="DAY", help="the last day (default: today)")


def period_of(args: argparse.Namespace, words: Words, now: float) -> "Period":
    """It is said back, since the year may have been left out."""
    from mia_edu.class_data.dates import read_period

    if period := read_period(args.first, args.last, words, now):
        print(period.in_words(words, now))
    return period


def add_action(
    actions: "argparse._SubParsersAction[argparse.ArgumentParser]", name: str, summary: str
) -> argparse.ArgumentParser:
    """A subcommand, which takes --lang and --data-dir after its name as well as before it."""
    parser = actions.add_parser(name, help=summary, description=summary)
    parser.add_argument(
        "--lang",
        choices=LANGUAGES,
        default=argparse.SUPPRESS,
        help="default: the system's language",
    )
    add_data_dir(parser, argparse.SUPPRESS)
    return parser


def ending_of(path: Path, endings: Sequence[str], words: Words) -> str:
    ending = path.suffix.lower().removeprefix(".")
    if ending not in endings:
        listed = words.join((f".{each}" for each in endings), "or")
        raise MiaError("store.told.ending", path=path, endings=listed)
    return ending


def save(path: Path, data: bytes | Callable[[Path], None], words: Words) -> None:
    """Write a file whole or not at all, so that a full disk does not spoil an earlier one."""
    partial = path.parent / f".mia-edu-{os.getpid()}.partial"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if callable(data):
            data(partial)
        else:
            partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise MiaError("errors.cannot_write", path=path, reason=error.strerror) from None
    print(words("store.told.saved", path=path))
