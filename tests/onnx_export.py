"""A BERT cross-encoder's safetensors as a folder that `meaning` loads, without torch.

    python tests/onnx_export.py cross-encoder/ms-marco-MiniLM-L6-v2 FOLDER

The graph has the inputs and the output of the hub's own ONNX files. It takes one pair at a time, so it needs no mask.
"""

import json
import shutil
import sys
from pathlib import Path

import numpy as np
import onnx
from huggingface_hub import hf_hub_download
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

INPUTS = ("input_ids", "attention_mask", "token_type_ids")


class Bert:
    def __init__(self, config, weights):
        self.config, self.weights, self.nodes, self.constants = config, weights, [], []

    def op(self, kind, *inputs, **attributes):
        """Adds a node, and gives the name of its output. An input is such a name, or else a constant."""
        names = [each if isinstance(each, str) else self.constant(each) for each in inputs]
        self.nodes.append(helper.make_node(kind, names, [output := f"{kind}{len(self.nodes)}"], **attributes))
        return output

    def constant(self, value):
        self.constants.append(numpy_helper.from_array(np.asarray(value), name := f"constant{len(self.constants)}"))
        return name

    def dense(self, x, name):
        return self.op("Add", self.op("MatMul", x, self.weights[f"{name}.weight"].T), self.weights[f"{name}.bias"])

    def normed_sum(self, x, y, name):
        scale, bias = (self.weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return self.op("LayerNormalization", self.op("Add", x, y), scale, bias, epsilon=self.config["layer_norm_eps"])

    def embeddings(self):
        def looked_up(table, ids):
            return self.op("Gather", self.weights[f"bert.embeddings.{table}_embeddings.weight"], ids)

        places = self.op("Range", 0, self.op("Gather", self.op("Shape", "input_ids"), 1), 1)
        tokens = self.op("Add", looked_up("word", "input_ids"), looked_up("token_type", "token_type_ids"))
        return self.normed_sum(tokens, looked_up("position", places), "bert.embeddings")

    def attention(self, x, name):
        heads = self.config["num_attention_heads"]
        width = self.config["hidden_size"] // heads

        def by_head(part, order):
            split = self.op("Reshape", self.dense(x, f"{name}.self.{part}"), [0, 0, heads, width])
            return self.op("Transpose", split, perm=order)

        scores = self.op("MatMul", by_head("query", [0, 2, 1, 3]), by_head("key", [0, 2, 3, 1]))
        shares = self.op("Softmax", self.op("Div", scores, np.float32(width**0.5)))
        mixed = self.op("Transpose", self.op("MatMul", shares, by_head("value", [0, 2, 1, 3])), perm=[0, 2, 1, 3])
        joined = self.op("Reshape", mixed, [0, 0, heads * width])
        return self.normed_sum(x, self.dense(joined, f"{name}.output.dense"), f"{name}.output")

    def feed_forward(self, x, name):
        wide = self.op("Gelu", self.dense(x, f"{name}.intermediate.dense"))
        return self.normed_sum(x, self.dense(wide, f"{name}.output.dense"), f"{name}.output")

    def model(self):
        x = self.embeddings()
        for layer in (f"bert.encoder.layer.{n}" for n in range(self.config["num_hidden_layers"])):
            x = self.feed_forward(self.attention(x, f"{layer}.attention"), layer)
        pooled = self.op("Tanh", self.dense(self.op("Gather", x, 0, axis=1), "bert.pooler.dense"))
        logits = helper.make_tensor_value_info(self.dense(pooled, "classifier"), TensorProto.FLOAT, [1, 1])
        inputs = [helper.make_tensor_value_info(name, TensorProto.INT64, [1, "tokens"]) for name in INPUTS]
        graph = helper.make_graph(self.nodes, "bert", inputs, [logits], self.constants)
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 20)], ir_version=9)


def export(name, folder, revision=None):
    files = ("config.json", "model.safetensors", "tokenizer.json")
    config, weights, tokenizer = (Path(hf_hub_download(name, file, revision=revision)) for file in files)
    folder.mkdir(parents=True, exist_ok=True)
    onnx.save(Bert(json.loads(config.read_bytes()), load_file(weights)).model(), folder / "model.onnx")
    shutil.copyfile(tokenizer, folder / "tokenizer.json")
    return folder


if __name__ == "__main__":
    export(sys.argv[1], Path(sys.argv[2]))
