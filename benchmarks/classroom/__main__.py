import argparse
import tempfile
from pathlib import Path

from benchmarks.classroom import chores, joining, load

PARTS = {"joining": joining.run, "load": load.run, "chores": chores.run}

parser = argparse.ArgumentParser()
parser.add_argument("--only", choices=PARTS)
only = parser.parse_args().only
for name in [only] if only else PARTS:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        PARTS[name](Path(folder))
