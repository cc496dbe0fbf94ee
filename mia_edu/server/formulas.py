"""LaTeX as inline SVG. It needs no script, no font and no MathML, which Chrome 95 lacks."""

import logging
import re
from functools import lru_cache
from html import escape
from itertools import islice
from typing import Any
from xml.etree.ElementTree import tostring

from mistune import Markdown
from mistune.block_parser import BlockParser
from mistune.core import BlockState, InlineState
from mistune.inline_parser import InlineParser

from mia_edu.errors import quoted

_EM = 40
_LONGEST = 2000
# A lone `$` opens and closes as in Pandoc, so that "$5 and $6" is money.
_FORMULA = (
    r"\$\$(?P<apart>[\s\S]+?)\$\$"
    r"|\\\\\[(?P<bracketed>[\s\S]+?)\\\\\]"
    r"|(?P<environment>\\begin\{(?P<kind>[a-z]+\*?)\}[\s\S]+?\\end\{(?P=kind)\})"
    r"|\$(?![\s$])(?P<within>(?:\\.|[^$\\])+?)(?<!\s)\$(?!\d)"
    r"|\\\\\((?P<parenthesised>.+?)\\\\\)"
)
# Taken whole, or the "+ 5" of a sum in columns would start a list.
_BLOCK = (
    r"^ {0,3}(?:\$\$(?P<lines>(?:(?!\$\$)[\s\S])+)\$\$"
    r"|(?P<rows>\\begin\{(?P<name>[a-z]+\*?)\}[\s\S]+?\\end\{(?P=name)\}))[ \t]*$"
)


def _draw_rules(node: Any) -> None:
    """The `\\hline` of a sum in columns, which the library passes over."""
    from ziamath.drawable import HLine

    for child in getattr(node, "nodes", ()):
        _draw_rules(child)
    if rules := hasattr(node, "element") and node.element.get("rowlines", "").split():
        cells = iter(list(zip(node.nodes, node.nodexy, strict=True)))
        tops = [
            min(y - cell.bbox.ymax for cell, (_, y) in islice(cells, len(row)))
            for row in node.element
        ]
        for rule, top in zip(rules, tops[1:], strict=False):
            if rule != "none":
                node.nodes.append(HLine(node.bbox.xmax, _EM / 20, style=node.style))
                node.nodexy.append((0, top - _EM / 5))


def _svg(latex: str, apart: bool) -> str:
    # Late: a lesson with no formula does not pay for loading the font.
    from ziamath.config import config
    from ziamath.zmath import Latex

    if len(latex) > _LONGEST:
        raise ValueError(f"it is longer than {_LONGEST} characters")
    config.svg2 = False  # or formulas on one page would share the ids of their glyphs
    config.precision = 1
    unnumbered = re.sub(r"\{(align|equation|gather)\}", r"{\1*}", latex)  # as in Jupyter
    formula = Latex(unnumbered, size=_EM, inline=not apart, color="currentColor")
    _draw_rules(formula.node)
    drawing = formula.svgxml()
    _, top, width, height = (float(number) / _EM for number in drawing.attrib["viewBox"].split())
    style = f"width:{width:.2f}em;height:{height:.2f}em;vertical-align:{-top - height:.2f}em"
    drawing.attrib.update({"role": "img", "aria-label": latex, "style": style})
    return tostring(drawing, encoding="unicode")


@lru_cache(maxsize=1024)
def formula_html(latex: str, apart: bool) -> str:
    """One that cannot be typeset is shown as it was written, and the terminal says so."""
    try:
        drawn = _svg(latex.strip(), apart)
    except Exception as error:  # the library has no error of its own
        logging.getLogger(__name__).warning("%s cannot be typeset: %r", quoted(latex), error)
        drawn = f"<code>{escape(latex)}</code>"
    return f'<span class="mia-formula{" is-apart" * apart}">{drawn}</span>'


def _parse(_parser: InlineParser, found: re.Match[str], state: InlineState) -> int:
    apart = found["apart"] or found["bracketed"] or found["environment"]
    html = formula_html(apart or found["within"] or found["parenthesised"], bool(apart))
    state.append_token({"type": "inline_html", "raw": html})
    return found.end()


def _parse_block(_parser: BlockParser, found: re.Match[str], state: BlockState) -> int:
    html = formula_html(found["lines"] or found["rows"], True)
    state.append_token({"type": "block_html", "raw": f"<p>{html}</p>"})
    return found.end() + 1


def formulas(markdown: Markdown) -> None:
    """A plugin for Mistune, with Jupyter's delimiters."""
    markdown.block.register("formula", _BLOCK, _parse_block, before="list")
    markdown.inline.register("formula", _FORMULA, _parse, before="escape")
