#!/usr/bin/env python3
"""Compiles kernels.py into the cache folders that the tests open, with the Triton that runs this. It needs no GPU."""

import pathlib
import shutil

import triton
from triton.backends.compiler import GPUTarget

import kernels

TARGETS = {"sm_80": GPUTarget("cuda", 80, 32), "sm_90": GPUTarget("cuda", 90, 32),
           "gfx942": GPUTarget("hip", "gfx942", 64), "gfx1201": GPUTarget("hip", "gfx1201", 32)}
SIGNATURES = {
    "scale": ({"source": "*fp32", "result": "*fp32", "factor": "fp32", "count": "i32"}, {"BLOCK": 512}),
    "column_sums": ({"matrix": "*fp32", "sums": "*fp32", "rows": "i32"}, {"COLUMNS": 64, "BLOCK": 256}),
    "product": ({"a": "*fp16", "b": "*fp16", "c": "*fp32"}, {"SIDE": 64, "DEPTH": 16}),
    "reverse": ({"data": "*i32"}, {"BLOCK": 256}),
    "copy_tile": ({"source": "*fp32", "result": "*fp32", "rows": "i32"}, {"BLOCK": 16}),
}
WANTED = {"3.5": "scale:sm_90 column_sums:gfx1201 product:sm_80 product:gfx1201 reverse:gfx942",
          "3.6": "scale:gfx942 column_sums:sm_90 product:sm_90 product:gfx942 reverse:sm_90 copy_tile:sm_90"}

for wanted in WANTED[triton.__version__[:3]].split():
    name, target = wanted.split(":")
    types, constants = SIGNATURES[name]
    multiples = {(place,): [["tt.divisibility", 16]] for place, kind in enumerate(types.values()) if kind != "fp32"}
    source = triton.compiler.ASTSource(getattr(kernels, name), types | dict.fromkeys(constants, "constexpr"), constants, multiples)
    folder = pathlib.Path(__file__).parent / f"{name}_{target}"
    folder.mkdir(exist_ok=True)
    for file in triton.compile(source, TARGETS[target]).metadata_group.values():
        if file.endswith((".json", ".ttgir", *((".ptx", ".cubin") if target.startswith("sm") else (".llir", ".hsaco")))):
            shutil.copy(file, folder)
