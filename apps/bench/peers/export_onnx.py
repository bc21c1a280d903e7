"""Writes an encoder with mean pooling and a linear layer as ONNX, with dynamically quantized int8 weights.

usage: export_onnx.py ENCODER OUT
"""

import shutil
import sys
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from onnxruntime.transformers.optimizer import optimize_model
from transformers import AutoModel


class Classifier(torch.nn.Module):
    def __init__(self, directory):
        super().__init__()
        self.encoder = AutoModel.from_pretrained(directory, add_pooling_layer=False, attn_implementation="eager")
        self.classify = torch.nn.Linear(self.encoder.config.hidden_size, 3)

    def forward(self, ids, mask):
        weights = mask[..., None].float()
        bias = (1.0 - mask[:, None, None, :].float()) * -1e4
        states = self.encoder.encoder(self.encoder.embeddings(ids), attention_mask=bias).last_hidden_state
        return self.classify((states * weights).sum(1) / weights.sum(1))


source, out = map(Path, sys.argv[1:])
out.mkdir(exist_ok=True)
model = Classifier(source).eval()
full = str(out / "float32.onnx")
example = torch.ones(2, 8, dtype=torch.long)
axes = {name: {0: "batch", 1: "length"} for name in ("ids", "mask")}
torch.onnx.export(
    model, (example, example), full, input_names=list(axes), output_names=["logits"], dynamic_axes=axes, dynamo=False
)
config = model.encoder.config
optimize_model(full, "bert", config.num_attention_heads, config.hidden_size, opt_level=0).save_model_to_file(full)
quantize_dynamic(full, out / "int8.onnx", weight_type=QuantType.QInt8, extra_options={"DefaultTensorType": 1})
Path(full).unlink()
shutil.copyfile(source / "tokenizer.json", out / "tokenizer.json")
