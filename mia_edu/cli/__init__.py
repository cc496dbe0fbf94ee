"""The `mia-edu` command. Only the module of the command that was asked for is imported."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from mia_edu import __version__
from mia_edu.cli.console import BAD_INPUT, system_language
from mia_edu.errors import MiaError
from mia_edu.locale import LANGUAGES, Words

# Each has a module here, `<name>_command`, with `configure(parser)` and `run(args, words)`.
COMMANDS = {
    "serve": "open the app in a browser",
    "lab": "open your own copy of the lessons in JupyterLab",
    "new": "start a lesson of your own from a short template",
    "explain": "explain sums and differences, such as 8+5",
    "replay": "narrate game records, or print their last position",
    "simulate": "print whole games, one record a line",
    "deal": "print solitaire deals, one record a line",
    "solve": "say whether solitaires can be won, and how",
    "class": "import, show and manage a class",
    "report": "export the progress of a class",
    "print": "make cards and worksheets as PDF",
    "link": "print a Binder launch link",
    "export-site": "build a static site that runs wholly in the browser",
}


def _parser(argv: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="mia-edu", description="Teach and practise addition and subtraction with ¡Mía!"
    )
    parser.add_argument("--version", action="version", version=f"mia-edu {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name in argv[:1]:
            module = import_module(f"mia_edu.cli.{name.replace('-', '_')}_command")
            command.add_argument("--lang", choices=LANGUAGES, help="default: the system's language")
            command.set_defaults(run=module.run)
            module.configure(command)
    return parser


def _leave_ascii() -> None:
    """Under LC_ALL=C, start again in UTF-8 mode: "Íñigo" fits no argument and no file's name."""
    if sys.getfilesystemencoding() == "ascii" and os.environ.get("PYTHONUTF8") != "1":
        os.environ["PYTHONUTF8"] = "1"  # for the kernels and the worker too
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:
        _leave_ascii()
        argv = sys.argv[1:]
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would otherwise write pipes in a code page that has no minus sign.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    args = _parser(argv).parse_args(argv)
    words = Words(args.lang or system_language())
    try:
        status: int = args.run(args, words)
        sys.stdout.flush()
    except MiaError as error:
        print(f"mia-edu: {error.message(words)}", file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status
