#!/usr/bin/env python3
"""Times the bundled Triton example on a GPU with several tiles, and prints tests/data/timing/h200_triton.csv."""

import pathlib
import sys

import torch
import triton

sys.path.insert(0, str(pathlib.Path(__file__).parents[2] / "resources" / "examples"))
from triton_matmul import matmul  # noqa: E402

TILES = [(128, 256, 64, 8, 3), (64, 256, 32, 4, 4), (128, 128, 32, 4, 4), (128, 64, 32, 4, 4), (64, 128, 64, 4, 4),
         (128, 32, 64, 4, 4), (32, 64, 32, 2, 5), (32, 32, 32, 4, 2)]

print("SIZE,DEPTH,BLOCK_M,BLOCK_N,BLOCK_K,num_warps,num_stages,nanoseconds")
for size, depth in (768, 768), (2048, 256), (3072, 3072):
    a = torch.randn(size, depth, device="cuda", dtype=torch.float16)
    b = torch.randn(depth, size, device="cuda", dtype=torch.float16)
    c = torch.empty(size, size, device="cuda")
    for rows, columns, step, warps, stages in TILES:
        launch = matmul[triton.cdiv(size, rows), triton.cdiv(size, columns)]
        milliseconds = triton.testing.do_bench_cudagraph(
            lambda: launch(a, b, c, size, size, depth, rows, columns, step, num_warps=warps, num_stages=stages),
            rep=8, return_mode="median")
        print(size, depth, rows, columns, step, warps, stages, round(milliseconds * 1e6), sep=",")
