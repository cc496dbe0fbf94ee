from itertools import count
from uuid import uuid4

import pytest

from mia_edu.class_data.store import Store
from mia_edu.games.facts import Fact
from mia_edu.teaching.answers import Answer

MONDAY_NOON = 1_767_614_400  # 5 January 2026


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path / "data") as opened:
        yield opened


@pytest.fixture
def class_id(store):
    return store.classes.ensure("2B").id


@pytest.fixture
def ana(store, class_id):
    return store.pupils.add(class_id, "Ana García")


@pytest.fixture
def luis(store, class_id, ana):
    return store.pupils.add(class_id, "Luis Pérez")


@pytest.fixture
def now():
    return MONDAY_NOON + 100 * 86_400


@pytest.fixture
def answer():
    """Makes answers with ids of their own, three minutes apart."""
    numbers = count()

    def make(pupil, fact="8+5", outcome="found", day=0, **details):
        number = next(numbers)
        at = MONDAY_NOON + day * 86_400 + 180 * number
        fact = Fact.parse(fact).canonical
        return Answer(f"answer-{number}", pupil.id, fact, outcome, at, "drills", **details)

    return make


def backup_of(store):
    """A new backup, beside the database."""
    path = store.folder / f"backup-{uuid4().hex}"
    store.back_up(path)
    return path
