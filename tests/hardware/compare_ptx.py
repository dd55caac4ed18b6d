"""Compares the executor's results for PTX instructions with an NVIDIA GPU's, on seeded inputs.

    compare_ptx.py record FOLDER   on an H100: writes results.json there, and each family's raw results
    compare_ptx.py check HEDDLE [FOLDER]   compares with tests/data/ptx/results.json; raw results make it say what differs

Results must be equal to the bit, except that all NaNs count as one. The record is then a digest. For approximate
instructions it has the values, and `is_close` has the tolerance.
"""
import ctypes
import hashlib
import json
import math
import random
import re
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

from ptx_cases import FAMILIES

BLOCK, THREADS, COLUMNS = 128, 256, 16
RECORD = Path(__file__).parent.parent / "data/ptx/results.json"
FLOATS = {"f16": (5, 10), "bf16": (8, 7), "f32": (8, 23), "f64": (11, 52)}
APPROXIMATED_THREADS = 32


def width_of(kind: str) -> int:
    if kind in ("pred", "rare"):
        return 1
    if kind.endswith("x2") or not kind.endswith(("16", "64")):
        return 32
    return int(kind[-2:])


def random_float(generator: random.Random, name: str, is_moderate: bool) -> int:
    exponent_bits, fraction_bits = FLOATS[name]
    top = (1 << exponent_bits) - 1
    fraction = generator.getrandbits(fraction_bits)
    exponent = top // 2 + generator.randint(-4, 2)
    if not is_moderate:
        exponent = generator.choice([exponent, exponent, top // 2 + generator.randint(-14, 15), generator.randint(0, top), 0, 1, top - 1, top])
        fraction = generator.choice([fraction, fraction, fraction, 0, fraction >> (fraction_bits - 3) << (fraction_bits - 3), (1 << fraction_bits) - 1])
    return ((generator.getrandbits(1) << exponent_bits) | exponent) << fraction_bits | fraction


def random_value(generator: random.Random, kind: str) -> int:
    if kind.endswith("x2"):
        return random_value(generator, kind[:-2]) << 16 | random_value(generator, kind[:-2])
    if kind.lstrip("m") in FLOATS:
        return random_float(generator, kind.lstrip("m"), kind.startswith("m"))
    if kind == "m8":
        return sum((generator.getrandbits(1) << 7 | generator.randint(0x20, 0x47)) << shift for shift in range(0, 32, 8))
    if kind in ("pred", "rare", "small", "lane"):
        return generator.randrange(64) == 0 if kind == "rare" else generator.randrange({"pred": 2, "small": 70, "lane": 32}[kind])
    bits = width_of(kind)
    edge = generator.choice([0, 1, 1 << (bits - 1), (1 << (bits - 1)) - 1, (1 << bits) - 1])
    value = generator.choice([generator.getrandbits(bits), generator.getrandbits(generator.randint(1, bits)), -generator.getrandbits(7), edge]) % (1 << bits)
    return 3 if kind.startswith("divisor") and value in (0, (1 << bits) - 1) else value


class Family:
    """One kernel. Each input and each result is a column of 64-bit words, with a row for each thread."""

    def __init__(self, cases: list[str]) -> None:
        self.kinds: list[str] = []
        self.results: list[tuple[str, str]] = []
        body = "\n".join(self.expand(case) for case in cases)
        self.inputs = b"".join(struct.pack("<Q", random_value(generator, kind))
                               for kind in self.kinds for generator in [random.Random(kind)] for _ in range(COLUMNS * THREADS))
        self.ptx = f""".version 8.4
.target sm_90a
.address_size 64
.visible .entry cases(.param .u64 .ptr in, .param .u64 .ptr out) {{
.shared .align 1024 .b8 array[16384];
.reg .b32 %thread, %lane, %warp, %base, %zero, %a, %b, %c;
.reg .b64 %inputs, %in, %out, %x, %y;
.reg .pred %p;
mov.u32 %thread, %tid.x; and.b32 %lane, %thread, 31; shr.u32 %warp, %thread, 5; mov.u32 %base, array; mov.u32 %zero, 0;
mov.u32 %a, %ctaid.x; mad.lo.u32 %a, %a, {BLOCK}, %thread; mul.wide.u32 %x, %a, 8;
ld.param.u64 %inputs, [in]; ld.param.u64 %out, [out]; add.u64 %in, %inputs, %x; add.u64 %out, %out, %x;
{body}
ret;
}}
"""

    def offset_of(self, kind: str, column: int) -> int:
        if kind not in self.kinds:
            self.kinds.append(kind)
        return (self.kinds.index(kind) * COLUMNS + column % COLUMNS) * THREADS * 8

    def expand(self, case: str) -> str:
        before: list[str] = []
        after: list[str] = []

        def register(is_input: bool, kind: str) -> str:
            name, bits = f"%v{len(before)}", width_of(kind)
            load = f".reg .{'pred' if bits == 1 else f'b{bits}'} {name};"
            if is_input:
                place = f"[%in+{self.offset_of(kind, len(before))}]"
                load += f" ld.global.b32 %c, {place}; setp.ne.u32 {name}, %c, 0;" if bits == 1 else f" ld.global.b{bits} {name}, {place};"
            else:
                place = f"[%out+{len(self.results) * THREADS * 8}]"
                after.append(f"selp.b32 %c, 1, 0, {name}; st.global.b32 {place}, %c;" if bits == 1 else f"st.global.b{bits} {place}, {name};")
                self.results.append((case, kind))
            before.append(load)
            return name

        def registers(match: re.Match[str]) -> str:
            names = ", ".join(register(match[1] == "<", match[2]) for _ in range(int(match[3] or 1)))
            return f"{{{names}}}" if match[3] else names

        def fill(match: re.Match[str]) -> str:
            return (f"bar.sync 0; mov.u32 %a, %thread; FILL: mul.wide.u32 %x, %a, 8; add.u64 %x, %x, %inputs; "
                    f"ld.global.b32 %b, [%x+{self.offset_of(match[1], 0)}]; "
                    f"mad.lo.u32 %c, %a, 4, %base; st.shared.b32 [%c], %b; add.u32 %a, %a, {BLOCK}; setp.lt.u32 %p, %a, 4096; @%p bra FILL; "
                    "fence.proxy.async; bar.sync 0")

        text = re.sub(r"fill\((\w+)\)", fill, re.sub(r"(?<![\w<])([<>])([a-z]\w*)(?:\*(\d+))?", registers, case))
        return "{ " + " ".join(before) + "\n" + text.replace("; ", ";\n") + ";\n" + " ".join(after) + " }"

    def by_case(self, raw: bytes) -> dict[str, list[tuple[str, int]]]:
        """Each case's results, as the kind and the bits of single elements."""
        found: dict[str, list[tuple[str, int]]] = {}
        for index, (case, kind) in enumerate(self.results):
            words = struct.unpack_from(f"<{THREADS}Q", raw, index * THREADS * 8)
            if kind.endswith("x2"):
                kind, words = kind[:-2], tuple(half for word in words for half in (word & 0xFFFF, word >> 16))
            found.setdefault(case, []).extend((kind, -1 if kind in FLOATS and math.isnan(value_of(kind, word)) else word) for word in words)
        return found


def value_of(kind: str, bits: int) -> float:
    if bits == -1:
        return math.nan
    code, shift = {"f16": ("e", 0), "bf16": ("f", 16), "f32": ("f", 0), "f64": ("d", 0)}[kind]
    return float(struct.unpack_from("<" + code, struct.pack("<Q", bits << shift))[0])


def is_close(case: str, kind: str, own: int, recorded: int) -> bool:
    """Within two units in the last place for 16 bits, 2^-10 for tanh, and else 2^-19, of the larger of the result and 1."""
    a, b = value_of(kind, own), value_of(kind, recorded)
    bits = min(FLOATS[kind][1] - 1, 10 if "tanh" in case else 19)
    return own == recorded or abs(a - b) <= max(abs(b), 1) * 2.0 ** -bits


def summary_of(name: str, results: list[tuple[str, int]]) -> str | list[int]:
    if name == "approximations":
        return [bits for _, bits in results[:APPROXIMATED_THREADS]]
    return hashlib.sha256(repr(results).encode()).hexdigest()[:12]


def key_of(case: str) -> str:
    return case if len(case) < 60 else hashlib.sha256(case.encode()).hexdigest()[:12]


def run_on_gpu(family: Family) -> bytes:
    driver = ctypes.CDLL("libcuda.so.1")

    def call(name: str, *arguments: object) -> None:
        if status := getattr(driver, name)(*arguments):
            sys.exit(f"{name} failed with the error {status}")

    context, module, kernel, inputs, outputs = (ctypes.c_void_p() for _ in range(5))
    results = ctypes.create_string_buffer(len(family.results) * THREADS * 8)
    call("cuInit", 0)
    call("cuDevicePrimaryCtxRetain", ctypes.byref(context), 0)
    call("cuCtxSetCurrent", context)
    call("cuModuleLoadData", ctypes.byref(module), family.ptx.encode())
    call("cuModuleGetFunction", ctypes.byref(kernel), module, b"cases")
    for pointer, data in [(inputs, family.inputs), (outputs, results.raw)]:
        call("cuMemAlloc_v2", ctypes.byref(pointer), ctypes.c_size_t(len(data)))
        call("cuMemcpyHtoD_v2", pointer, data, ctypes.c_size_t(len(data)))
    arguments = (ctypes.c_void_p * 2)(ctypes.addressof(inputs), ctypes.addressof(outputs))
    call("cuLaunchKernel", kernel, THREADS // BLOCK, 1, 1, BLOCK, 1, 1, 0, None, arguments, None)
    call("cuMemcpyDtoH_v2", results, outputs, ctypes.c_size_t(len(results)))
    return results.raw


def run_on_executor(heddle: str, family: Family) -> bytes:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        header = f"{{'descr': '<u8', 'fortran_order': False, 'shape': ({len(family.inputs) // 8},), }}".ljust(117) + "\n"
        (folder / "in.npy").write_bytes(b"\x93NUMPY\x01\x00" + struct.pack("<H", len(header)) + header.encode() + family.inputs)
        (folder / "cases.ptx").write_text(family.ptx)
        count = len(family.results) * THREADS
        done = subprocess.run([heddle, "run", folder / "cases.ptx", "--grid", str(THREADS // BLOCK), "--block", str(BLOCK), "--arg", f"@{folder}/in.npy",
                               "--arg", f"u64[{count}]:zero", "--save", f"out={folder}/out.npy"], capture_output=True, text=True)
        if done.returncode != 0:
            sys.exit(done.stdout[-3000:] + done.stderr)
        return (folder / "out.npy").read_bytes()[-8 * count:]


def record(folder: Path) -> None:
    summaries = {}
    for name, cases in FAMILIES.items():
        family = Family(cases)
        raw = run_on_gpu(family)
        (folder / f"{name}.bin").write_bytes(raw)
        summaries.update({key_of(case): summary_of(name, results) for case, results in family.by_case(raw).items()})
    (folder / "results.json").write_text("{\n" + ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in summaries.items()) + "\n}\n")


def check(heddle: str, raw_folder: Path | None) -> bool:
    recorded = json.loads(RECORD.read_text())
    all_agree = True
    for name, cases in FAMILIES.items():
        family = Family(cases)
        raw = family.by_case((raw_folder / f"{name}.bin").read_bytes()) if raw_folder else {}
        agreeing = 0
        for case, results in family.by_case(run_on_executor(heddle, family)).items():
            expected = recorded[key_of(case)]
            if summary_of(name, results) == expected or (name == "approximations" and all(is_close(case, *own, its) for own, its in zip(results, expected))):
                agreeing += 1
                continue
            differences = [f"[{index}] {own:x} for {its:x}" for index, ((_, own), (_, its)) in enumerate(zip(results, raw.get(case, []))) if own != its]
            print(f"differs: {case}", f"({len(differences)} of {len(results)}: {', '.join(differences[:4])})" if raw else "")
        print(f"{name}: {agreeing} of {len(set(cases))} agree")
        all_agree = all_agree and agreeing == len(set(cases))
    return all_agree


if __name__ == "__main__":
    if sys.argv[1] == "record":
        record(Path(sys.argv[2]))
    else:
        sys.exit(0 if check(sys.argv[2], Path(sys.argv[3]) if len(sys.argv) > 3 else None) else 1)
