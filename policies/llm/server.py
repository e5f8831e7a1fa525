"""One question to a server that speaks OpenAI's chat protocol.

OpenAI's own client is not used: it adds headers from the environment, which are meant for another server.
"""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any
from urllib.parse import SplitResult, parse_qs, urlsplit

from frames import PolicyError
from frames.toolkit import seconds_left

from ..extras import needing
from .replies import KEY_VARIABLE, NoAnswer, answer_in, why_unreachable

_PATH = "/chat/completions"
_SECONDS_TO_FALL_BACK = 0.5


class Server:
    def __init__(self, url: str | None, model: str | None, timeout: float, parameters: Mapping[str, Any]) -> None:
        import ssl

        with needing("llm"):
            import httpx  # noqa: F401 (loaded now, since it would take the first message's time)
        self._address, self._model = _address(_required("url", url)), _required("model", model)
        self._timeout, self._parameters = timeout, dict(parameters)
        self._headers = _credentials(is_azure=bool(self._address.query))
        self._certificates = ssl.create_default_context()

    async def ask(self, messages: Any, schema: dict[str, Any]) -> str:
        import asyncio

        import httpx

        seconds = min(self._timeout, seconds_left() - _SECONDS_TO_FALL_BACK)
        form = {"type": "json_schema", "json_schema": {"name": "pick", "strict": True, "schema": schema}}
        body = {"model": self._model, "messages": messages, "response_format": form, **self._parameters}
        try:
            return answer_in(await asyncio.wait_for(self._post(body), seconds))
        except asyncio.TimeoutError:
            limit = f"{self._timeout:g} s" if seconds == self._timeout else "the message's policy_timeout"
            raise NoAnswer(f"no answer came within {limit}") from None
        except (httpx.HTTPError, OSError) as error:
            raise NoAnswer(why_unreachable(error)) from None

    async def _post(self, body: Mapping[str, Any]) -> Any:
        """A client belongs to one event loop, and `step` has a new loop each time, so each question has its own."""
        import httpx

        async with httpx.AsyncClient(verify=self._certificates, trust_env=False, timeout=None) as client:
            return await client.post(self._address.geturl(), json=body, headers=self._headers)


def _required(option: str, given: str | None) -> str:
    variable = f"FRAMES_LLM_{option.upper()}"
    if not (value := str(given or os.environ.get(variable, "")).strip()):
        raise PolicyError(f"The policy 'llm' has no default '{option}'. Give it in its options, or set {variable}.")
    return value


def _address(url: str) -> SplitResult:
    try:
        parts = urlsplit(url)
        is_usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and url.isprintable()
    except ValueError:
        is_usable = False
    if not is_usable:
        raise PolicyError("The policy 'llm' needs its 'url' as http://HOST:PORT/v1 or https://HOST/v1.")
    if parts.username or parts.password or parse_qs(parts.query, keep_blank_values=True).keys() - {"api-version"}:
        raise PolicyError(
            f"The 'url' of the policy 'llm' takes no password, and no query but Azure's api-version. "
            f"Put a key in {KEY_VARIABLE}."
        )
    return parts._replace(path=parts.path.rstrip("/").removesuffix(_PATH) + _PATH)


def _credentials(is_azure: bool) -> dict[str, str]:
    key = os.environ.get(KEY_VARIABLE, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise PolicyError(f"{KEY_VARIABLE} holds characters that no key has. Copy the key again.")
    headers = {"Authorization": f"Bearer {key or 'none'}"}
    return {**headers, "api-key": key} if is_azure and key else headers
