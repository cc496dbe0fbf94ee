"""The keeper of a pupil's screen or of a class table, which stores things in the database."""

import json
from collections.abc import Iterable, Iterator, Sequence

from mia_edu.class_data.answer_log import AnswerLog
from mia_edu.class_data.database import Database
from mia_edu.class_data.pupils import Pupils
from mia_edu.errors import MiaError
from mia_edu.presenting.keeper import Keeper, KeptGame, Profile
from mia_edu.presenting.spec import Spec
from mia_edu.teaching.answers import Answer
from mia_edu.teaching.mastery import Mastery
from mia_edu.teaching.needs import Needs


class ClassKeeper(Keeper):
    """Reads and adds to the progress of the children in `players`, and of nobody else."""

    def __init__(
        self, database: Database, pupils: Pupils, log: AnswerLog, scope: str, players: Iterable[str]
    ) -> None:
        super().__init__(scope)
        self._database, self._pupils, self._log, self._scope = database, pupils, log, scope
        # Pupils' ids. A table changes them as children come and go.
        self.players = list(players)

    def profiles(self) -> Sequence[Profile]:
        present = filter(None, map(self._pupils.find, self.players))
        return [Profile(pupil.id, pupil.name, pupil.picture) for pupil in present]

    def history(self, profile: str) -> Sequence[Answer]:
        return self._log.read(profile) if profile in self.players else ()

    def mastery(self, profile: str) -> Mastery:
        return self._log.mastery(profile) if profile in self.players else Mastery()

    def needs(self, profile: str) -> Needs:
        return self._log.needs(profile) if profile in self.players else Needs()

    def load(self, key: str) -> KeptGame | None:
        sql = "SELECT saved FROM games WHERE scope = ? AND key = ?"
        rows = self._database.query(sql, self._scope, key)
        return json.loads(rows[0][0]) if rows else None

    def keep(self, key: str, saved: KeptGame | None, answers: Sequence[Answer]) -> None:
        with self._log.adding(self._checked(answers)):
            if saved is not None:
                self._write(key, json.dumps(saved, separators=(",", ":")))

    def discard(self) -> None:
        """Drop the saved games, as when a table is closed. Answers stay."""
        self._database.change("DELETE FROM games WHERE scope = ?", self._scope)

    def _write(self, key: str, saved: str) -> None:
        self._database.change(
            "INSERT INTO games VALUES (?, ?, ?, ?) ON CONFLICT (scope, key) DO UPDATE"
            " SET players = excluded.players, saved = excluded.saved"
            " WHERE (players, saved) != (excluded.players, excluded.saved)",
            *(self._scope, key, " ".join(self.players), saved),
        )

    def _checked(self, answers: Sequence[Answer]) -> Iterator[Answer]:
        """The players' answers. It runs inside the transaction, so no deletion comes between."""
        # A game that is still open must not write a deleted child back into the file.
        players = set(self.players)
        sql = f"SELECT count(*) FROM pupils WHERE id IN ({', '.join('?' * len(players))})"
        if self._database.query(sql, *players) != [(len(players),)]:
            raise MiaError("store.pupil_gone")
        yield from (answer for answer in answers if answer.profile in players)


class TableKeeper(ClassKeeper):
    def key_for(self, spec: Spec, game: str) -> str:
        """A table has one game, though its settings change as children come and go."""
        # Version 1 made the key from the settings.
        sql = "SELECT key FROM games WHERE scope = ? AND key NOT LIKE '%/unreadable'"
        rows = self._database.query(sql, self._scope)
        return str(rows[0][0]) if rows else "game"


class PairKeeper(ClassKeeper):
    def at_screen(self) -> list[str]:
        return self.players
