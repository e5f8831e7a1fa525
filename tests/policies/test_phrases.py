import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from frame_policies.phrases import PhrasesFramePolicy
from frames import FrameIntent, FramePolicy, FrameReferenced, FrameTracker, InputError, Message
from frames.evaluation.conversations.checking import check_conversation
from frames.evaluation.conversations.examples import examples_of
from frames.evaluation.conversations.reading import read_conversations

BANK = "the one that won't break the bank"
BARGAINS = [(BANK, [900, 600, 1200], 2), (BANK, [500, 800, 700], 1)]


class Slow(FramePolicy):
    def __init__(self):
        self.asked = []

    def predict(self, request):
        self.asked.append(request.text)
        return 0


def offers(prices):
    return [{"hotel": f"Hotel {'ABCDEF'[at]}", "price": price, "city": "Goa"} for at, price in enumerate(prices)]


@pytest.fixture
def lessons(tmp_path, domains):
    """A conversation file of turns that were accepted: the text, the prices on offer, and the frame meant."""

    def write(turns, entities=None):
        conversations = [
            {
                "name": text,
                "turns": [
                    {"bot": {"create": offers(prices)}},
                    {"user": text, "intent": "select", "entities": entities, "expect": {"current": meant}},
                ],
            }
            for text, prices, meant in turns
        ]
        path = tmp_path / "lessons.yml"
        path.write_text(json.dumps({"domain": str(domains / "travel.yml"), "conversations": conversations}))
        return path

    return write


@pytest.fixture
def learn(lessons, tmp_path):
    def fit(turns, entities=None):
        PhrasesFramePolicy().fit(examples_of(read_conversations(lessons(turns, entities)))).save(tmp_path / "p.yml")
        return tmp_path / "p.yml"

    return fit


@pytest.fixture
def hear(domains):
    def step(model, text, create, entities=None, intent="select", fallback="stay"):
        tracker = FrameTracker.from_domain(domains / "travel.yml", PhrasesFramePolicy(model, fallback))
        return tracker.step(tracker.bot_step(tracker.start(), create=create).store, Message(intent, entities, text))

    return step


def test_a_phrase_is_learned_as_a_pointer_and_named_in_the_explanation(learn, hear):
    model = learn(BARGAINS)
    step = hear(model, BANK, offers([900, 800, 1200, 400]))
    assert step.store.current["price"] == 400
    assert f'the pattern "{BANK}" means least price' in step.explain()
    assert "means: [least price]" in model.read_text()


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("The one that WON’T break the bank!", 3),
        ("ok, the one that wont break the bank please", 3),
        (f"not {BANK}", 0),
        (f"I don't want {BANK}", 0),
        (f"something better than {BANK}", 0),
        (f"the second, or {BANK}", 0),
        ("the one by the bank", 0),
    ],
)
def test_a_phrase_counts_inside_a_message_unless_the_rest_may_change_it(learn, hear, text, meant):
    assert hear(learn(BARGAINS), text, offers([900, 800, 400])).store.current_idx == meant


def test_a_phrase_is_not_read_as_a_name_but_a_name_beside_it_counts(learn, hear):
    create = [{"hotel": "Bank House", "price": 900}, {"hotel": "Dune", "price": 400}, {"hotel": "Fort", "price": 500}]
    assert hear(learn(BARGAINS), f"ok, {BANK}", create).store.current["hotel"] == "Dune"
    assert "the pattern" not in hear(learn(BARGAINS), f"is Fort {BANK}?", create).explain()


def test_a_range_or_a_description_beside_a_phrase_is_not_ignored(learn, hear):
    model = learn([*BARGAINS, ("something under 700", [900, 600, 100], 2)])
    create = [{"hotel": "Dune", "price": 400}, {"hotel": "Fort", "price": 900, "city": "Lake Garda shore"}]
    for rest in ("price above 500", "by the lake"):
        assert hear(model, f"{BANK}, {rest}", create, fallback="rules").store.current["price"] == 900


def test_entity_values_are_masked(learn, hear):
    model = learn([("a bargain in Goa", prices, meant) for _, prices, meant in BARGAINS], {"place": "Goa"})
    create = [{"city": "Leh", "price": 900}, {"city": "Goa", "price": 100}, {"city": "Leh", "price": 700}]
    assert hear(model, "a bargain in Leh", create, {"place": "Leh"}).store.current_idx == 3
    assert "a bargain in {place}" in model.read_text() and "goa" not in model.read_text().lower()


