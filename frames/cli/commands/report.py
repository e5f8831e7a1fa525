"""`frames report`."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import click
from attrs import evolve

from ...domain.files import replace_file
from ...evaluation.experiments.database import Run, read_runs, read_transcripts, record
from ...evaluation.experiments.report import FIRST_LINE, render, shown
from ...evaluation.experiments.scorecard import score_again
from ...model.errors import InputError, suggest
from ..options import FILE, refuse_to_clobber
from ..terminal import counted, say

_AGAIN = "First score the saved conversations under this policy too, as new runs. May be repeated."


@click.command("report")
@click.option("--db", type=FILE, required=True, help="The SQLite file that the runs were recorded in.")
@click.option("--name", "names", multiple=True, metavar="NAME", help="Show only this experiment. May be repeated.")
@click.option("--policy", "policies", multiple=True, metavar="P", help=_AGAIN)
@click.option("--out", type=FILE, default="report.html", show_default=True, help="The page to write.")
def command(db: Path, names: Sequence[str], policies: Sequence[str], out: Path) -> None:
    """Write the experiments in a database as one self-contained HTML page."""
    refuse_to_clobber(out, FIRST_LINE)
    runs = _chosen(db, names)
    for policy in policies:
        _score_again(db, runs, policy)
    runs = _chosen(db, names)
    replace_file(out, render(db, runs).encode(errors="replace"))
    say(f"Wrote {counted(len(runs), 'run')} to {out}.")


def _chosen(db: Path, names: Sequence[str]) -> list[Run]:
    runs = read_runs(db)
    if not runs:
        raise InputError(f"{db}: holds no runs yet. Record one with --db on `frames test`, `simulate` or `benchmark`.")
    known = dict.fromkeys(run.name for run in runs)
    for name in names:
        if name not in known:
            raise InputError(f"{db}: has no experiment '{name}'. {suggest(name, known)}")
    return [run for run in runs if not names or run.name in names]


def _score_again(db: Path, runs: Sequence[Run], policy: str) -> None:
    """Once for each experiment and set of data, from the newest run that kept its conversations."""
    newest = {(run.name, run.data): run for run in runs if "conversations" in run.metrics}
    if not newest:
        raise InputError(f"{db}: these runs kept no conversations to score. Those of `test` and `simulate` do.")
    for run in newest.values():
        card = score_again(read_transcripts(db, run), policy)
        settings = {**run.settings, "policy_options": {}, "scored again from run": run.id}
        again = evolve(run, policy=policy, metrics=card.metrics(), settings=settings, curve=card.curve())
        number = record(db, again, card.transcripts)
        accuracy = shown("turn accuracy", again.metrics.get("turn accuracy"))
        kind = "simulated conversations" if run.simulated else "conversations"
        say(f"Run {number}: the {kind} of run {run.id} under {policy}, turn accuracy {accuracy}.")
