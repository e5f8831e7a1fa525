"""`frames simulate`."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping, Sequence
from itertools import product
from pathlib import Path

import click
from rich import box
from rich.table import Table

from ...domain.files import replace_file
from ...domain.parser import parse_settings
from ...domain.project import folder_of, read_domain
from ...domain.training_data import read_training_data
from ...evaluation.conversations.writing import format_conversations
from ...evaluation.experiments.database import Run, domain_snapshot, record
from ...evaluation.experiments.report import shown
from ...evaluation.experiments.scorecard import score
from ...evaluation.simulation import simulate
from ...evaluation.simulation.values import read_values
from ...evaluation.simulation.vocabulary import Vocabulary
from ...model import limits
from ...model.errors import InputError
from ...model.message import Entity
from ...tracker import FrameTracker
from .. import terminal
from ..options import FILE, PATH, recording, refuse_to_clobber

_FIRST_LINE = "Simulated conversations from `frames simulate`. No person said any of this."
_SEEDS, _COUNTS, _SHARES = click.IntRange(0, 2**32 - 1), click.IntRange(1, 10_000), click.FloatRange(0, 1)


@click.command("simulate")
@click.argument("domain", type=PATH, default="domain.yml")
@click.option("--seed", type=_SEEDS, default=0, metavar="N", help="The same seed gives the same file.")
@click.option("--conversations", "count", type=_COUNTS, default=100, metavar="N", help="How many; 100 by default.")
@click.option("--noise", type=_SHARES, default=0.0, metavar="SHARE", help="The share of messages that the NLU garbles.")
@click.option("--values", type=PATH, metavar="FILE", help="Slot values, as YAML: 'city: [Goa, Bali]'.")
@click.option("--out", type=FILE, help="Write the conversations to this file.")
@click.option("--policy", "policies", multiple=True, metavar="P", help="Score this policy on them. May be repeated.")
@recording
def command(
    domain: Path,
    seed: int,
    count: int,
    noise: float,
    values: Path | None,
    out: Path | None,
    policies: Sequence[str],
    db: Path | None,
    name: str,
) -> None:
    """Make simulated conversations for DOMAIN, from a user with a hidden goal.

    They are printed, unless --out saves them, or --policy or --db scores them.
    """
    if out:
        refuse_to_clobber(out, f"# {_FIRST_LINE}")
    vocabulary = _vocabulary(domain, values)
    settings = vocabulary.settings
    trackers = {spec: FrameTracker(settings, spec) for spec in policies or ([settings.policy] if db else [])}
    notes = _notes(vocabulary)
    for note in notes:
        terminal.say(note, err=True)

    conversations = list(simulate(vocabulary, seed, count, noise))
    comment = "\n".join([_FIRST_LINE, f"Seed {seed}, noise {noise:g}.", *map(terminal.printable, notes)])
    content = format_conversations(out or Path("-"), domain, conversations, comment).encode()
    if out and len(content) > limits.FILE_BYTES:
        raise InputError(
            f"{out}: would be larger than the limit of {limits.FILE_BYTES // 1_000_000} MB for a conversation file. "
            "Make fewer conversations, and more files with other seeds."
        )
    if out:
        replace_file(out, content)
        terminal.say(f"Wrote {terminal.counted(count, 'simulated conversation')} to {out}.", err=True)
    elif not trackers:
        click.echo(content, nl=False)

    metrics, digest = {}, hashlib.sha256(content).hexdigest()
    given = {"domain": str(domain), "noise": noise, "values": values and str(values), "threshold": settings.threshold}
    for spec, tracker in trackers.items():
        card = score(product([tracker], [domain_snapshot(domain)], conversations))
        metrics[spec] = card.metrics()
        if db:
            used = {**given, "policy_options": dict(settings.policy_options) if spec == settings.policy else {}}
            record(db, Run(name, "simulate", spec, digest, metrics[spec], used, seed, card.curve()), card.transcripts)
    if metrics:
        click.echo(f"Scores on simulated conversations (seed {seed}, noise {noise:g}):")
        terminal.console().print(_table(metrics))


def _vocabulary(domain: Path, values: Path | None) -> Vocabulary:
    content, folder = read_domain(domain), folder_of(domain)
    settings = parse_settings(content, folder)
    given = read_values(values, settings) if values else {}
    data = read_training_data(folder)
    heard = [entity for example in data.examples for entity in example.entities]
    heard += [Entity(table, value) for table, listed in data.lookups.items() for value in listed]
    heard = [entity._replace(value=data.synonyms.get(str(entity.value).lower(), entity.value)) for entity in heard]
    return Vocabulary(settings, data.examples, heard, given)


def _notes(vocabulary: Vocabulary) -> list[str]:
    notes = []
    if not vocabulary.settings.frame_slots:
        notes.append("The domain has no frame slots, so the simulated user can only fill shared ones.")
    elif not any(intent.can_contain_frame_ref for intent in vocabulary.settings.intents.values()):
        notes.append("No intent has frame settings, so the simulated user stays with one frame.")
    if vocabulary.made_up:
        notes.append(
            f"The bot's data has too few values for {', '.join(vocabulary.made_up)}, so some are made up. "
            "Give real ones with --values."
        )
    return notes


def _table(metrics: Mapping[str, Mapping[str, float]]) -> Table:
    table = Table("", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for spec in metrics:
        table.add_column(terminal.plain(spec), justify="right", overflow="fold")
    for metric in next(iter(metrics.values())):
        table.add_row(metric, *(shown(metric, each.get(metric)) for each in metrics.values()))
    return table
