"""The Spanish has one word for each thing: see docs/glosario.md."""

import re
from pathlib import Path

from mia_edu.locale import catalogue_paths

ROOT = Path(__file__).parents[2]
NEVER = re.compile(
    r"\bejercicios?\b|(?-i:\bA practicar)|comprobación rápida|\bdominad[ao]|\bfallos?\b"
    r"|\bpas\w+ de diez|\bsepara (\{|\d|cada)|\ben dos veces|\btoma (\{n\}|\d+) del|quitar a diez"
    r"|\bhacen (diez|10)\b|\bfichas? (de|para) (cada alumno|práctica|trabajo)|fichas grandes",
    re.IGNORECASE,
)


def test_no_spanish_text_uses_a_word_that_the_glossary_rules_out():
    texts = {
        path: "\n".join(re.findall(r"\bes = .*", path.read_text(encoding="utf-8")))
        for path in catalogue_paths().values()
    }
    for path in (*ROOT.glob("notebooks/es/*.ipynb"), ROOT / "docs" / "guia-docente.md"):
        texts[path] = path.read_text(encoding="utf-8")
    assert "suman 10" in "".join(texts.values())
    assert {path: found[0] for path, text in texts.items() if (found := NEVER.search(text))} == {}
