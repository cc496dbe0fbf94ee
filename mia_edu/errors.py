"""The errors a user can cause. Each names a catalogue entry, so it can be told in any language."""

from mia_edu.locale import Words, words_for

_LONGEST_QUOTE = 40


class MiaError(ValueError):
    """Something the user can put right. `move` counts from 1 when a record's move is at fault."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values
        self.move: int | None = None

    def message(self, words: Words) -> str:
        cause = words(self.key, **self.values)
        return cause if self.move is None else words("errors.in_move", move=self.move, cause=cause)

    def __str__(self) -> str:
        return self.message(words_for())


class UnreadableError(MiaError):
    """The text or file is not what it should be."""


class IllegalMoveError(MiaError):
    """The move is well written, but the rules refuse it."""


def quoted(value: object) -> str:
    """A user's value, short and printable enough to repeat in a message."""
    text = "null" if value is None else str(value)
    shown = "".join(char if char.isprintable() else "?" for char in text[:_LONGEST_QUOTE])
    return shown + "…" * (len(text) > _LONGEST_QUOTE)
