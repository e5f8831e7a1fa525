"""While a conversation has one frame, a bot answers exactly as it did without frames.

FRAMES_SEEDS=500 tries more bots than the usual few.
"""

import asyncio
import copy
import json
import os
from random import Random

import agents
import pytest
import random_bots

from frames import Message
from frames.domain.parser import load_settings
from frames.language.slot_filling import Context, SlotFiller

SEEDS = range(int(os.environ.get("FRAMES_SEEDS", 24)))
CONVERSATIONS, TURNS = 4, 8


@pytest.fixture(scope="module")
def agent_for(tmp_path_factory):
    """Mappings and forms do not change what Rasa learns, so one model serves every bot with the same actions."""
    from rasa.shared.importers.importer import TrainingDataImporter

    models, loaded = {}, {}

    def agent_for(domain, mode):
        folder = agents.write_project(tmp_path_factory.mktemp("bot"), domain, {"rules": random_bots.RULES}, mode)
        actions = tuple(domain["actions"])
        if (actions, bool(mode)) not in models:
            models[actions, bool(mode)] = agents.train(folder)
        if (actions, mode) not in loaded:
            loaded[actions, mode] = agents.load(models[actions, bool(mode)], random_bots.ACTIONS)
        agent = loaded[actions, mode]
        importer = TrainingDataImporter.load_from_config(str(folder / "config.yml"), str(folder / "domain.yml"))
        agent.domain = agent.processor.domain = agent.tracker_store.domain = importer.get_domain()
        return agent

    return agent_for


def outcome(chat, parsed):
    from rasa.core.channels import UserMessage

    message = UserMessage(parsed["text"], sender_id=chat.sender, parse_data=copy.deepcopy(parsed))
    replies = [reply["text"] for reply in asyncio.run(chat.agent.handle_message(message))]
    tracker = chat.tracker
    slots = {name: tracker["slots"][name] for name in (*random_bots.SLOTS, "requested_slot")}
    return {"replies": replies, "form": tracker["active_loop"].get("name"), **slots}


@pytest.mark.parametrize("seed", SEEDS)
def test_random_bots_answer_alike(agent_for, seed):
    random = Random(seed)
    domain = random_bots.domain(random, random_bots.VALIDATORS[seed % 3])
    bots = {mode: agent_for(domain, mode) for mode in (None, *agents.MODES)}
    compared = 0
    for _ in range(CONVERSATIONS):
        chats, story, plain = {mode: agents.Chat(agent) for mode, agent in bots.items()}, [], {"form": None}
        for turn in range(TURNS):
            parsed = random_bots.message(random, turn, plain["form"])
            plain, remote, inside = (outcome(chat, parsed) for chat in chats.values())
            story.append([parsed["intent"]["name"], parsed["text"], parsed["entities"], plain])
            told = "\n".join(map(json.dumps, [*domain["slots"].items(), domain["forms"], *story]))
            assert inside == remote, told
            if any(json.loads(state)["next_id"] > 1 for state in states(chats["rasa"])):
                break
            assert remote == plain, told
            compared += 1
    assert compared and not any(agent.action_endpoint.errors for agent in bots.values())


def states(chat):
    return [event["value"] for event in chat.tracker["events"] if event.get("name") == "frame_state"]


def test_random_mappings_fill_the_slots_that_rasas_own_code_fills():
    from rasa.core.actions.action import ActionExtractSlots
    from rasa.shared.core.domain import Domain
    from rasa.shared.core.events import ActionExecutionRejected, ActiveLoop, SlotSet, UserUttered
    from rasa.shared.core.trackers import DialogueStateTracker

    random = Random(0)
    for _ in range(150):
        ours = random_bots.domain(random, ())
        domain, filler = Domain.from_dict(agents.in_mode(ours, None)), SlotFiller(load_settings(ours))
        for turn in range(20):
            form = random.choice([None, *random_bots.FORMS])
            context = Context(random.choice([None, *random_bots.SLOTS]), form, bool(form) and random.random() < 0.2)
            said = random_bots.message(random, turn, form)
            events = [ActiveLoop(form), SlotSet("requested_slot", context.requested_slot)]
            events += [ActionExecutionRejected(form)] * context.interrupted
            events += [UserUttered(said["text"], said["intent"], said["entities"])]
            tracker = DialogueStateTracker.from_events("user", events, domain.slots)
            filled = {e.key: e.value for e in asyncio.run(ActionExtractSlots(None).run(None, None, tracker, domain))}
            message = Message(said["intent"]["name"], said["entities"], said["text"])
            assert list(filler.as_in_rasa(message, context).items()) == list(filled.items())
            found = {each.slot.name: each.value for each in filler.fillings(message, context)}
            assert found == {name: value[-1] if isinstance(value, list) else value for name, value in filled.items()}
