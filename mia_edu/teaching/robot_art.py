"""The bots' faces. Colour tells them apart, and the eyes and the badge show a strength."""

from functools import cache
from html import escape

from mia_edu.teaching.card_art import INK

_BACKGROUNDS = (
    *("#8fd8ff", "#ffb3d1", "#b9ee8b", "#ffd98a", "#cdb8ff"),
    *("#8be8d6", "#ffab91", "#f4f08c", "#a9bcff", "#e3c9a8"),
)
_GLOW = 'fill="none" stroke="#7dffe0" stroke-width="4" stroke-linecap="round"'
_EYES = {
    "easy": "M34 47q5 5 10 0M56 47q5 5 10 0",
    "medium": "M39 45v5M61 45v5",
    "hard": "M34 43l10 4M66 43l-10 4M40 47v4M60 47v4",
    "follow": "M34 49q5-8 10 0M56 49q5-8 10 0",
}
_STARS = {"easy": 1, "medium": 2, "hard": 3}
STAR = "M0-7 2.1-2.6 6.8-2.1 3.3 1.2 4.2 5.9 0 3.5-4.2 5.9-3.3 1.2-6.8-2.1-2.1-2.6z"
_HEART = "M50 93C36 85 41 75 50 81C59 75 64 85 50 93z"


def _badge(strength: str) -> str:
    if strength not in _STARS:
        return f'<path d="{_HEART}" fill="#ff6b81"/>'
    count = _STARS[strength]
    places = (50 + 14 * i - 7 * (count - 1) for i in range(count))
    return "".join(
        f'<path d="{STAR}" transform="translate({x} 86)" fill="#ffd454"/>' for x in places
    )


@cache
def robot_svg(strength: str, label: str, number: int) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" role="img" '
        f'aria-label="{escape(label)}">'
        f'<circle cx="50" cy="50" r="50" fill="{_BACKGROUNDS[number]}"/>'
        f'<path d="M50 28V15" stroke="{INK}" stroke-width="3.5"/>'
        '<circle cx="50" cy="14" r="6" fill="#e0433a"/>'
        '<rect x="11" y="42" width="78" height="18" rx="7" fill="#6b7aa6"/>'
        '<rect x="19" y="26" width="62" height="50" rx="17" fill="#fff"/>'
        f'<rect x="26" y="34" width="48" height="34" rx="12" fill="{INK}"/>'
        f'<path d="{_EYES[strength]}M44 59q6 5 12 0" {_GLOW}/>'
        f'<rect x="26" y="77" width="48" height="18" rx="9" fill="{INK}"/>{_badge(strength)}</svg>'
    )
