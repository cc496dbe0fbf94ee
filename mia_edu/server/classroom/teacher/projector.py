"""The big screen: the class code, a table, the round, or a mistake with no name on it."""

from mia_edu.activities.base import Viewer
from mia_edu.activities.keeper import Keeper
from mia_edu.activities.session import Session
from mia_edu.errors import MiaError
from mia_edu.reading import Json
from mia_edu.server.classroom.devices import Device
from mia_edu.server.classroom.door import faces
from mia_edu.server.classroom.errands import Errand
from mia_edu.server.classroom.lesson import Lesson
from mia_edu.server.classroom.teacher.staff import StaffDevice


class Projector(StaffDevice):
    LINGER = 0.05
    _explorer: tuple[Errand, Session] | None = None

    def watchers(self, lesson: Lesson) -> set[Device]:
        return lesson.projectors

    def screen(self) -> Json:
        if not self.open_class():
            raise MiaError("teacher.no_class")
        errand = self.lesson.projected
        if errand is None:
            return self.board("projector", self._joining_view())
        if errand.shared:
            table = self.lesson.tables[errand.id]
            return self._framed(table.reply(table.viewer(self.words)), errand)
        reply = self._session(errand).reply(Viewer(self.words), self.school.now())
        return self._framed(reply, errand)

    def take(self, message: Json) -> Json | None:
        kind = message.get("type")
        if kind == "hello":
            self.open_class(message.get("class"))
        elif kind == "class-project":
            self.lesson.project_table(str(message.get("table")))
        elif (errand := self.lesson.projected) and message.get("scene") == errand.id:
            if errand.shared:
                table = self.lesson.tables[errand.id]
                return self._framed(table.receive(message, table.viewer(self.words)), errand)
            reply = self._session(errand).receive(message, Viewer(self.words), self.school.now())
            return self._framed(reply, errand)
        return None

    def _session(self, errand: Errand) -> Session:
        if self._explorer is None or self._explorer[0] != errand:
            now = self.school.now()
            session = Session(errand.activity, errand.settings, Keeper(), self.words, now)
            self._explorer = errand, session
        return self._explorer[1]

    def _framed(self, reply: Json, errand: Errand) -> Json:
        return reply | {"companion": "projector", "scene": errand.id}

    def _joining_view(self) -> Json:
        lesson = self.lesson
        pupils = {p.id: p for p in self.school.store.pupils.of(lesson.class_id, guests=True)}
        here = [pupils[pupil_id] for pupil_id in lesson.present if pupil_id in pupils]
        return self.joining() | {
            "title": self.school_class.name,
            "count": self.words("teacher.present", n=len(here), total=len(pupils)),
            "here": [{"id": p.id, "name": p.name, "picture": p.picture} for p in here],
            "faces": faces({pupil.picture for pupil in here}, self.words),
            "tables": [
                {"id": key, "title": table.title(self.words)}
                for key, table in lesson.tables.items()
            ],
        }
