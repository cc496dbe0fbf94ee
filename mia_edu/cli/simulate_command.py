import argparse

from mia_edu.cli.console import add_seed_arguments, seeds
from mia_edu.games.mia.rules import MODES
from mia_edu.locale import Words


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=("mia", "sweets"))
    parser.add_argument(
        "--mode", choices=MODES, default="fiesta", help="for ¡Mía! (default: fiesta)"
    )
    parser.add_argument("--players", type=int, default=3, help="default: 3")
    add_seed_arguments(parser)


def run(args: argparse.Namespace, words: Words) -> int:
    from mia_edu.games.mia.simulate import simulate as mia
    from mia_edu.games.sweets.simulate import simulate as sweets

    for seed in seeds(args):
        game = (
            mia(args.mode, args.players, seed) if args.game == "mia" else sweets(args.players, seed)
        )
        print(game.dumps())
    return 0
