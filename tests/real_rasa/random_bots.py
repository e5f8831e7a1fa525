"""Random bots with forms, and random things to say to them. They differ in all but their rules and actions."""

from rasa_sdk import Action, FormValidationAction, ValidationAction
from rasa_sdk.events import AllSlotsReset, SlotSet

SLOTS = ("a", "b", "c", "d")
ENTITIES = ("e", "f", "g")
FORMS = ("one", "two")
WISHES = ("book", "inform", "again")
INTENTS = (*WISHES, "correct", "other", "both", "stop", "deny", "affirm", "chat", "afresh")


def _form_rules(form, *after):
    ended = [{"action": form}, {"active_loop": None}, {"slot_was_set": [{"requested_slot": None}]}]
    inside = {
        "submit": [*ended, {"action": "utter_slots"}, *after],
        "stop": [{"intent": "stop"}, {"action": "utter_sure"}, {"action": "action_listen"}],
        "go on": [{"intent": "deny"}, {"action": form}, {"active_loop": form}],
        "give up": [{"intent": "affirm"}, {"action": "action_deactivate_loop"}, {"active_loop": None}],
    }
    return [
        {"rule": f"{name} {form}", "condition": [{"active_loop": form}], "steps": steps}
        | {"wait_for_user_input": name != "stop"}
        for name, steps in inside.items()
    ]


def _starts(intent, form, *before):
    steps = [{"intent": intent}, *({"action": name} for name in before), {"action": form}, {"active_loop": form}]
    return {"rule": intent, "steps": steps}


RULES = [
    _starts("book", "one"),
    _starts("other", "two"),
    _starts("again", "one", "action_clear"),
    _starts("afresh", "two", "action_reset"),
    *_form_rules("one"),
    *_form_rules("two"),
    *({"rule": name, "steps": [{"intent": name}, {"action": "utter_slots"}]} for name in ("inform", "correct", "chat")),
]


class Clear(Action):
    def name(self):
        return "action_clear"

    def run(self, dispatcher, tracker, domain):
        return [SlotSet("a", None), SlotSet("b", None)]


class Reset(Action):
    def name(self):
        return "action_reset"

    def run(self, dispatcher, tracker, domain):
        return [AllSlotsReset()]


def _check(slot):
    def validate(self, value, dispatcher, tracker, domain):
        dispatcher.utter_message(text=f"{self.name()} checks {slot}={value}")
        return {slot: None if str(value).endswith("!") else value}

    return validate


class Checks:
    validate_a, validate_b, validate_c, validate_d = map(_check, SLOTS)


class ValidateOne(Checks, FormValidationAction):
    def name(self):
        return "validate_one"


class ValidateAll(Checks, ValidationAction):
    pass


ACTIONS = (Clear, Reset, ValidateOne, ValidateAll)
VALIDATORS = ((), ("validate_one",), ("validate_one", "action_validate_slot_mappings"))


def _mapping(random, slot):
    kind = random.choice(["from_entity"] * 6 + ["from_text", "from_intent", "from_trigger_intent"])
    mapping = {"type": kind}
    if kind == "from_entity":
        mapping["entity"] = random.choice(ENTITIES)
        if random.random() < 0.15:
            mapping["role"] = "to"
    elif kind != "from_text":
        mapping["value"] = random.choice([False, f"constant {slot}"])
    if random.random() < (0.15 if kind in ("from_entity", "from_text") else 0.8):
        mapping["intent"] = random.choice(["inform", ["inform"], "book", ["book", "other", "correct"]])
    if random.random() < 0.15:
        mapping["not_intent"] = random.choice(["stop", ["chat", "correct"]])
    if random.random() < (0.8 if kind == "from_text" else 0.35):
        form = random.choice(["one", "one", "two"])
        conditions = [
            {"active_loop": form},
            *[{"active_loop": form, "requested_slot": slot}] * 2,
            {"active_loop": None},
        ]
        mapping["conditions"] = random.sample(conditions, random.choice([1, 1, 2]))
    return mapping


def domain(random, validators):
    slots = {
        name: {
            "type": "any",
            "frame_slot": random.random() < 0.65,
            "mappings": [_mapping(random, name) for _ in range(random.choice([1, 1, 2, 3]))],
            **({"initial_value": "initial"} if random.random() < 0.1 else {}),
        }
        for name in random.sample(SLOTS, len(SLOTS))
    }
    for slot in slots.values():
        if not slot["frame_slot"] and random.random() < 0.2:  # a frame's list gathers values, which Rasa's does not
            slot.update(type="list", influence_conversation=False, initial_value=None)
    forms = {
        name: {"required_slots": random.sample(SLOTS, random.randint(2, 4))}
        | (
            {"ignored_intents": random.sample(["chat", "stop", "correct", "inform"], 2)}
            if random.random() < 0.3
            else {}
        )
        for name in FORMS
    }
    texts = {"utter_slots": "{a} {b} {c} {d}", "utter_sure": "Sure?", "utter_default": "Pardon"}
    texts |= {f"utter_ask_{name}": f"{name}?" for name in SLOTS}
    return {
        "intents": [{name: {"can_contain_frame_ref": True}} if name in WISHES else name for name in INTENTS],
        "entities": [{name: {"roles": ["to"], "influence_conversation": False}} for name in ENTITIES],
        "slots": slots,
        "forms": forms,
        "responses": {name: [{"text": text}] for name, text in texts.items()},
        "actions": ["action_clear", "action_reset", *validators],
    }


def message(random, turn, in_form):
    """What an NLU might have made of a message. Validators reject a value that ends in "!"."""
    intents = ["inform", "correct"] * 4 + ["book", "other", "stop", "deny", "affirm", "chat", "again", "afresh"]
    intent = random.choice([*intents, "nlu_fallback", "back"] if in_form else [*intents, *["book", "other"] * 4])
    entities = [
        {"entity": random.choice(ENTITIES), "value": f"v{turn}{letter}" + "!" * (random.random() < 0.15)}
        | ({"role": "to"} if random.random() < 0.15 else {})
        for letter in "xyz"[: random.choice([0, 1, 1, 1, 2, 3])]
    ]
    text = " ".join([f"text{turn}", *random.sample([entity["value"] for entity in entities], len(entities))])
    return {"text": text, "intent": {"name": intent, "confidence": 1.0}, "entities": entities}
