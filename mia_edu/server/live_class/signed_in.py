"""A child who is signed in at a tablet: their game, or the screens between games."""

from contextlib import suppress

from mia_edu import reading
from mia_edu.class_data.database import StoreError
from mia_edu.class_data.pupils import Pupil
from mia_edu.errors import IllegalMoveError
from mia_edu.locale import Words
from mia_edu.presenting.activity import Viewer
from mia_edu.presenting.messages import Message, Reply, Tap
from mia_edu.server import tile_art
from mia_edu.server.live_class.assignments import CHOOSE, WAIT, Assignment, games_to_choose
from mia_edu.server.live_class.devices import Device
from mia_edu.server.live_class.live_class import LiveClass
from mia_edu.server.live_class.runs import Run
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


class SignedIn:
    """A child's screen. Who they are comes from the sign-in, and never from a message."""

    def __init__(self, device: Device, pupil: Pupil, live_class: LiveClass, token: str) -> None:
        self._device, self.pupil, self.live_class, self.token = device, pupil, live_class, token
        self._grid: GridView | None = None
        # The moment at which a question was last answered, since the child took the tablet.
        self.answered_at: str | None = None

    @property
    def needs(self) -> Needs:
        return self.live_class.store.answers.needs(self.pupil.id)

    @property
    def scene(self) -> str:
        assignment = self.live_class.assignment_of(self.pupil.id)
        # Of two at a tablet, it also says whose turn it is.
        whose = f" {self.pupil.id}" * (self.pupil.id in self.live_class.games.partners)
        return f"{assignment.activity} {assignment.id}{whose}"

    @property
    def has_finished(self) -> bool:
        """With nothing else of the plan to do."""
        live_class, child = self.live_class, self.pupil.id
        if table := live_class.table_of(child):
            return table.is_over and not table.is_together
        is_planned = live_class.assignment_of(child).work_id
        return live_class.has_finished(child) and not (is_planned and live_class.agenda.due(child))

    @property
    def goes_by_turns(self) -> bool:
        form = self.live_class.assignment_of(self.pupil.id).form
        return bool(form and form.by_turns) and not self.live_class.has_finished(self.pupil.id)

    @property
    def has_had_a_question(self) -> bool:
        """Whether one has been answered, and the game has gone on from it."""
        run = self.live_class.run_of(self.pupil.id)
        if not isinstance(run, Run) or run.session.guest:
            return False
        return self.answered_at not in (None, run.session.moment)

    def screen(self, words: Words) -> DeviceReply:
        run = self.live_class.run_of(self.pupil.id)
        if isinstance(run, Table):
            return self.with_companion(run.reply(run.viewer(words, self.pupil.id)), words)
        if run:
            self._follow_work(run)
            return self.with_companion(run.reply(Viewer(words)), words)
        board = self._device.board("classroom", self._between_games(words))
        return self.with_companion(board, words)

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

    def play(self, action: Message, words: Words) -> DeviceReply | None:
        """Pass an action to the game, unless it is paused or the child has been sent elsewhere."""
        run = self.live_class.run_of(self.pupil.id)
        if run is None or self.live_class.paused or action.get("scene") != self.scene:
            return None
        if action.get("type") not in ("tick", "look-away"):
            with suppress(StoreError):  # the game's own saving tells of it
                for child in self.live_class.players_with(self.pupil.id):
                    self.live_class.turns.note(child, self.live_class.agenda.today)
        if isinstance(run, Table):
            return self.with_companion(run.receive(action, run.viewer(words, self.pupil.id)), words)
        if len(self.live_class.present[self.pupil.id]) > 1:
            self.live_class.refresh([self.pupil.id])
        kept, moment = run.answers_kept, run.session.moment
        reply = run.receive(action, Viewer(words))
        if run.answers_kept > kept:
            self.answered_at = moment
        self._follow_work(run)
        return self.with_companion(reply, words)

    def _follow_work(self, run: Run) -> None:
        live_class, work_id = self.live_class, run.assignment.work_id
        for child in live_class.players_with(self.pupil.id) if work_id else ():
            # The game is stored, so this is made good at the next screen.
            with suppress(StoreError):
                if live_class.agenda.follow(
                    child, work_id, run.session.activity, run.answers_kept > 0
                ):
                    live_class.refresh([])

    def came_back(self) -> None:
        if isinstance(run := self.live_class.run_of(self.pupil.id), Run):
            run.session.activity.reconnected(run.clock.read())

    def on_choose(self, action: ChooseGame) -> None:
        live_class, child = self.live_class, self.pupil.id
        if live_class.paused or not live_class.may_choose(child):
            raise IllegalMoveError("errors.unknown_action")
        game = (
            reading.choice_field(action, "game", games_to_choose()) if action.get("game") else None
        )
        partner = live_class.games.partners.get(child)
        # A partner comes along, unless that would take them out of a game of their own.
        if partner and live_class.may_choose(partner):
            is_idle = live_class.assignment_of(partner).activity == CHOOSE
            for_both = game and Assignment(game).seating == "tables"
            if is_idle or for_both or partner in live_class.players_with(child):
                live_class.choose(partner, game)
        live_class.choose(child, game)

    def on_go_on(self, action: Tap) -> None:
        for child in self.live_class.players_with(self.pupil.id):
            if self.live_class.agenda.just_done(child):
                self.live_class.choose(child, None)

    def on_again(self, action: Tap) -> None:
        self.live_class.ask_again(self.pupil.id)

    def on_hand(self, action: RaiseHand) -> None:
        hands = self.live_class.monitor.hands_up
        (hands.add if action.get("up") else hands.discard)(self.pupil.id)
        self.live_class.refresh([self.pupil.id])

    def on_grid(self, action: Tap) -> None:
        mastery, needs = self.live_class.store.answers.mastery(self.pupil.id), self.needs
        words = needs.words(self._device.words)
        self._grid = own_grid(mastery, needs, self.live_class.clocks.date(), words)

    def with_companion(self, shown: Reply | DeviceReply, words: Words) -> DeviceReply:
        reply: DeviceReply = {**shown, "lang": words.lang}
        live_class, pupil = self.live_class, self.pupil
        # The grid is large, so it goes once and the browser keeps it.
        grid, self._grid = self._grid, None
        me: SignedInPupil = {
            "name": pupil.name,
            "face": avatar_view(pupil.picture, words),
            "hand_up": pupil.id in live_class.monitor.hands_up,
            "may_choose": live_class.may_choose(pupil.id),
            "grid": grid,
        }
        if (table := live_class.table_of(pupil.id)) and table.is_over:
            me["again"] = "asked" if pupil.id in table.want_again else "offered"
        if live_class.agenda.just_done(pupil.id):
            me["go_on"] = True
        if live_class.paused:
            reply["tick_ms"] = None
        return {
            **reply,
            "companion": "classroom",
            "me": me,
            "paused": live_class.paused,
            "scene": self.scene,
        }
