"""Every tool that reads conversation files knows collections, updates and the catalogue."""

import json
import shutil
from pathlib import Path

import pytest
from made_up_data import write_json

from frames import FrameTracker, InputError
from frames.evaluation import check_conversation, find_repair, read_conversations
from frames.evaluation.conversations.recording import recorded
from frames.evaluation.conversations.writing import format_conversations
from frames.evaluation.training import examples_of

CONVERSATIONS = Path(__file__).parents[2] / "conversations"
SHOP = FrameTracker.from_domain(CONVERSATIONS / "domains/shop.yml")
OFFERS = [{"sku": "a", "product": "Aria"}, {"sku": "b", "product": "Borea"}]
ARIA, BOREA = ({**offer, "quantity": 1} for offer in OFFERS)
SEARCH = {"quantity": 1}


@pytest.fixture
def shop_file(tmp_path):
    def write(*turns):
        data = {"domain": str(CONVERSATIONS / "domains/shop.yml"), "conversations": [{"name": "a", "turns": turns}]}
        return write_json(tmp_path / "shop.yml", data)

    return write


def test_the_bot_edits_fills_shows_and_empties_a_collection(frames_cli, shop_file, tmp_path):
    path = shop_file(
        {"bot": {"create": OFFERS, "start": 4}},
        {"bot": {"create": OFFERS, "into": "cart"}},
        {"bot": {"edit": [{"update": 4, "set": {"quantity": 3}}, {"switch": 4}, {"remove": 3}], "show": [2, 1]}},
        {"user": "the first one", "intent": "select"},
        {"bot": {"clear": "cart", "show": []}},
    )
    lines = [json.loads(line) for line in frames_cli("track", path, "--json").stdout.splitlines()]
    three = [{**BOREA, "quantity": 3}]
    assert [line["collections"]["cart"] for line in lines] == [[], [ARIA, BOREA], three, three, []]
    assert [line["current"] for line in lines] == [0, 0, 3, 2, 2]
    assert ["*3", "cart", "b", "Borea", "3"] in map(str.split, frames_cli("track", path).stdout.splitlines())

    source = read_conversations(path)
    tests = (recorded(SHOP, source.conversations[0]),)
    path.write_text(format_conversations(path, source.domain, tests))
    assert read_conversations(path).conversations == tests
    assert tests[0].turns[3].expect["collections"] == {"cart": three, "recipients": []}


@pytest.mark.parametrize(
    ("turn", "problem"),
    [
        ({"bot": {"show": "crat"}}, "Did you mean 'cart'"),
        ({"bot": {}, "expect": {"collections": {"crat": []}}}, "Did you mean 'cart'"),
        ({"bot": {}, "expect": {"collections": {"cart": {"product": "Aria"}}}}, "a list of frames"),
        ({"bot": {}, "expect": {"meant": []}}, "at least one frame"),
        ({"bot": {"edit": [{"update": 0}]}}, "is not an edit"),
        ({"bot": {"show": [["cart"]]}}, "Give positions"),
        ({"bot": {"into": "cart"}}, "nothing to add"),
        ({"bot": {"start": 4}}, "numbers a list"),
    ],
)
def test_a_mistake_names_its_line(shop_file, turn, problem):
    with pytest.raises(InputError, match=f"line 1: .*{problem}"):
        check_conversation(SHOP, read_conversations(shop_file(turn)).conversations[0])


@pytest.mark.parametrize(
    ("expect", "steps"),
    [
        ({"collections": {"cart": [{"product": "aria", "brand": None}]}}, "nothing to repair"),
        ({"collections": {"cart": [{"quantity": 2}]}}, "set quantity to 2 in frame 3"),
        ({"collections": {"cart": []}}, "delete frame 3"),
        ({"collections": {"cart": [{}, {"sku": "b"}]}}, "create a frame; set sku to b; put it in cart"),
        ({"frames": [SEARCH, ARIA, BOREA, ARIA], "collections": {"cart": [ARIA]}}, "nothing to repair"),
        ({"frames": [SEARCH, ARIA, BOREA, ARIA], "collections": {"cart": []}}, "take frame 3 out of its collection"),
        ({"meant": [{"product": "Borea"}]}, "make frame 2 active"),
        ({"meant": [{"brand": "Sudo"}]}, "set brand to Sudo in frame 0"),
        ({"meant": [{"sku": None}, {"sku": "b"}]}, "point ref at frame 2"),
    ],
)
def test_the_repair_of_a_cart(expect, steps):
    store = SHOP.bot_step(SHOP.start(), create=OFFERS).store
    store = SHOP.bot_step(store, create=OFFERS[:1], into="cart").store
    assert str(find_repair(store, expect)) == steps


def test_update_keeps_an_expectation_as_partial_as_it_was(frames_cli, shop_file):
    expect = {"meant": [{"product": "Aria", "brand": "Norda"}], "collections": {"cart": []}}
    path = shop_file({"bot": {"create": OFFERS}}, {"user": "add the second one", "intent": "add", "expect": expect})
    assert [frames_cli("test", path, *more).exit_code for more in ((), ("--update",), ())] == [1, 0, 0]
    assert read_conversations(path).conversations[0].turns[1].expect == {
        "meant": [{"product": "Borea", "brand": None}],
        "collections": {"cart": [BOREA]},
    }


def test_an_edit_of_a_missing_frame_fails_the_conversation_and_not_the_run(frames_cli, shop_file):
    wishes = [{"user": "x", "intent": "search", "entities": {"category": name}} for name in ("laptop", "phone")]
    path = shop_file(*wishes, {"bot": {"edit": [{"switch": 1}]}})
    assert frames_cli("test", path).exit_code == 0
    result = frames_cli("test", path, "--policy", "stay")
    assert "names no frame" in result.stdout and "0 passed, 1 failed" in result.stdout
    assert "edit this turn by hand" in frames_cli("test", path, "--policy", "stay", "--update").output


def test_training_examples_come_from_meant_and_collections():
    examples = examples_of(read_conversations(CONVERSATIONS / "shop.yml"))
    answers = {example.request.text.strip(): (list(example.request.scope), example.answer) for example in examples}
    assert answers["add two of the second one"] == ([0, 1, 2, 3], (2,))
    assert answers["make both"] == ([4, 5], (4, 5))
    assert answers["which is the cheaper one in my basket"] == ([4, 5], (4,))
    assert answers["remove the third one"] == ([4], ())


def test_a_recorded_run_needs_no_catalogue_file(frames_cli, tmp_path):
    bot, db, page = tmp_path / "bot", tmp_path / "runs.db", tmp_path / "report.html"
    shutil.copytree(CONVERSATIONS, bot)
    head, _, rest = (bot / "domains/counter.yml").read_text().partition("  catalogue:\n")
    menu, _, rest = rest.partition("intents:")
    (bot / "domains/counter.yml").write_text(f"{head}  catalogue: menu.yml\nintents:{rest}")
    (bot / "domains/menu.yml").write_text(menu)
    frames_cli("test", bot / "counter.yml", bot / "shop.yml", "--policy", "stay", "--db", db)
    shutil.rmtree(bot)
    assert "turn accuracy 100.0%" in frames_cli("report", "--db", db, "--policy", "rules", "--out", page).stdout
    assert "<td>cart</td>" in page.read_text("utf-8") and "The bot shows cart." in page.read_text("utf-8")
