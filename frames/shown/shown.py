"""The front door: `Shown`, and what its methods answer."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal

from attrs import frozen

from ..domain.word_lists import languages
from ..engine.keys import exact
from ..model import state
from ..model.errors import InputError, StateError, brief, suggest
from ..model.labels import template_problem
from ..model.message import Message
from ..model.values import checked_slots
from .evidence import Finding, findings
from .fields import flat, plain, record_of
from .following import order_in
from .labels import labels_of, template_of
from .memory import Memory
from .view import View

VERSION = 1
_MOST_NAMED = 5


@frozen
class Pick:
    status: Literal["one", "several", "unclear", "none", "no_evidence"]
    items: list[Any]
    """What the user means or, if that is unclear, the candidates."""
    question: str | None
    """What to ask, if the pick is unclear."""
    why: str


@frozen
class Check:
    status: Literal["confirmed", "contradicted", "unclear", "never_shown", "no_evidence"]
    message: str
    """A sentence to hand back to the model."""

    @property
    def is_wrong(self) -> bool:
        return self.status in ("contradicted", "never_shown")


class Shown:
    """What one user has seen. Only `show` and `follow` change it.

    >>> shown = Shown(key="sku")
    >>> print(shown.show([{"sku": "a1", "name": "Alder", "price": 90}, {"sku": "b2", "name": "Beech", "price": 70}]))
    1. Alder
    2. Beech
    >>> shown.pick("the cheaper one").items[0]["sku"], shown.check("a1", "the second").status
    ('b2', 'contradicted')
    """

    def __init__(self, key: str, label: str | None = None, *, language: str = "en") -> None:
        if not isinstance(key, str) or not isinstance(label, str | None):
            raise InputError(f"'key' and 'label' name fields, so they must be text, not {brief(key)}, {brief(label)}.")
        if language not in languages():
            raise InputError(f"There are no word lists for {brief(language)}. {suggest(language, languages())}")
        self._key, self._label, self._language = key, label, language
        self._memory = Memory()
        self._objects: dict[str, Any] = {}

    def show(self, items: Iterable[Any]) -> str:
        """Make these the list, and give its numbered lines. No items end the list."""
        if isinstance(items, str | Mapping) or not isinstance(items, Iterable):
            raise InputError(f"Give a list of items, not {brief(items)}.")
        items = list(items)
        records = [record_of(item) for item in items]
        keys = self._keys_of(records)
        self._check_fields(records)
        self._memory = self._memory.showing(dict(zip(keys, records)))
        objects = self._objects | dict(zip(keys, items))
        self._objects = {key: objects[key] for key in self._memory.records}
        return "\n".join(f"{number}. {label}" for number, label in enumerate(self._labels(keys), 1))

    def follow(self, reply: str) -> list[Any]:
        """Take the order in which a reply names the items, and give them in that order."""
        named, is_a_list = order_in(self._view(), Message(None, text=reply).text)
        self._memory = self._memory.following(named, is_a_list)
        return [self._objects[key] for key in named if key is not None]

    def pick(self, text: str) -> Pick:
        """The items that the user's words mean."""
        found = findings(self._view(), text)
        why = "; ".join(each.why for each in found)
        if not any(each.is_told for each in found):
            return Pick("no_evidence", [], None, "no word tells which item is meant")
        found = [each if each.is_told else each._replace(keys=self._memory.it) for each in found]
        if not all(each.keys for each in found):
            return Pick("none", [], None, f"nothing fits: {why}")
        keys = list(dict.fromkeys(key for each in found for key in each.keys))
        items = [self._objects[key] for key in keys]
        if unsure := next((each for each in found if not each.is_sure), None):
            return Pick("unclear", items, f"Do you mean {self._listing(unsure.keys, 'or')}?", why)
        return Pick("one" if len(keys) == 1 else "several", items, None, why)

    def check(self, key: Any, text: str) -> Check:
        """Whether the user's words bear out the key that a model chose."""
        key, found = exact(plain(key)), findings(self._view(), text)
        if key not in self._objects:
            listed = [each for each in self._memory.listed if each is not None]
            remedy = f"The list has {self._listing(listed, 'and', True)}." if listed else "Show it first."
            return Check("never_shown", f"The user was not shown {brief(key)}. {remedy}")
        chosen = self._listing([key], "", True)
        if not any(each.is_told for each in found):
            return Check("no_evidence", f"The user's words say nothing for or against {chosen}.")
        if any(each.is_told and each.is_sure and key in each.keys for each in found):
            return Check("confirmed", f"The user means {chosen}.")
        if all(key in each.ruled_out for each in found):
            return Check("contradicted", f"The user does not mean {chosen}, but {self._meant(found)}.")
        return Check("unclear", f"It is not clear that the user means {chosen}. Ask which item they mean.")

    def schema(self) -> dict[str, Any]:
        """The JSON schema of a tool's argument that takes the key of an item shown."""
        keys = list(self._memory.records)
        if not keys:  # an empty `enum` is no valid schema
            return {"type": "string", "description": f"An item's {self._key}. None has been shown yet."}
        legend = "; ".join(f"{key} is {label}" for key, label in zip(keys, self._labels(keys)))
        given = [flat(record)[self._key] for record in self._memory.records.values()]
        kind, enum = ("integer", given) if all(type(key) is int for key in given) else ("string", keys)
        return {"type": kind, "enum": enum, "description": f"The {self._key} of an item shown: {legend}"}

    def to_json(self) -> str:
        settings = {"key": self._key, "label": self._label, "language": self._language}
        return state.dumps({"version": VERSION, **settings, **self._memory.saved()})

    @classmethod
    def from_json(cls, text: str, restore: Callable[[dict[str, Any]], Any] = dict) -> Shown:
        """What `to_json` saved. `restore` makes an item of each saved dict."""
        data = state.loads(text, "record of shown items", VERSION)
        try:
            shown = cls(data["key"], data["label"], language=data["language"])
            shown._memory = Memory.opened(data, shown._keys_of(data["items"]))
        except (KeyError, TypeError, AttributeError, RecursionError, InputError) as error:
            raise StateError(f"The record of shown items is damaged ({error!r}). Start a new Shown.") from None
        shown._objects = {key: restore(plain(record)) for key, record in shown._memory.records.items()}
        return shown

    def _view(self) -> View:
        return View(self._memory, self._key, self._label, self._language)

    def _keys_of(self, records: Sequence[Mapping[str, Any]]) -> list[str]:
        numbers: dict[str, int] = {}
        for number, values in enumerate(map(flat, records), 1):
            if self._key not in values:
                raise InputError(f"Item {number} has no '{self._key}', which is the key. {suggest(self._key, values)}")
            if (first := numbers.setdefault(key := exact(values[self._key]), number)) != number:
                raise InputError(f"Items {first} and {number} have the same '{self._key}', {brief(key)}. Show it once.")
        return list(numbers)

    def _check_fields(self, records: Sequence[Mapping[str, Any]]) -> None:
        fields = [field for record in records for field in checked_slots(flat(record))]
        empty = [field for record in records for field in record if record[field] is None]
        if self._label and records and (problem := template_problem(template_of(self._label), {*fields, *empty})):
            raise InputError(f"The label {problem.replace('frame slot', 'field of these items')}")

    def _labels(self, keys: Sequence[str]) -> list[str]:
        return labels_of([flat(self._memory.records[key]) for key in keys], self._key, self._label)

    def _meant(self, found: Sequence[Finding]) -> str:
        return " and ".join(self._listing(each.keys, "and" if each.is_sure else "or", True) for each in found)

    def _listing(self, keys: Sequence[str], joint: str, with_keys: bool = False) -> str:
        among = list(dict.fromkeys([*keys, *filter(None, self._memory.listed)]))
        names = [f"{label} [{key}]" if with_keys else label for key, label in zip(keys, self._labels(among))]
        if len(names) > _MOST_NAMED:
            names[_MOST_NAMED - 1 :] = [f"{'one of ' * (joint == 'or')}{len(names) - _MOST_NAMED + 1} others"]
        return f" {joint} ".join(filter(None, (", ".join(names[:-1]), names[-1])))
