"""Explanations and hints as `static/parts/explanation.js` and a notebook draw them."""

from typing import TypedDict


class StrategyView(TypedDict):
    name: str
    title: str
    steps: list[str]
    svg: str


class ExplanationView(TypedDict):
    question: str
    equation: str
    result: int
    strategies: list[StrategyView]
    family: list[str]


class HintView(TypedDict):
    question: str
    sentence: str
    svg: str
