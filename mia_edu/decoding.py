"""Bytes to text, in the encodings that schools use."""

import math

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
# Almost any bytes fit these, so they are only for a file whose first letter is padded with a zero.
_WIDE_ENCODINGS = ["utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]


def text_of(data: bytes) -> str | None:
    """Text from UTF-8, UTF-16 or UTF-32, with or without a BOM, or from Windows-1252."""
    from charset_normalizer import from_bytes  # late, as most commands read no file

    # A list of names is too short to judge by its looks, so no reading is dropped as messy.
    matches = from_bytes(
        data,
        cp_isolation=_WIDE_ENCODINGS if 0 in data[:2] else _ENCODINGS,
        threshold=math.inf,
        preemptive_behaviour=False,
    )
    texts = [text for text in map(str, matches) if "\0" not in text]
    # A misreading is the longer one: "Ã±" for "ñ", or "䄀" for "A".
    return min(texts, key=lambda text: len(text.encode()), default=None)
