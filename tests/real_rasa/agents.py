"""Real Rasa and rasa-sdk's executor in this process, which is much quicker than servers."""

import asyncio
import contextlib
import io
import json
import logging
import os
import uuid
from pathlib import Path

os.environ.update(RASA_TELEMETRY_ENABLED="false", TF_CPP_MIN_LOG_LEVEL="3", TQDM_DISABLE="1")

MODES = ("action_server", "rasa")
IMPORTERS = [{"name": "frames.rasa.importer.FramesImporter"}]
CONFIG = {
    "recipe": "default.v1",
    "assistant_id": "test",
    "language": "en",
    "pipeline": [{"name": "KeywordIntentClassifier"}],
    "policies": [{"name": "RulePolicy"}],
}


def in_mode(domain, mode):
    """The domain with frames running in this mode or, for `None`, without frames."""
    if mode:
        return {**domain, "frames": {**domain.get("frames", {}), "runs_in": mode}}
    slots = {name: {k: v for k, v in slot.items() if k != "frame_slot"} for name, slot in domain["slots"].items()}
    intents = [entry if isinstance(entry, str) else next(iter(entry)) for entry in domain["intents"]]
    return {key: part for key, part in {**domain, "slots": slots, "intents": intents}.items() if key != "frames"}


def write_project(folder, domain, data, mode, **config):
    from frames.domain.yaml_writing import dump_yaml  # the release, which also runs this module, has none

    (folder / "data").mkdir(parents=True, exist_ok=True)
    (folder / "domain.yml").write_text(dump_yaml({"version": "3.1", **in_mode(domain, mode)}))
    (folder / "data" / "data.yml").write_text(dump_yaml({"version": "3.1", **data}))
    (folder / "config.yml").write_text(dump_yaml({**CONFIG, **({"importers": IMPORTERS} if mode else {}), **config}))
    return folder


@contextlib.contextmanager
def quietly_in(folder):
    import structlog

    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.ERROR))
    before = Path.cwd()
    os.chdir(folder)
    try:
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            yield
    finally:
        os.chdir(before)


def train(folder, **options):
    """The path of the project's new model."""
    from rasa.model_training import train

    with quietly_in(folder):
        domain = "domain" if (folder / "domain").is_dir() else "domain.yml"
        return folder / train(domain, "config.yml", ["data"], "models", **options).model


def action_endpoint(actions):
    """Stands for an action server with ours and these actions. Requests and answers go through JSON."""
    from rasa.utils.endpoints import ClientResponseError, EndpointConfig
    from rasa_sdk.executor import ActionExecutor

    import frames.rasa

    ours = [getattr(frames.rasa, name) for name in frames.rasa.__all__ if name.startswith("Action")]
    executor, endpoint = ActionExecutor(), EndpointConfig("in this process")
    for action in (*ours, *actions):
        executor.register_action(action)

    async def request(**options):
        endpoint.requests.append(text := json.dumps(options["json"]))
        try:
            return json.loads(json.dumps(await executor.run(json.loads(text))))
        except Exception as error:
            endpoint.errors.append(error)
            raise ClientResponseError(500, "error", repr(error)) from error

    endpoint.request, endpoint.requests, endpoint.errors = request, [], []
    return endpoint


def load(model, actions=()):
    """An agent. With `actions=None` it has no action server."""
    from rasa.core.agent import Agent

    with quietly_in(model.parents[1]):
        return Agent.load(model, action_endpoint=None if actions is None else action_endpoint(actions))


class Chat:
    """One conversation with an agent."""

    def __init__(self, agent, events=()):
        """`events` are those of the conversation so far."""
        from rasa.shared.core.trackers import DialogueStateTracker

        self.agent, self.sender, self.replies = agent, uuid.uuid4().hex, []
        if events:
            asyncio.run(
                agent.tracker_store.save(DialogueStateTracker.from_dict(self.sender, events, agent.domain.slots))
            )

    async def asay(self, text, **message):
        from rasa.core.channels import UserMessage

        self.replies = await self.agent.handle_message(UserMessage(text, sender_id=self.sender, **message))
        return "\n".join(reply.get("text", "") for reply in self.replies)

    def say(self, text, **message):
        """`message` has other arguments of Rasa's `UserMessage`."""
        return asyncio.run(self.asay(text, **message))

    def tell(self, intent, **entities):
        return self.say(f"/{intent}{json.dumps(entities) if entities else ''}")

    @property
    def buttons(self):
        return {button["title"]: button["payload"] for reply in self.replies for button in reply.get("buttons", ())}

    @property
    def tracker(self):
        from rasa.shared.core.trackers import EventVerbosity

        return asyncio.run(self.agent.tracker_store.retrieve(self.sender)).current_state(EventVerbosity.ALL)

    @property
    def slots(self):
        return self.tracker["slots"]

    @property
    def frames(self):
        from rasa_sdk import Tracker

        from frames.rasa import get_frames

        return get_frames(Tracker.from_dict(self.tracker))
