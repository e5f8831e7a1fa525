"""The cart is a collection of frames. Adding, changing and removing a line are settings in frames.yml."""

from rasa_sdk import Action
from rasa_sdk.events import SlotSet, UserUtteranceReverted

from frames.rasa import FrameRemoved, FramesShown


def cost(line) -> int:
    return line["price"] * int(line["quantity"])


class ActionShowCart(Action):
    def name(self):
        return "action_show_cart"

    def run(self, dispatcher, tracker, domain):
        cart = tracker.frames.collection("cart")
        if not all(line["sku"] and str(line["quantity"]) in map(str, range(1, 100)) for line in cart):
            dispatcher.utter_message(response="utter_cannot_sell")
            return [UserUtteranceReverted()]  # this takes the change to the cart back too
        lines = [f"  {line['quantity']} x {line['product']}: ${cost(line)}" for line in cart]
        text = "\n".join(["Your cart:", *lines, f"Total: ${sum(map(cost, cart))}"])
        dispatcher.utter_message(text=text if cart else "Your cart is empty.")
        return [FramesShown(cart)] if tracker.get_intent_of_latest_message() != "add" else []


class ActionEmptyCart(Action):
    def name(self):
        return "action_empty_cart"

    def run(self, dispatcher, tracker, domain):
        return [FrameRemoved(line) for line in tracker.frames.collection("cart")]


class ActionPlaceOrder(Action):
    def name(self):
        return "action_place_order"

    def run(self, dispatcher, tracker, domain):
        cart = tracker.frames.collection("cart")
        if not (cart and tracker.get_slot("confirmed")):
            dispatcher.utter_message(response="utter_not_ordered")
            return [SlotSet("confirmed", None)]
        dispatcher.utter_message(response="utter_ordered", total=sum(map(cost, cart)))
        return [*map(FrameRemoved, cart), SlotSet("confirmed", None)]
