"""Explanations and diagnoses in a notebook. They bring their own colours, so any theme will do."""

from html import escape

from mia_edu.locale import Words, unbroken
from mia_edu.teaching.card_art import FONT, INK
from mia_edu.teaching.diagnosis_views import DiagnosisView
from mia_edu.teaching.explanation_views import ExplanationView, StrategyView

_SHEET = f"background:#fffaf0;color:{INK};font:20px/1.5 {FONT};padding:16px 20px;border-radius:16px"


def _strategy(strategy: StrategyView, rule: str = "2px solid #f1e7d2") -> str:
    steps = "".join(f"<div>{escape(unbroken(step))}</div>" for step in strategy["steps"])
    return (
        '<div style="display:flex;flex-wrap:wrap;align-items:center;gap:8px 24px;padding:12px 0;'
        f'border-top:{rule}"><div style="flex:0 1 380px;display:grid;max-height:220px;'
        f'grid-template:minmax(0,1fr)/minmax(0,1fr)">{strategy["svg"]}</div>'
        f'<div style="flex:1 1 260px"><b style="color:#27479e">{escape(strategy["title"])}</b>'
        f"{steps}</div></div>"
    )


def strategy_html(strategy: StrategyView) -> str:
    return f'<div style="{_SHEET}">{_strategy(strategy, rule="none")}</div>'


def explanation_html(explanation: ExplanationView, words: Words) -> str:
    question = explanation["question"]
    heading = explanation["equation"] if question.endswith("?") else question
    family = "".join(f"<span>{equation}</span>" for equation in explanation["family"])
    return (
        f'<div lang="{words.lang}" style="{_SHEET}">'
        f'<div style="font-size:36px;font-weight:700">{heading}</div>'
        + "".join(map(_strategy, explanation["strategies"]))
        + '<div style="display:flex;flex-wrap:wrap;gap:4px 24px">'
        f"<b>{escape(words('common.labels.family'))}</b>{family}</div></div>"
    )


def diagnosis_html(diagnosis: DiagnosisView) -> str:
    said = "".join(f"<div>{escape(unbroken(one))}</div>" for one in diagnosis["sentences"])
    return (
        f'<div style="{_SHEET}">{said}<div style="max-width:380px">{diagnosis["svg"]}</div></div>'
    )
