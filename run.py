"""Set mia-edu up in `.venv`, then open the app, run the tests, or run any `mia-edu` command.

python run.py               the app
python run.py test          every check; more arguments go to pytest
python run.py test --fast   the checks that need no browser or kernel
python run.py explain 8+5   a command
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
OLDEST_PYTHON = (3, 11)
LINTERS = (
    (PYTHON, "-m", "ruff", "check", "."),
    (PYTHON, "-m", "ruff", "format", "--check", "."),
    (PYTHON, "-m", "mypy"),
    (str(Path(PYTHON).with_name("lint-imports")),),
    (PYTHON, "-m", "tools.web_checks"),
)
PYTEST = (PYTHON, "-m", "pytest", "-q", "--numprocesses=logical", "--maxprocesses=4")


def succeeds(*command: str) -> bool:
    return subprocess.run(command, cwd=ROOT).returncode == 0


def require(*command: str) -> None:
    if not succeeds(*command):
        sys.exit("This step failed: " + " ".join(command))


def set_up(extras: str) -> None:
    """Install once per version of pyproject.toml, so that later starts need no network."""
    stamp = VENV / f"mia-edu{extras}.installed"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if stamp.exists() and stamp.read_text(encoding="ascii") == wanted:
        return
    print("Installing mia-edu; this takes a few minutes. / Instalando; tarda unos minutos.")
    require(sys.executable, "-m", "venv", str(VENV))
    # Or Node would read JupyterLab's scripts by our package.json, and print pages of errors.
    (VENV / "package.json").write_text("{}", encoding="ascii")
    require(PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".{extras}")
    stamp.write_text(wanted, encoding="ascii")


def get_chromium() -> None:
    names = (os.environ.get("MIA_EDU_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    if any(map(shutil.which, names)) or succeeds(PYTHON, "-m", "playwright", "install", "chromium"):
        return
    if sys.platform == "win32" or not shutil.which("apt-get"):
        sys.exit("Install Chromium or Chrome, and set MIA_EDU_CHROMIUM to its path.")
    as_root = () if os.geteuid() == 0 else ("sudo",)
    require(*as_root, "apt-get", "update", "-qq")
    require(*as_root, "apt-get", "install", "-y", "-qq", "chromium")


def get_node_tools() -> None:
    """Biome and tsc, once per version of the lock file."""
    stamp = ROOT / "node_modules" / "mia-edu.installed"
    wanted = hashlib.sha256((ROOT / "package-lock.json").read_bytes()).hexdigest()
    if not (npm := shutil.which("npm")):
        sys.exit("The tests need npm, to check JavaScript. Install Node.js; the app needs neither.")
    if not stamp.exists() or stamp.read_text(encoding="ascii") != wanted:
        require(npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund")
        stamp.write_text(wanted, encoding="ascii")


def passes_quietly(command: tuple[str, ...]) -> bool:
    done = subprocess.run(command, cwd=ROOT, capture_output=True)
    if done.returncode:
        sys.stdout.buffer.write(b"\n" + done.stdout + done.stderr)
        sys.stdout.flush()
    return done.returncode == 0


def test(arguments: list[str]) -> None:
    set_up("[test]")
    get_node_tools()
    # The tests and their kernels find `mia-edu` and `jupyter` as an activated venv would.
    os.environ["PATH"] = str(Path(PYTHON).parent) + os.pathsep + os.environ["PATH"]
    # Or each worker, server and kernel would compile the package again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if "--fast" in arguments:
        suites = [(*PYTEST, "--dist=worksteal", "-p", "no:nbval", *arguments)]
    else:
        get_chromium()
        # A file's tests stay together, because they share a browser, a server or a kernel.
        by_file = (*PYTEST, "--dist=loadfile")
        suites = [(*by_file, "--nbval", "--nbval-current-env", "notebooks"), (*by_file, *arguments)]
    with ThreadPoolExecutor(1) as beside:
        linted = beside.map(passes_quietly, LINTERS)
        failed = [suite for suite in suites if not succeeds(*suite)]
        failed += [linter for linter, passed in zip(LINTERS, linted, strict=True) if not passed]
    if failed:
        sys.exit("\n".join("This step failed: " + " ".join(command) for command in failed))
    print("Every check passed.")


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("mia-edu needs Python 3.11 or later. / mia-edu necesita Python 3.11 o posterior.")
    if arguments[:1] == ["test"]:
        test(arguments[1:])
        return 0
    set_up("[plots]" if arguments[:1] == ["lab"] else "")
    if not arguments or (
        arguments[0].startswith("--") and arguments[0] not in ("--help", "--version")
    ):
        arguments = ["serve", *arguments]
    command = [PYTHON, "-m", "mia_edu", *arguments]
    if os.name != "nt":
        sys.stdout.flush()
        os.execv(PYTHON, command)
    # Ctrl-C reaches the app too, which needs a moment to stop its kernels.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.run(command).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
