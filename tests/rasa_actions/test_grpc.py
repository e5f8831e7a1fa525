"""The newest rasa-sdk's gRPC service, called with real protobuf messages."""

import asyncio
from unittest.mock import Mock

import pytest
from rasa_sdk import __version__
from rasa_sdk.events import SlotSet
from sdk_bot import SdkBot

from frames.rasa import FrameCreated

grpc_server = pytest.importorskip("rasa_sdk.grpc_server")

WISH = {"can_contain_frame_ref": True}
DOMAIN = {
    "frames": {
        "actions_may_edit": True,
        "collections": {"cart": {"count": "quantity"}},
        "catalogue": {"by": "drink", "items": {"latte": {"size": ["medium", "large"]}}},
    },
    "intents": [{"order": {**WISH, "on_frame_ref_identified": "copy", "into": "cart"}}],
    "slots": {
        **{name: {"type": "any", "frame_slot": True} for name in ("drink", "size", "litres")},
        "quantity": {"type": "any", "initial_value": 1, "frame_slot": {"identifies": False}},
    },
}


class GrpcBot(SdkBot):
    """As newer Rasas do, it sends the domain once, and then only its digest."""

    def run(self, action):
        call = {"next_action": action, "tracker": self.state(), "domain_digest": "1", "version": __version__}
        call |= {} if self.executor.domain else {"domain": self.domain}
        request = grpc_server.ParseDict(call, grpc_server.WebhookRequest(), ignore_unknown_fields=True)
        service = grpc_server.GRPCActionServerWebhook(self.executor)
        response = asyncio.run(service.Webhook(request, Mock(invocation_metadata=lambda: ())))
        return grpc_server.MessageToDict(response).get("events", [])

    def cart(self, slot):
        """A slot's values as an action sees them."""
        seen = []
        self.executor.register_function(
            "look", lambda dispatcher, tracker, domain: seen.extend(f[slot] for f in tracker.frames.collection("cart"))
        )
        self.run("look")
        return list(map(str, seen))


def test_whole_numbers_stay_whole():
    bot = GrpcBot(DOMAIN)
    bot.say("order", {"drink": "latte", "quantity": 2, "litres": 0.5})
    assert (bot.cart("quantity"), bot.cart("litres")) == (["2"], ["0.5"])
    bot.act(SlotSet("quantity", 3))
    assert bot.cart("quantity") == ["3"]


def test_an_edit_finds_the_catalogue_in_a_domain_that_was_sent_earlier():
    bot = GrpcBot(DOMAIN)
    bot.say("greet")
    bot.act(FrameCreated({"drink": "latte"}, into="cart"))
    assert bot.cart("size") == ["medium"]


def test_over_http_a_float_stays_a_float():
    bot = SdkBot(DOMAIN)
    bot.say("order", {"drink": "latte", "litres": 2.0})
    assert str(bot.slots["litres"]) == "2.0"
