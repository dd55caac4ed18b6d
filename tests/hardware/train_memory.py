#!/usr/bin/env python3
"""Measures the peak memory of training BERT and GPT-2 with PyTorch, to compare with `heddle plan --training`.

    train_memory.py measure > peaks.csv     on a GPU
    train_memory.py export FOLDER           anywhere; writes the same models as ONNX, with their weights apart
"""

import csv
import gc
import itertools
import sys

import torch
from torch import nn
from torch.nn import functional
from torch.utils.checkpoint import checkpoint

WIDTH, HEADS, LAYERS = 768, 12, 12


class Layer(nn.Module):
    """GPT-2 normalises ahead of each part, and BERT behind it."""

    def __init__(self, is_causal):
        super().__init__()
        self.is_causal = is_causal
        self.query, self.key, self.value, self.out = (nn.Linear(WIDTH, WIDTH) for _ in range(4))
        self.up, self.down = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)
        self.first_norm, self.second_norm = nn.LayerNorm(WIDTH), nn.LayerNorm(WIDTH)

    def attend(self, x):
        heads = [part(x).unflatten(-1, (HEADS, -1)).transpose(1, 2) for part in (self.query, self.key, self.value)]
        return self.out(functional.scaled_dot_product_attention(*heads, is_causal=self.is_causal).transpose(1, 2).flatten(2))

    def forward(self, x):
        if self.is_causal:
            x = x + self.attend(self.first_norm(x))
            return x + self.down(functional.gelu(self.up(self.second_norm(x)), approximate="tanh"))
        x = self.first_norm(x + self.attend(x))
        return self.second_norm(x + self.down(functional.gelu(self.up(x))))


class Transformer(nn.Module):
    def __init__(self, name):
        super().__init__()
        self.is_causal = name == "gpt2"
        self.words = nn.Embedding(50257 if self.is_causal else 30522, WIDTH)
        self.positions = nn.Embedding(1024 if self.is_causal else 512, WIDTH)
        self.norm = nn.LayerNorm(WIDTH)
        self.layers = nn.Sequential(*(Layer(self.is_causal) for _ in range(LAYERS)))

    def forward(self, ids):
        x = self.words(ids) + self.positions(torch.arange(ids.shape[1], device=ids.device))
        return self.norm(self.layers(x)) if self.is_causal else self.layers(self.norm(x))


def peak_bytes(name, batch, sequence, optimiser_name, is_mixed, recomputes):
    """Of the third step, when the optimiser has its state."""
    with torch.device("cuda"):
        model = Transformer(name)
        ids = torch.randint(0, 30000, (batch, sequence))
    if recomputes:
        for layer in model.layers:
            layer.forward = lambda x, forward=layer.forward: checkpoint(forward, x, use_reentrant=False)
    optimiser = torch.optim.AdamW(model.parameters()) if optimiser_name == "adam" else torch.optim.SGD(model.parameters(), 1e-3)
    for _ in range(3):
        torch.cuda.reset_peak_memory_stats()
        optimiser.zero_grad()
        with torch.autocast("cuda", torch.bfloat16, is_mixed):
            loss = model(ids).float().square().mean()
        loss.backward()
        optimiser.step()
    return torch.cuda.max_memory_allocated()


def measure():
    table = csv.writer(sys.stdout, lineterminator="\n")
    table.writerow(["model", "batch", "sequence", "optimiser", "mixed", "recomputed", "peak_bytes"])
    for name, shape, optimiser in itertools.product(("bert", "gpt2"), ((8, 128), (32, 128), (16, 512)), ("sgd", "adam")):
        for is_mixed, recomputes in ((False, False), (True, False), (False, True)):
            gc.collect()
            table.writerow([name, *shape, optimiser, int(is_mixed), int(recomputes), peak_bytes(name, *shape, optimiser, is_mixed, recomputes)])


def export(folder):
    for name in ("bert", "gpt2"):
        program = torch.onnx.export(Transformer(name).eval(), (torch.zeros(2, 16, dtype=torch.int64),), input_names=["ids"], opset_version=20,
                                    dynamic_shapes=({0: "batch", 1: "sequence"},), dynamo=True)
        # The exporter notes the paths of this machine in each node.
        for node in program.model.graph:
            node.metadata_props.clear()
        program.save(f"{folder}/{name}.onnx", external_data=True)


if __name__ == "__main__":
    measure() if sys.argv[1] == "measure" else export(sys.argv[2])
