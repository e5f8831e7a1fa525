"""`frames test`."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import click

from ...evaluation.conversations.checking import ConversationResult
from ...evaluation.conversations.misspellings import misspellings
from ...evaluation.conversations.reading import UserTurn
from ...evaluation.conversations.suite import Case, failure_lines, find_cases
from ...evaluation.conversations.updating import update_expectations
from ..options import PATH, policy_option, recording
from ..terminal import counted, say, warn

Checked = Sequence[tuple[Case, ConversationResult]]

_VERDICTS = ("passed", "failed", "unchecked")
_DIFF_COLOURS = {"-": "red", "+": "green"}


@click.command("test")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=PATH)
@click.option("--tag", "tags", metavar="T", multiple=True, help="Only conversations with this tag. May be repeated.")
@policy_option
@click.option("--update", is_flag=True, help="Show a diff, and rewrite the failed expectations as observed.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON line for each conversation.")
@recording
def command(
    paths: tuple[Path, ...],
    tags: tuple[str, ...],
    policy: str | None,
    update: bool,
    as_json: bool,
    db: Path | None,
    name: str,
) -> None:
    """Check the expectations in conversation files. A PATH may be a folder of them.

    The exit status is 1 if any fails, unless --update has rewritten it.
    """
    cases, checked = find_cases(paths, tags, policy), []
    for tracker, alike in groupby(cases, lambda case: case.tracker):
        for warning in misspellings((case.conversation for case in alike), tracker.settings):
            warn(warning)
    for case in cases:
        result = case.check()
        checked.append((case, result))
        if as_json:
            click.echo(json.dumps(_as_json(case, result)))
        elif not result.passed and not update:
            _show_failure(case, result)
    if db:
        _record(db, name, policy, tags, checked)
    # With --json, standard output holds nothing but the JSON lines.
    if update:
        _update(checked, err=as_json)
    say("\n".join([*_counts(checked), "", _total(checked, update)]), err=as_json)
    if not update and not all(result.passed for _, result in checked):
        raise SystemExit(1)


def _as_json(case: Case, result: ConversationResult) -> dict[str, Any]:
    failures = [
        {
            "turn": failure.number,
            "repair_cost": failure.repair_cost,
            "repair": [str(step) for step in failure.repair.steps],
            "expected": {difference.key: difference.expected for difference in failure.differences},
            "observed": {difference.key: difference.observed for difference in failure.differences},
        }
        for failure in result.failures
    ]
    return {
        "conversation": case.conversation.name,
        "passed": result.passed,
        "repair_cost": result.repair_cost,
        "file": str(case.source.path),
        "failures": failures,
    }


def _show_failure(case: Case, result: ConversationResult) -> None:
    say(f"FAILED {case.conversation.name} (repair cost {result.repair_cost})", bold=True)
    for line in failure_lines(result, case.tracker.settings):
        say(f"  {line}", fg=_DIFF_COLOURS.get(line[2:3]) if line.startswith(" ") else None)
    click.echo()


def _update(checked: Checked, err: bool) -> None:
    failed: dict[Path, list[ConversationResult]] = {}
    for case, result in checked:
        if not result.passed:
            failed.setdefault(case.source.path, []).append(result)
    for path, results in failed.items():
        for line in [*update_expectations(path, results), ""]:
            say(line, fg=_DIFF_COLOURS.get(line[:1]), err=err)


def _counts(checked: Checked) -> list[str]:
    """A table of the turns, by intent and by what the tracker did."""
    counts: dict[tuple[str, str], Counter[str]] = {}
    for _, result in checked:
        for each in result.turns:
            intent = (each.turn.message.intent or "(no intent)") if isinstance(each.turn, UserTurn) else "(bot)"
            verdict = "unchecked" if not each.checked else "passed" if each.passed else "failed"
            counts.setdefault((intent, each.step.status), Counter())[verdict] += 1
    rows: list[tuple[str, ...]] = [("intent", "outcome", *_VERDICTS)]
    rows += [(*row, *(str(counts[row][verdict]) for verdict in _VERDICTS)) for row in sorted(counts)]
    width = max(len(row[0]) for row in rows)
    return [f"{row[0]:{width}}  {row[1]:9}  {row[2]:>6}  {row[3]:>6}  {row[4]:>9}" for row in rows]


def _total(checked: Checked, updated: bool) -> str:
    passed = sum(result.passed for _, result in checked)
    cost = sum(result.repair_cost for _, result in checked)
    simulated = sum("simulated" in case.conversation.tags for case, _ in checked)
    what = counted(len(checked), "conversation") + f" ({simulated} simulated)" * bool(simulated)
    return f"{what}: {passed} passed, {len(checked) - passed} {'updated' if updated else 'failed'}; repair cost {cost}"


def _record(db: Path, name: str, policy: str | None, tags: Sequence[str], checked: Checked) -> None:
    from ...evaluation.experiments.database import Run, data_hash, domain_snapshot, record
    from ...evaluation.experiments.scorecard import Scorecard

    card = Scorecard()
    domains = {domain: domain_snapshot(domain) for domain in {case.source.domain for case, _ in checked}}
    for case, result in checked:
        card.add(case.tracker, domains[case.source.domain], result)
    files = list(dict.fromkeys(case.source.path for case, _ in checked))
    policy = policy or ", ".join(sorted({case.tracker.settings.policy for case, _ in checked}))
    settings = {"files": [str(file) for file in files], **({"tags": list(tags)} if tags else {})}
    run = Run(name, "test", policy, data_hash(files), card.metrics(), settings, None, card.curve())
    record(db, run, card.transcripts)
