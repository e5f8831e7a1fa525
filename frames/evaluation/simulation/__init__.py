"""Simulated conversations, from a user with a hidden goal.

The user (`user.py`) keeps their own notes on the options (`memory.py`), decides what to do next, and only then
finds words for it (`wording.py`). A turn expects what the user meant: no policy and no tracker is ever asked.
Noise (`noise.py`) changes what the bot hears, and never what is expected.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..conversations.reading import Conversation
from ..experiments.database import SIMULATED
from .dice import Dice
from .noise import Noise
from .speaker import Speaker
from .user import converse
from .vocabulary import Vocabulary


def simulate(vocabulary: Vocabulary, seed: int, count: int, noise: float = 0.0) -> Iterator[Conversation]:
    """Each conversation has its own dice, so more of them, or more noise, leave what the users meant as it was."""
    for number in range(1, count + 1):
        channel = Noise(noise, vocabulary, Dice(f"noise {seed} {number}"))
        turns = converse(Speaker(vocabulary, Dice(f"user {seed} {number}"), channel))
        yield Conversation(f"{SIMULATED} {seed}.{number}", tuple(turns), (SIMULATED, *sorted(channel.applied)))
