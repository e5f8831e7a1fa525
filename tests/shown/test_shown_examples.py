"""The two examples of docs/shown.md, as they stand there."""

import asyncio
import re
from pathlib import Path

import pytest
from rasa_sdk import __version__
from rasa_sdk.executor import ActionExecutor

PAGE = (Path(__file__).parents[2] / "docs" / "shown.md").read_text(encoding="utf-8")
FIRST, AGENT, ACTIONS = re.findall(r"^```python\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)


def run(code):
    namespace = {"__name__": __name__}
    exec(code, namespace)
    return namespace


@pytest.mark.slow
def test_the_agent_gets_its_wrong_pick_back():
    pytest.importorskip("pydantic_ai")
    parts = [part for message in run(FIRST + AGENT)["history"] for part in message.parts]
    retry = "The user does not mean Linen dress (black) [sku-2], but Linen dress (navy) [sku-1]."
    assert [part.content for part in parts if retry in str(getattr(part, "content", ""))] == [retry]


@pytest.fixture
def executor():
    executor, actions = ActionExecutor(), run(ACTIONS)
    for name in ("ShowCoats", "PickCoat"):
        executor.register_action(actions[name])
    return executor


async def talk(send):
    slots = {}

    async def act(action, text):
        tracker = {"sender_id": "a", "slots": slots, "latest_message": {"text": text}, "events": []}
        call = {"next_action": action, "tracker": tracker, "domain": {"slots": {"sku": {}}}, "version": __version__}
        answer = await send(call)
        slots.update({event["name"]: event["value"] for event in answer["events"]})
        return slots.get("sku"), [response["text"] for response in answer.get("responses", ())]

    assert await act("action_show_coats", "coats") == (None, ["1. Harbour Parka, $120\n2. Moor Jacket, $95"])
    assert await act("action_pick_coat", "the cheaper one") == ("c2", [])
    question = "Do you mean Harbour Parka, $120 or Moor Jacket, $95?"
    assert await act("action_pick_coat", "one under 200") == (None, [question])
    assert await act("action_pick_coat", "the parka") == ("c1", [])


def test_the_actions_in_the_executor(executor):
    async def send(call):
        answer = await executor.run(call)
        return answer if isinstance(answer, dict) else answer.model_dump()

    asyncio.run(talk(send))


def test_the_actions_in_the_grpc_server(executor):
    sdk = pytest.importorskip("rasa_sdk.grpc_server")

    async def serve():
        server = sdk.aio.server()
        sdk.action_webhook_pb2_grpc.add_ActionServiceServicer_to_server(sdk.GRPCActionServerWebhook(executor), server)
        address = f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
        await server.start()
        try:
            async with sdk.aio.insecure_channel(address, [("grpc.enable_http_proxy", 0)]) as channel:
                stub = sdk.action_webhook_pb2_grpc.ActionServiceStub(channel)

                async def send(call):
                    return sdk.MessageToDict(await stub.Webhook(sdk.ParseDict(call, sdk.WebhookRequest())))

                await talk(send)
        finally:
            await server.stop(None)

    asyncio.run(serve())
