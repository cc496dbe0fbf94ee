"""The big screen: the class code, a table, the round, or a mistake with no name on it."""

from mia_edu.class_data.pupils import Pupil
from mia_edu.errors import MiaError
from mia_edu.presenting.activity import Viewer
from mia_edu.presenting.keeper import Keeper
from mia_edu.presenting.messages import Message, Reply
from mia_edu.presenting.session import Session
from mia_edu.server.live_class.assignments import Assignment
from mia_edu.server.live_class.devices import Device
from mia_edu.server.live_class.live_class import LiveClass
from mia_edu.server.live_class.sign_in_screen import faces
from mia_edu.server.live_class.teacher.staff import StaffDevice
from mia_edu.server.live_class.teacher.views import ProjectorView
from mia_edu.server.live_class.views import DeviceReply


class Projector(StaffDevice):
    LINGER = 0.05
    _mistake: tuple[Assignment, Session] | None = None

    def watchers(self, live_class: LiveClass) -> set[Device]:
        return live_class.projectors

    def screen(self) -> DeviceReply:
        if not self.open_class():
            raise MiaError("teacher.no_class")
        assignment = self.live_class.projected
        if assignment is None:
            return self._with_pass(self.board("projector", self._joining_view()))
        if assignment.shared:
            table = self.live_class.tables[assignment.id]
            return self._framed(table.reply(table.viewer(self.words)), assignment)
        reply = self._session(assignment).reply(Viewer(self.words), self.school.now())
        return self._framed(reply, assignment)

    def take(self, message: Message) -> DeviceReply | None:
        kind = message.get("type")
        if kind == "hello":
            self.open_class(message.get("class"))
        elif kind == "class-project":
            self.live_class.project_table(str(message.get("table")))
        elif (assignment := self.live_class.projected) and message.get("scene") == assignment.id:
            if assignment.shared:
                table = self.live_class.tables[assignment.id]
                return self._framed(table.receive(message, table.viewer(self.words)), assignment)
            reply = self._session(assignment).receive(
                message, Viewer(self.words), self.school.now()
            )
            return self._framed(reply, assignment)
        return None

    def _session(self, assignment: Assignment) -> Session:
        if self._mistake is None or self._mistake[0] != assignment:
            now = self.school.now()
            session = Session(assignment.activity, assignment.settings, Keeper(), self.words, now)
            self._mistake = assignment, session
        return self._mistake[1]

    def _framed(self, reply: Reply | DeviceReply, assignment: Assignment) -> DeviceReply:
        return self._with_pass({**reply, "companion": "projector", "scene": assignment.id})

    def _with_pass(self, reply: DeviceReply) -> DeviceReply:
        return {**reply, "pass": {"class": self._class_id}}

    def _first_name(self, pupil: Pupil) -> str:
        first = pupil.name.split()[0]
        return self.words("store.guest", name=first) if pupil.guest else first

    def _joining_view(self) -> ProjectorView:
        live_class = self.live_class
        pupils = {p.id: p for p in live_class.pupils().values() if live_class.expects(p)}
        here = [pupils[pupil_id] for pupil_id in live_class.present if pupil_id in pupils]
        return {
            **self.joining(),
            "title": self.school_class.name,
            "count": self.words("teacher.present", n=len(here), total=len(pupils)),
            "here": [{"id": p.id, "name": self._first_name(p), "picture": p.picture} for p in here],
            "faces": faces({pupil.picture for pupil in here}, self.words),
            "tables": [
                {"id": key, "title": table.title(self.words)}
                for key, table in live_class.tables.items()
            ],
        }
