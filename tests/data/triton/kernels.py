"""Triton kernels of Heddle's own. make_folders.py compiles them into the folders beside this file."""

import triton
import triton.language as tl


@triton.jit
def scale(source, result, factor, count, BLOCK: tl.constexpr):
    offsets = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    values = tl.load(source + offsets, offsets < count)
    tl.store(result + offsets, values * factor)


@triton.jit
def column_sums(matrix, sums, rows, COLUMNS: tl.constexpr, BLOCK: tl.constexpr):
    offsets = tl.arange(0, BLOCK)
    column = tl.load(matrix + offsets * COLUMNS + tl.program_id(0), offsets < rows, 0)
    tl.store(sums + tl.program_id(0), tl.sum(column))


@triton.jit
def product(a, b, c, SIDE: tl.constexpr, DEPTH: tl.constexpr):
    rows = tl.arange(0, SIDE)[:, None]
    columns = tl.arange(0, SIDE)[None, :]
    k = tl.arange(0, DEPTH)
    left = tl.load(a + rows * DEPTH + k[None, :])
    right = tl.load(b + k[:, None] * SIDE + columns)
    tl.store(c + rows * SIDE + columns, tl.dot(left, right))


@triton.jit
def reverse(data, BLOCK: tl.constexpr):
    offsets = tl.arange(0, BLOCK)
    tl.store(data + offsets, tl.load(data + BLOCK - 1 - offsets))


@triton.jit
def copy_tile(source, result, rows, BLOCK: tl.constexpr):
    tiles = tl.make_tensor_descriptor(source, [rows, BLOCK], [BLOCK, 1], [BLOCK, BLOCK])
    offsets = tl.arange(0, BLOCK)
    tl.store(result + offsets[:, None] * BLOCK + offsets[None, :], tiles.load([0, 0]))
