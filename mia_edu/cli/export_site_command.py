"""`mia-edu export-site`: the games and lessons as files that any web host can serve."""

import argparse
from pathlib import Path

from mia_edu.locale import Words


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="new, empty or an earlier export")
    parser.add_argument(
        "--pyodide",
        metavar="PATH",
        type=Path,
        help="Pyodide's release archive or its folder (default: fetch it)",
    )


def run(args: argparse.Namespace, words: Words) -> int:
    from mia_edu.site.export import export_site

    export_site(args.folder, args.pyodide)
    print(words("site.done", path=args.folder))
    return 0
