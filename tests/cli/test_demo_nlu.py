import json

import pytest

from frames import InputError
from frames.cli.standin.clauses import pairs_in, without_small_talk
from frames.cli.standin.entities import EntityFinder
from frames.cli.standin.nlu import Nlu
from frames.cli.standin.payloads import parse_payload
from frames.domain.training_data import parse_example, read_training_data

DATA = r"""
nlu:
  - intent: fly
    examples: |
      - fly from [Pune]{"entity": "city", "role": "from"} to [Bombay](city:Mumbai)
      - a flight from [Goa]{"entity": "city", "role": "from"} to [Málaga](city)
      - a flight to [Pune](city) on [AI101](flight)
      - a flight to [Goa](city)
      - book a flight to [Pune](city)
  - intent: faq/hours
    examples:
      - text: |
          when are you open
        metadata: {sentiment: neutral}
  - intent: yes
    examples: |
      - yes please
  - lookup: city
    examples: |
      - Kolkata
      - New Delhi
  - synonym: Kolkata
    examples: |
      - Calcutta
  - regex: flight
    examples: |
      - \b[A-Z]{2}\d{3}\b
"""


def project(folder, text=DATA, encoding="utf-8"):
    (folder / "data").mkdir()
    (folder / "data" / "nlu.yml").write_bytes(text.encode(encoding))
    return folder


@pytest.fixture(scope="module")
def nlu(tmp_path_factory):
    return Nlu.from_project(project(tmp_path_factory.mktemp("bot")))


def test_every_spelling_of_an_annotation():
    example = parse_example(
        '[a](x) [b](x:B) [c]{"entity": "x", "role": "r", "group": 1, "value": 0} [d][{"entity": "x"}, {"entity": "y"}]',
        "inform",
    )
    assert example.text == "a b c d"
    assert example.entities == (
        ("x", "a", None, None, 0, 1),
        ("x", "B", None, None, 2, 3),
        ("x", 0, "r", "1", 4, 5),
        ("x", "d", None, None, 6, 7),
        ("y", "d", None, None, 6, 7),
    )


@pytest.mark.parametrize(("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig")])
def test_reading_a_project(tmp_path, newline, encoding):
    data = read_training_data(project(tmp_path, DATA.replace("\n", newline), encoding))
    assert [example.intent for example in data.examples] == ["fly"] * 5 + ["faq", "yes"]
    assert data.lookups == {"city": ["Kolkata", "New Delhi"]}
    assert data.synonyms == {"bombay": "Mumbai", "calcutta": "Kolkata"}


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("nlu:\n- intent: a\n  examples: |\n    - [x]{entity: y}", "nlu.yml, line 3: the annotation"),
        ("nlu:\n- regex: a\n  examples: |\n    - (", "nlu.yml, line 3: '(' is not a regular expression"),
        ("nlu:\n- intent: a\n  examples:\n    - hello", "Write 'examples: |'"),
        ("nlu: hello", "must be a list"),
        ("rules: []", "holds no NLU examples"),
    ],
)
def test_bad_data_is_named(tmp_path, text, problem):
    with pytest.raises(InputError) as error:
        Nlu.from_project(project(tmp_path, text))
    assert problem in str(error.value)


@pytest.mark.parametrize(
    ("text", "entities"),
    [
        ("fly from calcutta to NEW  delhi", [("city", "Kolkata", "from"), ("city", "New Delhi", None)]),
        ("fly to malaga on ba202", [("city", "Málaga", None), ("flight", "ba202", None)]),
        ("fly to kolkatta", [("city", "Kolkata", None)]),
        ("a flight to Lisbon", [("city", "Lisbon", None)]),
        ("fly a goat", []),
    ],
)
def test_entities(nlu, text, entities):
    message = nlu.parse(text)
    assert (message.intent, [entity[:3] for entity in message.entities]) == ("fly", entities)


@pytest.mark.parametrize(("text", "intent"), [("ditch it", "out"), ("grab it", "in"), ("dont need it", "out")])
def test_an_example_teaches_the_other_words_of_its_kind(tmp_path, text, intent):
    examples = {"in": ["add it", "buy it", "need it"], "out": ["remove it", "delete it", "don't want it"]}
    data = [{"intent": name, "examples": [{"text": each} for each in texts]} for name, texts in examples.items()]
    assert Nlu.from_project(project(tmp_path, f"nlu: {json.dumps(data)}")).parse(text).intent == intent


