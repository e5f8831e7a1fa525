"""Whether our slots and rules cost TEDPolicy accuracy: one bot with stories, trained with and without frames.

python benchmarks/ted_accuracy.py [SEEDS]    (in Rasa's environment)
"""

import asyncio
import statistics
import sys
import tempfile
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "real_rasa"))
import agents  # noqa: E402

VALUES = {"city": "Goa", "nights": "three", "guests": "two"}
ACTIONS = [*(f"utter_ask_{name}" for name in VALUES), "utter_offer", "utter_booked", "utter_sorry", "utter_chat"]
DOMAIN = {
    "intents": [{"inform": {"can_contain_frame_ref": True}}, "chat", "affirm", "deny"],
    "entities": list(VALUES),
    "slots": {
        name: {"type": "text", "frame_slot": True, "mappings": [{"type": "from_entity", "entity": name}]}
        for name in VALUES
    },
    "responses": {name: [{"text": name}] for name in ACTIONS},
}
STORIES, CONVERSATIONS = 12, 25


def conversation(random):
    """Turns of intent, entities and actions. The user gives values in any order, and chats in between."""
    missing, question = list(VALUES), None
    while True:
        if question and random.random() < 0.25:
            yield "chat", [], ["utter_chat", question]
        elif missing:
            given = random.sample(missing, random.randint(1, min(2, len(missing))))
            missing = [name for name in missing if name not in given]
            question = f"utter_ask_{missing[0]}" if missing else "utter_offer"
            yield "inform", given, [question]
        else:
            yield random.choice([("affirm", [], ["utter_booked"]), ("deny", [], ["utter_sorry"])])
            return


def story(number, turns):
    steps = []
    for intent, given, actions in turns:
        steps += [{"intent": intent, "entities": [{name: VALUES[name]} for name in given]}]
        steps += [{"action": action} for action in actions]
    return {"story": f"story {number}", "steps": steps}


async def predictions(agent, turns):
    """For each reply: whether the bot chose it, and how sure it was of it. The right one is then carried out."""
    from rasa.shared.core.events import ActionExecuted, UserUttered
    from rasa.shared.core.trackers import DialogueStateTracker

    processor, found = agent.processor, []
    tracker = DialogueStateTracker("user", agent.domain.slots)
    for intent, given, actions in turns:
        entities = [{"entity": name, "value": VALUES[name]} for name in given]
        tracker.update_with_events([ActionExecuted("action_listen"), UserUttered("", {"name": intent}, entities)], None)
        await processor.run_action_extract_slots(None, tracker)
        for action in actions:
            chosen, prediction = processor.predict_next_with_tracker_if_should(tracker)
            found.append((chosen.name() == action, prediction.probabilities[agent.domain.index_for_action(action)]))
            tracker.update_with_events([*prediction.events, ActionExecuted(action)], None)
    return found


def measure(seed, mode):
    random = Random(seed)
    data = {"stories": [story(number, conversation(random)) for number in range(STORIES)]}
    ted = {"name": "TEDPolicy", "max_history": 5, "epochs": 100, "constrain_similarities": True, "random_seed": seed}
    policies = [{**ted, "entity_recognition": False}, {"name": "RulePolicy", "enable_fallback_prediction": False}]
    with tempfile.TemporaryDirectory() as folder:
        project = agents.write_project(Path(folder), DOMAIN, data, mode, policies=policies)
        agent = agents.load(agents.train(project, core_additional_arguments={"augmentation_factor": 0}))
    found = [each for _ in range(CONVERSATIONS) for each in asyncio.run(predictions(agent, conversation(random)))]
    return [100 * statistics.mean(column) for column in zip(*found)]


def main(seeds=5):
    print(f"{'seed':6}{'right %: plain':>16}{'frames':>8}{'confidence %: plain':>22}{'frames':>8}")
    rows = []
    for seed in range(1, seeds + 1):
        (right, sure), (right_with_frames, sure_with_frames) = measure(seed, None), measure(seed, "rasa")
        rows.append((right, right_with_frames, sure, sure_with_frames))
        print("{:<6}{:16.1f}{:8.1f}{:22.1f}{:8.1f}".format(seed, *rows[-1]), flush=True)
    print("{:<6}{:16.1f}{:8.1f}{:22.1f}{:8.1f}".format("mean", *map(statistics.mean, zip(*rows))))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
