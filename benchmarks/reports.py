"""A report over a school year stays quick, and grows no faster than the answers.

The answers are simulated: 30 children, 180 school days, 30 answers each a day. Each size is a
store of its own, and the sizes take turns so that a busy machine slows them all alike.
"""

import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from mia_edu.class_data.exports import export_report
from mia_edu.class_data.reports import class_report, pupil_report
from mia_edu.class_data.store import Store
from mia_edu.locale import Words
from mia_edu.teaching.answers import Answer
from mia_edu.teaching.diagnosis import SLIPS
from mia_edu.teaching.mastery import DAY, FACTS

CHILDREN = [f"Child {number}" for number in range(30)]
SCHOOL_DAYS, ANSWERS_A_DAY = 180, 30
FIRST_DAY = 1_756_717_200  # a Monday morning in September
END = FIRST_DAY + 4 * 365 * DAY
YEARS = (0.25, 1, 2)
ROUNDS = 3
NOISE = 1.25
WORDS = Words("en")


def simulate(store: Store, days: int, names: list[str] = CHILDREN, title: str = "2B") -> str:
    """Fill a class with children who slowly get better, and return its id."""
    rng = Random(title)
    class_id = store.classes.ensure(title).id
    pupils = store.pupils.enrol(class_id, names)
    for day in range(days):
        morning = FIRST_DAY + (day // 5 * 7 + day % 5) * DAY
        answers = []
        for turn in range(ANSWERS_A_DAY):
            for pupil in pupils:
                fact = rng.choice(FACTS)
                wrong = rng.random() < max(fact.a, fact.result) / (30 + day / 2)
                answers.append(
                    Answer(
                        *(
                            f"{rng.getrandbits(64):x}",
                            pupil.id,
                            fact,
                            "wrong" if wrong else "found",
                        ),
                        *(morning + 20 * turn, "drills", rng.uniform(1, 8)),
                        slip=rng.choice(SLIPS) if wrong else None,
                        asked=f"{fact}=?",
                        given=str(fact.result + wrong),
                    )
                )
        store.answers.add(answers)
    return class_id


def cpu_seconds(job: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    job(*arguments)
    return time.process_time() - start


def main() -> int:
    jobs: dict[str, Callable[[Store, str], object]] = {
        "class report": lambda store, class_id: class_report(store, class_id, WORDS, END),
        "child report": lambda store, class_id: pupil_report(
            store, store.pupils.of(class_id)[0].id, WORDS, END
        ),
        "XLSX export": lambda store, class_id: export_report(store, class_id, "xlsx", WORDS, END),
    }
    with TemporaryDirectory() as folder, ExitStack() as stack:
        stores = [stack.enter_context(Store(Path(folder, str(years)))) for years in YEARS]
        classes = [
            (store, simulate(store, round(years * SCHOOL_DAYS)))
            for store, years in zip(stores, YEARS, strict=True)
        ]
        sizes = (f"{round(y * SCHOOL_DAYS) * len(CHILDREN) * ANSWERS_A_DAY:,}" for y in YEARS)
        print(f"CPU seconds, best of {ROUNDS}, for {' / '.join(sizes)} simulated answers")
        met = True
        for name, job in jobs.items():
            rounds = [[cpu_seconds(job, *each) for each in classes] for _ in range(ROUNDS)]
            best = [max(min(times), 0.001) for times in zip(*rounds, strict=True)]
            growth, allowed = best[-1] / best[0], YEARS[-1] / YEARS[0]
            met &= growth <= allowed * NOISE
            times = " / ".join(f"{seconds:.3f}" for seconds in best)
            print(f"{name}: {times}; {allowed:g} times the answers take {growth:.1f} times as long")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
