"""Still pictures for the boards inside a `VBox` or a `Tab`, which never asks them to show."""

from collections.abc import Iterator
from typing import Any

from IPython.core.getipython import get_ipython
from ipywidgets import Box


def _inside(widget: object) -> Iterator[Any]:
    for child in getattr(widget, "children", ()):
        yield child
        yield from _inside(child)


def _with_pictures(box: Any) -> Any:
    for widget in _inside(box):
        if show_picture := getattr(widget, "_show_picture", None):
            show_picture()
    return box._repr_mimebundle_()


def picture_boxed_boards() -> None:
    """From now on, in this kernel."""
    shell: Any = get_ipython()
    if shell:
        shell.display_formatter.mimebundle_formatter.for_type(Box, _with_pictures)
