"""Turns the arguments of a launch into bytes, in the order in which Triton's compiled code takes them."""

from __future__ import annotations

import math
import struct
from typing import Any, Iterable, Mapping

INTEGER_BYTES = {"1": 1, "8": 1, "16": 2, "32": 4, "64": 8}
FLOAT_FORMATS = {"fp16": "<e", "fp32": "<f", "f32": "<f", "fp64": "<d"}
# A larger tensor of 64-bit integers is taken to hold numbers, and is not searched for addresses.
MOST_POINTERS_IN_TENSOR = 1 << 16
# CUDA's numbers for unsigned integers of 1, 2, 4 and 8 bytes. A copy depends only on the size.
TENSOR_MAP_TYPES = {1: 0, 2: 1, 4: 2, 8: 4}


def float_bytes(kind: str, value: float) -> bytes:
    if kind == "bf16":
        return float_bytes("fp32", value)[2:]
    try:
        return struct.pack(FLOAT_FORMATS[kind], value)
    except OverflowError:
        return struct.pack(FLOAT_FORMATS[kind], math.copysign(math.inf, value))


class Arguments:
    """`values` has a list of bytes for each parameter, or the description of a tensor map."""

    def __init__(self, descriptors: Iterable[dict[str, Any] | None], exposed: Mapping[int, Any]) -> None:
        self.values: list[object] = []
        self.tables: list[tuple[int, int]] = []
        self._spans: list[tuple[int, int]] = []
        self._descriptors = iter(descriptors)
        self._exposed = exposed

    def add(self, kind: str | tuple[Any, ...], value: Any) -> None:
        if isinstance(kind, tuple):
            for part_kind, part in zip(kind, value):
                self.add(part_kind, part)
        elif kind.startswith("tensordesc"):
            self._add_descriptor(value)
        elif kind.startswith("*"):
            self.add("u64", self._address_of(value))
        elif kind[0] in "iu":
            size = INTEGER_BYTES[kind[1:]]
            self.values.append(list((int(value) % 256**size).to_bytes(size, "little")))
            if size == 8:
                self._lend_exposed([int(value)])
        elif kind != "constexpr":
            self.values.append(list(float_bytes(kind, value)))

    def storages(self) -> list[tuple[int, int]]:
        """The start and the size of each piece of memory that the kernel may use. Those that overlap are one piece."""
        merged: list[tuple[int, int]] = []
        for start, end in sorted(self._spans):
            if merged and start < merged[-1][1]:
                merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
            elif start < end:
                merged.append((start, end))
        return [(start, end - start) for start, end in merged]

    def _address_of(self, value: Any) -> int:
        if value is None or isinstance(value, int):
            return value or 0
        # triton.reinterpret wraps a tensor.
        tensor = value if hasattr(value, "untyped_storage") else getattr(value, "base", None)
        if tensor is None:
            raise TypeError(f"Heddle takes PyTorch's tensors for pointers, and is given {type(value).__name__}")
        self._lend(tensor.untyped_storage())
        address: int = value.data_ptr()
        if str(tensor.dtype).endswith("int64") and tensor.is_contiguous() and tensor.numel() <= MOST_POINTERS_IN_TENSOR:
            if self._lend_exposed(tensor.flatten().tolist()):
                self.tables.append((address, 8 * tensor.numel()))
        return address

    def _lend(self, storage: Any) -> None:
        self._spans.append((storage.data_ptr(), storage.data_ptr() + storage.nbytes()))

    def _lend_exposed(self, numbers: list[int]) -> bool:
        """Lends the storages that any of these numbers is an address in."""
        addresses = [number for number in numbers if number >= 1 << 32]
        found = [storage for start, storage in (list(self._exposed.items()) if addresses else [])
                 if any(0 <= address - start < storage.nbytes() for address in addresses)]
        for storage in found:
            self._lend(storage)
        return bool(found)

    def _add_descriptor(self, descriptor: Any) -> None:
        layout = next(self._descriptors, None)
        fills_with_nan = getattr(descriptor, "padding", None) == "nan"
        if layout is None:
            # With no hardware for tensor maps, the code works the addresses out itself.
            self.add("*", descriptor.base)
            for number in (*descriptor.shape, *descriptor.strides):
                self.add("i64", number)
            if hasattr(descriptor, "padding"):
                self.add("i1", fills_with_nan)
        else:
            size = layout["elem_size"]
            self.values.append({
                "address": self._address_of(descriptor.base),
                "type": TENSOR_MAP_TYPES[size],
                "extent": list(descriptor.shape)[::-1],
                "strides": [stride * size for stride in descriptor.strides[:-1]][::-1],
                "box": list(layout["block_size"])[::-1],
                "swizzle": layout["swizzle"],
                "fills_with_nan": fills_with_nan,
            })
        for number in descriptor.shape:
            self.add("i32", number)
        for number in descriptor.strides:
            self.add("i64", number)
