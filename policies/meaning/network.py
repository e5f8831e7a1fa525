"""A model in ONNX form with its tokenizer, from a folder or from the Hugging Face hub."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from frames import PolicyError

from ..extras import needing

# The policy's weights were fitted for these revisions, and a model's owner may replace its files.
REVISIONS = {
    "Xenova/all-MiniLM-L6-v2": "751bff37182d3f1213fa05d7196b954e230abad9",
    "cross-encoder/ms-marco-MiniLM-L6-v2": "233902d25c440f23af6f7d6e94d2946bac0bee0a",
}
_WEIGHTS, _TOKENIZER = "onnx/model.onnx", "tokenizer.json"
_CHARACTERS_IN_A_TOKEN = 20


class Network:
    """`model` is a folder, or else `NAME` or `NAME@REVISION` on the hub. Tokens past `max_tokens` are not read."""

    def __init__(self, model: str | Path, threads: int, max_tokens: int) -> None:
        with needing("meaning"):
            import onnxruntime
            from tokenizers import Tokenizer
        weights, tokenizer = _in_folder(Path(model)) if Path(model).is_dir() else _from_hub(str(model))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.enable_truncation(max_tokens)
        self._tokenizer.no_padding()
        self._max_characters = max_tokens * _CHARACTERS_IN_A_TOKEN
        self._session = onnxruntime.InferenceSession(str(weights), options, providers=["CPUExecutionProvider"])
        self._inputs = [each.name for each in self._session.get_inputs()]

    def run(self, *texts: str) -> tuple[Any, Any]:
        """The tokens of a text or of a pair of texts, and the model's output for them."""
        import numpy as np

        readable: Any = [text[: self._max_characters].encode(errors="replace").decode() for text in texts]
        tokens = self._tokenizer.encode(*readable)
        given = {"input_ids": tokens.ids, "attention_mask": tokens.attention_mask, "token_type_ids": tokens.type_ids}
        return tokens, self._session.run(None, {name: np.array([given[name]], np.int64) for name in self._inputs})[0][0]


@contextmanager
def loading(model: str | Path, kind: str) -> Iterator[None]:
    """Names the model in whatever error its files cause. Both libraries raise plain Exceptions."""
    try:
        yield
    except PolicyError:
        raise
    except Exception as error:
        raise PolicyError(f"{model}: is not {kind} that can be run ({error}).") from error


def _in_folder(folder: Path) -> tuple[Path, Path]:
    weights = next((path for name in (_WEIGHTS, "model.onnx") if (path := folder / name).is_file()), None)
    if weights is None or not (folder / _TOKENIZER).is_file():
        raise PolicyError(f"{folder}: is not a model's folder. It needs {_TOKENIZER}, and {_WEIGHTS} or model.onnx.")
    return weights, folder / _TOKENIZER


def _from_hub(model: str) -> tuple[Path, Path]:
    """A model that was downloaded before is used as it is, so a restart needs no network."""
    with needing("meaning"):
        from huggingface_hub import hf_hub_download, try_to_load_from_cache
    name, _, given = model.partition("@")
    revision = given or REVISIONS.get(name)

    def fetched(file: str) -> Path:
        cached = try_to_load_from_cache(name, file, revision=revision)
        return Path(cached if isinstance(cached, str) else hf_hub_download(name, file, revision=revision))

    try:
        return fetched(_WEIGHTS), fetched(_TOKENIZER)
    except Exception as error:  # its HTTP library, and so its errors, differ between releases
        raise PolicyError(
            f"The model '{model}' is not a folder, and cannot be fetched from the hub ({type(error).__name__}). "
            f"Give a folder, or the name of a model with {_WEIGHTS} and {_TOKENIZER}."
        ) from error
