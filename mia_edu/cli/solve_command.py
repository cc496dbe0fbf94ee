"""`mia-edu solve`: whether each solitaire can still be won, and how."""

import argparse

from mia_edu.cli.console import files_named, print_each
from mia_edu.games.records import read_record
from mia_edu.games.solitaire.solver import MAX_CARDS, MAX_POSITIONS
from mia_edu.locale import Words
from mia_edu.reading import Json, read_file
from mia_edu.teaching.engines import solve


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a solitaire's record")
    parser.epilog = (
        f"A table of more than {MAX_CARDS} cards, or a search of more than {MAX_POSITIONS:,} "
        "positions, is refused."
    )


def run(args: argparse.Namespace, words: Words) -> int:
    return print_each(files_named(args.files), _verdict, words, as_json=True)


def _verdict(path: str) -> Json:
    moves = solve(read_record(read_file(path)))
    return {"winnable": False} if moves is None else {"winnable": True, "moves": moves}
