"""Lint, format-check and type-check JavaScript and CSS: `python -m tools.web_checks [ROOT]`.

ROOT holds a `mia_edu/`, and is this project unless given. The files in `exempt.json` are left out.
`npx biome check --write` mends what it can.
"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

PROJECT = Path(__file__).resolve().parents[1]
CONFIGS = (".gitignore", "biome.json", "tools/exempt.json", "tools/tsconfig.json")
FOLDERS = ("benchmarks", "binder", "docs", "hub", "mia_edu", "notebooks", "tests", "tools")
SUFFIXES = (".js", ".mjs", ".ts", ".css")
_EXPORT = re.compile(r"^export (?:async function|function|const) (\w+)", re.MULTILINE)


def exempt() -> list[str]:
    """The files that are older than the checks. Biome reads the same list."""
    listed = json.loads((PROJECT / "tools" / "exempt.json").read_text(encoding="utf-8"))
    return [entry[1:] for entry in listed["files"]["includes"] if entry.startswith("!")]


def _untyped(source: str) -> str:
    """An exempt module as tsc is to see it: its names, and no guess at their types."""
    names = "".join(f"export const {name}: any;\n" for name in _EXPORT.findall(source))
    return f"{names}export {{}};\n"


def _stage(root: Path, stage: Path) -> None:
    def put(name: str, content: bytes) -> None:
        (stage / name).parent.mkdir(parents=True, exist_ok=True)
        (stage / name).write_bytes(content)

    for name in CONFIGS:
        put(name, (PROJECT / name).read_bytes())
    left_out = set(exempt())
    paths = [*root.glob("*"), *(path for name in FOLDERS for path in (root / name).rglob("*"))]
    for path in paths:
        name = path.relative_to(root).as_posix()
        if path.suffix in SUFFIXES and name not in left_out:
            put(name, path.read_bytes())


def _stand_in_for_exempt(root: Path, stage: Path) -> None:
    for name in exempt():
        declared = (stage / name).with_suffix(".d.ts")
        if name.endswith(".js") and (root / name).exists() and not declared.exists():
            declared.parent.mkdir(parents=True, exist_ok=True)
            source = (root / name).read_text(encoding="utf-8")
            declared.write_text(_untyped(source), encoding="utf-8")


def _complaint(stage: Path, program: str, *arguments: str) -> str:
    installed = shutil.which(program, path=PROJECT / "node_modules" / ".bin")
    if not installed:
        raise SystemExit(f"{program} is not installed. Run `npm ci`, or `python run.py test`.")
    done = subprocess.run([installed, *arguments], cwd=stage, capture_output=True, encoding="utf-8")
    return f"{program} failed:\n{done.stdout}{done.stderr}" if done.returncode else ""


def faults(root: Path = PROJECT) -> dict[str, str]:
    """What "biome" and "tsc" have against the files under `root`. Empty if all is well."""
    # They work on a copy, because tsc cannot be told to skip a file that another imports.
    with TemporaryDirectory() as folder:
        stage = Path(folder)
        _stage(root, stage)
        style = _complaint(stage, "biome", "ci", "--error-on-warnings", "--colors=off")
        _stand_in_for_exempt(root, stage)
        types = _complaint(stage, "tsc", "--project", "tools/tsconfig.json")
    return {program: said for program, said in (("biome", style), ("tsc", types)) if said}


if __name__ == "__main__":
    root = Path(sys.argv[1]) if sys.argv[1:] else PROJECT
    if not (root / "mia_edu").is_dir():
        sys.exit(f"{root} holds no mia_edu folder.")
    sys.exit("\n".join(faults(root).values()) or None)
