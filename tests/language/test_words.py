"""How a text is cut into tokens, and what each word is taken for."""

import time

import pytest

from frames import FrameStore, FrameTracker, Message
from frames.language.texts import texts_of
from frames.language.words import Words, words_in
from frames.model.settings import WordLists

LISTS = FrameTracker.from_domain({"slots": {"name": {"frame_slot": True}}}).settings.words
WORDS = words_in(LISTS)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("The one before the last, please", ["the one before the last", ",", "please"]),
        ("the one before Alder", ["the", "one", "before", "alder"]),
        ("Don’t pay 1,200 at 9:10pm", ["dont", "pay", "1,200", "at", "9:10pm"]),
    ],
)
def test_the_longest_listed_phrase_is_one_token(text, words):
    assert [token.word for token in WORDS.tokens(text)] == words


@pytest.mark.parametrize(
    ("tag", "word", "other"),
    [
        ("ordinals", "frist", "fist"),
        ("adding", "purchse", "sick"),
        ("adding", "resreve", "bok"),
        ("removing", "remvoe", "takeaway"),
        ("talk", "yesss", "iii"),
        ("content", "june", "may"),
        ("day", "thirty", "forty"),
        ("day", "two", "one"),
        ("decade", "90s", "5s"),
        ("decade", "1980s", "500g"),
    ],
)
def test_a_word_has_a_tag_that_a_like_one_lacks(tag, word, other):
    assert tag in WORDS.entry(word)[0]
    assert tag not in WORDS.entry(other)[0]


@pytest.mark.parametrize(("word", "is_explained"), [("please", True), ("stuff", True), ("june", False)])
def test_talk_and_generic_nouns_need_no_explaining(word, is_explained):
    assert bool(WORDS.tokens(word)[0].why) == is_explained


@pytest.mark.parametrize(("word", "is_talk"), [("actualy", True), ("aswell", True), ("septembr", False)])
def test_only_a_slip_for_talk_is_talk(word, is_talk):
    assert WORDS.is_misspelt_talk(word) == is_talk


def test_a_bot_without_a_stemmer_keeps_its_words_whole():
    assert WORDS.stem("lodges") == WORDS.stem("lodge")
    assert Words(WordLists({**LISTS.lists, "stemmer": []})).stem("lodges") == "lodges"


def test_bots_with_the_same_lists_share_their_words():
    assert words_in(WordLists(dict(LISTS.lists), dict(LISTS.extremes))) is WORDS


def test_links_prices_times_and_numbers_are_no_text():
    figures = {"link": "https://inn.example/1", "price": "$80 a night", "opens": "9:10pm", "beds": "12"}
    frame = FrameStore([{**figures, "size": "40 litres", "sea_view": True}])[0]
    assert texts_of(frame) == {"size": "40 litres", "sea_view": "sea view"}


def test_a_message_full_of_names_takes_linear_time():
    select = {"can_contain_frame_ref": True, "on_frame_match_failed": "stay"}
    tracker = FrameTracker.from_domain({"intents": [{"select": select}], "slots": {"name": {"frame_slot": True}}})
    store = tracker.bot_step(tracker.start(), create=[{"name": "Salt Mill"}, {"name": "Rain Coat"}]).store

    def seconds(words):
        start = time.process_time()
        tracker.step(store, Message("select", text="salt " * words))
        return time.process_time() - start

    assert seconds(20_000) < 30 * seconds(2_000)
