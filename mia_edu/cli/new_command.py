"""`mia-edu new`"""

import argparse
from pathlib import Path

from mia_edu.data_folder import data_dir
from mia_edu.locale import Words
from mia_edu.server.own_copy import own_folder, start_lesson


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE.ipynb", help="it must not exist yet")


def run(args: argparse.Namespace, words: Words) -> int:
    path = Path(f"{str(args.file.expanduser()).removesuffix('.ipynb')}.ipynb").absolute()
    start_lesson(path, words)
    own = own_folder(data_dir()).resolve()
    where = "at_home" if own in path.resolve().parents[:2] else "elsewhere"
    print(words(f"authoring.{where}", path=path, folder=path.parent, own=own))
    return 0
