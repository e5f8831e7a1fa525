"""A hotel bot with the features of Rasa that frames could get in the way of."""

from rasa_sdk import Action, FormValidationAction, ValidationAction
from rasa_sdk.events import SlotSet

from frames.rasa import FrameCreated

WISH = {"can_contain_frame_ref": True}
ASK = {**WISH, "on_frame_match_failed": "stay", "on_frame_ref_identified": "populate", "on_frame_ambiguous": "ask"}
LONG_INTENT = "ask_how_far_the_hotel_is_from_the_nearest_airport_or_station"
IN_THE_FORM = [{"active_loop": "trip_form"}]


def slot(entity, frame_slot=True, **mapping):
    return {"type": "any", "frame_slot": frame_slot, "mappings": [{"type": "from_entity", "entity": entity, **mapping}]}


DOMAIN = {
    "intents": [
        "search",
        "stop",
        "greet",
        "spoil",
        {"inform": WISH},
        {"book": WISH},
        {"ask_about": ASK},
        {LONG_INTENT: ASK},
    ],
    "entities": ["city", "hotel", "cuisine", "guest", "day", "count"],
    "slots": {
        "city": slot("city"),
        "hotel": slot("hotel"),
        "cuisine": slot("cuisine"),
        "day": slot("day", conditions=IN_THE_FORM),
        "guest": slot("guest", frame_slot=False),
    },
    "forms": {
        "trip_form": {"required_slots": ["city", "cuisine", "day", "guest"], "ignored_intents": ["ask_about", "stop"]}
    },
    "responses": {
        name: [{"text": text}]
        for name, text in {
            "utter_noted": "Noted {city}",
            "utter_ask_city": "Where?",
            "utter_ask_cuisine": "Cuisine?",
            "utter_ask_day": "When?",
            "utter_ask_guest": "Name?",
            "utter_booked": "Booked {city} on {day}",
            "utter_stopped": "Stopped",
            "utter_sorry": "Sorry",
            "utter_faq/wifi": "Yes",
            "utter_ask_rephrase": "Again?",
            "utter_default": "Pardon",
        }.items()
    },
    "actions": [
        "action_search",
        "action_describe",
        "action_spoil",
        "validate_trip_form",
        "action_validate_slot_mappings",
    ],
}


def rule(intent, *actions):
    return {"rule": intent, "steps": [{"intent": intent}, *({"action": action} for action in actions)]}


def form_rules(intent, form, *submit):
    ended = [{"action": form}, {"active_loop": None}, {"slot_was_set": [{"requested_slot": None}]}]
    return [
        {"rule": f"start {form}", "steps": [{"intent": intent}, {"action": form}, {"active_loop": form}]},
        {
            "rule": f"submit {form}",
            "condition": [{"active_loop": form}],
            "steps": [*ended, *({"action": a} for a in submit)],
        },
    ]


DATA = {
    "rules": [
        rule("search", "action_search"),
        rule("inform", "utter_noted"),
        rule("spoil", "action_spoil"),
        rule("ask_about", "action_describe"),
        rule(LONG_INTENT, "action_describe"),
        rule("out_of_scope", "utter_sorry"),
        rule("faq", "utter_sorry"),
        *form_rules("book", "trip_form", "utter_booked"),
        {
            "rule": "stop",
            "condition": IN_THE_FORM,
            "steps": [
                {"intent": "stop"},
                {"action": "action_deactivate_loop"},
                {"active_loop": None},
                {"action": "utter_stopped"},
            ],
        },
        {
            "rule": "two-stage fallback",
            "steps": [
                {"intent": "nlu_fallback"},
                {"action": "action_two_stage_fallback"},
                {"active_loop": "action_two_stage_fallback"},
            ],
        },
    ],
    "nlu": [
        {"intent": "out_of_scope", "examples": "- Palm\n"},
        {"intent": "faq/wifi", "examples": "- Reef\n"},
        {"intent": "greet", "examples": "- hello\n"},
    ],
}


class Search(Action):
    """Three hotels or, with the entity `count`, that many in two cities."""

    def name(self):
        return "action_search"

    def run(self, dispatcher, tracker, domain):
        if count := next(tracker.get_latest_entity_values("count"), 0):
            cities = ["Thiruvananthapuram North, Kerala", "Thiruvananthapuram South, Kerala"]
            return [FrameCreated({"city": cities[number % 2], "hotel": "Grand"}) for number in range(count)]
        return [FrameCreated({"hotel": h, "city": c}) for h, c in [("Palm", "Goa"), ("Reef", "Goa"), ("Lotus", "Bali")]]


class Describe(Action):
    def name(self):
        return "action_describe"

    def run(self, dispatcher, tracker, domain):
        frame = tracker.frames[tracker.frames.ref]
        dispatcher.utter_message(text=f"About {frame['hotel']} in {frame['city']}")
        return []


class Spoil(Action):
    def name(self):
        return "action_spoil"

    def run(self, dispatcher, tracker, domain):
        return [SlotSet("hotel", float("nan")), SlotSet("cuisine", "x" * 200_000)]


class ValidateTripForm(FormValidationAction):
    """Like most validators, these take it that the user has said something."""

    def name(self):
        return "validate_trip_form"

    def validate_cuisine(self, value, dispatcher, tracker, domain):
        return {"cuisine": value if value.lower() in ("thai", "french") else None}


class ValidateSlots(ValidationAction):
    def validate_hotel(self, value, dispatcher, tracker, domain):
        return {"hotel": value.capitalize()}


ACTIONS = (Search, Describe, Spoil, ValidateTripForm, ValidateSlots)
