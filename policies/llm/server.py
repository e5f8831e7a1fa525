"""One question to a server that speaks OpenAI's chat protocol."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from frames import PolicyError

from ..extras import needing

KEY_VARIABLE = "FRAMES_LLM_API_KEY"
_STATUSES = {
    400: "the server did not accept the request: check 'model' and 'parameters'",
    401: f"the server wants a valid key in {KEY_VARIABLE}",
    403: f"the server wants a valid key in {KEY_VARIABLE}",
    404: "the server lacks that path or model: check 'url' and 'model'",
    429: "the server's rate limit was reached",
}


class NoAnswer(Exception):
    """Says why, without the key and without the server's own words."""


class Server:
    def __init__(self, url: str | None, model: str | None, timeout: float, parameters: Mapping[str, Any]) -> None:
        import ssl

        with needing("llm"):
            import openai.resources.chat  # noqa: F401 (loaded now, since it would take the first message's time)
        self._url, self._model = _address(_required("url", url)), _required("model", model)
        self._timeout, self._parameters = timeout, dict(parameters)
        self._key = os.environ.get(KEY_VARIABLE, "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise PolicyError(f"{KEY_VARIABLE} holds characters that no key has. Copy the key again.")
        self._certificates = ssl.create_default_context()

    async def ask(self, messages: Any, schema: dict[str, Any]) -> str:
        import asyncio

        import openai

        try:
            body = await asyncio.wait_for(self._post(messages, schema), self._timeout)
        except (asyncio.TimeoutError, openai.APITimeoutError):
            raise NoAnswer(f"no answer came within {self._timeout:g} s") from None
        except openai.APIStatusError as error:
            problem = _STATUSES.get(error.status_code, "the server failed")
            raise NoAnswer(f"{problem} (HTTP {error.status_code})") from None
        except openai.APIConnectionError:
            raise NoAnswer("the server cannot be reached") from None
        except (ValueError, RecursionError):  # not JSON
            body = None
        match body:
            case {"choices": [{"message": {"refusal": str(refusal)}}, *_]} if refusal:
                raise NoAnswer("it refused")
            case {"choices": [{"finish_reason": "content_filter"}, *_]}:
                raise NoAnswer("it refused")
            case {"choices": [{"message": {"content": str(content)}}, *_]}:
                return content
        raise NoAnswer("the server's reply holds no answer")

    async def _post(self, messages: Any, schema: dict[str, Any]) -> Any:
        """A client belongs to one event loop, and `step` has a new loop each time, so each question has its own.

        Left alone, the client would take a key, an account and a proxy from the environment, and follow redirects.
        """
        import openai

        http = openai.DefaultAsyncHttpxClient(verify=self._certificates, trust_env=False, follow_redirects=False)
        key = self._key or "none"
        headers = {"Authorization": f"Bearer {key}"}
        async with openai.AsyncOpenAI(
            base_url=self._url, api_key=key, default_headers=headers, max_retries=0, http_client=http
        ) as client:
            client.organization = client.project = None
            reply = await client.chat.completions.with_raw_response.create(
                model=self._model,
                messages=messages,
                response_format={
                    "type": "json_schema",
                    "json_schema": {"name": "pick", "strict": True, "schema": schema},
                },
                extra_body=self._parameters,
            )
            return reply.http_response.json()


def _required(option: str, given: str | None) -> str:
    variable = f"FRAMES_LLM_{option.upper()}"
    if not (value := str(given or os.environ.get(variable, "")).strip()):
        raise PolicyError(f"The policy 'llm' has no default '{option}'. Give it in its options, or set {variable}.")
    return value


def _address(url: str) -> str:
    try:
        parts = urlsplit(url)
        is_usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and url.isprintable()
    except ValueError:
        is_usable = False
    if not is_usable:
        raise PolicyError("The policy 'llm' needs its 'url' as http://HOST:PORT/v1 or https://HOST/v1.")
    if parts.username or parts.password or parts.query:
        raise PolicyError(f"The 'url' of the policy 'llm' takes no password and no query. Put a key in {KEY_VARIABLE}.")
    return url.rstrip("/").removesuffix("/chat/completions")
