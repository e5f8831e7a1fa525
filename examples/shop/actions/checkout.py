"""The checkout form. It fills ordinary slots, which all frames share."""

import re

from rasa_sdk import FormValidationAction

LEAD_IN = re.compile(
    r"^\D*(?:[.!]|instead,) (?=\d)|^.*?\b(?:address is|it'?s|(?:send|ship|deliver)(?: \w+)? to) |^to ", re.IGNORECASE
)
ENDING = re.compile(r"(?:[ ,]+(?:instead|please|thanks|thank you))+[.!]*$", re.IGNORECASE)


class ValidateCheckoutForm(FormValidationAction):
    def name(self):
        return "validate_checkout_form"

    async def required_slots(self, domain_slots, dispatcher, tracker, domain):
        return domain_slots if tracker.frames.collection("cart") else []

    def validate_address(self, value, dispatcher, tracker, domain):
        if not re.search(r"[\d,].* ", value) or " not " in value:  # "19, not 9" is no whole address
            dispatcher.utter_message(text='I need the whole address, such as "4 Elm Road, Leeds".')
            return {"address": None}
        return {"address": ENDING.sub("", LEAD_IN.sub("", value))}

    def validate_confirmed(self, value, dispatcher, tracker, domain):
        return {"confirmed": value}
