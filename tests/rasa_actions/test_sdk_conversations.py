from pathlib import Path

import pytest
from hypothesis import given
from random_conversations import DOMAIN, conversations, quick, steps
from rasa_sdk.events import SlotSet
from sdk_bot import SdkBot

from frames import FrameTracker, Message, rasa
from frames.domain.project import read_domain
from frames.evaluation.conversations.reading import UserTurn, read_conversations
from frames.evaluation.conversations.replay import replay

FILES = [read_conversations(path) for path in sorted((Path(__file__).parents[1] / "conversations").glob("*.yml"))]
CASES = [pytest.param(file.domain, each, id=each.name) for file in FILES for each in file.conversations]
SIGNALLED = ("ambiguous", "no_match", "refused")


def action_events(turn, frames):
    """What an action returns to do as the bot does in this turn of a conversation file."""
    yield from (SlotSet(name, value) for name, value in turn.set.items())
    for edit in turn.edits:
        kind = getattr(rasa, type(edit).__name__)
        yield kind(frames[edit.idx], edit.slots) if kind is rasa.FrameUpdated else kind(frames[edit.idx])
    if turn.clear:
        yield from map(rasa.FrameRemoved, frames.collection(turn.clear))
    yield from (rasa.FrameCreated(values, into=turn.into) for values in turn.create)
    if turn.show is not None or turn.start != 1:
        shown = frames.collection(turn.show) if isinstance(turn.show, str) else [frames[idx] for idx in turn.show or ()]
        yield rasa.FramesShown(shown, turn.start)
    if turn.ask:
        yield SlotSet("requested_slot", turn.ask)


@pytest.mark.parametrize(("domain", "conversation"), CASES)
def test_the_executor_gives_what_the_engine_gives(domain, conversation):
    written = read_domain(domain)
    bot = SdkBot({**written, "frames": {**written["frames"], "actions_may_edit": True}})
    for turn, step in replay(FrameTracker.from_domain(domain)._as_on_rasa(), conversation):
        if isinstance(turn, UserTurn):
            bot.say(turn.message.intent, [entity.as_dict() for entity in turn.message.entities], turn.message.text)
            if bot.slots.get("requested_slot") and not step.question:
                bot.act(SlotSet("requested_slot", None))
            if not step.resumed:
                assert bot.slots["frame_status"] == (step.status if step.status in SIGNALLED else None)
        else:
            bot.slots.setdefault("requested_slot", None)
            bot.act(*action_events(turn, bot.frames))
        got, wanted = bot.frames, step.store
        assert bot.shown == [dict(frame) for frame in wanted], turn.place
        assert (got.current_idx, got.refs, got.question) == (wanted.current_idx, wanted.refs, wanted.question)
        assert {name: bot.slots[name] for name in wanted.slots} == wanted.slot_values()
        assert bot.slots["ref"] == wanted.ref


@quick
@given(conversations)
def test_so_it_does_for_random_conversations(conversation):
    bot = SdkBot({**DOMAIN, "slots": {**DOMAIN["slots"], "requested_slot": {}}})
    for _, turn, step in steps(conversation):
        if isinstance(turn, Message):
            bot.say(turn.intent, [entity.as_dict() for entity in turn.entities], turn.text)
        else:
            bot.offer(*turn["create"], **turn.get("set", {}))
        bot.apply([SlotSet("requested_slot", step.store.requested_slot)])
        got, wanted = bot.frames, step.store
        assert [(frame.id, frame.given) for frame in got] == [(frame.id, frame.given) for frame in wanted]
        assert (got.current_idx, got.refs, got.listed) == (wanted.current_idx, wanted.refs, wanted.listed)
        assert got.question == wanted.question
