"""The simulated user's own notes on the conversation, from which every expectation is written."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from attrs import define

from ...language.comparing import same
from ...model.settings import Slot


@define(eq=False)
class Option:
    """One thing under discussion."""

    values: dict[str, Any]
    parent: Option | None = None
    """For the bot's offer, the option that it answers."""


class Memory:
    def __init__(self, slots: Mapping[str, Slot]) -> None:
        self.slots = slots
        self.options = [Option({})]
        self.trail = [self.options[0]]
        """The options that have had the user's attention, the latest last."""
        self.shown: list[Option] = []
        """The options that were last presented together."""
        self.topic: Option | None = None
        """What the last turn alone was about."""

    @property
    def active(self) -> Option:
        return self.trail[-1]

    @property
    def in_view(self) -> list[Option]:
        return self.shown or self.options

    def turn_to(self, option: Option) -> None:
        self.trail = [*(other for other in self.trail if other is not option), option]

    def add(self, values: Mapping[str, Any], forget: Iterable[str] = (), parent: Option | None = None) -> Option:
        """A new option keeps what the domain says carries over."""
        kept = {n: v for n, v in self.active.values.items() if self.slots[n].carry_over and n not in forget}
        self.options.append(Option(kept, parent))
        if parent:
            self.options[-1].values.update({name: self.slots[name].stored(value) for name, value in values.items()})
        else:
            self.note(self.options[-1], values)
        return self.options[-1]

    def note(self, option: Option, values: Mapping[str, Any]) -> None:
        for name, value in values.items():
            if not self.slots[name].is_list:
                option.values[name] = value
            elif not self.holds(option, {name: value}):
                option.values[name] = self.slots[name].collect(self.value(option, name), [value])

    def drop(self, option: Option) -> None:
        self.options.remove(option)
        self.shown = [other for other in self.shown if other is not option]
        self.trail = [other for other in self.trail if other is not option] or self.options[-1:]

    def value(self, option: Option, slot: str) -> Any:
        return option.values.get(slot, self.slots[slot].initial_value)

    def holds(self, option: Option, values: Mapping[str, Any]) -> bool:
        for name, value in values.items():
            held = self.value(option, name)
            if not any(same(value, each) for each in (held if isinstance(held, list) else [held])):
                return False
        return True

    def holders(self, values: Mapping[str, Any], among: Sequence[Option] | None = None) -> list[Option]:
        return [option for option in (self.options if among is None else among) if self.holds(option, values)]

    def expectation(self, status: str, referred: Sequence[Option] = ()) -> dict[str, Any]:
        frames = [
            {name: value for name in self.slots if (value := self.value(option, name)) is not None}
            for option in self.options
        ]
        if not any(slot.in_frame for slot in self.slots.values()):
            return {"frames": [{}], "current": 0, "shared": frames[0]}
        refs = [self.options.index(option) for option in referred]
        return {"frames": frames, "current": self.options.index(self.active), "refs": refs, "status": status}
