from pathlib import Path

import pytest
from hypothesis import given
from random_conversations import DOMAIN, conversations, quick, steps
from rasa_sdk.events import SlotSet
from sdk_bot import SdkBot

from frames import FrameTracker, Message
from frames.evaluation.conversations.reading import UserTurn, read_conversations
from frames.evaluation.conversations.replay import replay

FILES = [read_conversations(path) for path in sorted((Path(__file__).parents[1] / "conversations").glob("*.yml"))]
CASES = [pytest.param(file.domain, each, id=each.name) for file in FILES for each in file.conversations]


@pytest.mark.parametrize(("domain", "conversation"), CASES)
def test_the_executor_gives_what_the_engine_gives(domain, conversation):
    bot = SdkBot(domain)
    for turn, step in replay(FrameTracker.from_domain(domain), conversation):
        if isinstance(turn, UserTurn):
            bot.say(turn.message.intent, [entity.as_dict() for entity in turn.message.entities], turn.message.text)
            if bot.slots.get("requested_slot") and not step.question:
                bot.act(SlotSet("requested_slot", None))
            if not step.resumed:
                assert bot.slots["frame_status"] == (step.status if step.status in ("ambiguous", "no_match") else None)
        else:
            bot.slots.setdefault("requested_slot", None)
            bot.offer(*turn.create, **turn.set, **({"requested_slot": turn.ask} if turn.ask else {}))
        got, wanted = bot.frames, step.store
        assert bot.shown == [dict(frame) for frame in wanted], turn.place
        assert (got.current_idx, got.refs, got.question) == (wanted.current_idx, wanted.refs, wanted.question)
        assert {name: bot.slots[name] for name in wanted.slots} == {name: wanted.current[name] for name in wanted.slots}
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
