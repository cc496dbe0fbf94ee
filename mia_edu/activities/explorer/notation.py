import re

_LOST_PLUS = re.compile(r"(?<=[\d?]) (?=[\dw?])|(?:^|(?<=/)) (?=\d+(?:/|x|$))")


def with_plus(value: object) -> str:
    """A link typed by hand, `?fact=8+5`, arrives with a space where each plus sign was."""
    return _LOST_PLUS.sub("+", str(value)[:200])
