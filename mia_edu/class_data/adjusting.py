"""A teacher's change to the needs of some children."""

from collections.abc import Iterable, Mapping

from mia_edu import reading
from mia_edu.class_data.pupils import Pupil
from mia_edu.class_data.store import Store
from mia_edu.errors import MiaError
from mia_edu.locale import LANGUAGES, Words
from mia_edu.teaching.needs import USUAL_LANGUAGE, Needs


def adjusted(
    store: Store, pupils: Iterable[Pupil], changes: Mapping[str, object], words: Words
) -> list[tuple[Pupil, Needs]]:
    """What each would then have. None changes nothing, and one child's misfit refuses them all."""
    given = {name: value for name, value in changes.items() if value is not None}
    if "language" in given:
        given["language"] = reading.choice_field(given, "language", (USUAL_LANGUAGE, *LANGUAGES))
    Needs.from_json(given)
    planned = []
    for pupil in pupils:
        before = store.answers.needs(pupil.id)
        try:
            planned.append((pupil, Needs.from_json(before.to_json() | given)))
        except MiaError as error:
            raise MiaError("errors.as_told", text=f"{pupil.name}: {error.message(words)}") from None
    return planned


def summary_with(store: Store, pupil_id: str, needs: Needs) -> str | None:
    """For `keep_summary`, once these needs are set. With a change of time it is slow."""
    return store.answers.worked_out(pupil_id, needs)[1]
