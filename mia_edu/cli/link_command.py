"""`mia-edu link`"""

import argparse

from mia_edu.locale import Words
from mia_edu.server.binder import launch_link


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--repo", required=True, metavar="URL", help="a public git repository with this project"
    )
    parser.add_argument("--lesson", metavar="NAME", help="open a lesson or game, such as solitaire")
    parser.add_argument("--lab", action="store_true", help="open JupyterLab, not the app")


def run(args: argparse.Namespace, _words: Words) -> int:
    print(launch_link(args.repo, args.lesson, args.lang, args.lab))
    return 0
