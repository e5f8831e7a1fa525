"""Real Rasa, action servers and Redis on loopback, for the tests and the benchmarks."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
import urllib.request
import uuid

ENVIRONMENT = {
    **os.environ,
    "RASA_TELEMETRY_ENABLED": "false",
    "SANIC_HOST": "127.0.0.1",
    "TF_CPP_MIN_LOG_LEVEL": "3",
    "PYTHONWARNINGS": "ignore",
    "OMP_NUM_THREADS": "1",
}
_OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def call(url, body=None, method=None):
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(url, data, {"Content-Type": "application/json"}, method=method)
    with _OPENER.open(request, timeout=120) as response:
        return json.loads(response.read() or "null")


class Server:
    def __init__(self, command, folder, port, health=None):
        self.command, self.folder, self.port, self.health = [str(part) for part in command], folder, port, health
        self.url = f"http://127.0.0.1:{port}"
        self.log = folder / f"server-{port}.log"
        self.process = None

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command, cwd=self.folder, env=ENVIRONMENT, stdout=log, stderr=log, start_new_session=True
            )
        deadline = time.monotonic() + 400
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                socket.create_connection(("127.0.0.1", self.port), 1).close()
                if self.health:
                    call(self.url + self.health)
                return self
            except OSError:
                time.sleep(0.2)
        self.kill()
        raise RuntimeError(f"{self.command} did not start:\n{self.log.read_text()[-4000:]}")

    def kill(self):
        if self.process and self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()


def rasa(folder, *arguments):
    done = subprocess.run(
        [sys.executable, "-m", "rasa", *map(str, arguments)],
        cwd=folder,
        env=ENVIRONMENT,
        capture_output=True,
        text=True,
        stdin=subprocess.DEVNULL,
    )
    if done.returncode:
        raise RuntimeError(f"rasa {arguments} failed:\n{done.stdout[-3000:]}\n{done.stderr[-5000:]}")
    return done.stdout + done.stderr


def copy_project(project, folder):
    shutil.copytree(project, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("models", ".rasa"))


def trained_copy(project, folder):
    copy_project(project, folder)
    rasa(folder, "train", "--domain", "domain" if (folder / "domain").is_dir() else "domain.yml")
    return folder


def action_server(folder, port, python=sys.executable):
    return Server([python, "-m", "rasa_sdk", "--actions", "actions", "--port", port], folder, port, "/health")


def redis_server(folder):
    port = free_port()
    return Server(["redis-server", "--bind", "127.0.0.1", "--port", port, "--save", ""], folder, port)


def rasa_server(folder, action_port, redis=None, model="models"):
    port = free_port()
    endpoints = {"action_endpoint": {"url": f"http://127.0.0.1:{action_port}/webhook"}}
    if redis:
        endpoints["tracker_store"] = {"type": "redis", "url": "127.0.0.1", "port": redis.port, "db": 0}
        endpoints["lock_store"] = {"type": "redis", "url": "127.0.0.1", "port": redis.port, "db": 1}
    path = folder / f"endpoints-{port}.yml"
    path.write_text(json.dumps(endpoints))
    options = ["--enable-api", "--interface", "127.0.0.1", "--port", port, "--endpoints", path, "--model", model]
    return Server([sys.executable, "-m", "rasa", "run", "--connector", "rest", *options], folder, port, "/status")


class Chat:
    """One conversation over REST."""

    def __init__(self, server, sender=None):
        self.server, self.sender = server, sender or uuid.uuid4().hex
        self.replies = []

    def say(self, text):
        """The bot's replies, as one text."""
        self.replies = call(f"{self.server.url}/webhooks/rest/webhook", {"sender": self.sender, "message": text})
        return "\n".join(reply.get("text", "") for reply in self.replies)

    @property
    def buttons(self):
        """The last replies' buttons: title -> payload."""
        return {button["title"]: button["payload"] for reply in self.replies for button in reply.get("buttons", ())}

    def api(self, path, body=None, method=None):
        return call(f"{self.server.url}/conversations/{self.sender}/{path}", body, method)

    @property
    def tracker(self):
        return self.api("tracker")

    @property
    def slots(self):
        return self.tracker["slots"]

    @property
    def frames(self):
        from rasa_sdk import Tracker

        from frames.rasa import get_frames

        return get_frames(Tracker.from_dict(self.tracker))
