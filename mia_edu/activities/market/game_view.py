"""A live game as one viewer may see it. A hand appears only in its own player's part."""

from collections.abc import Sequence

from mia_edu.activities.market.choosing import payment
from mia_edu.activities.market.game import Game
from mia_edu.activities.market.views import (
    HeldSweets,
    LastTrade,
    MarketFrame,
    MarketGameView,
    MarketPlace,
    MarketPodiumView,
    MarketScoreView,
    OwnStall,
    Pointer,
    Stall,
    TradersPart,
)
from mia_edu.games.sweets.moves import Trade
from mia_edu.games.sweets.rules import MOST_IN_TRADE
from mia_edu.locale import Words
from mia_edu.presenting.activity import Viewer
from mia_edu.presenting.seats import Player, player_views
from mia_edu.presenting.sweet_views import Scored, Shelf
from mia_edu.teaching.explain import explain_distance, explain_score


def seat_of(game: Game, viewer: Viewer) -> int | None:
    """The child who is looking: a device's own, or the one whose go it is."""
    if viewer.seats is None:
        return None if game.apart else game.holder
    return next((seat for seat in game.children if seat in viewer.seats), None)


def game_view(game: Game, players: Sequence[Player], viewer: Viewer, now: float) -> MarketGameView:
    position, words, seat = game.position, viewer.words, seat_of(game, viewer)
    shelf = Shelf(position.values, words)
    frame: MarketFrame = {
        "round": words("market.round", round=position.round),
        "target": position.target,
        "goal": words("market.goal", target=position.target),
        "seat": seat,
        "shared": viewer.seats is None,
        "paused": game.paused,
        "over": position.over,
        "stalls": _stalls(game, players, words),
    }
    if game.finished:
        return _podium(frame, game, words)
    if not position.trading:
        return _score(frame, game, shelf)
    part = _traders_part(frame, game, shelf, now)
    return {**frame, **part, "screen": "trading", "trade": _last_trade(game)}


def _traders_part(frame: MarketFrame, game: Game, shelf: Shelf, now: float) -> TradersPart:
    names, words, seat = game.position.names, shelf.words, frame["seat"]
    if seat is None:
        return {"say": frame["round"]}
    in_goes = game.takes_goes and frame["shared"]
    if in_goes and not game.hand_open:
        call = words("market.your_go", name=names[seat])
        return {"curtain": call, "say": call}
    part = _own_part(game, shelf, seat, now)
    if in_goes:
        following = game.child_after(seat)
        label = words("market.pass_to", name=names[following])
        part["pass"] = {"seat": following, "label": label, "due": game.go_is_over}
    return part


def _stalls(game: Game, players: Sequence[Player], words: Words) -> list[Stall]:
    stalls: list[Stall] = []
    for seat, face in enumerate(player_views(players, words)):
        offer, name, score = game.floor.offers.get(seat), face["name"], game.position.scores[seat]
        cards = offer and words("common.cards", n=offer.cards)
        stalls.append(
            {
                "seat": seat,
                "face": face,
                "score": score,
                "points": words("common.points", n=score),
                "offer": {"number": offer.number, "cards": offer.cards} if offer else None,
                "label": words(
                    f"market.{'offers' if offer else 'no_offer'}", name=name, cards=cards
                ),
                "stand_in": seat in game.traders.stand_ins,
            }
        )
    return stalls


def _last_trade(game: Game) -> LastTrade | None:
    record = game.floor.record
    if not isinstance(record.move, Trade):
        return None
    return {"move": record.length, "seats": list(record.move.players), "cards": record.move.count}


def _own_part(game: Game, shelf: Shelf, seat: int, now: float) -> TradersPart:
    sight, choice, words = game.floor.sight(seat), game.choices[seat], shelf.words
    hand: list[HeldSweets] = [
        {
            **group,
            "picked": sorted(choice.places) if kind == choice.kind else [],
            "offered": sight.own.cards if sight.own and kind == sight.own_kind else 0,
            "too_few": choice.wanted is not None and count < choice.wanted.cards,
        }
        for group, (kind, count) in zip(
            shelf.hand(sight.hand), shelf.sorted(sight.hand), strict=True
        )
    ]
    me: OwnStall = {
        "hand": hand,
        "most_in_trade": MOST_IN_TRADE,
        "box": shelf.box(sight.hand),
        "post": words("market.post", n=len(choice.places)) if choice.places else None,
        "affordable": [o.number for o in sight.others if payment(sight, choice, o) is not None],
        "pointer": _pointer(game, seat, now),
    }
    if wanted := choice.wanted:
        label = words("market.wanted", n=wanted.cards)
        me["wanted"] = {"seat": wanted.seat, "cards": wanted.cards, "label": label}
    said = words("market.holding", cards=shelf.listed(sight.hand))
    if swap := sight.swap:
        sides = sight.hand, swap.gave, swap.got, swap.cards
        said = shelf.tell_trade(game.position.names[seat], *sides)
        me["swap"] = {
            "move": swap.move,
            "partner": swap.partner,
            "gave": shelf.kinds.index(swap.gave),
            "got": shelf.kinds.index(swap.got),
            "cards": swap.cards,
            "sums": shelf.sums(*sides),
        }
    return {"me": me, "say": f"{said} {me['box']['label']}"}


def _pointer(game: Game, seat: int, now: float) -> Pointer | None:
    if game.go_is_over:
        return {"at": "pass"}
    target = game.advice(seat)
    if target is None and game.takes_goes:
        return {"at": "pass"}  # the offer stays on the table for the others
    if target is None or target["at"] == "bell":
        return target
    return target if game.is_guided(seat, now) else None


def _score(frame: MarketFrame, game: Game, shelf: Shelf) -> MarketScoreView:
    scored, lang = Scored.of(game.floor.record), shelf.words.lang
    lines, total = shelf.tell_score(scored), scored.fact.result
    distance = explain_distance(total, scored.target, lang) if scored.to_go else None
    return {
        **frame,
        "screen": "score",
        "say": " ".join(lines),
        "score": {
            "round": game.position.round,
            "seat": scored.seat,
            "title": lines[0],
            "outlook": lines[-1],
            "card": shelf.card(scored.kind),
            "gained": scored.fact.b,
            "sum": explain_score(scored.fact.a, scored.fact.b, lang).to_json(brief=True),
            "distance": distance.to_json(brief=True) if distance else None,
            "ready": frame["seat"] in game.ready,
        },
    }


def _podium(frame: MarketFrame, game: Game, words: Words) -> MarketPodiumView:
    scores = game.position.scores
    ranked = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    title = words("market.winner", name=game.position.names[ranked[0]])
    places: list[MarketPlace] = [
        {"seat": s, "place": 1 + sum(score > scores[s] for score in scores)} for s in ranked
    ]
    return {**frame, "screen": "podium", "say": title, "podium": {"title": title, "places": places}}
