"""A copy of the package that a test may add files to, as an author would to a checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


class PackageCopy:
    """`env` makes a server, and its kernels, import the copy."""

    def __init__(self, root):
        self.root, self.package = root, root / "mia_edu"
        self.env = {"PYTHONPATH": os.pathsep.join(map(str, (root, ROOT)))}
        for name in ("mia_edu", "notebooks"):
            shutil.copytree(ROOT / name, root / name)

    def add_activity(self, folder, widget):
        """Its folder, and its line in the registry."""
        shutil.copytree(folder, self.package / "activities" / folder.name)
        registry = self.package / "registry.py"
        added = f'    "{folder.name}": "{widget}",\n}}\n'
        source = registry.read_text(encoding="utf-8").replace("\n}\n", f"\n{added}", 1)
        registry.write_text(source, encoding="utf-8")

    def python(self, *arguments):
        """What the command prints."""
        run = subprocess.run(
            [sys.executable, *map(str, arguments)],
            cwd=self.root,
            env=os.environ | self.env,
            capture_output=True,
            encoding="utf-8",
        )
        assert run.returncode == 0, run.stdout + run.stderr
        return run.stdout
