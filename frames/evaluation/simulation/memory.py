"""The simulated user's own notes on the conversation, from which every expectation is written."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from attrs import define

from ...model.settings import Settings, Slot
from ...model.values import key
from ...quantities.comparing import number, same
from .sense import default_for


@define(eq=False)
class Option:
    """One thing under discussion."""

    values: dict[str, Any]
    parent: Option | None = None
    """For the bot's offer, the option that it answers."""
    home: str | None = None
    """For a line, its collection."""
    source: Option | None = None
    """For a line, the option that it is a copy of."""


class Memory:
    """Its lists are replaced and never changed in place, so that a `bookmark` is cheap."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.slots = settings.frame_slots or settings.slots
        self.everything = [Option({})]
        self.visited = self.everything
        """What has had the user's attention, the latest last."""
        self.shown: list[Option] = []
        """The options that were last presented together."""
        self.on_screen: str | None = None
        """The collection that the bot has listed since then."""
        self.topic: Option | None = None
        """What the last turn alone was about."""

    @property
    def options(self) -> list[Option]:
        """Those outside the collections."""
        return self.lines(None)

    def lines(self, home: str | None) -> list[Option]:
        return [option for option in self.everything if option.home == home]

    def slots_of(self, home: str | None) -> Mapping[str, Slot]:
        return self._settings.frame_slots.of(home) if self._settings.frame_slots else self.slots

    @property
    def current(self) -> Option:
        return self.visited[-1]

    @property
    def trail(self) -> list[Option]:
        return [option for option in self.visited if not option.home] or self.options[-1:]

    @property
    def active(self) -> Option:
        """The last option outside the collections that had the user's attention."""
        return self.trail[-1]

    @property
    def in_view(self) -> list[Option]:
        return self.shown or self.options

    def show(self, options: list[Option]) -> None:
        self.shown, self.on_screen = options, None

    def turn_to(self, option: Option) -> None:
        self.visited = [*(other for other in self.visited if other is not option), option]

    def bookmark(self) -> Callable[[], None]:
        """A function that puts the notes back as they are now."""
        fields, values = dict(vars(self)), {option: dict(option.values) for option in self.everything}

        def go_back() -> None:
            vars(self).update(fields)
            for option, held in values.items():
                option.values = held

        return go_back

    def keep(self, option: Option) -> Option:
        self.everything = [*self.everything, option]
        return option

    def add(self, values: Mapping[str, Any], forget: Iterable[str] = (), parent: Option | None = None) -> Option:
        """A new option keeps what the domain says carries over."""
        kept = {n: v for n, v in self.active.values.items() if self.slots[n].carry_over and n not in forget}
        option = self.keep(Option(kept, parent))
        if parent:
            option.values.update({name: self.slots[name].stored(value) for name, value in values.items()})
        else:
            self.note(option, values)
        return option

    def copy(self, option: Option, names: Iterable[str]) -> Option:
        """After "two lattes", "another one" is one latte."""
        return self.keep(Option({name: option.values[name] for name in names if self.slots[name].identifies}))

    def put(self, home: str, values: dict[str, Any], source: Option | None = None) -> tuple[Option, bool]:
        """The line for these values, and whether it is new. In a collection that counts, an equal one grows."""
        new = Option(values, None, home, source)
        if count := self._settings.collections[home].count:
            for line in self.lines(home):
                if key({**self.filled(line), count: 0}) == key({**self.filled(new), count: 0}):
                    line.values[count] = sum(int(number(self.value(each, count)) or 1) for each in (line, new))
                    return line, False
        return self.keep(new), True

    def note(self, option: Option, values: Mapping[str, Any]) -> None:
        for name, value in values.items():
            if not self.slots[name].is_list:
                option.values[name] = value
            elif not self.holds(option, {name: value}):
                option.values[name] = self.slots[name].collect(self.value(option, name), [value])

    def drop(self, option: Option) -> None:
        self.everything = [other for other in self.everything if other is not option]
        self.shown = [other for other in self.shown if other is not option]
        self.visited = [other for other in self.visited if other is not option] or self.options[-1:]

    def value(self, option: Option, slot: str) -> Any:
        if slot in option.values:
            return option.values[slot]
        default = None if self.slots[slot].is_list else default_for(slot, option.values, self._settings.catalogue)
        return self.slots[slot].initial_value if default is None else default

    def filled(self, option: Option) -> dict[str, Any]:
        return {name: value for name in self.slots_of(option.home) if (value := self.value(option, name)) is not None}

    def holds(self, option: Option, values: Mapping[str, Any]) -> bool:
        for name, value in values.items():
            held = self.value(option, name)
            if not any(same(value, each) for each in (held if isinstance(held, list) else [held])):
                return False
        return True

    def holders(self, values: Mapping[str, Any], among: Sequence[Option] | None = None) -> list[Option]:
        return [option for option in (self.options if among is None else among) if self.holds(option, values)]

    def expectation(self, status: str, referred: Sequence[Option] = ()) -> dict[str, Any]:
        frames = list(map(self.filled, self.everything))
        if not self._settings.frame_slots:
            return {"frames": [{}], "current": 0, "shared": frames[0]}
        refs = [self.everything.index(option) for option in referred]
        expect = {"frames": frames, "current": self.everything.index(self.current), "refs": refs, "status": status}
        lines = {name: list(map(self.filled, self.lines(name))) for name in self._settings.collections}
        return {**expect, "collections": lines} if lines else expect
