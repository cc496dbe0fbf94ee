import json
import subprocess
import sys
from pathlib import Path

import pytest

from mia_edu import __version__, read_record
from mia_edu.cli import COMMANDS, main

CONFORMANCE = Path(__file__).parents[1] / "conformance"
LEGAL = str(CONFORMANCE / "mia-pilar-plays-8-minus-4.json")
ILLEGAL = str(CONFORMANCE / "mia-card-not-held.json")


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert f"mia-edu {command}" in capsys.readouterr().out


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"mia-edu {__version__}\n"


def test_replay_prints_a_line_for_each_file_and_fails_only_at_the_end(capsys):
    assert main(["replay", ILLEGAL, "absent.json", LEGAL, "--json"]) == 2
    illegal, absent, legal = map(json.loads, capsys.readouterr().out.splitlines())
    assert (illegal["error"]["move"], absent["error"]["move"], legal["scores"]) == (2, None, [1, 0])


def test_replay_speaks_the_language_of_the_system(capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "es_ES.UTF-8")
    assert main(["replay", LEGAL, ILLEGAL]) == 2
    printed = capsys.readouterr()
    assert "«¡Mía!», dice Pilar: 8 − 4 = 4. Gana 1 punto." in printed.out
    assert "Jugada 2: Pilar no tiene estas cartas: 4, 4." in printed.err


@pytest.mark.parametrize("lang", ["en", "es"])
def test_replay_narrates_every_move_of_every_legal_record(lang, capsys):
    for path in sorted(CONFORMANCE.glob("*.json")):
        data = json.loads(path.read_text(encoding="utf-8"))
        if "error" not in data["expect"]:
            assert main(["replay", str(path), "--lang", lang]) == 0
            story = capsys.readouterr().out
            assert all(f"{n + 1:>3}. " in story for n in range(len(data["moves"])))


@pytest.mark.parametrize("game", [["mia", "--mode", "canada47"], ["sweets"]])
def test_simulate_prints_one_whole_game_for_each_seed(game, capsys):
    main(["simulate", *game, "--players", "3", "--seed", "4", "--count", "3"])
    lines = capsys.readouterr().out.splitlines()
    assert [read_record(line).position.over for line in lines] == [True] * 3
    main(["simulate", *game, "--players", "3", "--seed", "5"])
    assert capsys.readouterr().out == lines[1] + "\n"


def test_simulate_refuses_too_many_players(capsys):
    assert main(["simulate", "mia", "--mode", "express", "--players", "5", "--seed", "1"]) == 2
    assert "2 to 4 players" in capsys.readouterr().err


@pytest.mark.parametrize("arguments", [["explain", "8+5"], ["replay", LEGAL]])
def test_quick_commands_do_not_load_jupyter(arguments):
    script = "import sys; from mia_edu.cli import main; main(sys.argv[1:]); print(*sys.modules)"
    run = subprocess.run(
        [sys.executable, "-c", script, *arguments], capture_output=True, check=True
    )
    loaded = {name.partition(".")[0] for name in run.stdout.decode().splitlines()[-1].split()}
    assert "mia_edu" in loaded
    assert not loaded & {"IPython", "ipywidgets", "anywidget", "traitlets", "tornado", "voila"}
    assert ("charset_normalizer" in loaded) == (arguments[0] == "replay")  # it reads a file
