"""Joining: the class code, a name, and a picture password."""

from collections.abc import Callable

from mia_edu import reading
from mia_edu.class_data.classes import CODE_DIGITS, SchoolClass, folded
from mia_edu.class_data.pupils import PASSWORD_LENGTH, PASSWORD_PICTURES, Pupil
from mia_edu.errors import MiaError
from mia_edu.locale import Words
from mia_edu.presenting.messages import Tap
from mia_edu.server.live_class.school import School
from mia_edu.server.live_class.sign_in_checker import Caller
from mia_edu.server.live_class.views import (
    CodeStep,
    EnterCode,
    GiveName,
    NamesStep,
    SignIn,
    TapName,
)
from mia_edu.teaching.avatars import AvatarView, avatar_view
from mia_edu.teaching.needs import Needs


def faces(pictures: set[str], words: Words) -> dict[str, AvatarView]:
    """Each picture once, however many children have it."""
    return {picture: avatar_view(picture, words) for picture in sorted(pictures)}


class SignInScreen:
    def __init__(self, school: School, caller: Caller, admit: Callable[[Pupil], None]) -> None:
        self._school, self.caller, self._admit = school, caller, admit
        self.code = ""
        # The child to whom the tablet has been passed on.
        self.called = ""
        # The child whose pictures are being asked for.
        self.chosen = ""

    @property
    def school_class(self) -> SchoolClass | None:
        return self._school.store.classes.with_code(self.code)

    @property
    def _chosen_pupil(self) -> Pupil | None:
        pupil = self._school.store.pupils.find(self.chosen) if self.chosen else None
        school_class = self.school_class if pupil else None
        return pupil if pupil and school_class and pupil.class_id == school_class.id else None

    @property
    def needs(self) -> Needs:
        """A child's hold from the tap on their name. The wall of names shows nobody's."""
        pupil = self._chosen_pupil
        return self._school.store.answers.needs(pupil.id) if pupil else Needs()

    def view(self, words: Words, beside: Pupil | None = None) -> CodeStep | NamesStep:
        """`beside` is a child who is in already, and is being joined."""
        school_class = self.school_class
        if school_class is None:
            return {"step": "code", "digits": CODE_DIGITS, "say": words("classroom.labels.code")}
        pupils = sorted(self._school.store.pupils.of(school_class.id), key=lambda p: folded(p.name))
        pupils = [pupil for pupil in pupils if not (beside and beside.id == pupil.id)]
        view: NamesStep = {
            "step": "names",
            "say": words("classroom.labels.who_else" if beside else "classroom.labels.who"),
            "title": school_class.name,
            "pupils": [
                {"id": p.id, "name": p.name, "picture": p.picture, "new": not p.password}
                for p in pupils
            ],
            "guests": school_class.guests_allowed,
            "pictures": list(PASSWORD_PICTURES),
            "length": PASSWORD_LENGTH,
            "faces": faces({*PASSWORD_PICTURES, *(pupil.picture for pupil in pupils)}, words),
        }
        if chosen := self._chosen_pupil:
            prompt = "password" if chosen.password else "new_password"
            view["say"] = words(f"classroom.labels.{prompt}")
        if beside:
            view["for_friend"] = True
        if self.called:
            view["called"], live_class = self.called, self._school.live_class(school_class.id)
            for listed in view["pupils"]:
                listed["had_turn"] = live_class.turns.had(listed["id"], live_class.agenda.today)
        return view

    def on_code(self, action: EnterCode) -> None:
        self.enter_code(reading.field(action, "code"), action.get("key"))

    def enter_code(self, code: object, key: object) -> None:
        self.code = self._school.checker.find_class(
            self._school.store, str(code), str(key), self.caller
        ).code

    def on_other_class(self, action: Tap) -> None:
        self.code = self.chosen = ""

    def on_name(self, action: TapName) -> None:
        self.chosen = str(action.get("pupil") or "")

    def on_sign_in(self, action: SignIn) -> None:
        store, pictures = self._school.store, reading.list_field(action, "pictures")
        listed = {pupil.id: pupil for pupil in store.pupils.of(self._class().id)}
        pupil = listed.get(str(reading.field(action, "pupil")))
        if pupil is None:
            raise MiaError("store.pupil_gone")
        if pupil.password:
            # Another child may have chosen pictures for this name while these were being tapped.
            refusal = "classroom.just_taken" if action.get("new") else "classroom.wrong_password"
            if not self._school.checker.password_fits(store, pupil, pictures, self.caller):
                raise MiaError(refusal)
        else:
            self._school.checker.admit_newcomer(self.caller)
            pupil = store.pupils.set_password(pupil.id, pictures)
        self._admit(pupil)

    def on_guest(self, action: GiveName) -> None:
        store, school_class = self._school.store, self._class()
        name = reading.as_name(reading.field(action, "name"))
        self._school.checker.admit_newcomer(self.caller)
        self._admit(store.pupils.add_guest(school_class.id, name, self._school.now()))

    def _class(self) -> SchoolClass:
        if found := self.school_class:
            return found
        raise MiaError("classroom.wrong_code")
