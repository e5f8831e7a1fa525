"""`frames benchmark` on the Frames corpus."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import click
from attrs import frozen

from ...domain.files import replace_file
from ...evaluation.corpus.dialogues import read_corpus
from ...evaluation.corpus.protocol import Benchmark, Result
from ...evaluation.corpus.scoring import MEASURES, Guess, mistakes, official_predictions, summary, tallies
from ...evaluation.corpus.text_scoring import probabilities_in, text_mistakes, text_predictions, text_summary
from ...evaluation.experiments import database as experiments
from ...evaluation.uncertainty import paired_difference
from ...model.errors import InputError
from .. import terminal
from .corpus_tables import MEASURE_NAMES, TEXT_MEASURE_NAMES, show_reports
from .running import Options, Report, new_policy, progress, split_options, write_lines


@frozen
class CorpusOptions:
    from_text: bool
    folds: tuple[int, ...]
    no_conventions: bool
    no_own_frames: bool
    on_own_frames: bool
    predictions: Path | None

    def listed(self, result: Result) -> list[Guess]:
        """The pass whose single turns are printed or written."""
        return result.own_frames if self.on_own_frames else result.standard


def run(options: Options, task: CorpusOptions) -> None:
    policies = options.policies or (("stay", "rules", "learned") if task.from_text else ("rules",))
    trainable = {policy: _is_to_be_fitted(policy, options.seed) for policy in policies}
    benchmark = Benchmark(read_corpus(options.source), not task.no_conventions, task.from_text, not task.no_own_frames)
    tested = _folds_to_test(options.source, benchmark, task.folds)
    dialogues = [each for each in benchmark.dialogues if not task.folds or each.fold in tested]
    results: dict[str, Result] = {}
    reports = []
    for policy, train in trainable.items():
        with progress(policy, len(dialogues)) as advance:
            results[policy] = benchmark.run(partial(new_policy, policy, options.seed), tested, train, advance)
        reports.append({"policy": policy, "fitted": train, **_report(results, options, task)})
        if options.as_json:
            click.echo(json.dumps(reports[-1]))
    if not options.as_json:
        show_reports(terminal.console(), reports)
    if task.predictions:
        guesses = task.listed(results[policies[-1]])
        answers = text_predictions(guesses) if task.from_text else official_predictions(dialogues, guesses)
        replace_file(task.predictions, json.dumps(answers).encode())
    if options.probabilities:
        rows = ({"policy": name, **probabilities_in(each)} for name in results for each in task.listed(results[name]))
        write_lines(options.probabilities, rows)
    if options.db:
        for report in reports:
            experiments.record(options.db, _as_run(report, options))


def _is_to_be_fitted(policy: str, seed: int) -> bool:
    name, options = split_options(policy)
    return hasattr(new_policy(policy, seed), "fit") and "=" not in name and "model" not in options


def _folds_to_test(corpus: Path, benchmark: Benchmark, asked: Sequence[int]) -> list[int]:
    if not benchmark.folds:
        raise InputError(f"{corpus}: holds no user turn. Use the corpus's frames.json as it was published.")
    for fold in asked:
        if fold not in benchmark.folds:
            raise InputError(f"{corpus}: has no fold {fold}. Choose from: {', '.join(map(str, benchmark.folds))}.")
    return sorted(set(asked)) or benchmark.folds


def _report(results: dict[str, Result], options: Options, task: CorpusOptions) -> Report:
    """About the last policy that has run."""
    *earlier, (_, result) = results.items()
    scores, wrong = (text_summary, text_mistakes) if task.from_text else (summary, mistakes)
    report = {"conventions": not task.no_conventions, "from_text": task.from_text, **scores(result.standard)}
    if result.own_frames:
        report["own_frames"] = scores(result.own_frames)
    if earlier:
        other, theirs = earlier[-1]
        compare = partial(_against, other, ("active",) if task.from_text else MEASURES, options.seed)
        report["against"] = compare(theirs.standard, result.standard)
        if result.own_frames:
            report["own_frames"]["against"] = compare(theirs.own_frames, result.own_frames)
    if options.errors:
        report["errors"] = wrong(task.listed(result))
    return report


def _against(other: str, measures: Sequence[str], seed: int, theirs: list[Guess], own: list[Guess]) -> Report:
    changes = {name: paired_difference(tallies(theirs, name), tallies(own, name), seed) for name in measures}
    return {"policy": other, **changes}


def _as_run(report: Report, options: Options) -> experiments.Run:
    metrics = dict(_metrics(report, report["from_text"]))
    if "own_frames" in report:
        metrics |= {f"own-frames {key}": share for key, share in _metrics(report["own_frames"], report["from_text"])}
    settings = {"folds": list(report["folds"]), "conventions": report["conventions"], "fitted": report["fitted"]}
    if report["from_text"]:
        settings["from_text"] = True
    curve = [experiments.Point(each["threshold"], each["asked"], each["errors_left"]) for each in report["questions"]]
    data = experiments.data_hash([options.source])
    return experiments.Run(options.name, "benchmark", report["policy"], data, metrics, settings, options.seed, curve)


def _metrics(scores: Report, from_text: bool) -> Iterator[tuple[str, float]]:
    for measure, name in (TEXT_MEASURE_NAMES if from_text else MEASURE_NAMES).items():
        share = scores["pooled"][measure] if from_text else scores["fold_mean"][f"{measure}_accuracy"]
        if share is not None:
            yield f"from-text accuracy, {name}" if from_text else f"{name} accuracy", share
