"""The answer in a chat server's reply, or why there is none."""

from __future__ import annotations

from typing import Any

KEY_VARIABLE = "FRAMES_LLM_API_KEY"
_STATUSES = {
    400: "the server did not accept the request: check 'model' and 'parameters'",
    401: f"the server wants a valid key in {KEY_VARIABLE}",
    403: f"the server wants a valid key in {KEY_VARIABLE}",
    404: "the server lacks that path or model: check 'url' and 'model'",
    429: "the server's rate limit was reached",
    503: "the server is busy, or still loading its model",
}


class NoAnswer(Exception):
    """Says why, without the key and without the server's own words."""


def answer_in(reply: Any) -> str:
    match _body(reply):
        case {"error": {"code": "content_filter"}} | {"choices": [{"finish_reason": "content_filter"}, *_]}:
            raise NoAnswer("the server's content filter stopped it")
        case _ if not reply.is_success:
            raise NoAnswer(f"{_STATUSES.get(reply.status_code, 'the server failed')} (HTTP {reply.status_code})")
        case {"choices": [{"finish_reason": "length"}, *_]}:
            raise NoAnswer("its answer was cut off: allow more tokens in 'parameters', or on the server")
        case {"choices": [{"message": {"refusal": str(refusal)}}, *_]} if refusal:
            raise NoAnswer("it refused")
        case {"choices": [{"message": {"content": str(content)}}, *_]}:
            return content
    raise NoAnswer("the server's reply holds no answer")


def why_unreachable(error: BaseException | None) -> str:
    """The HTTP library wraps the socket's own error in several of its own."""
    import ssl

    if error is None:
        return "the server cannot be reached"
    if isinstance(error, ssl.SSLCertVerificationError):
        return "the server's TLS certificate is not trusted: check its name and dates, or set SSL_CERT_FILE"
    if isinstance(error, ssl.SSLError):
        return "the TLS connection failed: check that the server speaks https"
    return why_unreachable(error.__cause__ or error.__context__)


def _body(reply: Any) -> Any:
    try:
        return reply.json()
    except (ValueError, RecursionError):
        return None
