from typing import TypedDict


class ToyView(TypedDict):
    question: str
    say: str


class Guess(TypedDict):
    number: int


class SavedToy(TypedDict):
    held: int
