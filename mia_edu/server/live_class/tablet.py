"""A pupil's device: signing in, and then wherever the teacher sends that child."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from mia_edu import reading
from mia_edu.class_data.database import StoreError
from mia_edu.class_data.pupils import Pupil
from mia_edu.errors import IllegalMoveError, MiaError
from mia_edu.locale import Words
from mia_edu.presenting.activity import Viewer
from mia_edu.presenting.adapting import adapted
from mia_edu.presenting.messages import Message, Reply, Tap
from mia_edu.server import tile_art
from mia_edu.server.live_class import limits
from mia_edu.server.live_class.assignments import CHOOSE, WAIT, games_to_choose
from mia_edu.server.live_class.devices import Device
from mia_edu.server.live_class.live_class import LiveClass
from mia_edu.server.live_class.runs import Run
from mia_edu.server.live_class.school import School
from mia_edu.server.live_class.sign_in_checker import Caller
from mia_edu.server.live_class.sign_in_screen import SignInScreen
from mia_edu.server.live_class.tables import Table
from mia_edu.server.live_class.views import (
    ChooseGame,
    ChooseStep,
    DeviceReply,
    GameTile,
    RaiseHand,
    SignedInPupil,
    WaitStep,
)
from mia_edu.teaching.avatars import avatar_view
from mia_edu.teaching.mastery_grid import GridView, own_grid
from mia_edu.teaching.needs import Needs

# Messages for the classroom itself start with this. All others are for the child's game.
_OURS = "class-"


class Tablet(Device):
    def __init__(self, school: School, address: str, send: Callable[[DeviceReply], None]) -> None:
        super().__init__(send, school.catch_up)
        self._school = school
        self._sign_in_screen = SignInScreen(school, Caller(address, address), self._sign_in)
        self._token = ""
        self._signed_in: SignedIn | None = None
        school.connected.add(self)

    @property
    def pupil(self) -> Pupil | None:
        return self._signed_in.pupil if self._signed_in else None

    def screen(self) -> DeviceReply:
        if self._signed_in:
            return self._framed(self._signed_in.screen())
        return self._framed(self.board("classroom", self._sign_in_screen.view(self.words)))

    def take(self, message: Message) -> DeviceReply | None:
        kind = str(message.get("type"))
        if kind == "hello":
            self._greet(message)
        elif kind == f"{_OURS}sign-out":
            self._school.store.access.sign_out(self._token)
            self._enter(None)
        elif kind.startswith(_OURS):
            action = {**message, "type": kind.removeprefix(_OURS)}
            # A sign-in that is sent twice has already worked.
            if not (self._signed_in and action["type"] in ("sign-in", "guest", "code")):
                self.handler_for(action["type"], self._signed_in or self._sign_in_screen)(action)
        elif self._signed_in and (reply := self._signed_in.play(message)):
            return self._framed(reply)
        return None

    @property
    def notice_words(self) -> Words:
        with suppress(MiaError):
            return self._signed_in.words if self._signed_in else self.words
        return self.words

    def tell(self, error: Exception) -> str:
        # The store's own words name folders, and ask for what only the teacher can do.
        return super().tell(
            MiaError("classroom.not_saved") if isinstance(error, StoreError) else error
        )

    def rejoin(self) -> None:
        self._enter(self._holder())
        self.refresh()

    def close(self) -> None:
        self._school.catch_up()
        self._enter(None)
        self._school.connected.discard(self)
        super().close()

    def _framed(self, reply: DeviceReply) -> DeviceReply:
        """With what the browser needs to come back by itself."""
        code = self._sign_in_screen.code
        key = code and self._school.checker.key(code)
        return {**reply, "pass": {"token": self._token, "code": code, "key": key}}

    def _greet(self, hello: Message) -> None:
        """Take the pass that the browser kept. The link's settings are never read."""
        screen = self._sign_in_screen
        screen.caller = replace(screen.caller, device=str(hello.get("device"))[:40])
        self._token = self._token or str(hello.get("token") or "")
        pupil = self._holder()
        if hello.get("code") and pupil:
            with suppress(MiaError):
                screen.enter_code(hello["code"], hello.get("key"))
        elif hello.get("code"):
            screen.enter_code(hello["code"], hello.get("key"))
        # The tablet has been handed to another class.
        if pupil and (linked := screen.school_class) and linked.id != pupil.class_id:
            pupil = None
        self._enter(pupil)
        if self._signed_in:
            self._signed_in.came_back()

    def _holder(self) -> Pupil | None:
        """Whose token this is. A guest's is good only while the class takes guests."""
        store = self._school.store
        pupil = store.access.pupil_for(self._token, self._school.now())
        unwelcome = pupil and pupil.guest and not store.classes.get(pupil.class_id).guests_allowed
        return None if unwelcome else pupil

    def _sign_in(self, pupil: Pupil) -> None:
        self._token = self._school.store.access.sign_in(pupil, self._school.now())
        self._enter(pupil)

    def _enter(self, pupil: Pupil | None) -> None:
        before = self._signed_in
        live_class = self._school.live_class(pupil.class_id) if pupil else None
        if before and pupil and before.pupil.id == pupil.id and before.live_class is live_class:
            before.pupil = pupil
            return
        if before:
            before.live_class.leave(before.pupil.id, self)
        self._signed_in = None
        if pupil is None or live_class is None:
            self._token = ""
            return
        for oldest in live_class.present.get(pupil.id, [])[: 1 - limits.SOCKETS_PER_PUPIL]:
            if isinstance(oldest, Tablet):
                oldest._enter(None)
                oldest.refresh()
        self._sign_in_screen.code = self._school.store.classes.get(pupil.class_id).code
        self._signed_in = SignedIn(self, pupil, live_class)
        live_class.arrive(pupil.id, self)