def test_payloads(nlu):
    assert nlu.parse(" /greet ").intent == "greet"
    message = parse_payload('/inform@0.9{"city": ["Goa", "a \\"}\\""], "nights": 0}')
    assert [entity[:2] for entity in message.entities] == [("city", "Goa"), ("city", 'a "}"'), ("nights", 0)]


@pytest.mark.parametrize("text", ["/", "/inform{city: Goa}", "/inform [1]", '/a{"b": NaN}'])
def test_bad_payloads(text):
    with pytest.raises(InputError, match="Write it like|not JSON"):
        parse_payload(text)


@pytest.fixture(scope="module")
def cart_nlu(tmp_path_factory):
    examples = {
        "add": ["add it", "I'll take it", "add the [small](size) one", "two more"],
        "remove": ["remove it", "I don't want it", "no [large](size) one"],
        "affirm": ["yes", "ok", "yes please", "sure"],
        "deny": ["no", "no thanks", "nope"],
        "thanks": ["thanks", "thank you", "great, thanks"],
        "weather": ["what is the weather today", "is it raining", "will it be a cold day"],
    }
    data = [{"intent": name, "examples": [{"text": each} for each in texts]} for name, texts in examples.items()]
    return Nlu.from_project(project(tmp_path_factory.mktemp("cart"), f"nlu: {json.dumps(data)}"))


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("ok yes, add it, thanks", "add"),
        ("no, I'll take it, thank you", "add"),
        ("no small one", "remove"),
        ("ok sure", "affirm"),
        ("no, thanks", "deny"),
        ("this cold weather has been awful for my knees today, so I'll take it", "add"),
        ("two mroe", "add"),
    ],
)
def test_pleasantries_small_talk_and_typos_do_not_decide_the_intent(cart_nlu, text, intent):
    assert cart_nlu.parse(text).intent == intent


@pytest.mark.parametrize(
    ("text", "sizes"), [("a smal one", ["small"]), ("a larg one", ["large"]), ("a lage", ["large"]), ("a lard one", [])]
)
def test_a_short_word_may_lack_a_letter_of_a_name(cart_nlu, text, sizes):
    assert [entity.value for entity in cart_nlu.parse(text).entities] == sizes


def test_a_typo_between_two_names_is_neither(tmp_path):
    data = "nlu:\n- intent: order\n  examples: |\n    - a [latte](drink)\n    - a [lotto](drink)"
    nlu = Nlu.from_project(project(tmp_path, data))
    assert [len(nlu.parse(text).entities) for text in ("a latto", "a lattte", "a latteee")] == [0, 1, 1]


def test_a_short_english_word_is_no_typo(tmp_path):
    nlu = Nlu.from_project(project(tmp_path, "nlu:\n- intent: order\n  examples: |\n    - a [latte](drink)"))
    assert [len(nlu.parse(text).entities) for text in ("I am late", "a latt")] == [0, 1]


@pytest.mark.parametrize(
    ("other", "stays"),
    [("my knee hurts", False), ("but not until payday", True), ("ditch kohora", True), ("tom fancies @size", True)],
)
def test_what_is_no_small_talk_though_no_example_is_like_it(other, stays):
    request = ["sounds", "good"]
    assert (other.split() in without_small_talk([request, other.split()], pairs_in(request))) == stays


@pytest.mark.parametrize(("threshold", "intent"), [(0.1, "fly"), (1.0, "nlu_fallback"), ("high", "fly")])
def test_the_project_says_when_to_fall_back(tmp_path, threshold, intent):
    (project(tmp_path) / "config.yml").write_text(f"pipeline: [{{name: FallbackClassifier, threshold: {threshold}}}]")
    assert Nlu.from_project(tmp_path).parse("a flight to Goa").intent == intent


@pytest.mark.parametrize("typed", ["next weekend", "next wekend", "nxt wknd"])
def test_a_regex_finds_an_entity_past_typos_and_missing_vowels(tmp_path, typed):
    data = (
        "nlu:\n- intent: go\n  examples: |\n    - [next weekend](day)\n- regex: day\n  examples: |\n    - next weekend"
    )
    text = f"Goa {typed}, please"
    [found] = EntityFinder(read_training_data(project(tmp_path, data))).find(text)
    assert (found.value, text[found.start : found.end]) == ("next weekend", typed)


def test_a_regex_sees_past_a_typo(tmp_path):
    data = "nlu:\n- intent: pay\n  examples: |\n    - checkout\n- regex: paying\n  examples: |\n    - checkout"
    finder = EntityFinder(read_training_data(project(tmp_path, data)))
    assert finder.hints(finder.corrected("ok, chekout")) == ["hint paying"]
