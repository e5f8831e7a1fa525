"""Whatever is typed, a step ends in a store that can be saved and a decision that can be explained."""

import random
from pathlib import Path

import pytest

from frames import FrameStore, FrameTracker, Message
from frames.evaluation.conversations.reading import UserTurn, read_conversations
from frames.evaluation.conversations.replay import replay

FILES = sorted((Path(__file__).parents[1] / "conversations").glob("*.yml"))
ODD = ["2", "0", "20th", "5pm", "1,200", "$", "?", ",", "'", "-", "80s", "2x", "9" * 20, "25:70", "2TB", "£0.001"]


def flat(words):
    return [word for each in words for word in flat(each)] if isinstance(words, list | tuple) else [str(words)]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_listed_words_and_figures_put_anywhere_in_a_message(path):
    file, dice = read_conversations(path), random.Random(0)
    tracker = FrameTracker.from_domain(file.domain)
    lists = [words for each in tracker.settings.words.lists.values() if (words := flat(each))]
    turns = [pair for conversation in file.conversations[:40] for pair in replay(tracker, conversation)]
    for turn, after in dice.choices([pair for pair in turns if isinstance(pair[0], UserTurn)], k=100):
        words = turn.message.text.split()
        for _ in range(dice.randint(1, 4)):
            words.insert(dice.randint(0, len(words)), dice.choice(dice.choice([ODD, dice.choice(lists)])))
        entities = [entity._replace(start=None, end=None) for entity in turn.message.entities]
        step = tracker.step(
            after.store, Message(dice.choice(list(tracker.settings.intents)), entities, " ".join(words))
        )
        assert step.explain().endswith(step.status) and len(FrameStore.from_json(step.store.to_json())) == len(
            step.store
        )