def test_examples_that_disagree_teach_nothing(learn, hear):
    step = hear(learn([*BARGAINS, (BANK, [500, 600, 900], 3)]), BANK, offers([900, 400]))
    assert step.store.current_idx == 0
    assert "passed on" in step.explain() and "has no agreed meaning" in step.explain()


def test_with_several_meanings_left_it_acts_only_where_they_agree(learn, hear):
    model = learn(BARGAINS[:1])  # the cheapest, or the second
    assert hear(model, BANK, offers([800, 300, 500])).store.current_idx == 2
    assert hear(model, BANK, offers([300, 800, 500])).store.current_idx == 0


def test_one_example_is_no_evidence_for_a_position(learn, hear):
    sensible = [("the sensible one", [500, 600, 900], 2), ("the sensible one", [900, 700, 100], 2)]
    assert hear(learn(sensible[:1]), "the sensible one", offers([1, 2, 3])).store.current_idx == 0
    assert hear(learn(sensible), "the sensible one", offers([1, 2, 3])).store.current_idx == 2


def test_a_tie_is_still_asked_about(learn, hear):
    assert hear(learn(BARGAINS), BANK, offers([400, 900, 400])).question.options == ["Hotel A", "Hotel C"]


def test_what_the_built_in_words_get_right_is_not_learned(learn):
    assert "pattern: " not in learn([("the second cheapest", [1, 9, 5], 3)] * 3).read_text().split("version")[1]


def test_training_on_tests_keeps_them_passing(domains):
    source = read_conversations(domains.parent / "travel.yml")
    tracker = FrameTracker.from_domain(source.domain, PhrasesFramePolicy().fit(examples_of(source)))
    assert [c.name for c in source.conversations if not check_conversation(tracker, c).passed] == []


def test_the_reply_to_a_question_does_not_become_the_meaning_of_a_vague_phrase(lessons, hear):
    path = lessons(BARGAINS)
    data = json.loads(path.read_text())
    for conversation in data["conversations"]:
        vague = conversation["turns"][1]
        reply = {"user": "that", "intent": "select", "entities": {"mention": vague["expect"]["current"]}}
        conversation["turns"].append({**reply, "expect": vague["expect"]})
        vague["expect"] = {"status": "ambiguous"}
    path.write_text(json.dumps(data))
    examples = list(examples_of(read_conversations(path)))
    assert [example.asked for example in examples] == [True, True]
    PhrasesFramePolicy().fit(examples).save(path.with_name("p.yml"))
    assert hear(path.with_name("p.yml"), BANK, offers([900, 400]), fallback="rules").status == "ambiguous"


def test_the_other_policy_is_asked_only_for_other_turns(learn, hear):
    model, slow = learn(BARGAINS), Slow()
    for text, intent in ((BANK, "select"), ("the posh one", "select"), (BANK, "inform")):
        hear(model, text, offers([900, 400]), intent=intent, fallback=slow)
    assert slow.asked == ["the posh one", BANK]


class Waits(FramePolicy):
    fallback_intent = FrameIntent(None, True, "stay", on_frame_ambiguous="ask")

    async def predict(self, request):
        self.loop = asyncio.get_running_loop()
        return {1: 0.5, 2: 0.5}

    async def read_answer(self, request):
        return 2

    async def on_frame_ref_identified(self, frames, current, values, idx, intent):
        return [FrameReferenced(idx)]


def test_an_async_fallback_keeps_its_loop_its_answers_and_its_intent(learn, domains):
    waits = Waits()
    tracker = FrameTracker.from_domain(domains / "travel.yml", PhrasesFramePolicy(learn(BARGAINS), waits))
    store = tracker.bot_step(tracker.start(), create=offers([400, 900])).store

    async def asked():
        step = await tracker.astep(store, Message(None, text="hm"))
        assert waits.loop is asyncio.get_running_loop()
        return step.store

    assert tracker.step(asyncio.run(asked()), Message(None, text="er")).store.refs == (2,)
    assert tracker.step(store, Message(None, text=BANK)).store.refs == (1,)


