"""The conversations that the stand-in is tested with, on real Rasa."""

import json
import sys
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from frames.cli.standin.examples import examples

sys.path.append(str(Path(__file__).parents[1] / "examples"))
pytest.register_assert_rewrite("shop_conversations")
from shop_conversations import Shop  # noqa: E402

PROJECT = examples()["shop"]


class TestOnRasa(Shop):
    pass


def test_the_server_can_test_intents(rasa_server):
    nlu = (PROJECT / "data" / "nlu.yml").read_bytes()
    request = Request(f"{rasa_server.url}/model/test/intents", nlu, {"Content-Type": "application/x-yaml"})
    with build_opener(ProxyHandler({})).open(request, timeout=300) as response:
        assert json.load(response)["intent_evaluation"]["accuracy"] > 0.8
