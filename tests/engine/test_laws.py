"""Laws that hold for every message of the conversation files and of simulated conversations.

When a sentence goes wrong, ask which law should have caught it.
"""

import re
from pathlib import Path
from typing import NamedTuple

import pytest

from frames import FrameStore, FrameSwitched, FrameTracker, Message, Step
from frames.evaluation.conversations.reading import UserTurn, read_conversations
from frames.evaluation.conversations.replay import take_turn
from frames.evaluation.simulation import simulate
from frames.evaluation.simulation.vocabulary import Vocabulary

FILES = sorted((Path(__file__).parents[1] / "conversations").glob("*.yml"))
STOPS = ("ambiguous", "no_match", "refused")
TWO_WAYS = {
    "el albergue no el molino",  # only the comma tells which of the two is turned down
    "make one without sugar large",  # only the article tells a pick from a portion
    "make one with no sugar large",
}


class Case(NamedTuple):
    tracker: FrameTracker
    before: FrameStore
    message: Message
    step: Step

    @property
    def intent(self):
        return self.tracker.settings.intents.get(self.message.intent)

    @property
    def changes_a_collection(self):
        return lines(self.step.store) != lines(self.before)

    def hearing(self, text, store=None):
        entities = [entity._replace(start=None, end=None) for entity in self.message.entities]
        return self.tracker.step(store or self.before, Message(self.message.intent, entities, text))


def lines(store):
    return [(frame.collection, dict(frame)) for frame in store if frame.collection]


def result(step):
    return [dict(frame) for frame in step.store], step.store.current_idx, step.store.refs


def is_same_or_stops(case, step):
    is_idle = result(step)[:2] == ([dict(frame) for frame in case.before], case.before.current_idx)
    return step.status in STOPS or result(step) == result(case.step) or (is_idle and case.intent.states_wishes)


def cases_in(tracker, conversations):
    for conversation in conversations:
        store = tracker.start()
        for turn in conversation.turns:
            step = take_turn(tracker, store, turn)
            if isinstance(turn, UserTurn) and turn.message.text and not turn.message.text.startswith("/"):
                yield Case(tracker, store, turn.message, step)
            store = step.store


@pytest.fixture(scope="module")
def cases():
    """The messages that the bot acted on, and that mean the same without their entities' offsets."""
    found, trackers = [], {}
    for file in map(read_conversations, FILES):
        if file.domain not in trackers:
            tracker = trackers[file.domain] = FrameTracker.from_domain(file.domain)
            found += cases_in(tracker, simulate(Vocabulary(tracker.settings), seed=1, count=3))
        found += cases_in(trackers[file.domain], file.conversations)
    acted = [case for case in found if case.step.status in ("matched", "created") and not case.step.resumed]
    return [case for case in acted if result(case.hearing(case.message.text)) == result(case.step)]


def check(trials, at_least):
    """A trial is what was said, and whether the law held."""
    trials = list(trials)
    broken = [said for said, holds in trials if not holds]
    assert not broken, " | ".join(broken)
    assert len(trials) >= at_least


def test_a_name_that_is_not_on_offer_changes_no_collection(cases):
    def trials(case):
        for word in case.step.words if case.changes_a_collection else ():
            is_taken_back = "no wait" in case.message.text[word.end :] or case.message.text[: word.start] == "no "
            if word.why == "name" and not is_taken_back:
                text = f"{case.message.text[: word.start]}Zorblax{case.message.text[word.end :]}"
                yield text, lines(case.hearing(text).store) == lines(case.before)

    check((trial for case in cases for trial in trials(case)), at_least=50)


@pytest.mark.parametrize(
    "careless",
    [str.lower, lambda text: re.sub(r"[,.!?;¿¡](?!\d)", "", text), lambda text: re.sub(r"\b[Tt]he ", "", text)],
    ids=["capitals", "punctuation", "articles"],
)
def test_careless_typing_gives_the_same_or_stops(cases, careless):
    def trial(case, text):
        return text, text in TWO_WAYS or is_same_or_stops(case, case.hearing(text))

    check((trial(case, text) for case in cases if (text := careless(case.message.text)) != case.message.text), 100)


def is_explicit(case):
    said = [decision.item._said for decision in case.step.decisions]
    by_name_or_place = all(each.names or (each.select and each.select.is_place) for each in said)
    is_relative = any(each.other or each.step or (each.pool and each.pool.kind == "it") for each in said)
    return said and by_name_or_place and not is_relative


def picked(step):
    return [decision.frames[idx].id for decision in step.decisions for idx in decision.chosen]


def test_an_explicit_pick_does_not_depend_on_the_focus(cases):
    def trials(case):
        for idx in case.before.listed[:4]:
            moved = case.tracker.bot_step(case.before, edits=[FrameSwitched(idx)]).store
            step = case.hearing(case.message.text, moved)
            yield case.message.text, picked(step) == picked(case.step)

    explicit = [case for case in cases if case.step.status == "matched" and is_explicit(case)]
    check((trial for case in explicit for trial in trials(case)), at_least=300)


def is_a_pick(case):
    return not case.before.question and case.intent and case.intent.on_frame_ref_identified != "update"


def test_words_mean_the_same_in_an_answer_as_after_a_list(cases):
    def trials(case):
        asked = case.tracker.step(case.before, Message(case.message.intent)).store
        listed = [case.before[idx].id for idx in case.before.listed]
        options = list(map(list, asked.question.frame_ids)) if asked.question else None
        if options == [[id] for id in listed] and set(picked(case.step)) <= set(listed):
            yield case.message.text, result(case.hearing(case.message.text, asked)) == result(case.step)

    check((trial for case in cases if is_a_pick(case) for trial in trials(case)), at_least=100)


def test_an_unknown_word_gives_the_same_or_stops(cases):
    """At either end, or beside a name or a value. In the middle of a phrase, it may make another phrase."""

    def places(case):
        beside = [at for word in case.step.words if word.why in ("name", "entity") for at in (word.start, word.end)]
        return sorted({0, *beside, len(case.message.text)})

    def trial(case, at):
        text = f"{case.message.text[:at]} zorblax {case.message.text[at:]}".strip()
        step = case.hearing(text)
        is_counted = re.search(r"(\d\w*|two|too)[ ,]+zorblax|zorblax +\d", text)  # an amount, a complaint or a model
        is_another_name = re.search(r"zorblax +magpies", text)
        stays = step.store.current_idx == case.before.current_idx and not case.changes_a_collection
        may_stay = is_another_name or (case.intent and case.intent.on_frame_ambiguous != "ask")
        return text, is_counted or (stays and may_stay) or is_same_or_stops(case, step)

    check((trial(case, at) for case in cases if case.step.words for at in places(case)), at_least=500)


def test_one_item_that_fails_stops_the_whole_message(cases):
    def trial(case):
        text = f"{case.message.text.rstrip('.!?')} and the Zorblax"
        return text, lines(case.hearing(text).store) == lines(case.before)

    english = [case for case in cases if case.tracker.settings.words.lists["stemmer"][0] == "english"]
    referring = [case for case in english if case.changes_a_collection and not case.intent.states_wishes]
    ends_in_no_reason = [case for case in referring if all(word.why != "reason" for word in case.step.words)]
    ends_in_no_refusal = [case for case in ends_in_no_reason if not re.search(r"\bnot \w+$", case.message.text)]
    check(map(trial, ends_in_no_refusal), at_least=100)
