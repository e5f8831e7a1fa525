"""`frames benchmark` on a file of picks."""

from __future__ import annotations

import json
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import click

from ...domain.parser import load_settings
from ...evaluation.experiments import database as experiments
from ...evaluation.picks.reading import Pick, read_picks
from ...evaluation.picks.scoring import Answer, Examiner, SharedWords, summary
from ...evaluation.uncertainty import paired_difference
from ...model.errors import InputError
from ...model.settings import Settings
from ...model.values import show
from .. import terminal
from .picks_tables import BASELINE, COMPARED, MEASURE_NAMES, show_reports
from .running import Options, Report, new_policy, progress, write_lines


def run(options: Options, domain: Path | None, unsure: int | None) -> None:
    picks, left_out = read_picks(options.source)
    if left_out:
        terminal.warn(f"{options.source}: left out {terminal.counted(left_out, 'line')} without offers.")
    bot = load_settings(domain) if domain else None
    examiners = _examiners(options, bot)
    if unsure:
        picks = _unsure(picks, Examiner(new_policy("rules", options.seed, bot), bot), unsure)
    answers: dict[str, list[Answer]] = {}
    reports = []
    for policy, examiner in examiners.items():
        answers[policy] = _answers(policy, examiner, picks)
        reports.append(_report(answers, options))
        if options.as_json:
            click.echo(json.dumps(reports[-1]))
    if not options.as_json:
        show_reports(terminal.console(), reports)
    if options.probabilities:
        write_lines(options.probabilities, (_row(policy, each) for policy in answers for each in answers[policy]))
    if options.db:
        for report in reports:
            experiments.record(options.db, _as_run(report, options, domain, unsure))


def _examiners(options: Options, bot: Settings | None) -> dict[str, Examiner]:
    """The baseline comes first. A policy on its own is compared with the rules."""
    given = options.policies or (bot.policy if bot else "rules",)
    names = given if len(given) > 1 else dict.fromkeys(("rules", *given))
    policies = {BASELINE: SharedWords(), **{name: new_policy(name, options.seed, bot) for name in names}}
    return {name: Examiner(policy, bot) for name, policy in policies.items()}


def _unsure(picks: Sequence[Pick], rules: Examiner, count: int) -> list[Pick]:
    found = list(islice((pick for pick in picks if rules.answer(pick).outcome in ("asks", "misses")), count))
    if not found:
        raise InputError("The rules are sure of every pick. Add harder ones, or leave out --unsure.")
    return found


def _answers(policy: str, examiner: Examiner, picks: Sequence[Pick]) -> list[Answer]:
    answers = []
    with progress(policy, len(picks)) as advance:
        for pick in picks:
            answers.append(examiner.answer(pick))
            advance()
    return answers


def _report(answers: dict[str, list[Answer]], options: Options) -> Report:
    """About the last policy that has answered."""
    *earlier, (policy, own) = answers.items()
    sets = {name: [each for each in own if each.pick.set == name] for name in sorted({a.pick.set for a in own})}
    report: Report = {"policy": policy, "pooled": summary(own), "sets": {name: summary(sets[name]) for name in sets}}
    if earlier:
        other, theirs = earlier[-1]
        tallies = {name: ([a.tally(name) for a in theirs], [a.tally(name) for a in own]) for name in COMPARED}
        changes = {name: paired_difference(*tallies[name], options.seed) for name in COMPARED}
        report["against"] = {"policy": other, **changes}
    if options.errors and policy != BASELINE:
        report["errors"] = [_mistake(each) for each in own if each.outcome != "right"]
    return report


def _mistake(answer: Answer) -> Report:
    def named(place: int | None) -> str:
        if place is None or place < 0:
            return "none of the last offers"
        return f"{place} ({show(list(answer.pick.lists[-1][place].values()))[:60]})"

    pick, predicted = answer.pick, f"{answer.outcome}; the best is {named(answer.best)}; {answer.rule}"
    return {"line": pick.line, "text": pick.message.text, "expected": named(pick.gold), "predicted": predicted}


def _row(policy: str, answer: Answer) -> Report:
    pick = answer.pick
    about = {"policy": policy, "line": pick.line, "set": pick.set, "gold": pick.gold}
    return {**about, "outcome": answer.outcome, "probabilities": answer.probabilities}


def _as_run(report: Report, options: Options, domain: Path | None, unsure: int | None) -> experiments.Run:
    shares = {f"picks: {name}": report["pooled"][measure] for measure, name in MEASURE_NAMES.items()}
    metrics = {name: share for name, share in shares.items() if share is not None}
    settings, data = {"domain": domain and str(domain), "unsure": unsure}, experiments.data_hash([options.source])
    return experiments.Run(options.name, "benchmark", report["policy"], data, metrics, settings, options.seed)
