"""Choosing the next action by a project's rules. A rule covers one turn, so only this turn is looked at."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import Any, NamedTuple

from ...domain.reader import as_list, at
from ...model.errors import InputError

Step = Mapping[str, Any]


class Moment(NamedTuple):
    """The state after an intent or an action, or with neither, at the start of the turn."""

    step: Step
    slots: Mapping[str, Any]
    form: str | None
    entities: frozenset[str] = frozenset()


class Rules:
    def __init__(self, rules: Iterable[Mapping[str, Any]]) -> None:
        self._rules = [groups for rule in rules for groups in _spelt_out(rule)]

    def next_action(self, turn: Sequence[Moment]) -> str | None:
        """What the most specific fitting rule does next: `action_listen` at its end, and None if no rule fits."""
        best: tuple[int, str] | None = None
        for groups in self._rules:
            for done in range(2, min(len(groups), len(turn)) + 1):
                if all(map(_fits, groups[:done], turn[-done:])):
                    action = groups[done][0].get("action") if done < len(groups) else "action_listen"
                    weight = sum(map(_weight, groups[:done]))
                    if action and (best is None or weight > best[0]):
                        best = weight, action
        return best[1] if best else None


def _spelt_out(rule: Mapping[str, Any]) -> Iterator[list[list[Step]]]:
    """One rule for each choice of `or`: its conditions, then each intent or action with the checks after it."""
    steps, conditions = as_list(rule.get("steps")), as_list(rule.get("condition"))
    choices = [as_list(step.get("or", step)) if isinstance(step, Mapping) else [step] for step in steps]
    if not all(isinstance(step, Mapping) for step in (*conditions, *(each for some in choices for each in some))):
        raise InputError(at(rule, "steps", "each step must be a mapping, such as '- intent: greet'."))
    for chosen in product(*choices):
        groups: list[list[Step]] = [conditions]
        for step in chosen:
            if "intent" in step or "action" in step:
                groups.append([])
            groups[-1] = [*groups[-1], step]
        yield groups


def _weight(group: list[Step]) -> int:
    return sum(1 + len(as_list(step.get("entities"))) + len(as_list(step.get("slot_was_set"))) for step in group)


def _fits(group: list[Step], moment: Moment) -> bool:
    return all(
        all(step[kind] == moment.step.get(kind) for kind in ("intent", "action") if kind in step)
        and step.get("active_loop", moment.form) == moment.form
        and all(_name(entity) in moment.entities for entity in as_list(step.get("entities")))
        and all(_slot_fits(slot, moment.slots) for slot in as_list(step.get("slot_was_set")))
        for step in group
    )


def _name(entity: Any) -> str:
    return str(entity.get("entity", next(iter(entity), "")) if isinstance(entity, Mapping) else entity)


def _slot_fits(wanted: Any, slots: Mapping[str, Any]) -> bool:
    if not isinstance(wanted, Mapping):
        return slots.get(wanted) is not None
    return all(slots.get(name) == value for name, value in wanted.items())
