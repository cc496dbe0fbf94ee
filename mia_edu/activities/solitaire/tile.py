"""The picture on its tile."""

from mia_edu.teaching.tile_art import TileArt


def draw(art: TileArt) -> str:
    faces = ("+7/-2", "+9/-1", "+6/-3", "+5/-4", "+10/-5", "+8/-6", "+4/-1", "+11/-2")
    grid = "".join(
        art.square(face, 42 + 57 * (i % 3), 43 + 57 * (i // 3), 53) for i, face in enumerate(faces)
    )
    return grid + art.number("3", 226, 122, 62, -7) + art.number("6", 277, 116, 62, 8)
