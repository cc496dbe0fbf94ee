"""A wrong answer, and a hand with no play, as `static/parts/explanation.js` draws them."""

from typing import TypedDict


class DiagnosisSide(TypedDict):
    label: str
    sum: str


class DiagnosisView(TypedDict):
    slip: str | None
    sides: list[DiagnosisSide]
    sentences: list[str]
    svg: str


class NoPlayOption(TypedDict):
    sum: bool
    question: str


class NeedView(TypedDict):
    code: str
    svg: str
    partners: list[list[int]]  # for each option
    sentence: str


class NoPlayView(TypedDict):
    title: str
    say: str
    options: list[NoPlayOption]
    needs: list[NeedView]
