"""What the table is told at each moment, with the explanation or diagnosis that goes with it."""

from collections.abc import Sequence

from mia_edu.activities.play.match import Match
from mia_edu.activities.play.rounds import Round
from mia_edu.activities.play.views import MiaNews, MissedPlay
from mia_edu.games.cards import Special
from mia_edu.games.facts import Fact
from mia_edu.games.mia.moves import Claim
from mia_edu.locale import Words
from mia_edu.presenting.card_views import operand_view
from mia_edu.presenting.picking import places_of
from mia_edu.teaching.card_art import operation_label
from mia_edu.teaching.diagnosis import diagnose, why_no_play
from mia_edu.teaching.explain import explain_play, explain_score


class News:
    """`own` are the seats whose hands the viewer may see."""

    def __init__(
        self, match: Match, names: Sequence[str], own: Sequence[int], words: Words
    ) -> None:
        self._match, self._names, self._own, self._words = match, names, own, words
        turned = next(iter(match.position.spent), None) if match.phase == "special" else None
        self.special = turned if isinstance(turned, Special) else None

    def to_json(self) -> MiaNews:
        news = self._news()
        return news | {"say": " ".join(filter(None, (news["title"], news["say"])))}

    def _news(self) -> MiaNews:
        match, words = self._match, self._words
        if self.special:
            undone = self.special is Special.MIRROR and not match.position.mirror
            text = words(f"play.specials.{'mirrors' if undone else self.special}")
            title = words("play.special", card=words(f"common.card.{self.special}"))
            return {"title": title, "text": text, "say": text}
        if not match.round:
            return {"title": words("play.labels.ready"), "say": ""}
        if match.phase == "nobody":
            return self._nobody(match.round)
        if match.claim and match.phase != "open":
            verdict = self._right if match.phase == "right" else self._wrong
            thrown = (match.claim.play.first, match.claim.play.second)
            cards = [operand_view(operand, words) for operand in thrown]
            return verdict(match.round, match.claim) | {"seat": match.claim.player, "cards": cards}
        return self._question(match.round)

    def turn(self, seat: int) -> str:
        match = self._match
        key = "turn" if match.terms.calm else "shouted" if seat == match.floor else "shouted_too"
        if key == "turn" and seat not in self._own:
            key = "their_turn"
        return self._words(f"play.{key}", name=self._names[seat])

    def _question(self, round_: Round) -> MiaNews:
        match, words = self._match, self._words
        card = operation_label(round_.target, words, round_.position.numbers)
        asked = words("play.find", card=card)
        if round_.position.mirror:
            asked = f"{words('play.mirrored')} {asked}"
        if match.floor is not None:
            return {"title": self.turn(match.floor), "say": asked}
        if match.position.extra_time is not None:
            name = self._names[match.position.extra_time]
            return {"title": words("play.extra_time", name=name), "say": asked}
        last = next(reversed(round_.out), None)
        if last is not None and round_.out[last] == "late":
            return {"title": words("play.late", name=self._names[last]), "say": asked}
        return {"title": words("play.mirrored") if round_.position.mirror else "", "say": asked}

    def _right(self, round_: Round, claim: Claim) -> MiaNews:
        words, seat = self._words, claim.player
        before = round_.position.seats[seat].score
        gained = self._match.position.seats[seat].score - before
        took_pot = bool(round_.position.pot) and round_.position.mode != "canada47"
        key = "play.wins_pot" if took_pot else "play.wins"
        news: MiaNews = {
            "title": words(key, name=self._names[seat], n=gained),
            "explanation": explain_play(claim.play, words.lang).to_json(brief=True),
            "say": f"{claim.play.fact.equation}.",
            "gained": gained,
        }
        if round_.position.mode == "canada47":
            total = Fact(before, "+", gained).equation
            news |= {"hop": {"from": before, "sum": total}, "say": f"{news['say']} {total}."}
            if before and gained:
                news["score"] = explain_score(before, gained, words.lang).to_json(brief=True)
        return news

    def _wrong(self, round_: Round, claim: Claim) -> MiaNews:
        diagnosis = diagnose(
            claim.play, round_.target, self._words, round_.card, round_.position.numbers
        )
        return {
            "title": self._words("play.nearly", name=self._names[claim.player]),
            "diagnosis": diagnosis.to_json(),
            "say": f"{diagnosis.say} {self._words('play.set_aside')}",
        }

    def _nobody(self, round_: Round) -> MiaNews:
        words, position = self._words, self._match.position
        last = not position.deck and position.mode != "canada47"
        text = words("play.last_card" if last else "play.to_the_pot")
        could = [missed["text"] for seat in self._own if (missed := self.missed(seat))]
        title = words("play.got_away" if any(map(round_.plays, self._own)) else "play.nobody")
        news: MiaNews = {"title": title, "text": text, "say": " ".join([text, *could])}
        if len(self._own) != 1 or round_.out.get(self._own[0]) == "wrong":
            return news
        (seat,) = self._own
        if play := round_.easiest(seat):
            news["explanation"] = explain_play(play, words.lang).to_json(brief=True)
            news["title"] = words("play.you_had")
        else:
            why = why_no_play(round_.hand(seat), round_.target, words, position.numbers)
            news["no_play"] = why.to_json()
        return news

    def missed(self, seat: int) -> MissedPlay | None:
        """The play that a hand had, once its card is given up. A slip has had its own answer."""
        round_ = self._match.round
        if not round_ or self._match.phase != "nobody" or round_.out.get(seat) == "wrong":
            return None
        play = round_.easiest(seat)
        if not play:
            return None
        return {
            "equation": play.fact.equation,
            "places": places_of(round_.hand(seat), play.cards),
            "text": self._words("play.had", name=self._names[seat], equation=play.fact.equation),
        }
