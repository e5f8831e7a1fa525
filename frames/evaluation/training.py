"""Examples for a policy's `fit`. The code is in `conversations/examples.py`; this is its public name."""

from ..engine.request import Example
from .conversations.examples import examples_of

__all__ = ["Example", "examples_of"]
