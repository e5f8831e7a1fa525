"""Actions that manage frames, through rasa-sdk's executor."""

import os
from pathlib import Path

import pytest
from rasa_sdk import Action
from rasa_sdk.events import AllSlotsReset, FollowupAction, SlotSet, UserUtteranceReverted
from sdk_bot import SdkBot

import frames
from frames import FrameTracker, InputError, ReadOnlyError
from frames.domain.files import read_yaml
from frames.evaluation.conversations.dumps import Dump
from frames.evaluation.conversations.replay import replay
from frames.rasa import FrameCreated, FrameRemoved, FramesShown, FrameSwitched, FrameUpdated
from frames.rasa.testing import run_action

READ_ONLY = read_yaml(Path(__file__).parents[1] / "conversations" / "domains" / "shop.yml")
SHOP = {**READ_ONLY, "frames": {**READ_ONLY["frames"], "actions_may_edit": True}}
PAGE = [{"sku": "a", "product": "Aria", "price": 700}, {"sku": "b", "product": "Borea", "price": 900}]


def with_cart(domain=SHOP):
    bot = SdkBot(domain)
    bot.say("search", {"category": "laptop"})
    bot.offer(*PAGE)
    bot.say("add", text="add the first one")
    bot.say("add", text="add the second one")
    return bot


def cart(bot):
    return [(line["product"], line["quantity"]) for line in bot.frames.collection("cart")]


def replayed(bot):
    tracker = FrameTracker.from_domain(SHOP)
    conversation = Dump.parse(bot.state(), "dump").conversations(tracker.settings)[-1]
    store = list(replay(tracker, conversation))[-1][1].store
    return list(store), store.current_idx, store.numbered


def test_the_slots_are_right_as_the_action_returns_and_a_replay_agrees():
    bot = with_cart()
    aria, borea = bot.frames.collection("cart")
    bot.act(FrameUpdated(borea, {"quantity": 4}), FrameSwitched(aria), SlotSet("quantity", 2), FollowupAction("next"))
    assert (bot.slots["product"], bot.slots["quantity"], bot.events[-1]["event"]) == ("Aria", 2, "followup")
    assert cart(bot) == [("Aria", 2), ("Borea", 4)]
    bot.act(FrameRemoved(aria), FrameCreated({"product": "Bag"}, into="cart"), FrameCreated(dict(borea), into="cart"))
    assert (cart(bot), bot.slots["product"]) == ([("Borea", 5), ("Bag", 1)], "Borea")
    assert replayed(bot) == (list(bot.frames), bot.frames.current_idx, bot.frames.numbered)


@pytest.mark.parametrize(
    "edit", [FrameRemoved, FrameSwitched, lambda f: FrameUpdated(f, {}), lambda f: FrameCreated({}, into="cart")]
)
def test_without_the_setting_the_error_names_it(edit):
    bot = with_cart(READ_ONLY)
    with pytest.raises(ReadOnlyError, match="actions_may_edit: true"):
        bot.act(edit(bot.frames[1]))


def test_showing_needs_no_setting_and_can_continue_the_numbers():
    bot = with_cart(READ_ONLY)
    bot.act(FrameCreated({"sku": "c", "product": "Calma"}), FramesShown(start=3))
    bot.say("select", text="the third one")
    assert bot.slots["product"] == "Calma"
    bot.act(FramesShown(reversed(bot.frames.collection("cart"))))
    bot.say("remove", text="remove the first one")
    assert cart(bot) == [("Aria", 1)]
    assert replayed(bot) == (list(bot.frames), bot.frames.current_idx, bot.frames.numbered)


def test_offering_the_active_item_again_updates_its_slots_at_once():
    bot = with_cart()
    bot.say("select", text="the first one")
    bot.offer({**PAGE[0], "price": 650})
    assert (bot.slots["price"], len(bot.frames), bot.frames.collection("cart")[0]["price"]) == (650, 5, 700)


def test_an_offer_that_waited_in_its_slot_is_not_undone_by_the_stale_slots():
    bot = with_cart()
    bot.say("select", text="the first one")
    bot.apply([{"event": "action", "name": "search"}, dict(FrameCreated({**PAGE[0], "price": 650}))])
    bot.say("greet")
    assert bot.slots["price"] == 650


def test_each_slot_shows_and_edits_the_last_frame_that_can_hold_it():
    bot = with_cart()
    bot.act(SlotSet("name", "Ana"))
    bot.say("send_to", {"name": "Ben"})
    bot.act(SlotSet("quantity", 3), SlotSet("postcode", "4000"))
    bot.say("greet")
    assert [dict(each) for each in bot.frames.collection("recipients")] == [
        {"name": "Ana"},
        {"name": "Ben", "postcode": "4000"},
    ]
    assert (bot.slots["name"], bot.slots["product"], cart(bot)) == ("Ben", "Borea", [("Aria", 1), ("Borea", 3)])


def test_edits_after_a_reset_start_from_nothing():
    class Reorder(Action):
        def name(self):
            return "action_reorder"

        def run(self, dispatcher, tracker, domain):
            return [AllSlotsReset(), FrameCreated(dict(tracker.frames.current), into="cart")]

    result = run_action(Reorder(), PAGE, collections={"cart": PAGE}, current=3, domain=SHOP)
    assert [(frame["product"], frame.collection) for frame in result.frames] == [(None, None), ("Borea", "cart")]


def test_mistakes_are_named():
    bot = with_cart()
    with pytest.raises(InputError, match="Give one from tracker.frames"):
        FrameRemoved(1)
    with pytest.raises(ReadOnlyError, match="frames.rasa"):
        bot.act(frames.FrameRemoved(1))
    with pytest.raises(InputError, match="Did you mean 'cart'"):
        bot.act(FrameCreated({}, into="carts"))
    with pytest.raises(InputError, match="Use two actions"):
        bot.act(FrameRemoved(bot.frames[1]), UserUtteranceReverted())


def test_a_replaced_model_file_is_used_from_the_next_message(tmp_path):
    file = tmp_path / "phrases.yml"
    bot = SdkBot({**SHOP, "frames": {**SHOP["frames"], "policy": "phrases", "policy_options": {"model": str(file)}}})
    bot.offer(*PAGE)
    for rank, product in ((1, "Aria"), (2, "Borea")):
        file.write_text(f"phrases: [{{pattern: my usual, means: ordinal {rank}}}]")
        os.utime(file, (rank, rank))
        bot.say("select", text="my usual")
        assert bot.slots["product"] == product
