"""`frames benchmark`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click
from attrs import fields_dict

from ...evaluation.picks.reading import holds_picks
from ..benchmark import corpus, picks
from ..benchmark.running import Options
from ..options import FILE, PATH, recording


@click.command("benchmark")
@click.argument("source", metavar="FRAMES_JSON|PICKS_JSONL", type=PATH)
@click.option(
    "--policy",
    "policies",
    metavar="P",
    multiple=True,
    help="A name (rules by default), module:Class or file.py:Class, perhaps with options: 'llm {timeout: 60}'. "
    "May be repeated, and each is compared with the one before it.",
)
@click.option("--seed", type=click.IntRange(0, 2**31), metavar="N", default=0, help="Seed the policies and intervals.")
@click.option("--errors", is_flag=True, help="List the turns that a policy got wrong.")
@click.option("--probabilities", metavar="OUT", type=FILE, help="Write each turn's probabilities, as JSON lines.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON line for each policy.")
@click.option("--domain", type=PATH, help="Picks: use this bot's slots, intents and policy.")
@click.option(
    "--unsure", metavar="N", type=click.IntRange(1), help="Picks: only the first N that the rules leave open."
)
@click.option(
    "--from-text",
    is_flag=True,
    help="Corpus: give each turn's text without its acts. Runs stay, rules and learned by default.",
)
@click.option("--fold", "folds", metavar="N", type=int, multiple=True, help="Corpus: test this fold. May be repeated.")
@click.option("--no-conventions", is_flag=True, help="Corpus: leave out the adapter's conventions for its labelling.")
@click.option("--no-own-frames", is_flag=True, help="Corpus: skip the pass in which the tracker keeps its own frames.")
@click.option(
    "--on-own-frames", is_flag=True, help="Corpus: take errors, predictions and probabilities from that pass."
)
@click.option("--predictions", metavar="OUT", type=FILE, help="Corpus: write one policy's answers, for another scorer.")
@recording
def command(domain: Path | None, unsure: int | None, **given: Any) -> None:
    """Score policies on the Frames corpus, or on a .jsonl file of picks.

    On the corpus, one fold is left out at a time. A policy that has a `fit` method is fitted on the other folds,
    unless it is given a model as P=FILE.
    """
    for_corpus = {name: given.pop(name) for name in fields_dict(corpus.CorpusOptions)}
    options, task = Options(**given), corpus.CorpusOptions(**for_corpus)
    _refuse_to_overwrite(options, task.predictions)
    if holds_picks(options.source):
        _refuse(for_corpus, "the Frames corpus, and this is a file of picks")
        return picks.run(options, domain, unsure)
    _refuse({"domain": domain, "unsure": unsure}, "a file of picks, whose name ends in .jsonl")
    if task.predictions and len(set(options.policies)) > 1:
        raise click.UsageError("--predictions holds the answers of one policy. Give one --policy.")
    if task.on_own_frames and task.no_own_frames:
        raise click.UsageError("--on-own-frames needs the pass that --no-own-frames skips. Give one of them.")
    return corpus.run(options, task)


def _refuse(values: dict[str, Any], meant_for: str) -> None:
    for option in command.params:
        if values.get(str(option.name)):
            raise click.UsageError(f"{option.opts[0]} is for {meant_for}.")


def _refuse_to_overwrite(options: Options, predictions: Path | None) -> None:
    in_use = {options.source.resolve(): "the picks" if holds_picks(options.source) else "the corpus"}
    for flag, out in (("--db", options.db), ("--predictions", predictions), ("--probabilities", options.probabilities)):
        if out and in_use.setdefault(out.resolve(), flag) != flag:
            raise click.UsageError(f"{flag} would overwrite {in_use[out.resolve()]}. Name another file.")
