import re

import pytest
from conversations_in_english import CoffeeOrder, TravelAgent
from sikkim_to_goa import StandIn, first_mistake, stories

from frames.cli.standin.bot import Bot
from frames.cli.standin.examples import examples
from frames.cli.standin.training_data import read_training_data

TRAVEL = examples()["travel_agent"]


@pytest.fixture(scope="module")
def travel_agent():
    return Bot(TRAVEL)


@pytest.fixture(scope="module")
def coffee_order():
    return Bot(examples()["coffee_order"])


class TestTravelAgent(TravelAgent):
    @pytest.fixture
    def chat(self, travel_agent):
        return StandIn(travel_agent)


class TestCoffeeOrder(CoffeeOrder):
    @pytest.fixture
    def chat(self, coffee_order):
        return StandIn(coffee_order)


@pytest.mark.parametrize(("name", "allowed"), [("paraphrases.txt", 2), ("fresh_paraphrases.txt", 3)])
def test_nearly_all_paraphrases_hold(travel_agent, name, allowed):
    mistakes = [mistake for story in stories(name) if (mistake := first_mistake(StandIn(travel_agent), story))]
    assert len(mistakes) <= allowed, mistakes


def test_the_fresh_paraphrases_are_not_training_data():
    def words(text):
        return tuple(re.findall(r"\w+", text.lower()))

    trained = {words(example.text) for example in read_training_data(TRAVEL).examples}
    fresh = {words(message) for story in stories("fresh_paraphrases.txt") for message in story}
    assert not trained & fresh


@pytest.mark.parametrize("name", examples())
def test_the_domains_have_no_mistakes(frames_cli, name):
    result = frames_cli("check", examples()[name] / "domain.yml")
    assert result.exit_code == 0 and "warning" not in result.output.lower()
