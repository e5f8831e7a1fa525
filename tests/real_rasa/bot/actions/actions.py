from rasa_sdk import Action, FormValidationAction

from frames import FrameSwitched
from frames.rasa import FrameCreated

HOTELS = {"Palm Court": 900, 'The "Reef" {Lodge}': 600, "Dune House": 1200}


class ActionSearch(Action):
    def name(self):
        return "action_search"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text=f"Searched with {len(tracker.frames)} frames")
        return [FrameCreated({"hotel": hotel, "price": price}) for hotel, price in HOTELS.items()]


class ActionDescribe(Action):
    def name(self):
        return "action_describe"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text=f"It costs {tracker.frames[tracker.get_slot('ref')]['price']}")
        return []


class ActionMisbehave(Action):
    def name(self):
        return "action_misbehave"

    def run(self, dispatcher, tracker, domain):
        return [FrameSwitched(0)]


class ValidateBookingForm(FormValidationAction):
    def name(self):
        return "validate_booking_form"

    def validate_city(self, value, dispatcher, tracker, domain):
        if value in ("Atlantis", "Narnia"):
            dispatcher.utter_message(text=f"No trips to {value}")
            return {"city": None}
        return {"city": value}
