"""Named experiments in an SQLite file: what `--db` records and `frames report` reads.

    run = Run("nightly", "benchmark", "rules", data_hash([corpus]), {"slot accuracy": 0.91})
    record(Path("runs.db"), run)

A run may also keep its conversations, each with its domain and what happened on every turn,
so that they can be shown, or scored under another policy, from the database alone.
"""

from __future__ import annotations

import hashlib
import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from datetime import datetime, timezone
from pathlib import Path
from typing import Any, NamedTuple

from attrs import Factory, frozen

from ...domain.catalogue import catalogue_data
from ...domain.parser import load_settings, word_lists
from ...domain.project import folder_of, read_domain
from ...domain.yaml_writing import dump_yaml
from ...model.errors import InputError
from ..conversations.reading import Conversation, parse_conversation
from ..conversations.writing import turn_data

VERSION = 1
SIMULATED = "simulated"
"""The tag of a simulated conversation."""
_APPLICATION_ID = int.from_bytes(b"FRMS", "big")
_REMEDIES = {
    "database is locked": "Try again when the other run has ended.",
    "file is not a database": "Name one that --db made, or a new file.",
}
_SCHEMA = (
    """CREATE TABLE runs (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, kind TEXT NOT NULL, policy TEXT NOT NULL,
        data_hash TEXT NOT NULL, metrics TEXT NOT NULL, settings TEXT NOT NULL, seed INTEGER,
        curve TEXT NOT NULL, recorded TEXT NOT NULL)""",
    "CREATE TABLE domains (id INTEGER PRIMARY KEY, yaml TEXT NOT NULL UNIQUE)",
    """CREATE TABLE conversations (
        run INTEGER NOT NULL REFERENCES runs, position INTEGER NOT NULL, domain INTEGER NOT NULL REFERENCES domains,
        simulated INTEGER NOT NULL, failed_turns INTEGER NOT NULL, repair_cost INTEGER NOT NULL,
        conversation TEXT NOT NULL, results TEXT NOT NULL, PRIMARY KEY (run, position))""",
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {VERSION}",
)


class Point(NamedTuple):
    """At one `threshold`, the shares (0 to 1) of the scored cases that get a question, and that end in an error."""

    threshold: float
    questions: float
    errors: float


@frozen
class Run:
    """One policy on one set of data. Runs of the same `name` form an experiment."""

    name: str
    kind: str
    """The command that made it: `test`, `simulate` or `benchmark`."""
    policy: str
    data_hash: str
    metrics: Mapping[str, float]
    """By the name to show. One whose name ends in "accuracy" is a share from 0 to 1, and is charted."""
    settings: Mapping[str, Any] = Factory(dict)
    """Whatever else shaped the result, as JSON values."""
    seed: int | None = None
    curve: Sequence[Point] = ()
    recorded: str = ""
    id: int = 0
    simulated: bool = False
    """Whether any of its conversations is. This, `recorded` and `id` come from the database."""

    @property
    def data(self) -> str:
        """The same for runs on the same data, and on the same part of it."""
        return _json([self.data_hash, self.settings.get("tags"), self.settings.get("folds")])


@frozen
class SavedTurn:
    observed: Mapping[str, Any]
    """What `replay.observe` gave, with any `refusal`, and each frame's collection under `homes` if one has any."""
    problems: Sequence[str] = ()
    """The repair steps and other mismatches, in words. Empty if the turn passed."""
    repair_cost: int = 0
    explanation: str = ""


@frozen
class Transcript:
    """A conversation, its domain as `domain_snapshot` gives it, and one result for each turn."""

    conversation: Conversation
    domain: str
    results: Sequence[SavedTurn]

    @property
    def failed_turns(self) -> int:
        return sum(bool(result.problems) for result in self.results)

    @property
    def repair_cost(self) -> int:
        return sum(result.repair_cost for result in self.results)


def data_hash(paths: Iterable[Path]) -> str:
    """A digest of the files' contents. Runs with the same one were scored on the same data."""
    digests = sorted(hashlib.sha256(path.read_bytes()).hexdigest() for path in paths)
    return digests[0] if len(digests) == 1 else hashlib.sha256("".join(digests).encode()).hexdigest()


def domain_snapshot(path: Path) -> str:
    """The domain in a file or a directory, as one YAML text that needs no other file."""
    domain = read_domain(path)
    kept = {section: domain[section] for section in ("intents", "entities", "slots", "forms")}
    inline = {"words": word_lists(domain, folder_of(path))}
    if examples := load_settings(path).examples:
        inline["examples"] = {intent: list(sentences) for intent, sentences in examples.items()}
    if catalogue := catalogue_data(domain["frames"], folder_of(path)):
        inline["catalogue"] = catalogue
    return dump_yaml({**kept, "frames": {**domain["frames"], **inline}})


