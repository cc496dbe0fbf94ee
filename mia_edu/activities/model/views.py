from typing import TypedDict


class ListView(TypedDict):
    say: str
