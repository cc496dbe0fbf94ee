from importlib import import_module

from mia_edu.locale import Words

# Found only when a notebook asks, so the rules never load the drawing code.
_DRAWING = "mia_edu.activities.stepper.drawing"


class Drawn:
    """Something that draws itself in a notebook."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        html: str = import_module(_DRAWING).draw(self)
        return html


def sketch_of(record: Drawn, words: Words) -> list[tuple[str, list[str]]]:
    """A game's last position, as rows of cards under their captions."""
    return list(import_module(_DRAWING).sketch(record, words))


def told(record: Drawn) -> str:
    """A game's last position, in words."""
    return str(import_module(_DRAWING).tell(record))
