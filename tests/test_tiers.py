import subprocess
import sys
from pathlib import Path

import pytest

# Python only prints its version: the guard goes by the words of the command.
TESTS = """
import subprocess, sys
import pytest

def start(word):
    subprocess.run([sys.executable, "--version", word])

@pytest.fixture
def browser():
    start("run-driver")

@pytest.fixture(scope="module")
def unlisted():
    start("serve")

def test_plain(): start("explain")
def test_by_fixture(browser): pass
@pytest.mark.slow
def test_marked(): start("ipykernel_launcher")
def test_unmarked(): start("ipykernel_launcher")
def test_in_set_up(unlisted): pass
def test_caught():
    try: start("run-driver")
    except BaseException: pass
"""
EITHER_WAY = {
    "test_plain": "PASSED",
    "test_unmarked": "FAILED",
    "test_in_set_up": "ERROR",
    "test_caught": "FAILED",
}


@pytest.mark.parametrize(
    ("options", "slow"),
    [(["--fast"], {}), ([], {"test_by_fixture": "PASSED", "test_marked": "PASSED"})],
)
def test_only_slow_tests_may_start_a_browser_or_a_kernel(tmp_path, options, slow):
    (tmp_path / "test_some.py").write_text(TESTS, encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "--disable-plugin-autoload", "-p", "tests.tiers"]
    command += ["-v", "--tb=no", "--no-summary", *options, tmp_path]
    run = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    lines = (line.partition("::")[2].split() for line in run.stdout.splitlines())
    assert {words[0]: words[1] for words in lines if words} == EITHER_WAY | slow
