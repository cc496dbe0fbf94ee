"""Who sits where, worked out afresh after any change from where each child has been sent."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count

from mia_edu.class_data.table_plans import TablePlan, new_table_id
from mia_edu.server.live_class.assignments import Assignment
from mia_edu.server.live_class.lesson import Lesson


def arranged(
    lesson: Lesson,
    plans: Sequence[TablePlan],
    pupils: Collection[str],
    present: Sequence[str],
    is_open: Callable[[str, str], bool],
) -> tuple[Lesson, list[TablePlan]]:
    """Seats are freed and taken, and the tables that nobody is sent to are closed.

    `is_open` says, from their ids, whether a table's game is one for a latecomer to come into.
    """
    lesson = lesson.within(pupils, [plan.id for plan in plans])
    sent_to = {child: lesson.sent_to(child).id for child in pupils}
    wanted = {lesson.everyone.id, *sent_to.values()}
    tables = {plan.id: _following(plan, sent_to, present) for plan in plans if plan.id in wanted}
    for child in present:
        if lesson.spare_table and child not in lesson.apart:
            playing = [plan for plan in tables.values() if is_open(plan.id, child)]
            plan = _with_room(playing, present) or replace(lesson.spare_table, id=new_table_id())
            plan = plan.seating(child)
            tables[plan.id] = plan
            lesson = lesson.sending(Assignment.to_table(plan), [child])
    return lesson.within(pupils, tables), _numbered(tables.values())


def _following(plan: TablePlan, sent_to: Mapping[str, str], present: Iterable[str]) -> TablePlan:
    """`sent_to` has the id of the assignment of each child of the class."""
    sent = {child for child, where in sent_to.items() if where == plan.id}
    if plan.bots:
        return plan.keeping(sent)
    # A game for all together has room for whoever comes in, and keeps their hand if they go out.
    plan = plan.keeping(set(sent_to))
    for child in present:
        if child in sent and child not in plan.seats:
            plan = plan.seating(child)
    return plan


def _with_room(plans: Iterable[TablePlan], present: Collection[str]) -> TablePlan | None:
    """For a latecomer: where somebody is in to play with, and then where children are fewest."""

    def rank(plan: TablePlan) -> tuple[bool, int]:
        return not any(other in present for other in plan.children), len(plan.children)

    roomy = (plan for plan in plans if plan.takes_latecomers and None in plan.seats)
    return min(roomy, key=rank, default=None)


def _numbered(plans: Collection[TablePlan]) -> list[TablePlan]:
    """New tables take the lowest numbers that are free."""
    free = (number for number in count(1) if all(number != plan.number for plan in plans))
    return [plan if plan.number else replace(plan, number=next(free)) for plan in plans]
