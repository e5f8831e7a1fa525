"""`frames benchmark`."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import click
from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from ...domain.files import replace_file
from ...evaluation.corpus.dialogues import read_corpus
from ...evaluation.corpus.protocol import Benchmark, Result
from ...evaluation.corpus.scoring import MEASURES, mistakes, official_predictions, summary
from ...evaluation.experiments import database as experiments
from ...model.errors import InputError
from ...registry import load_policy
from .. import terminal
from ..options import recording

Report = dict[str, Any]
_NAMES = {"slot": "slot", "act": "act", "active": "active-frame"}


@click.command("benchmark")
@click.argument("corpus", metavar="FRAMES_JSON", type=click.Path(path_type=Path))
@click.option(
    "--policy",
    "policies",
    metavar="P",
    multiple=True,
    default=["rules"],
    help="rules (the default), learned, stay, rasa-frames, module:Class or file.py:Class. May be repeated.",
)
@click.option("--fold", "folds", metavar="N", type=int, multiple=True, help="Test only this fold. May be repeated.")
@click.option("--no-conventions", is_flag=True, help="Leave out the adapter's conventions for the corpus's labelling.")
@click.option("--errors", is_flag=True, help="List the turns that a policy got wrong.")
@click.option(
    "--predictions",
    metavar="OUT",
    type=click.Path(path_type=Path, dir_okay=False),
    help="Write the predictions in the official format.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON line for each policy.")
@recording
def command(
    corpus: Path,
    policies: tuple[str, ...],
    folds: tuple[int, ...],
    no_conventions: bool,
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
    trainable = {policy: hasattr(load_policy(policy), "fit") and "=" not in policy for policy in policies}
    benchmark = Benchmark(read_corpus(corpus), conventions=not no_conventions)
    tested = _folds_to_test(corpus, benchmark, folds)
    reports = []
    for policy, train in trainable.items():
        result = _run(benchmark, policy, tested, train)
        report = {"policy": policy, "fitted": train, "conventions": not no_conventions, **summary(result.standard)}
        report["own_frames"] = summary(result.own_frames)
        reports.append({**report, "errors": mistakes(result.standard)} if errors else report)
        if as_json:
            click.echo(json.dumps(reports[-1]))
    if not as_json:
        _show(terminal.console(), reports)
    if predictions:
        dialogues = (dialogue for dialogue in benchmark.dialogues if not folds or dialogue.fold in tested)
        replace_file(predictions, json.dumps(official_predictions(dialogues, result.standard)).encode())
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
    metrics = {
        f"{prefix}{_NAMES[measure]} accuracy": scores["fold_mean"][f"{measure}_accuracy"]
        for prefix, scores in (("", report), ("own-frames ", report["own_frames"]))
        for measure in MEASURES
        if scores["fold_mean"][f"{measure}_accuracy"] is not None
    }
    settings = {"folds": list(report["folds"]), "conventions": report["conventions"], "fitted": report["fitted"]}
    curve = [experiments.Point(each["threshold"], each["asked"], each["errors_left"]) for each in report["questions"]]
    return experiments.Run(name, "benchmark", report["policy"], data_hash, metrics, settings, curve=curve)


def _show(console: Console, reports: Sequence[Report]) -> None:
    def table(title: str, headings: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
        grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, header_style="dim")
        for at, heading in enumerate(headings):
            grid.add_column(terminal.plain(heading), justify="right" if at else "left", overflow="fold")
        for row in rows:
            grid.add_row(*(terminal.plain(str(cell)) for cell in row))
        console.print(terminal.plain(f"\n{title}", "bold"), grid, sep="\n")

    for report in reports:
        for wrong in report.get("errors", ()):
            heading = f"{report['policy']}, dialogue {wrong['dialogue']}, turn {wrong['turn']}: {wrong['text']}"
            lines = f"{heading}\n  expected:  {wrong['expected']}\n  predicted: {wrong['predicted']}\n"
            console.print(terminal.plain(lines), soft_wrap=True)
    first = reports[0]
    console.print(
        f"Folds {', '.join(map(str, first['folds']))}: {first['pooled']['active_total']:,} user turns with gold acts, "
        f"{'with' if first['conventions'] else 'without'} the adapter's conventions.\n"
        "Accuracy in percent: mean over folds ± deviation (pooled)."
    )
    headings = ("policy", *_NAMES.values())
    table("On the gold earlier frames (standard)", headings, ([r["policy"], *_scores(r)] for r in reports))
    table("On the tracker's own frames", headings, ([r["policy"], *_scores(r["own_frames"])] for r in reports))
    table("By act (slot / act)", ("act", "count", *(r["policy"] for r in reports)), _by_act(reports))
    table(
        "Asking below a probability (turns questioned / active-frame errors caught)",
        ("threshold", *(report["policy"] for report in reports)),
        (
            [row[0]["threshold"], *(f"{_percent(each['asked'])} / {_percent(each['errors_caught'])}" for each in row)]
            for row in zip(*(report["questions"][1:] for report in reports))
        ),
    )
    rows = ([r["policy"], f"{r['median_ms']:.2f}", _percent(r["calibration_error"])] for r in reports)
    table("Speed and calibration", ("policy", "ms per turn, median", "calibration error"), rows)


def _scores(scores: Report) -> list[str]:
    mean, pooled = scores["fold_mean"], scores["pooled"]
    return [
        f"{_percent(mean[f'{m}_accuracy'])} ± {_percent(mean[f'{m}_std'])} ({_percent(pooled[f'{m}_accuracy'])})"
        for m in MEASURES
    ]


def _by_act(reports: Sequence[Report]) -> Iterable[list[object]]:
    for act, counts in reports[0]["acts"].items():
        scores = (report["acts"][act] for report in reports)
        cells = (f"{_percent(each['slot_accuracy'])} / {_percent(each['act_accuracy']):>5}" for each in scores)
        yield [act, f"{counts['act_total']:,}", *cells]


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{100 * share:.1f}"
