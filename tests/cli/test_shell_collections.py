import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from frames import FrameTracker
from frames.cli.shell.prompt import ShellCompleter
from frames.cli.shell.session import Session
from frames.evaluation import read_conversations

SEARCH = '/search{"category": "laptop"}'
OFFERS = ":offer {sku: a, product: Aria, price: 900}, {sku: b, product: Bolt, price: 600}"
ADD_BOTH = "{user: add both, intent: add}"


@pytest.fixture
def shell(frames_cli, domains, tmp_path):
    return lambda domain, *lines: frames_cli("shell", domains / f"{domain}.yml", input="\n".join(lines))


@pytest.fixture
def recorded(shell, tmp_path):
    """What the last message expects, once these lines are saved as a test."""

    def run(domain, *lines):
        result = shell(domain, *lines, f":save {tmp_path / 't.yml'} a test")
        assert result.exit_code == 0, result.output
        return read_conversations(tmp_path / "t.yml").conversations[0].turns[-1].expect

    return run


def cart(expect):
    return [(line["product"], line["quantity"]) for line in expect["collections"]["cart"]]


def test_every_kind_of_bot_turn_is_saved_and_replayed(recorded, frames_cli, tmp_path):
    lines = [
        *(SEARCH, OFFERS, ADD_BOTH, ":clear cart", ":offer from 3 {sku: c, product: Core}"),
        *("{user: add the third, intent: add}", ":add cart {product: Gift}, {product: Bag}"),
        *(":edit set 5 quantity: 4", ":edit delete 6", ":edit switch 1", ":show 2 1", "{user: the first, intent: add}"),
        *(":show cart", "{user: make the first one 2, intent: change, entities: {quantity: 2}}"),
    ]
    assert cart(recorded("shop", *lines)) == [("Core", 2), ("Gift", 4), ("Bolt", 1)]
    assert frames_cli("test", tmp_path / "t.yml").exit_code == 0


def test_meant_picks_the_line_that_an_update_changes(recorded):
    change = '/change{"product": "Aria", "quantity": 3}'
    assert cart(recorded("shop", SEARCH, OFFERS, ADD_BOTH, change, ":meant 4")) == [("Aria", 1), ("Bolt", 3)]


def test_meant_reaches_a_frame_outside_the_collection_on_screen(recorded):
    assert (
        recorded("shop", SEARCH, OFFERS, ADD_BOTH, ":show cart", '/select{"product": "Aria"}', ":meant 2")["current"]
        == 2
    )


def test_meant_mends_the_reply_to_a_question(recorded):
    lines = [SEARCH, OFFERS, "{user: add it, intent: add}", "{user: the first, intent: select}", ":meant 2"]
    assert cart(recorded("shop", *lines)) == [("Bolt", 1)]


def test_a_line_made_by_a_fix_is_in_its_collection_and_keeps_the_list(recorded):
    lines = [SEARCH, OFFERS, '/add{"product": "Nova"}', ":fix create cart {product: Nova}"]
    assert cart(recorded("shop", *lines, "{user: the second, intent: add}")) == [("Nova", 1), ("Bolt", 1)]


def test_the_catalogues_default_follows_a_fix(recorded):
    expect = recorded("counter", '/order{"drink": "latte"}', ":fix set 0 drink: espresso")
    assert expect["frames"] == [{"drink": "espresso", "size": "single"}]


def test_a_refusal_is_shown_and_saved(shell, recorded):
    order = '/order{"drink": "espresso", "size": "large"}'
    assert shell("counter", order, ":turns").stdout.count("refused: An espresso comes single or double.") == 2
    assert recorded("counter", order)["status"] == "refused"


@pytest.mark.parametrize(
    ("domain", "line", "shown"),
    [
        ("shop", ":slots", "only in: recipients"),
        ("shop", ":slots", "does not identify"),
        ("shop", ":intents", "change update stay ask within cart"),
        ("shop", ":collections", "cart cart, basket quantity"),
        ("shop", ":offer from 4 product: Core", "list: #4 is 1"),
        ("shop", ":catalogue", "has no catalogue"),
        ("counter", ":catalogue ESPR", "espresso single, double honey"),
    ],
)
def test_what_a_line_shows(shell, domain, line, shown):
    assert shown in " ".join(shell(domain, line).stdout.split())


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        (":meant 1", "cannot mean that"),
        (":meant new", "cannot mean that"),
        (":show crat", "Did you mean 'cart'?"),
        (":show 9", "only frames 0 to 4"),
        (":add {product: Gift}", "no collection"),
        (":edit ref 1", "is not an edit"),
        (":fix create crat {product: Gift}", "Did you mean 'cart'?"),
        (":offer from 0 {product: Core}", "cannot start at 0"),
    ],
)
def test_a_bad_line_is_explained(shell, line, problem):
    result = shell("shop", SEARCH, OFFERS, ADD_BOTH, '/change{"quantity": 3}', line)
    assert problem in result.output.partition("Error in line 5: ")[2]


@pytest.mark.parametrize(
    ("domain", "line", "completed"),
    [
        ("shop", ":show c", ["cart"]),
        ("shop", ":fix create r", ["recipients"]),
        ("shop", ":add cart {qu", ["quantity: "]),
        ("shop", ":edit d", ["delete"]),
        ("counter", ":catalogue m", ["mocha"]),
        ("counter", '/order{"drink": "e', ['"espresso"']),
        ("counter", '/order{"size": "s', ['"small"', '"single"']),
    ],
)
def test_completion(domains, domain, line, completed):
    completer = ShellCompleter(Session(FrameTracker.from_domain(domains / f"{domain}.yml")))
    assert [each.text for each in completer.get_completions(Document(line), CompleteEvent())] == completed
