"""A child at the drills, who reads the question off the screen and works it out."""

import re
from itertools import combinations

from tests.browser.screens import settle


def tap(locator):
    locator.first.tap()
    settle(locator.page)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def number_asked(page):
    """The number that makes the equation on screen true, or None if cards are asked for."""
    equation = page.locator(".mia-drills-sum")
    if not equation.count():
        return None
    for number in range(19):
        text = equation.get_attribute("aria-label").replace("?", str(number))
        a, sign, b, result = re.fullmatch(r"(\d+) (.) (\d+) = (\d+)", text).groups()
        if int(a) + int(b) * (1 if sign == "+" else -1) == int(result):
            return number
    raise AssertionError(f"{text} has no answer")


def pairs_asked(page):
    """Each different play in the hand: its two cards' places and numbers, and its sign."""
    cards = page.locator(".mia-drills-hand .mia-card")
    hand = [int(card) for card in cards.evaluate_all("all => all.map(c => c.dataset.card)")]
    if page.locator(".mia-drills-table.is-mirror").count():
        printed = page.locator(".mia-drills-target .mia-card").first.get_attribute("data-card")
        options = printed.translate(str.maketrans("+-", "-+"))
    else:
        options = " ".join(page.locator(".mia-question").all_text_contents())
    wanted = re.findall(r"([+-])=?(\d+)", options.replace("−", "-"))
    plays = {
        (min(a, b), max(a, b), sign): ((i, j), (a, b), sign)
        for (i, a), (j, b) in combinations(enumerate(hand), 2)
        for sign, made in (("+", a + b), ("-", abs(a - b)))
        if (sign, str(made)) in wanted
    }
    return list(plays.values())


def solve_by_touch(page):
    if (number := number_asked(page)) is not None:
        tap(button(page, str(number)))
        return
    for places, _, sign in pairs_asked(page):
        for place in places:
            tap(page.locator(".mia-drills-hand .mia-card").nth(place))
        tap(page.locator(f"button.mia-sign.is-{'plus' if sign == '+' else 'minus'}"))
        tap(page.locator("button.mia-drills-go"))


def solve_by_keys(page):
    if (number := number_asked(page)) is not None:
        keys = [*str(number), "Enter"]
    else:
        plays = pairs_asked(page)
        keys = [key for _, (a, b), sign in plays for key in (a % 10, b % 10, sign, "Enter")]
    for key in keys:
        page.keyboard.press(str(key))
        settle(page)
