"""The slips of one piece of homework, each in its child's language."""

from mia_edu.class_data.printing.homework import HomeworkSlip, homework_pdf
from mia_edu.class_data.store import Store
from mia_edu.class_data.work_plan import WorkPlan
from mia_edu.errors import MiaError
from mia_edu.locale import Words
from mia_edu.server.live_class.homework_links import link_for
from mia_edu.server.live_class.teacher.work_words import work_title


def slips_pdf(store: Store, class_id: str, work_id: str, words: Words, paper: str) -> bytes:
    plan, slips = WorkPlan(store, class_id), []
    if (work := plan.works.get(work_id)) is None or not work.site:
        raise MiaError("plan.gone")
    for pupil in store.pupils.labelled(class_id, words):
        if pupil.id in plan.states[work_id]:
            own = (needs := store.answers.needs(pupil.id)).words(words)
            link = link_for(work, pupil, needs, store.answers.worked_out(pupil.id)[0], words)
            slips.append(HomeworkSlip(pupil, work_title(work, own), link, own))
    return homework_pdf(slips, words, paper)
