"""`frames benchmark`."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress

from ...domain.files import replace_file
from ...evaluation.corpus.dialogues import read_corpus
from ...evaluation.corpus.protocol import Benchmark, Result
from ...evaluation.corpus.scoring import mistakes, official_predictions, summary
from ...evaluation.corpus.text_scoring import text_mistakes, text_predictions, text_summary
from ...evaluation.experiments import database as experiments
from ...model.errors import InputError
from ...registry import load_policy
from .. import terminal
from ..benchmark_tables import MEASURE_NAMES, TEXT_MEASURE_NAMES, Report, show_reports
from ..options import FILE, PATH, recording


@click.command("benchmark")
@click.argument("corpus", metavar="FRAMES_JSON", type=PATH)
@click.option(
    "--policy",
    "policies",
    metavar="P",
    multiple=True,
    help="rules (the default), learned, stay, newest, rasa-frames, module:Class or file.py:Class. May be repeated.",
)
@click.option(
    "--from-text",
    is_flag=True,
    help="Give each turn's text without its acts, and score the active frame. Runs stay, rules and learned by default.",
)
@click.option("--fold", "folds", metavar="N", type=int, multiple=True, help="Test only this fold. May be repeated.")
@click.option("--no-conventions", is_flag=True, help="Leave out the adapter's conventions for the corpus's labelling.")
@click.option("--no-own-frames", is_flag=True, help="Skip the second pass, in which the tracker keeps its own frames.")
@click.option("--errors", is_flag=True, help="List the turns that a policy got wrong.")
@click.option("--predictions", metavar="OUT", type=FILE, help="Write one policy's predictions, for another scorer.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON line for each policy.")
@recording
def command(
    corpus: Path,
    policies: tuple[str, ...],
    from_text: bool,
    folds: tuple[int, ...],
    no_conventions: bool,
    no_own_frames: bool,
    errors: bool,
    predictions: Path | None,
    as_json: bool,
    db: Path | None,
    name: str,
) -> None:
    """Score policies on the Frames corpus, leaving one fold out at a time.

    A policy that has a `fit` method is fitted on the other folds, unless it is given a model as P=FILE.
    """
    if predictions and len(set(policies)) > 1:
        raise click.UsageError("--predictions holds the answers of one policy. Give one --policy.")
    if predictions and predictions.resolve() == corpus.resolve():
        raise click.UsageError("--predictions would overwrite the corpus. Name another file.")
    policies = policies or (("stay", "rules", "learned") if from_text else ("rules",))
    trainable = {policy: hasattr(load_policy(policy), "fit") and "=" not in policy for policy in policies}
    benchmark = Benchmark(read_corpus(corpus), not no_conventions, from_text, not no_own_frames)
    tested = _folds_to_test(corpus, benchmark, folds)
    scores, wrong = (text_summary, text_mistakes) if from_text else (summary, mistakes)
    reports = []
    for policy, train in trainable.items():
        result = _run(benchmark, policy, tested, train)
        report = {"policy": policy, "fitted": train, "conventions": not no_conventions, "from_text": from_text}
        report |= scores(result.standard)
        if result.own_frames:
            report["own_frames"] = scores(result.own_frames)
        reports.append({**report, "errors": wrong(result.standard)} if errors else report)
        if as_json:
            click.echo(json.dumps(reports[-1]))
    if not as_json:
        show_reports(terminal.console(), reports)
    if predictions:
        dialogues = (dialogue for dialogue in benchmark.dialogues if not folds or dialogue.fold in tested)
        answers = text_predictions(result.standard) if from_text else official_predictions(dialogues, result.standard)
        replace_file(predictions, json.dumps(answers).encode())
    if db:
        for report in reports:
            experiments.record(db, _as_run(name, experiments.data_hash([corpus]), report))


def _folds_to_test(corpus: Path, benchmark: Benchmark, asked: Sequence[int]) -> list[int]:
    if not benchmark.folds:
        raise InputError(f"{corpus}: holds no user turn. Use the corpus's frames.json as it was published.")
    for fold in asked:
        if fold not in benchmark.folds:
            raise InputError(f"{corpus}: has no fold {fold}. Choose from: {', '.join(map(str, benchmark.folds))}.")
    return sorted(set(asked)) or benchmark.folds


def _run(benchmark: Benchmark, policy: str, folds: Sequence[int], train: bool) -> Result:
    console = Console(stderr=True)
    console.quiet = not console.is_terminal  # older versions of rich print a blank line even for a disabled bar
    with Progress(console=console, transient=True, disable=console.quiet, redirect_stdout=False) as progress:
        label = terminal.printable(policy).replace("[", "\\[")
        task = progress.add_task(label, total=sum(dialogue.fold in folds for dialogue in benchmark.dialogues))
        return benchmark.run(partial(load_policy, policy), folds, train, partial(progress.advance, task))


def _as_run(name: str, data_hash: str, report: Report) -> experiments.Run:
    metrics = dict(_metrics(report, report["from_text"]))
    if "own_frames" in report:
        metrics |= {f"own-frames {key}": share for key, share in _metrics(report["own_frames"], report["from_text"])}
    settings = {"folds": list(report["folds"]), "conventions": report["conventions"], "fitted": report["fitted"]}
    if report["from_text"]:
        settings["from_text"] = True
    curve = [experiments.Point(each["threshold"], each["asked"], each["errors_left"]) for each in report["questions"]]
    return experiments.Run(name, "benchmark", report["policy"], data_hash, metrics, settings, curve=curve)


def _metrics(scores: Report, from_text: bool) -> Iterator[tuple[str, float]]:
    for measure, name in (TEXT_MEASURE_NAMES if from_text else MEASURE_NAMES).items():
        share = scores["pooled"][measure] if from_text else scores["fold_mean"][f"{measure}_accuracy"]
        if share is not None:
            yield f"from-text accuracy, {name}" if from_text else f"{name} accuracy", share
