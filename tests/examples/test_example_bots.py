import pytest
from coffee_conversations import CoffeeOrder
from shop_conversations import Shop
from travel_conversations import TravelAgent
from unscripted import FILES, StandIn, conversations, played

from frame_examples.shop.actions.backend import PRODUCTS
from frame_examples.travel_agent.actions.catalogue import HOTELS
from frames.cli.standin.bot import Bot
from frames.cli.standin.examples import examples
from frames.domain.training_data import read_training_data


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


def misses(bot, paths):
    turns = [turn for path in paths for each in conversations(path) for turn in played(StandIn(bot), each)]
    return [(message, reply) for message, reply, right in turns if not right], len(turns)


def test_the_reported_misses_are_mended(bots):
    assert misses(bots["travel_agent"], [path for path in FILES if path.stem == "reported"]) == ([], 36)


@pytest.mark.slow
def test_nearly_all_unscripted_messages_are_right(bots):
    wrong, total = misses(bots["travel_agent"], FILES)
    assert len(wrong) <= 0.08 * total, wrong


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