def prepare(db: Path) -> None:
    """Create the database, or check that it takes runs, before any long work is done."""
    with _opened(db, write=True):
        pass


def record(db: Path, run: Run, transcripts: Iterable[Transcript] = ()) -> int:
    """Add a run, whole or not at all, and return its number. No earlier run is ever replaced."""
    now = datetime.now(timezone.utc).isoformat(timespec="seconds")
    row = (run.name, run.kind, run.policy, run.data_hash, _json(dict(run.metrics)), _json(dict(run.settings)))
    with _opened(db, write=True) as sql:
        added = sql.execute(
            "INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (*row, run.seed, _json(list(run.curve)), now)
        )
        for position, each in enumerate(transcripts):
            sql.execute("INSERT OR IGNORE INTO domains (yaml) VALUES (?)", (each.domain,))
            results = [[dict(r.observed), list(r.problems), r.repair_cost, r.explanation] for r in each.results]
            sql.execute(
                "INSERT INTO conversations SELECT ?, ?, id, ?, ?, ?, ?, ? FROM domains WHERE yaml = ?",
                (added.lastrowid, position, SIMULATED in each.conversation.tags, each.failed_turns, each.repair_cost)
                + (_json(_as_data(each.conversation)), _json(results), each.domain),
            )
        return added.lastrowid or 0


def read_runs(db: Path) -> list[Run]:
    """Every run, the oldest first."""
    query = """SELECT name, kind, policy, data_hash, metrics, settings, seed, curve, recorded, id,
        EXISTS (SELECT 1 FROM conversations WHERE run = id AND simulated) FROM runs ORDER BY id"""
    with _opened(db) as sql:
        return [
            Run(name, kind, policy, digest, json.loads(metrics), json.loads(settings), seed, _points(curve), *rest)
            for name, kind, policy, digest, metrics, settings, seed, curve, *rest in sql.execute(query)
        ]


def _points(curve: str) -> tuple[Point, ...]:
    return tuple(Point(*point) for point in json.loads(curve))


def read_transcripts(db: Path, run: Run, worst: int | None = None) -> list[Transcript]:
    """A run's conversations in their order, or only the `worst` so many that failed, the costliest first."""
    query = "SELECT conversation, yaml, results FROM conversations JOIN domains ON domain = id WHERE run = :run "
    costliest = "AND failed_turns ORDER BY repair_cost DESC, failed_turns DESC, position LIMIT :worst"
    query += "ORDER BY position" if worst is None else costliest
    with _opened(db) as sql:
        return [
            Transcript(parse_conversation(json.loads(turns)), domain, [SavedTurn(*r) for r in json.loads(results)])
            for turns, domain, results in sql.execute(query, {"run": run.id, "worst": worst})
        ]


@contextmanager
def _opened(db: Path, write: bool = False) -> Iterator[sqlite3.Connection]:
    if not write and not db.is_file():
        raise InputError(f"{db}: there is no such database. Record a run with --db first.")
    try:
        # Readers open it for writing too: after a killed run, the next one in must roll the journal back.
        with closing(sqlite3.connect(db.resolve(), timeout=60, isolation_level=None)) as sql:
            sql.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            if not sql.execute("SELECT 1 FROM sqlite_master").fetchone():
                for statement in _SCHEMA:
                    sql.execute(statement)
            _check_format(sql, db)
            yield sql
            sql.execute("COMMIT" if write else "ROLLBACK")
    except (sqlite3.Error, json.JSONDecodeError) as error:
        remedy = _REMEDIES.get(str(error), "Check the path, and your right to write there.")
        raise InputError(f"{db}: cannot be used for experiments ({error}). {remedy}") from None


def _check_format(sql: sqlite3.Connection, db: Path) -> None:
    if sql.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
        raise InputError(f"{db}: is not a database of experiments. Name one that --db made, or a new file.")
    version = sql.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise InputError(
            f"{db}: has version {version}, and this release reads up to {VERSION}. Upgrade frames-for-rasa."
        )


def _json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))


def _as_data(conversation: Conversation) -> dict[str, Any]:
    turns = [turn_data(turn) for turn in conversation.turns]
    return {"name": conversation.name, "tags": list(conversation.tags), "turns": turns}
