"""`mia-edu lab`"""

import argparse
from functools import partial
from pathlib import Path

from mia_edu.cli.serve_command import add_server_arguments, announce, read_data_dir, read_port
from mia_edu.locale import Words
from mia_edu.server.own_copy import copy_lessons, own_folder, remember_folder


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        type=Path,
        metavar="DIR",
        help="where your copy is kept (default: the last one, or mia-edu in your Documents)",
    )
    add_server_arguments(parser, port=8888)


def run(args: argparse.Namespace, words: Words) -> int:
    port, data_dir = read_port(args), read_data_dir(args)
    folder = (args.folder or own_folder(data_dir)).expanduser().resolve()
    copy_lessons(folder)
    remember_folder(folder, data_dir)

    from mia_edu.server.lab import run_lab

    run_lab(folder, port, data_dir, words, partial(announce, args))
    return 0
