"""Texts as vectors, from a sentence-embedding model in ONNX form."""

from __future__ import annotations

from pathlib import Path
from typing import Any, NamedTuple

from frames import PolicyError

from ..extras import needing

MAX_TOKENS = 256
_WEIGHTS, _TOKENIZER = "onnx/model.onnx", "tokenizer.json"


class Vectors(NamedTuple):
    """Each has length 1, so a dot product is a cosine."""

    whole: Any
    words: Any
    """One row for each word, as it is meant in this text."""


class Encoder:
    """`model` is a folder, or else a name on the Hugging Face hub."""

    def __init__(self, model: str | Path, threads: int) -> None:
        with needing("meaning"):
            import onnxruntime
            from tokenizers import Tokenizer
        weights, tokenizer = _in_folder(Path(model)) if Path(model).is_dir() else _from_hub(str(model))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        try:
            self._tokenizer = Tokenizer.from_file(str(tokenizer))
            self._tokenizer.enable_truncation(MAX_TOKENS)
            self._tokenizer.no_padding()
            self._session = onnxruntime.InferenceSession(str(weights), options, providers=["CPUExecutionProvider"])
            self._inputs = [each.name for each in self._session.get_inputs()]
            self.encode("a first run, so that no user waits for it")
        except Exception as error:  # both libraries raise plain Exceptions
            raise PolicyError(f"{model}: is not a sentence-embedding model that can be run ({error}).") from error

    def encode(self, text: str) -> Vectors:
        import numpy as np

        tokens = self._tokenizer.encode(text[: MAX_TOKENS * 20].encode(errors="replace").decode())
        by_token = self._run(tokens)
        # A word's pieces are joined, or "tacos" would match "Taj" by its first letters.
        word_ids = np.array([-1 if word is None else word for word in tokens.word_ids])
        starts = np.flatnonzero(np.diff(word_ids, prepend=-2))
        words = np.add.reduceat(by_token, starts)[word_ids[starts] >= 0]
        whole = by_token.mean(axis=0)
        return Vectors(whole / np.linalg.norm(whole), words / np.linalg.norm(words, axis=1, keepdims=True))

    def _run(self, tokens: Any) -> Any:
        import numpy as np

        given = {"input_ids": tokens.ids, "attention_mask": tokens.attention_mask, "token_type_ids": tokens.type_ids}
        return self._session.run(None, {name: np.array([given[name]], np.int64) for name in self._inputs})[0][0]


def _in_folder(folder: Path) -> tuple[Path, Path]:
    weights = next((path for name in (_WEIGHTS, "model.onnx") if (path := folder / name).is_file()), None)
    if weights is None or not (folder / _TOKENIZER).is_file():
        raise PolicyError(f"{folder}: is not a model's folder. It needs {_TOKENIZER}, and {_WEIGHTS} or model.onnx.")
    return weights, folder / _TOKENIZER


def _from_hub(name: str) -> tuple[Path, Path]:
    """A model that was downloaded before is used as it is, so a restart needs no network."""
    with needing("meaning"):
        from huggingface_hub import hf_hub_download, try_to_load_from_cache

    def fetched(file: str) -> Path:
        cached = try_to_load_from_cache(name, file)
        return Path(cached if isinstance(cached, str) else hf_hub_download(name, file))

    try:
        return fetched(_WEIGHTS), fetched(_TOKENIZER)
    except Exception as error:  # its HTTP library, and so its errors, differ between releases
        raise PolicyError(
            f"The model '{name}' is not a folder, and cannot be fetched from the hub ({type(error).__name__}). "
            f"Give a folder, or the name of a model with {_WEIGHTS} and {_TOKENIZER}."
        ) from error
