import os
import subprocess
import sys
from pathlib import Path


def run(*command, **options):
    """What a command printed. It must succeed."""
    done = subprocess.run(
        [str(part) for part in command], capture_output=True, encoding="utf-8", **options
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Environment:
    """A clean virtual environment. MIA_EDU_PYTHON chooses its interpreter."""

    def __init__(self, folder, interpreter=None):
        self.folder = Path(folder)
        interpreter = interpreter or os.environ.get("MIA_EDU_PYTHON", sys.executable)
        run(interpreter, "-m", "venv", folder)
        self.bin = self.folder / ("Scripts" if os.name == "nt" else "bin")
        self.python = self.bin / "python"
        # What activating it would set.
        self.variables = {"PATH": f"{self.bin}{os.pathsep}{os.environ['PATH']}", "PYTHONPATH": ""}

    def install(self, *arguments):
        run(self.python, "-m", "pip", "install", "--no-compile", *arguments)
        return self
