"""A repair, and how it reads."""

from __future__ import annotations

from typing import Any, Literal

from attrs import frozen

from ...model.values import show


@frozen
class RepairStep:
    """One step of a repair. `frame` is an observed position; created frames are numbered after those."""

    kind: Literal["create", "set", "clear", "delete", "switch", "refer", "move"]
    frame: int | None
    """`None` clears `ref`."""
    slot: str | None = None
    value: Any = None
    """For `move`, the collection, or `None` to leave one."""
    is_new: bool = False
    """Whether the frame is the one that the repair has just created."""

    def __str__(self) -> str:
        frame = "it" if self.is_new else f"frame {self.frame}"
        inside = "" if self.is_new else f" in {frame}"
        return {
            "create": "create a frame",
            "set": f"set {self.slot} to {show(self.value) or repr(self.value)}{inside}",
            "clear": f"clear {self.slot}{inside}",
            "move": f"put {frame} in {self.value}" if self.value else f"take {frame} out of its collection",
            "delete": f"delete {frame}",
            "switch": f"make {frame} active",
            "refer": "clear ref" if self.frame is None else f"point ref at {frame}",
        }[self.kind]


@frozen
class Repair:
    steps: tuple[RepairStep, ...] = ()

    @property
    def cost(self) -> int:
        return len(self.steps)

    def __str__(self) -> str:
        return "; ".join(map(str, self.steps)) or "nothing to repair"
