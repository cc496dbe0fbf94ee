from importlib import import_module


class Drawn:
    """Something that draws itself in a notebook."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        # Found only when a notebook asks, so the rules never load the drawing code.
        html: str = import_module("mia_edu.activities.stepper.drawing").draw(self)
        return html