def test_examples_that_share_only_a_value_teach_that_value(lessons, hear, tmp_path):
    path = lessons([("where I can snorkel", [5, 9, 1], 1), ("where I can snorkel", [9, 6, 1], 2)])
    data = json.loads(path.read_text())
    for at, conversation in enumerate(data["conversations"]):
        conversation["turns"][0]["bot"]["create"][at]["hotel"] = "Reef Lodge"
    path.write_text(json.dumps(data))
    PhrasesFramePolicy().fit(examples_of(read_conversations(path))).save(tmp_path / "p.yml")
    create = [{"hotel": "Fort"}, {"hotel": "Dune"}, {"hotel": "reef lodge"}]
    assert hear(tmp_path / "p.yml", "where I can snorkel", create).store.current_idx == 3
    assert hear(tmp_path / "p.yml", "where I can snorkel", create[:2]).store.current_idx == 0


def test_the_summary_says_why_examples_taught_nothing(lessons):
    turns = [*BARGAINS, ("the posh one", [1, 2, 3], 2), ("the second", [1, 2], 2), ("the first", [1, 2], 1)]
    assert PhrasesFramePolicy().fit(examples_of(read_conversations(lessons(turns)))).summary() == [
        "Phrases learned: 1.",
        "Phrases without a meaning, as their examples disagree or are too few: 1.",
        "Examples that teach no phrase:",
        "      2  read right by the rules",
    ]


def test_phrases_accepted_at_the_same_time_are_all_kept(lessons, tmp_path):
    examples = list(examples_of(read_conversations(lessons([(f"my {c}x pick", [9, 1], 2) for c in "abcdef"]))))
    (model := tmp_path / "p.yml").touch()
    policies = [PhrasesFramePolicy(model) for _ in examples]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda policy, example: policy.accept(example, "least price"), policies, examples))
    PhrasesFramePolicy().fit([]).save(model)
    assert model.read_text().count("means: [least price]") == 6 and "version: 1" in model.read_text()


def test_training_again_keeps_what_was_written_by_hand(learn, hear, tmp_path):
    (tmp_path / "p.yml").write_text(
        f"phrases:\n- {{pattern: {BANK}, means: most price}}\n- {{pattern: stale, means: last, examples: 2}}\n"
    )
    model = learn(BARGAINS)
    assert hear(model, BANK, offers([900, 400])).store.current["price"] == 900
    assert "stale" not in model.read_text()


def test_training_replaces_no_other_kind_of_file(learn, tmp_path):
    (tmp_path / "p.yml").write_text("language: en\n")
    with pytest.raises(InputError, match="not a phrase file"):
        learn(BARGAINS)
    assert (tmp_path / "p.yml").read_text() == "language: en\n"


def test_train_builds_the_file_and_a_domain_uses_it(frames_cli, lessons, domains, tmp_path):
    tests, model = lessons(BARGAINS), tmp_path / "phrases.yml"
    assert frames_cli("test", tests).exit_code == 1
    assert frames_cli("train", tests, "--policy", "phrases", "--out", model).exit_code == 0
    assert frames_cli("test", tests, "--policy", f"phrases={model}").exit_code == 0
    settings = "frames: {policy: phrases, policy_options: {model: phrases.yml, fallback: phrases=phrases.yml}}\n"
    (tmp_path / "domain.yml").write_text((domains / "travel.yml").read_text() + settings)
    tracker = FrameTracker.from_domain(tmp_path / "domain.yml")
    assert all(check_conversation(tracker, each).passed for each in read_conversations(tests).conversations)


@pytest.mark.parametrize(("text", "meant"), [(BANK, 2), ("the top one", 1), ("贵的那个", 3), ("the nice one", 0)])
def test_the_saved_sample_opens(hear, formats, text, meant):
    assert hear(formats / "phrases-1.yml", text, offers([700, 400, 900])).store.current_idx == meant


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("version: 3\nphrases: []", "line 1: version 3 is unknown"),
        ("domain: x", "not a phrase file"),
        ("phrases: [cheap]", "needs the keys"),
        ("phrases:\n- {pattern: cheap}", "line 2: the pattern 'cheap' needs 'means'"),
        ("phrases:\n- {pattern: cheap, mean: last}", "Did you mean 'means'"),
        ("phrases:\n- {pattern: cheap, means: frame 2}", "line 2: 'frame 2' is not a pointer"),
        ("phrases:\n- {pattern: {city}, means: last}", "in quotes"),
        ("phrases:\n- {pattern: cheap, means: last}\n- {pattern: Cheap!, means: back}", "line 3: .* given twice"),
    ],
)
def test_a_mistake_in_an_edited_file_is_explained(tmp_path, content, message):
    (tmp_path / "p.yml").write_text(content)
    with pytest.raises(InputError, match=message):
        PhrasesFramePolicy(tmp_path / "p.yml")
