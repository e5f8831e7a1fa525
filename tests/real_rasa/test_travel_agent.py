"""The conversations that the stand-in is tested with, on real Rasa."""

import sys
from pathlib import Path

import pytest

from frames.cli.standin.examples import examples

sys.path.append(str(Path(__file__).parents[1] / "examples"))
pytest.register_assert_rewrite("travel_conversations")
from travel_conversations import TravelAgent  # noqa: E402

PROJECT = examples()["travel_agent"]


class TestOnRasa(TravelAgent):
    pass
