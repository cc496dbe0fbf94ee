"""Taking over a colleague's class while another is playing."""

from pathlib import Path

from mia_edu.class_data.handing_on import Handover, plan_handover, taking_over
from mia_edu.class_data.progress_files import summary_of
from mia_edu.locale import Words
from mia_edu.server.live_class.school import School


async def take_over(school: School, file: Path, name: str, words: Words) -> Handover:
    """If it is cut short, adding the same file again finishes it."""
    store, chores = school.store, school.chores
    handover = await chores.elsewhere(words, plan_handover, file, name)
    changed = [arrival.child.id for arrival in handover.arrivals if arrival.count]
    try:
        await chores.step_by_step(words, store, taking_over(store, handover))
        while changed:
            summary = await chores.elsewhere(words, summary_of, changed[-1])
            store.answers.keep_summary(changed.pop(), summary)
    finally:
        for pupil_id in changed:
            store.answers.forget(pupil_id)
        school.roster_changed()
    return handover
