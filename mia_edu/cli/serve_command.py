"""`mia-edu serve`"""

import argparse
import threading
import webbrowser
from functools import partial
from pathlib import Path

from mia_edu import reading
from mia_edu.data_folder import data_dir
from mia_edu.errors import MiaError
from mia_edu.locale import LANGUAGES, Words
from mia_edu.server.library import Library
from mia_edu.server.own_copy import own_folder


def add_server_arguments(parser: argparse.ArgumentParser, port: int) -> None:
    parser.add_argument(
        "--port", default=port, metavar="N", help=f"default {port}; if it is busy, the next one"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument(
        "--data-dir", type=Path, metavar="D", help="where progress and classes are kept"
    )


def read_port(args: argparse.Namespace) -> int:
    return reading.as_whole(args.port, "--port", 0, 65535)


def read_data_dir(args: argparse.Namespace) -> Path:
    folder: Path = (args.data_dir or data_dir()).expanduser().resolve()
    if folder.is_file():
        raise MiaError("server.not_a_folder", path=folder)
    return folder


def read_notebooks(args: argparse.Namespace) -> Path:
    library = Library(args.notebooks.expanduser())
    if not library.pages(LANGUAGES[0]):
        raise MiaError("server.no_notebooks", path=library.folder)
    return library.folder


def announce(args: argparse.Namespace, url: str, greeting: str) -> None:
    print(greeting, flush=True)
    if not args.no_browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def configure(parser: argparse.ArgumentParser) -> None:
    add_server_arguments(parser, port=8866)
    parser.add_argument(
        "--classroom", action="store_true", help="let a class join over the school's network"
    )
    parser.add_argument(
        "--ip", help="the address to listen on (default 127.0.0.1, or all with --classroom)"
    )
    parser.add_argument(
        "--notebooks", type=Path, metavar="DIR", help="show only the notebooks of this folder"
    )


def run(args: argparse.Namespace, words: Words) -> int:
    port, folder = read_port(args), read_data_dir(args)
    library = Library(read_notebooks(args)) if args.notebooks else Library(own=own_folder(folder))

    from mia_edu.server.app import MiaVoila
    from mia_edu.server.listening import EVERY_ADDRESS, LOOPBACK

    MiaVoila(
        ip=args.ip or (EVERY_ADDRESS if args.classroom else LOOPBACK),
        port=port,
        root_dir=str(library.folder),
        classroom=args.classroom,
        class_data_dir=str(folder),
    ).serve(library, words, partial(announce, args))
    return 0
