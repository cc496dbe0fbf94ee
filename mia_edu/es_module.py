"""Turns an ES module into a piece of one script, and refuses syntax that it would get wrong.

A module may use `import { a, b as c } from "./x.js";`, `import "./x.js";`, and `export` before
`function`, `async function` or `const` with one name, each at the start of a line.
"""

import posixpath
import re
from dataclasses import dataclass

_IMPORT = re.compile(r'^import (?:\{([\w\s,]*)\} from )?"(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|const) (\w+))(?=\s*[(=])", re.MULTILINE)
_INDENT_OR_COMMENT = re.compile(r"^\s*//.*\n|^\s*/\*\*(?:(?!\*/)[\s\S])*\*/\n|^\s+", re.MULTILINE)
_COMMENT_OR_STRING = re.compile(
    r"""/\*[\s\S]*?\*/|//.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\$])*`"""
)
_MODULE_SYNTAX = re.compile(
    r"(?<![.\w$-])(?:import\s*[\s({*.\"']|export\s*[\s{*])(?!\s*:)"
    r"|^(?:(?:const|let|var) [^=\n]+= |for )?await\b",
    re.MULTILINE,
)


class JoinError(Exception):
    """A fault in our own source, for its author."""


@dataclass(frozen=True)
class Module:
    """`path` counts from `static/`, as do those of its imports."""

    path: str
    source: str

    def __post_init__(self) -> None:
        plain = _EXPORT.sub(r"\1", _IMPORT.sub(_blank, self.source))
        code = _COMMENT_OR_STRING.sub(_blank, plain)
        if left := _MODULE_SYNTAX.search(code):
            line = code.count("\n", 0, left.start())
            written = self.source.splitlines()[line].strip()
            raise JoinError(f"{self.path}, line {line + 1}, cannot be joined: {written}")

    @property
    def exports(self) -> list[str]:
        return [match[2] for match in _EXPORT.finditer(self.source)]

    @property
    def imports(self) -> list[tuple[str, list[str]]]:
        """Each module that it imports, with the names that it takes."""
        return [
            (self._resolve(path), [name.split()[0] for name in names.split(",") if name.strip()])
            for names, path in _IMPORT.findall(self.source)
        ]

    def body(self, holder: str = "page") -> str:
        """As the body of a function, which finds its imports in the `holder`'s `modules`."""

        def lookup(match: re.Match[str]) -> str:
            names = (match[1] or "").replace(" as ", ": ")
            return f'const {{{names}}} = {holder}.modules["{self._resolve(match[2])}"];'

        code = _INDENT_OR_COMMENT.sub("", _EXPORT.sub(r"\1", _IMPORT.sub(lookup, self.source)))
        return f"{code}return {{ {', '.join(self.exports)} }};\n"

    def _resolve(self, relative: str) -> str:
        target = posixpath.join("/static", posixpath.dirname(self.path), relative)
        return posixpath.relpath(target, "/static")


def _blank(match: re.Match[str]) -> str:
    """In place of text that is no code. Lines keep their numbers."""
    return '""' + "\n" * match[0].count("\n")
