"""A live game as one viewer may see it. A hand appears only in its own player's part."""

from collections.abc import Sequence

from mia_edu.activities.market.choosing import payment
from mia_edu.activities.market.game import Game
from mia_edu.games.sweets.moves import Trade
from mia_edu.games.sweets.rules import MOST_IN_TRADE
from mia_edu.locale import Words
from mia_edu.presenting.activity import Viewer
from mia_edu.presenting.seats import Player, player_views
from mia_edu.presenting.sweet_views import Scored, Shelf
from mia_edu.reading import Json
from mia_edu.teaching.explain import explain_distance, explain_score


def seat_of(game: Game, viewer: Viewer) -> int | None:
    """The child who is looking: a device's own, or the one whose go it is."""
    if viewer.seats is None:
        return None if game.apart else game.holder
    return next((seat for seat in game.children if seat in viewer.seats), None)


def game_view(game: Game, players: Sequence[Player], viewer: Viewer, now: float) -> Json:
    position, words, seat = game.position, viewer.words, seat_of(game, viewer)
    shelf = Shelf(position.values, words)
    view: Json = {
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
        return view | _podium(game, words)
    if not position.trading:
        return view | _score(game, shelf, seat)
    view |= {"screen": "trading", "say": view["round"], "trade": _last_trade(game)}
    if seat is None:
        return view
    if game.takes_goes and viewer.seats is None:
        if not game.hand_open:
            call = words("market.your_go", name=position.names[seat])
            return view | {"curtain": call, "say": call}
        following = game.child_after(seat)
        label = words("market.pass_to", name=position.names[following])
        view["pass"] = {"seat": following, "label": label, "due": game.go_is_over}
    return view | _own_part(game, shelf, seat, now)


def _stalls(game: Game, players: Sequence[Player], words: Words) -> list[Json]:
    stalls = []
    for seat, face in enumerate(player_views(players, words)):
        offer, name, score = game.floor.offers.get(seat), face["name"], game.position.scores[seat]
        cards = offer and words("common.cards", n=offer.cards)
        stalls.append(
            {
                "seat": seat,
                "face": face,
                "score": score,
                "points": words("common.points", n=score),
                "offer": offer and {"number": offer.number, "cards": offer.cards},
                "label": words(
                    f"market.{'offers' if offer else 'no_offer'}", name=name, cards=cards
                ),
                "stand_in": seat in game.traders.stand_ins,
            }
        )
    return stalls


def _last_trade(game: Game) -> Json | None:
    record = game.floor.record
    if not isinstance(record.move, Trade):
        return None
    return {"move": record.length, "seats": list(record.move.players), "cards": record.move.count}


def _own_part(game: Game, shelf: Shelf, seat: int, now: float) -> Json:
    sight, choice, words = game.floor.sight(seat), game.choices[seat], shelf.words
    hand: list[Json] = [dict(group) for group in shelf.hand(sight.hand)]
    for group in hand:
        kind = shelf.kinds[group["kind"]]
        group["picked"] = sorted(choice.places) if kind == choice.kind else []
        group["offered"] = sight.own.cards if sight.own and kind == sight.own_kind else 0
        group["too_few"] = choice.wanted is not None and group["count"] < choice.wanted.cards
    me: Json = {
        "hand": hand,
        "most_in_trade": MOST_IN_TRADE,
        "box": shelf.box(sight.hand),
        "post": words("market.post", n=len(choice.places)) if choice.places else None,
        "affordable": [o.number for o in sight.others if payment(sight, choice, o) is not None],
        "pointer": _pointer(game, shelf, seat, now),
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


def _pointer(game: Game, shelf: Shelf, seat: int, now: float) -> Json | None:
    if game.go_is_over:
        return {"at": "pass"}
    target = game.advice(seat)
    if target is None and game.takes_goes:
        return {"at": "pass"}  # the offer stays on the table for the others
    if target is None or target["at"] == "bell":
        return target
    if not game.is_guided(seat, now):
        return None
    return target | {"kind": shelf.kinds.index(target["kind"])} if "kind" in target else target


def _score(game: Game, shelf: Shelf, seat: int | None) -> Json:
    scored, lang = Scored.of(game.floor.record), shelf.words.lang
    lines, total = shelf.tell_score(scored), scored.fact.result
    distance = explain_distance(total, scored.target, lang) if scored.to_go else None
    return {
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
            "distance": distance and distance.to_json(brief=True),
            "ready": seat in game.ready,
        },
    }


def _podium(game: Game, words: Words) -> Json:
    scores = game.position.scores
    ranked = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    title = words("market.winner", name=game.position.names[ranked[0]])
    places = [{"seat": s, "place": 1 + sum(score > scores[s] for score in scores)} for s in ranked]
    return {"screen": "podium", "say": title, "podium": {"title": title, "places": places}}
