#!/usr/bin/env python3
"""Trains a tiny model for two steps on a GPU, for a profiler to record.

    trace_training.py trace.json                    with PyTorch's profiler
    nsys profile -t cuda,nvtx trace_training.py     with Nsight Systems
"""

import contextlib
import sys

import torch
from torch import nn

model = nn.Sequential(*(nn.Sequential(nn.Linear(512, 512), nn.ReLU()) for _ in range(3))).cuda()
optimiser = torch.optim.SGD(model.parameters(), 1e-3)
batch = torch.randn(2048, 512).pin_memory()
loader = torch.cuda.Stream()


def step():
    with torch.cuda.stream(loader):
        inputs = batch.cuda(non_blocking=True)
    torch.cuda.current_stream().wait_stream(loader)
    optimiser.zero_grad()
    loss = model(inputs).square().mean()
    loss.backward()
    optimiser.step()
    return loss.item()


step()
if len(sys.argv) > 1:
    schedule = torch.profiler.schedule(wait=0, warmup=1, active=2, repeat=1)
    experimental = torch._C._profiler._ExperimentalConfig(enable_cuda_sync_events=True)
    with torch.profiler.profile(schedule=schedule, record_shapes=True, with_stack=True, experimental_config=experimental) as profiler:
        for _ in range(3):
            step()
            profiler.step()
    profiler.export_chrome_trace(sys.argv[1])
else:
    with contextlib.ExitStack() as stack:
        stack.enter_context(torch.cuda.profiler.profile())
        stack.enter_context(torch.autograd.profiler.emit_nvtx(record_shapes=True))
        for number in range(2):
            with torch.cuda.nvtx.range(f"step {number}"):
                step()
