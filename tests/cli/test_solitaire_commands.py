import json
from pathlib import Path

import pytest

from mia_edu.cli import main
from mia_edu.games.records import read_record

CONFORMANCE = Path(__file__).parents[1] / "conformance"


@pytest.fixture
def run(capsys):
    def lines(*arguments, status=0):
        assert main([str(argument) for argument in arguments]) == status
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return lines


@pytest.mark.parametrize("corners", ["outer", "strict"])
def test_what_deal_prints_solve_wins(run, tmp_path, corners):
    deals = run("deal", "--size", 4, "--seed", 7, "--count", 3, "--corners", corners)
    assert deals[1:2] == run("deal", "--size", 4, "--seed", 8, "--corners", corners)
    assert deals[2:] == run("deal", "--code", deals[2]["code"].lower())
    paths = [tmp_path / f"{number}.json" for number in range(3)]
    for path, deal in zip(paths, deals, strict=True):
        assert (deal["moves"], deal["corners"], len(deal["grid"])) == ([], corners, 4)
        path.write_text(json.dumps(deal), encoding="utf-16")
    for deal, verdict in zip(deals, run("solve", *paths), strict=True):
        assert read_record(deal | {"moves": verdict["moves"]}).position.won


def test_every_seed_has_a_deal_of_its_own(run):
    seeds = (-3, 3, 10**30)
    grids = [run("deal", "--seed", seed, "--shuffle")[0]["grid"] for seed in seeds]
    assert len(set(map(str, grids))) == 3


def test_solve_answers_for_each_file_in_its_place(run):
    names = ["solitaire-won", "mia-mirror", "nothing", "solitaire-no-hanging-by-a-corner"]
    paths = [CONFORMANCE / f"{name}.json" for name in [*names, "solitaire-stuck"]]
    won, other, missing, illegal, stuck = run("solve", *paths, status=2)
    assert (won, stuck) == ({"winnable": True, "moves": []}, {"winnable": False})
    assert "Only a solitaire" in other["error"]["message"]
    assert (missing["error"]["move"], illegal["error"]["move"]) == (None, 1)
