"""`mia-edu export-site`: the games and lessons as files that any web host can serve."""

import argparse
from pathlib import Path

from mia_edu.cli.serve_command import read_data_dir, read_notebooks
from mia_edu.locale import Words
from mia_edu.server.own_copy import own_folder


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="new, empty or an earlier export")
    parser.add_argument(
        "--pyodide",
        metavar="PATH",
        type=Path,
        help="Pyodide's release archive or its folder (default: fetch it)",
    )
    parser.add_argument(
        "--notebooks",
        type=Path,
        metavar="DIR",
        help="add the lessons of this folder (default: yours from `mia-edu lab`)",
    )
    parser.add_argument("--data-dir", type=Path, metavar="D", help="as given to `mia-edu lab`")


def run(args: argparse.Namespace, words: Words) -> int:
    from mia_edu.site.export import export_site

    own = read_notebooks(args) if args.notebooks else own_folder(read_data_dir(args))
    if hers := export_site(args.folder, args.pyodide, own):
        print(words("authoring.exported", path=own, names=words.join(hers)))
    print(words("site.done", path=args.folder))
    return 0