class SignedIn:
    """A child's screen. Who they are comes from the sign-in, and never from a message."""

    def __init__(self, device: Device, pupil: Pupil, live_class: LiveClass) -> None:
        self._device, self.pupil, self.live_class = device, pupil, live_class
        self._grid: GridView | None = None

    @property
    def needs(self) -> Needs:
        return self.live_class.store.answers.needs(self.pupil.id)

    @property
    def words(self) -> Words:
        return self.needs.words(self._device.words)

    @property
    def _scene(self) -> str:
        assignment = self.live_class.assignment_of(self.pupil.id)
        return f"{assignment.activity} {assignment.id}"

    def screen(self) -> DeviceReply:
        words, run = self.words, self.live_class.run_of(self.pupil.id)
        if isinstance(run, Table):
            return self._with_companion(run.reply(run.viewer(words, self.pupil.id)))
        if run:
            return self._with_companion(run.reply(Viewer(words)))
        return self._with_companion(self._device.board("classroom", self._between_games(words)))

    def _between_games(self, words: Words) -> ChooseStep | WaitStep:
        greeting = words("classroom.hello", name=self.pupil.name)
        if self.live_class.assignment_of(self.pupil.id).activity == WAIT:
            return {"step": "wait", "say": words("classroom.labels.look"), "greeting": greeting}
        games: list[GameTile] = [
            {
                "name": game,
                "title": words(f"{game}.class.title"),
                "svg": tile_art.picture(game, words),
            }
            for game in games_to_choose()
        ]
        say = words("classroom.labels.choose")
        return {"step": "choose", "say": say, "games": games, "greeting": greeting}

    def play(self, action: Message) -> DeviceReply | None:
        """Pass an action to the game, unless it is paused or the child has been sent elsewhere."""
        words, run = self.words, self.live_class.run_of(self.pupil.id)
        if run is None or self.live_class.paused or action.get("scene") != self._scene:
            return None
        if isinstance(run, Table):
            return self._with_companion(run.receive(action, run.viewer(words, self.pupil.id)))
        if len(self.live_class.present[self.pupil.id]) > 1:
            self.live_class.refresh([self.pupil.id])
        return self._with_companion(run.receive(action, Viewer(words)))

    def came_back(self) -> None:
        if isinstance(run := self.live_class.run_of(self.pupil.id), Run):
            run.session.activity.reconnected(run.clock.read())

    def on_choose(self, action: ChooseGame) -> None:
        if self.live_class.paused or self.live_class.sent_to(self.pupil.id).activity != CHOOSE:
            raise IllegalMoveError("errors.unknown_action")
        game = (
            reading.choice_field(action, "game", games_to_choose()) if action.get("game") else None
        )
        self.live_class.choose(self.pupil.id, game)

    def on_again(self, action: Tap) -> None:
        self.live_class.ask_again(self.pupil.id)

    def on_hand(self, action: RaiseHand) -> None:
        hands = self.live_class.monitor.hands_up
        (hands.add if action.get("up") else hands.discard)(self.pupil.id)
        self.live_class.refresh([self.pupil.id])

    def on_grid(self, action: Tap) -> None:
        mastery = self.live_class.store.answers.mastery(self.pupil.id)
        self._grid = own_grid(mastery, self.needs, self.live_class.clocks.date(), self.words)

    def _with_companion(self, shown: Reply | DeviceReply) -> DeviceReply:
        reply: DeviceReply = {
            **shown,
            **adapted(shown["view"], self.needs),
            "lang": self.words.lang,
        }
        live_class, pupil = self.live_class, self.pupil
        # The grid is large, so it goes once and the browser keeps it.
        grid, self._grid = self._grid, None
        me: SignedInPupil = {
            "name": pupil.name,
            "face": avatar_view(pupil.picture, self.words),
            "hand_up": pupil.id in live_class.monitor.hands_up,
            "may_choose": live_class.sent_to(pupil.id).activity == CHOOSE,
            "grid": grid,
        }
        if (table := live_class.table_of(pupil.id)) and table.is_over:
            me["again"] = "asked" if pupil.id in table.want_again else "offered"
        if live_class.paused:
            reply["tick_ms"] = None
        return {
            **reply,
            "companion": "classroom",
            "me": me,
            "paused": live_class.paused,
            "scene": self._scene,
        }
