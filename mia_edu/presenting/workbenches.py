"""The model of an explanation or a hint, beside whichever activity shows it.

The browser holds the moves and sends them all each time, so the activity is not disturbed, nothing
is stored, and at a class table no other child's screen changes.
"""

from mia_edu import reading
from mia_edu.locale import Words
from mia_edu.presenting.messages import Message, WorkbenchReply
from mia_edu.teaching.explain import within_limit
from mia_edu.teaching.missing import read_problem
from mia_edu.teaching.models.choice import kind_for
from mia_edu.teaching.models.walk import most_natural
from mia_edu.teaching.models.workbench import Workbench, read_move


def workbench_reply(request: Message, words: Words) -> WorkbenchReply:
    question = str(reading.field(request, "question"))
    problem = within_limit(read_problem(question))
    strategy = str(request.get("strategy") or most_natural(problem))
    bench = Workbench(kind_for(problem, strategy), problem, strategy, bool(request.get("hint")))
    step = min(len(bench.steps), reading.whole_field(request, "step", 0, 999))
    bench.go(step, map(read_move, reading.list_field(request, "moves")))
    return {"serial": request.get("serial"), "moves": bench.moves, "view": bench.view(words)}
