"""A pupil's device: who is signed in at it, and which of two has it now."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from mia_edu.class_data.database import StoreError
from mia_edu.class_data.pupils import Pupil
from mia_edu.errors import MiaError
from mia_edu.locale import Words
from mia_edu.presenting.adapting import adapted
from mia_edu.presenting.messages import Message
from mia_edu.server.live_class import limits
from mia_edu.server.live_class.devices import Device
from mia_edu.server.live_class.school import School
from mia_edu.server.live_class.sign_in_checker import Caller
from mia_edu.server.live_class.sign_in_screen import SignInScreen
from mia_edu.server.live_class.signed_in import SignedIn
from mia_edu.server.live_class.views import DeviceReply, OtherChild, TurnStep
from mia_edu.teaching.avatars import avatar_view
from mia_edu.teaching.needs import Needs

# Messages for the classroom itself start with this. All others are for the child's game.
_OURS = "class-"
_SIGNING_IN = ("name", "sign-in", "guest", "code", "other-class")
_CHANGING_HANDS = ("sign-out", "invite", "swap", "take", "pass-on")
_MOST_CHILDREN = 2


def _other_child(pupil: Pupil, words: Words) -> OtherChild:
    say = words("classroom.turn", name=pupil.name)
    return {"name": pupil.name, "face": avatar_view(pupil.picture, words), "say": say}


class Tablet(Device):
    def __init__(self, school: School, address: str, send: Callable[[DeviceReply], None]) -> None:
        super().__init__(send, school.catch_up)
        self._school = school
        self._sign_in_screen = SignInScreen(school, Caller(address, address), self._sign_in)
        # The first has the tablet, and a second is their partner.
        self._children: list[SignedIn] = []
        # A second child is signing in; the first has yet to tap their own face.
        self._inviting = self._handing = False
        school.connected.add(self)

    @property
    def pupil(self) -> Pupil | None:
        return self._children[0].pupil if self._children else None

    @property
    def _ids(self) -> list[str]:
        return [child.pupil.id for child in self._children]

    @property
    def _play_together(self) -> bool:
        child = self._children[0]
        return len(child.live_class.players_with(child.pupil.id)) > 1

    @property
    def _is_at_door(self) -> bool:
        return not self._children or (self._inviting and not self._children[0].live_class.paused)

    @property
    def _is_between_turns(self) -> bool:
        return self._handing and not self._play_together

    @property
    def _needs(self) -> Needs:
        """Those that this screen meets. They are read from the store, so ask once for a reply."""
        if self._is_at_door:
            # Anybody can tap a name, so the door shows only what signing in takes.
            chosen = self._sign_in_screen.needs
            return Needs(language=chosen.language, read_aloud=chosen.read_aloud)
        child, *others = self._children
        if others and self._play_together and others[0].needs.read_aloud:
            return replace(child.needs, read_aloud=True)
        return child.needs

    def screen(self) -> DeviceReply:
        needs = self._needs
        words = needs.words(self.words)
        if self._is_at_door:
            view = self._sign_in_screen.view(words, beside=self.pupil)
            return self._framed({**self.board("classroom", view), "lang": words.lang}, needs)
        child = self._children[0]
        if self._is_between_turns:
            turn = TurnStep(step="turn", **_other_child(child.pupil, words))
            return self._framed(child.with_companion(self.board("classroom", turn), words), needs)
        return self._framed(child.screen(words), needs)

    def take(self, message: Message) -> DeviceReply | None:
        kind = str(message.get("type"))
        action = {**message, "type": kind.removeprefix(_OURS)}
        if kind == "hello":
            self._greet(message)
        elif not kind.startswith(_OURS):
            return self._play(message)
        elif action["type"] in _CHANGING_HANDS:
            if self._children:
                self._change_hands(action)
        elif self._inviting and action["type"] in ("other-class", "code"):
            self._inviting = False
            self._children[0].came_back()
        elif self._is_at_door:
            self.handler_for(action["type"], self._sign_in_screen)(action)
        # A sign-in that is sent twice has already worked.
        elif action["type"] not in _SIGNING_IN:
            self.handler_for(action["type"], self._children[0])(action)
        return None

    def _play(self, action: Message) -> DeviceReply | None:
        if self._is_at_door or self._is_between_turns:
            return None
        (child, *others), needs = self._children, self._needs
        reply = child.play(action, needs.words(self.words))
        if others and child.goes_by_turns and others[0].goes_by_turns and child.has_had_a_question:
            self._hold(self._children[::-1], handing=True)
            return None
        return self._framed(reply, needs) if reply else None

    def _change_hands(self, action: Message) -> None:
        kind, child = action["type"], self._children[0]
        # A tap that comes again must not fall on the child who has the tablet now.
        if (action.get("scene") or child.scene) != child.scene:
            return
        if kind == "sign-out":
            self._school.store.access.sign_out(child.token)
            self._hold(self._children[1:], handing=True)
        elif kind == "invite":
            self._inviting = len(self._children) < _MOST_CHILDREN
            self._sign_in_screen.chosen = ""
        elif kind == "take":
            self._hold(self._children)
        elif kind == "pass-on" and (called := self._next()) and called.id not in self._ids:
            for each in self._children:
                self._school.store.access.sign_out(each.token)
            child.live_class.turns.called[called.id] += 1
            self._hold([])
            self._sign_in_screen.called = self._sign_in_screen.chosen = called.id
        elif self._children[1:]:
            if not (self._is_between_turns or self._play_together):
                child.came_back()  # their question has been seen, and can no longer be timed
            self._hold(self._children[::-1], handing=True)

    def _next(self) -> Pupil | None:
        """Whose turn it is, if the child who has the tablet has finished."""
        child, *others = self._children
        live_class = child.live_class
        if self._is_between_turns or not child.has_finished:
            live_class.turns.offers.pop(child.pupil.id, None)
            return None
        for partner in others:
            if live_class.assignment_of(partner.pupil.id).form and not partner.has_finished:
                return partner.pupil
        called = live_class.turns.offer(child.pupil.id, live_class.waiting())
        return self._school.store.pupils.find(called) if called else None

    @property
    def notice_words(self) -> Words:
        with suppress(MiaError):
            return self._needs.words(self.words)
        return self.words

    def tell(self, error: Exception) -> str:
        # The store's own words name folders, and ask for what only the teacher can do.
        return super().tell(
            MiaError("classroom.not_saved") if isinstance(error, StoreError) else error
        )

    def rejoin(self) -> None:
        self._enter([child.token for child in self._children])
        self.refresh()

    def close(self) -> None:
        self._school.catch_up()
        self._hold([])
        self._school.connected.discard(self)
        super().close()

    def _framed(self, reply: DeviceReply, needs: Needs) -> DeviceReply:
        """Adapted, with the other children and what the browser takes to come back by itself."""
        if me := reply.get("me"):
            for partner in self._children[1:]:
                me["partner"] = _other_child(partner.pupil, Words(reply["lang"]))
                me["together"] = self._play_together
            if called := self._next():
                me["next"] = _other_child(called, Words(reply["lang"]))
        code = self._sign_in_screen.code
        kept: dict[str, str | None] = {"token": "", "code": code}
        kept |= zip(("token", "partner"), (child.token for child in self._children), strict=False)
        kept["key"] = code and self._school.checker.key(code)
        return {**reply, **adapted(reply["view"], needs), "pass": kept}

    def _greet(self, hello: Message) -> None:
        """Take the pass that the browser kept. The link's settings are never read."""
        screen = self._sign_in_screen
        screen.caller = replace(screen.caller, device=str(hello.get("device"))[:40])
        brought = [str(hello[name]) for name in ("token", "partner") if hello.get(name)]
        tokens = [child.token for child in self._children] or brought
        holders = {token: pupil for token in tokens if (pupil := self._holder(token))}
        if hello.get("code") and holders:
            with suppress(MiaError):
                screen.enter_code(hello["code"], hello.get("key"))
        elif hello.get("code"):
            screen.enter_code(hello["code"], hello.get("key"))
        # The tablet may have been handed to another class.
        linked = screen.school_class
        self._enter([t for t, p in holders.items() if not linked or linked.id == p.class_id])
        for child in self._children:
            child.came_back()

    def _holder(self, token: str) -> Pupil | None:
        """Whose token this is. A guest's is good only while the class takes guests."""
        store = self._school.store
        pupil = store.access.pupil_for(token, self._school.now())
        unwelcome = pupil and pupil.guest and not store.classes.get(pupil.class_id).guests_allowed
        return None if unwelcome else pupil

    def _sign_in(self, pupil: Pupil) -> None:
        token = self._school.store.access.sign_in(pupil, self._school.now())
        self._inviting, self._sign_in_screen.called = False, ""
        self._enter([*(child.token for child in self._children), token])

    def _enter(self, tokens: Sequence[str]) -> None:
        """Make the tablet these tokens' children's. Two must be of one class."""
        children: list[SignedIn] = []
        for token in tokens[:_MOST_CHILDREN]:
            if (pupil := self._holder(token)) is None:
                continue
            live_class = self._school.live_class(pupil.class_id)
            if any(c.pupil.id == pupil.id or c.live_class is not live_class for c in children):
                continue
            same = (c for c in self._children if (c.token, c.live_class) == (token, live_class))
            children.append(next(same, None) or SignedIn(self, pupil, live_class, token))
            children[-1].pupil = pupil
        if children != self._children:
            for child in self._children[:1] if children[1:] else ():
                child.came_back()  # a friend has signed in over their question
            self._hold(children, handing=max(len(children), len(self._children)) > 1)

    def _hold(self, children: list[SignedIn], handing: bool = False) -> None:
        """Every change of who is at this tablet, or of which of them has it, ends here."""
        before, had, was_handing = self._children, self._ids, self._handing
        self._children, self._handing = children, handing and bool(children)
        if children:
            self._sign_in_screen.chosen = ""
        self._inviting = False
        for child in before:
            if child not in children:
                child.live_class.leave(child.pupil.id, self)
        for child in children:
            child.answered_at = None
            self._make_room(child)
            if child not in before:
                code = self._school.store.classes.get(child.pupil.class_id).code
                self._sign_in_screen.code = code
                child.live_class.arrive(child.pupil.id, self)
        if children[1:] or before[1:] or self._handing or was_handing:
            for live_class in {child.live_class for child in (*before, *children)}:
                here = [child.pupil.id for child in children if child.live_class is live_class]
                live_class.share(had, here, resting=here if self._handing else here[1:])

    def _make_room(self, child: SignedIn) -> None:
        """A child may have a few screens, but one who shares a tablet has only that one."""
        screens = child.live_class.present.get(child.pupil.id, [])
        others = [each for each in screens if isinstance(each, Tablet) and each is not self]
        for other in others:
            is_shared = self._children[1:] or other._children[1:] or other._handing
            if is_shared or other in others[: 1 - limits.SOCKETS_PER_PUPIL]:
                staying = [each for each in other._children if each.pupil.id != child.pupil.id]
                other._hold(staying, handing=True)
                other.refresh()
