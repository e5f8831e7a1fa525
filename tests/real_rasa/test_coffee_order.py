"""The conversations that the stand-in is tested with, on real Rasa."""

import sys
from pathlib import Path

import pytest

from frames.cli.standin.examples import examples

sys.path.append(str(Path(__file__).parents[1] / "examples"))
pytest.register_assert_rewrite("coffee_conversations")
from coffee_conversations import CoffeeOrder  # noqa: E402

PROJECT = examples()["coffee_order"]


class TestOnRasa(CoffeeOrder):
    pass
