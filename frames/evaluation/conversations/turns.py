"""What a conversation file holds."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from attrs import Factory, field, frozen

from ...engine.bot_turn import Edit
from ...model.events import FrameSwitched, FrameUpdated
from ...model.message import Message
from ...model.values import show


@frozen
class UserTurn:
    message: Message
    expect: Mapping[str, Any] = Factory(dict)
    place: str = field(default="", eq=False)


@frozen
class BotTurn:
    create: tuple[Mapping[str, Any], ...] = ()
    set: Mapping[str, Any] = Factory(dict)
    ask: str | None = None
    say: str = ""
    expect: Mapping[str, Any] = Factory(dict)
    place: str = field(default="", eq=False)
    edits: tuple[Edit, ...] = ()
    clear: str | None = None
    into: str | None = None
    show: str | tuple[int, ...] | None = None
    start: int = 1
    refuse: str | None = None

    @property
    def names_positions(self) -> bool:
        return bool(self.edits) or isinstance(self.show, tuple)

    def deeds(self) -> list[str]:
        """What the bot does besides speaking, in words."""
        done = [f"takes the change back: {self.refuse}"] * (self.refuse is not None)
        done += [f"sets {show(dict(self.set))}"] * bool(self.set) + [_in_words(edit) for edit in self.edits]
        done += [f"empties {self.clear}"] * bool(self.clear)
        if self.create:
            done.append(f"adds {len(self.create)} to {self.into}" if self.into else f"offers {len(self.create)}")
        if self.show is not None:
            done.append(f"shows {self.show if isinstance(self.show, str) else f'frames {list(self.show)}'}")
        return done + [f"numbers from {self.start}"] * (self.start > 1) + [f"asks for {self.ask}"] * bool(self.ask)


def _in_words(edit: Edit) -> str:
    if isinstance(edit, FrameUpdated):
        return f"sets {show(edit.slots)} in frame {edit.idx}"
    return f"{'switches to' if isinstance(edit, FrameSwitched) else 'removes'} frame {edit.idx}"


@frozen
class Conversation:
    name: str
    turns: tuple[UserTurn | BotTurn, ...]
    tags: tuple[str, ...] = ()


@frozen
class ConversationFile:
    path: Path
    domain: Path
    conversations: tuple[Conversation, ...]
