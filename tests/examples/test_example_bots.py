import pytest
from coffee_conversations import CoffeeOrder
from shop_conversations import Shop
from travel_conversations import TravelAgent
from unscripted import FILES, StandIn, conversations, played

from frame_examples.shop.actions.backend import PRODUCTS
from frame_examples.travel_agent.actions.catalogue import HOTELS
from frames.cli.standin.bot import Bot
from frames.cli.standin.examples import examples
from frames.cli.standin.training_data import read_training_data

STILL_WRONG = {"and whats left", "whats the diff between 1 and 2"}


@pytest.fixture(scope="module")
def bots():
    return {name: Bot(folder) for name, folder in examples().items()}


class TestTravelAgent(TravelAgent):
    @pytest.fixture
    def chat(self, bots):
        return StandIn(bots["travel_agent"])


class TestCoffeeOrder(CoffeeOrder):
    @pytest.fixture
    def chat(self, bots):
        return StandIn(bots["coffee_order"])


class TestShop(Shop):
    @pytest.fixture
    def chat(self, bots):
        return StandIn(bots["shop"])


@pytest.mark.parametrize(
    "path", [pytest.param(path, marks=[pytest.mark.slow] * (path.stem != "reported"), id=path.stem) for path in FILES]
)
def test_unscripted_conversations(bots, path):
    turns = [turn for each in conversations(path) for turn in played(StandIn(bots["travel_agent"]), each)]
    assert [(message, reply) for message, reply, right in turns if not right and message not in STILL_WRONG] == []


@pytest.mark.parametrize(
    ("name", "offers"), [("shop", [each["product"] for each in PRODUCTS]), ("travel_agent", HOTELS)]
)
def test_the_nlu_data_names_nothing_that_the_backend_offers(name, offers):
    data = read_training_data(examples()[name])
    known = " ".join([*(example.text for example in data.examples), *sum(data.lookups.values(), [])]).lower()
    assert [offer for offer in offers if offer.lower() in known] == []


@pytest.mark.parametrize("name", examples())
def test_the_projects_have_no_mistakes(frames_cli, name):
    result = frames_cli("check", examples()[name])
    assert result.exit_code == 0 and "warning" not in result.output.lower(), result.output
