"""Animal faces, for profiles, seats, picture passwords and sign-in cards."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from html import escape
from typing import TypedDict

from mia_edu.locale import Words
from mia_edu.teaching.animal_art import ANIMALS, face_markup

_NAME_BESIDE = 60  # letters, so that with its animal it is still short enough for a name
# Enough for each child of a class to have their own.
AVATARS = ANIMALS
# What a child is shown to choose from, where more would not fit a phone.
ON_OFFER = AVATARS[:12]


def avatar_name(picture: str, words: Words) -> str:
    return words(f"progress.avatars.{picture}")


def child_name(name: str, picture: str, words: Words) -> str:
    """A child with no name goes by their animal."""
    return name or avatar_name(picture, words)


def told_apart(children: Sequence[tuple[str, str]], words: Words) -> list[str]:
    """What to call children, each a name and a picture. Namesakes go by their animals too."""
    plain = [child_name(name, picture, words) for name, picture in children]
    uses, told = Counter(map(str.casefold, plain)), list[str]()
    for called, (name, picture) in zip(plain, children, strict=True):
        shared = name and uses[called.casefold()] > 1
        told.append(f"{name[:_NAME_BESIDE]} ({avatar_name(picture, words)})" if shared else called)
    # With more children than animals, even that may not do.
    earlier = [told[:place].count(called) for place, called in enumerate(told)]
    return [f"{called} {n + 1}" if n else called for called, n in zip(told, earlier, strict=True)]


@cache
def avatar_svg(picture: str, words: Words) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" role="img" '
        f'aria-label="{escape(avatar_name(picture, words))}">'
        f"{face_markup(picture)}</svg>"
    )


class AvatarView(TypedDict):
    picture: str
    label: str
    svg: str


def avatar_view(picture: str, words: Words) -> AvatarView:
    """What `static/parts/avatars.js` draws."""
    label, svg = avatar_name(picture, words), avatar_svg(picture, words)
    return {"picture": picture, "label": label, "svg": svg}
