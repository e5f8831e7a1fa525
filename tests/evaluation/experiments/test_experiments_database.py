import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from attrs import evolve

from frames import FrameTracker, InputError
from frames.evaluation.conversations.reading import Conversation, parse_conversation
from frames.evaluation.experiments.database import (
    Point,
    Run,
    Transcript,
    domain_snapshot,
    read_runs,
    read_transcripts,
    record,
)
from frames.evaluation.experiments.scorecard import score, score_again

RUN = Run(
    "a'); DROP TABLE runs; --",
    "benchmark",
    "rules",
    "abc",
    {"slot accuracy": 0.9},
    {"folds": [1]},
    7,
    (Point(0.5, 0.1, 0.2),),
)
OFFERS = {"bot": {"create": [{"hotel": "Palm"}, {"hotel": "Reef"}]}}


def execute(db, statement):
    with closing(sqlite3.connect(db, isolation_level=None)) as sql:
        sql.execute(statement)


def scored(domain, *conversations):
    parsed = [parse_conversation({"name": str(n), "turns": turns}) for n, turns in enumerate(conversations)]
    return score((FrameTracker.from_domain(domain), domain_snapshot(domain), each) for each in parsed)


def said(text, intent="select", **expect):
    return {"user": text, "intent": intent, "expect": expect}


def test_a_run_comes_back_as_it_was_recorded(tmp_path):
    db = tmp_path / "my runs?#.db"
    assert [record(db, RUN), record(db, RUN)] == [1, 2]
    assert [evolve(run, id=0, recorded="") for run in read_runs(db)] == [RUN, RUN]


def test_runs_recorded_at_once_are_all_kept(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(record, [tmp_path / "runs.db"] * 8, [RUN] * 8)) == list(range(1, 9))


def test_a_run_that_fails_part_way_leaves_nothing(tmp_path, domains):
    def transcripts():
        yield from scored(domains / "travel.yml", [OFFERS]).transcripts
        raise KeyboardInterrupt

    record(tmp_path / "runs.db", RUN)
    with pytest.raises(KeyboardInterrupt):
        record(tmp_path / "runs.db", RUN, transcripts())
    assert len(read_runs(tmp_path / "runs.db")) == 1


def test_the_saved_sample_opens_and_can_be_scored_again(frames_cli, formats, tmp_path):
    db = shutil.copy(formats / "experiments-1.db", tmp_path / "runs.db")
    (run,) = read_runs(db)
    (transcript,) = read_transcripts(db, run)
    assert (run.name, run.policy, run.metrics["turn accuracy"]) == ("sample", "stay", 0)
    assert (transcript.conversation.turns[1].message.text, transcript.repair_cost) == ("what about Bali", 2)
    result = frames_cli("report", "--db", db, "--policy", "rules", "--out", tmp_path / "report.html")
    assert "turn accuracy 100.0%" in result.output


def test_a_newer_database_is_refused(tmp_path):
    record(tmp_path / "runs.db", RUN)
    execute(tmp_path / "runs.db", "PRAGMA user_version = 2")
    for use in (read_runs, lambda db: record(db, RUN)):
        with pytest.raises(InputError, match="has version 2.*Upgrade"):
            use(tmp_path / "runs.db")


@pytest.mark.parametrize(
    "make", [lambda db: db.write_text("notes " * 50), lambda db: execute(db, "CREATE TABLE t (x)")]
)
def test_someone_elses_file_is_refused_and_left_alone(frames_cli, domains, tmp_path, make):
    db = tmp_path / "rasa.db"
    make(db)
    before = db.read_bytes()
    result = frames_cli("simulate", domains / "plain.yml", "--db", db)
    assert result.exit_code == 1 and "rasa.db" in result.output and "new file" in result.output
    assert db.read_bytes() == before


def test_a_name_needs_a_database(frames_cli, domains):
    assert "Give --db FILE too" in frames_cli("simulate", domains / "plain.yml", "--name", "x").output


def test_saved_conversations_are_scored_again_without_their_files(frames_cli, domains, tmp_path):
    bot, db = tmp_path / "bot", tmp_path / "runs.db"
    bot.mkdir()
    (bot / "words.yml").write_text("back: [zurück]\n", "utf-8")
    (bot / "domain.yml").write_text((domains / "plain.yml").read_text() + "frames: {words: words.yml}\n")
    policies = ["--policy", "rules", "--policy", "stay"]
    frames_cli("simulate", bot / "domain.yml", "--conversations", 20, "--noise", 0.2, *policies, "--db", db)
    shutil.rmtree(bot)
    frames_cli("report", "--db", db, "--policy", "rules", "--out", tmp_path / "report.html")
    rules, stay, again = read_runs(db)
    assert again.metrics == rules.metrics != stay.metrics
    assert (again.data_hash, again.curve, again.simulated) == (rules.data_hash, rules.curve, True)


def test_the_metrics_count_a_mistake_and_what_follows_from_it(domains):
    wrong = [OFFERS, said("the first", current=2), said("that one", current=2)]
    card = scored(domains / "travel.yml", wrong, [OFFERS, said("the first", current=1)])
    assert card.metrics() == {
        "conversation accuracy": 1 / 2,
        "turn accuracy": 1 / 3,
        "step accuracy": 1 / 2,
        "repair cost": 2,
        "conversations": 2,
        "checked turns": 3,
    }


def test_the_curve_trades_errors_for_questions(domains):
    guesses = [[OFFERS, said("that one", intent, current=n)] for intent in ("select", "switch_frame") for n in (1, 2)]
    curve = scored(domains / "travel.yml", *guesses, [OFFERS, said("the first", current=1)]).curve()
    assert curve[5:7] == [Point(0.5, 0, 2 / 5), Point(0.6, 4 / 5, 0)]


def test_earlier_runs_are_read_after_a_writer_is_killed(tmp_path):
    record(db := tmp_path / "runs.db", Run("kept", "test", "rules", "", {}))
    killed = (
        "import os, sqlite3, sys; sql = sqlite3.connect(sys.argv[1]); sql.execute('PRAGMA cache_size = 1')\n"
        "sql.executemany('INSERT INTO domains (yaml) VALUES (?)', [(str(n) * 9000,) for n in range(99)]); os._exit(1)"
    )
    subprocess.run([sys.executable, "-c", killed, db])
    assert (tmp_path / "runs.db-journal").exists()
    assert [run.name for run in read_runs(db)] == ["kept"]


@pytest.mark.parametrize("key", ["words", "catalogue"])
def test_a_saved_domain_cannot_name_a_file(tmp_path, key):
    (tmp_path / "note.yml").write_text("private")
    saved = Transcript(Conversation("a", ()), f"frames: {{{key}: {tmp_path / 'note.yml'}}}", ())
    with pytest.raises(InputError, match=f"'{key}' names a file"):
        score_again([saved], "rules")
