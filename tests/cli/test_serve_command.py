import pytest

from mia_edu.cli import main


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["serve", "--port", "70000"], "65535"),
        (["lab", "--port", "eighty"], "--port"),
        (["serve", "--data-dir", __file__], "a folder is needed"),
        (["serve", "--notebooks", "nowhere"], "no notebooks"),
        (["lab", __file__], "cannot be written"),
    ],
)
def test_bad_arguments_are_explained(arguments, cause, capsys):
    assert main([*arguments, "--no-browser"]) == 2
    assert cause in capsys.readouterr().err
