"""The first release's package, for benchmarks to run beside today's."""

import io
import subprocess
import tarfile
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

RELEASE = "83c6083"
ROOT = Path(__file__).parent.parent


@contextmanager
def released(commit=RELEASE):
    """A folder that holds its `mia_edu` and its notebooks, from git's history."""
    archive = subprocess.check_output(["git", "archive", commit, "mia_edu", "notebooks"], cwd=ROOT)
    with TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
        yield Path(folder)
