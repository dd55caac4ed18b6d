"""The PTX instructions whose results are compared with a GPU's, by family.

In a case, `<kind` is a register that holds a seeded input of that kind, `>kind` one that takes a result, and a suffix `*4`
makes a list of four. `fill(kind)` fills the shared array, whose address is in %base. %lane, %warp and the scratch registers
%a, %b and %c (32 bits), %x and %y (64 bits) and %p are there too.
"""
from itertools import product

ROUNDINGS = ["rn", "rz", "rm", "rp"]
INTEGERS = ["u16", "s16", "u32", "s32", "u64", "s64"]
NARROW = ["f16", "f16x2", "bf16", "bf16x2"]


def integer_cases() -> list[str]:
    cases = []
    for t in INTEGERS:
        cases += [f"{op}.{t} >{t}, <{t}, <{t}" for op in ["add", "sub", "mul.lo", "mul.hi", "min", "max"]]
        cases += [f"{op}.{t} >{t}, <{t}, <{t}, <{t}" for op in ["mad.lo", "mad.hi", "sad"]]
        cases += [f"{op}.{t} >{t}, <{t}, <divisor{t[1:]}" for op in ["div", "rem"]]
        cases += [f"shr.{t} >{t}, <{t}, <small"]
        cases += [f"setp.{op}.{t} >pred, <{t}, <{t}" for op in ["eq", "ne", "lt", "le", "gt", "ge"]]
    for t in ["u16", "s16", "u32", "s32"]:
        wide = f"u{2 * int(t[1:])}"
        cases += [f"mul.wide.{t} >{wide}, <{t}, <{t}", f"mad.wide.{t} >{wide}, <{t}, <{t}, <{wide}"]
    for bits in ["16", "32", "64"]:
        t = "u" + bits
        cases += [f"{op}.b{bits} >{t}, <{t}, <{t}" for op in ["and", "or", "xor"]]
        cases += [f"{op}{bits} >{t}, <{t}" for op in ["not.b", "cnot.b", "abs.s", "neg.s"]]
        cases += [f"shl.b{bits} >{t}, <{t}, <small", f"selp.b{bits} >{t}, <{t}, <{t}, <pred", f"slct.b{bits}.s32 >{t}, <{t}, <{t}, <u32"]
    for bits in ["32", "64"]:
        t = "u" + bits
        cases += [f"popc.b{bits} >u32, <{t}", f"clz.b{bits} >u32, <{t}", f"brev.b{bits} >{t}, <{t}", f"bfi.b{bits} >{t}, <{t}, <{t}, <small, <small"]
        cases += [f"bfe.{sign}{bits} >{t}, <{t}, <small, <small" for sign in "us"]
        cases += [f"bfind{amount}.{sign}{bits} >u32, <{t}" for sign in "us" for amount in ["", ".shiftamt"]]
        cases += [f"{op}.cc.{t} >{t}, <{t}, <{t}; {op}c.cc.{t} >{t}, <{t}, <{t}; {op}c.{t} >{t}, <{t}, <{t}" for op in ["add", "sub"]]
        cases += [f"mad.lo.cc.{t} >{t}, <{t}, <{t}, <{t}; madc.hi.cc.{t} >{t}, <{t}, <{t}, <{t}; addc.{t} >{t}, 0, 0"]
    for t in ["u32", "s32"]:
        cases += [f"mul24.{part}.{t} >u32, <u32, <u32" for part in ["lo", "hi"]] + [f"mad24.lo.{t} >u32, <u32, <u32, <u32"]
        cases += [f"{op}.{t}.{other} >u32, <u32, <u32, <u32" for op in ["dp4a", "dp2a.lo", "dp2a.hi"] for other in ["u32", "s32"]]
        cases += [f"szext.{mode}.{t} >u32, <u32, <small" for mode in ["clamp", "wrap"]]
    cases += [f"{op} >u32, <u32, <u32" for op in ["add.sat.s32", "sub.sat.s32", "add.u16x2", "min.s16x2", "max.u16x2", "max.relu.s16x2", "min.relu.s32"]]
    cases += [f"prmt.b32{mode} >u32, <u32, <u32, <u32" for mode in ["", ".f4e", ".b4e", ".rc8", ".ecl", ".ecr", ".rc16"]]
    cases += [f"lop3.b32 >u32, <u32, <u32, <u32, {table}" for table in [0x1B, 0xEA, 0x96]]
    cases += [f"shf.{way}.{mode}.b32 >u32, <u32, <u32, <small" for way in "lr" for mode in ["clamp", "wrap"]]
    cases += [f"bmsk.{mode}.b32 >u32, <small, <small" for mode in ["clamp", "wrap"]]
    cases += [f"setp.{op}.u32 >pred, <u32, <u32" for op in ["lo", "ls", "hi", "hs"]]
    return cases + ["mad.hi.sat.s32 >u32, <u32, <u32, <u32", "sub.s32 %a, <lane, 16; fns.b32 >u32, <u32, <lane, %a",
                    "setp.lt.xor.s32 >pred|>pred, <u32, <u32, !<pred", "set.ge.and.f32.s32 >f32, <u32, <u32, <pred", "set.ne.u32.u16 >u32, <u16, <u16",
                    "mov.b64 >u64, <u16*4", "mov.b64 >u32*2, <u64", "xor.pred >pred, <pred, <pred"]


def float_cases() -> list[str]:
    cases = []
    for t, mode in [*product(["f32"], ROUNDINGS + ["rn.ftz", "rm.ftz"]), *product(["f64"], ROUNDINGS)]:
        cases += [f"{op}.{mode}.{t} >{t}, <{t}, <{t}" for op in ["add", "sub", "mul", "div"]]
        cases += [f"fma.{mode}.{t} >{t}, <{t}, <{t}, <{t}", f"sqrt.{mode}.{t} >{t}, <{t}", f"rcp.{mode}.{t} >{t}, <{t}"]
    for t in ["f32", "f64"] + NARROW:
        cases += [f"{op}.{t} >{t}, <{t}" for op in ["abs", "neg"]] + [f"{op}.{t} >{t}, <{t}, <{t}" for op in ["min", "max"]]
        results = ">pred|>pred" if "x2" in t else ">pred"
        cases += [f"setp.{op}.{t} {results}, <{t}, <{t}" for op in "eq ne lt le gt ge equ neu ltu leu gtu geu num nan".split()]
    for t in ["f32"] + NARROW:
        cases += [f"{op}.{t} >{t}, <{t}, <{t}" for op in ["min.NaN", "max.NaN", "max.xorsign.abs"]]
    for t in NARROW:
        cases += [f"{op}.rn.{t} >{t}, <{t}, <{t}" for op in ["add", "sub", "mul"]] + [f"fma.rn{relu}.{t} >{t}, <{t}, <{t}, <{t}" for relu in ["", ".relu"]]
    for t in ["f32", "f16", "f16x2"]:
        cases += [f"fma.rn.{extra}.{t} >{t}, <{t}, <{t}, <{t}" for extra in ["sat", "ftz.sat"]] + [f"{op}.ftz.{t} >{t}, <{t}, <{t}" for op in ["min", "mul.rn"]]
    for t in ["f32", "f64"]:
        cases += [f"testp.{op}.{t} >pred, <{t}" for op in ["finite", "infinite", "number", "notanumber", "normal", "subnormal"]]
        cases += [f"copysign.{t} >{t}, <m{t}, <{t}", f"set.lt.u32.{t} >u32, <{t}, <{t}"]
    return cases + ["set.gt.f16x2.f16x2 >u32, <f16x2, <f16x2", "set.gt.u32.bf16x2 >u32, <bf16x2, <bf16x2", "slct.b32.f32 >u32, <u32, <u32, <f32",
                    "setp.eq.ftz.f32 >pred, <f32, 0f00000000"]


def approximate_cases() -> list[str]:
    cases = [f"{op}.approx{flush}.f32 >f32, <mf32" for op in ["ex2", "lg2", "sin", "cos", "rcp", "sqrt", "rsqrt"] for flush in ["", ".ftz"]]
    cases += [f"div.{kind}.f32 >f32, <mf32, <mf32" for kind in ["approx", "full"]]
    cases += [f"tanh.approx.{t} >{t}, <m{t}" for t in ["f32"] + NARROW]
    return cases + [f"ex2.approx{'.ftz' * t.startswith('b')}.{t} >{t}, <m{t}" for t in NARROW] + [
        "rsqrt.approx.f64 >f64, <mf64", "rcp.approx.ftz.f64 >f64, <mf64"]


def conversion_cases() -> list[str]:
    def register(t: str) -> str:
        return "u16" if t[1:] == "8" else t

    integers = ["u8", "s8"] + INTEGERS
    cases = []
    for to, source in product(integers, integers):
        fits = int(to[1:]) - (to[0] == "s") >= int(source[1:]) - (source[0] == "s") and (to[0] == "s" or source[0] == "u")
        cases += [f"cvt{sat}.{to}.{source} >{register(to)}, <{register(source)}" for sat in ([""] if fits else ["", ".sat"])]
    for whole, t, mode in product(INTEGERS, ["f16", "bf16", "f32", "f64"], ROUNDINGS):
        cases += [f"cvt.{mode}.{t}.{whole} >{t}, <{whole}", f"cvt.{mode}i.{whole}.{t} >{whole}, <{t}"]
    for mode in ROUNDINGS:
        cases += [f"cvt.{mode}.{to}.{source} >{to}, <{source}" for to, source in [("f32", "f64"), *product(["f16", "bf16"], ["f32", "f64"])]]
        cases += [f"cvt.{mode}i.{t}.{t} >{t}, <{t}" for t in ["f16", "bf16", "f32", "f64"]]
    cases += [f"cvt.{to}.{source} >{to}, <{source}" for to, source in [("f32", "f16"), ("f32", "bf16"), ("f64", "f16"), ("f64", "f32")]]
    cases += [f"cvt.{mode}.{t} >{t.split('.')[0]}, <{t.split('.')[1]}" for mode, t in
              [("rn", "f16.bf16"), ("rn", "bf16.f16"), ("sat", "f32.f32"), ("ftz", "f32.f32"), ("rn.ftz", "f32.f64"),
               ("rn.sat", "f16.f32"), ("rn.relu", "f16.f32")]]
    cases += [f"cvt.{mode}.{t}.f32 >{t}, <f32, <f32" for t in ["f16x2", "bf16x2"] for mode in ["rn", "rz", "rn.relu", "rn.satfinite"]]
    cases += [f"cvt.{mode}.tf32.f32 >f32, <mf32" for mode in ["rna", "rn", "rz"]]
    for t in ["e4m3x2", "e5m2x2"]:
        cases += [f"cvt.rn.satfinite{relu}.{t}.f32 >u16, <f32, <mf32" for relu in ["", ".relu"]]
        cases += [f"cvt.rn.satfinite.{t}.f16x2 >u16, <f16x2", f"cvt.rn.f16x2.{t} >f16x2, <u16"]
    return cases + ["cvt.pack.sat.s16.s32 >u32, <u32, <u32", "cvt.pack.sat.u8.s32.b32 >u32, <small, <u32, <u32", "cvt.rzi.s8.f32 >u16, <mf32"]


def video_cases() -> list[str]:
    forms = [f"{op}{count}.{types}{ending}" for op in ["vadd", "vsub", "vavrg", "vabsdiff", "vmin", "vmax"] for count in "24"
             for types, ending in [("u32.u32.u32", ""), ("s32.s32.s32", ".sat"), ("u32.s32.u32", ".sat"), ("s32.s32.s32", ".add")]]
    forms += [f"vset{count}.{t}.{t}.{relation}" for count, t in [(2, "s32"), (4, "u32")] for relation in ["eq", "ne", "lt", "le", "gt", "ge.add"]]
    return [f"{form} >u32, <u32, <u32, <u32" for form in forms]


def warp_cases() -> list[str]:
    cases = [f"shfl.sync.{mode}.b32 >u32|>pred, <u32, <lane, {bounds | (mode != 'up') * 31}, -1"
             for mode in ["up", "down", "bfly", "idx"] for bounds in [0, 0x1800]]
    cases += [f"vote.sync.{mode}.pred >pred, !<rare, -1" for mode in ["all", "any", "uni"]] + ["vote.sync.ballot.b32 >u32, <pred, -1"]
    cases += [f"redux.sync.{op} >u32, <u32, -1" for op in ["add.s32", "min.s32", "max.u32", "and.b32", "or.b32", "xor.b32"]]
    cases += [f"mov.u32 >u32, %{name}" for name in ["laneid", "ntid.x", "nctaid.x", *(f"lanemask_{each}" for each in ["eq", "lt", "le", "gt", "ge"])]]
    cases += [f"bar.red.{op} >{kind}, 0, !<rare" for op, kind in [("popc.u32", "u32"), ("and.pred", "pred"), ("or.pred", "pred")]]
    return cases + ["match.any.sync.b32 >u32, <lane, -1", "selp.b32 %a, 1, 0, <rare; match.all.sync.b32 >u32|>pred, %a, -1", "elect.sync >u32|>pred, -1",
                    "movmatrix.sync.aligned.m8n8.trans.b16 >u32, <u32"]


def memory_cases() -> list[str]:
    own = "fill(u32); mad.lo.u32 %a, %thread, 16, %base; "
    cases = [own + f"ld.shared.{t} >{kind}, [%a]" for t, kind in [("s8", "u32"), ("u8", "u16"), ("s16", "u64"), ("v2.u16", "u16*2"), ("v4.u32", "u32*4")]]
    updates = [(f"{op}.{t}", t) for op, t in [*product(["add", "min", "max"], ["u32", "s32", "u64"]), ("inc", "u32"), ("dec", "u32")]]
    updates += [(f"{op}.b{bits}", f"u{bits}") for op in ["and", "or", "xor", "exch"] for bits in ["32", "64"]]
    cases += [own + f"atom.shared.{op} >{t}, [%a], <{t}; ld.shared.b{t[1:]} >{t}, [%a]" for op, t in updates]
    cases += [own + "ld.shared.u32 %b, [%a]; selp.b32 %b, %b, 7, <pred; atom.shared.cas.b32 >u32, [%a], %b, <u32; ld.shared.u32 >u32, [%a]"]
    for t, bits in [("f32", 32), ("f64", 64), ("f16x2", 32), ("bf16x2", 32)]:
        cases += [own + f"st.shared.b{bits} [%a], <m{t}; red.shared.add{'.noftz' * ('x2' in t)}.{t} [%a], <m{t}; ld.shared.b{bits} >{t}, [%a]"]
    source = "mul.wide.u32 %x, %thread, 16; add.u64 %x, %x, %inputs; "
    read = "ld.shared.v4.u32 >u32*4, [%a]"
    cases += [own + source + f"cp.async.{form} [%a], [%x], {sizes}; cp.async.commit_group; cp.async.wait_group 0; {read}"
              for form, sizes in [("ca.shared.global", "4"), ("ca.shared.global", "8, 4"), ("cg.shared.global", "16"), ("cg.shared.global", "16, <pred")]]
    barrier = "setp.eq.u32 %p, %thread, 0; @%p mbarrier.init.shared.b64 [%base+8192], {}; fence.proxy.async; bar.sync 0; "
    wait = "WAIT: mbarrier.try_wait.parity.shared.b64 %p, [%base+8192], 0; @!%p bra WAIT; "
    mirror = "xor.b32 %a, %a, 1008; " + read
    return cases + [
        own + barrier.format(128) + "st.shared.u32 [%a], <u32; mbarrier.arrive.shared.b64 %x, [%base+8192]; " + wait + mirror,
        own + barrier.format(1) + "@%p mbarrier.arrive.expect_tx.shared.b64 _, [%base+8192], 2048; "
        "@%p cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%base], [%inputs], 2048, [%base+8192]; " + wait + read,
        own + "st.shared.u32 [%a], <u32; shr.u32 %b, %warp, 1; add.u32 %b, %b, 1; bar.sync %b, 64; xor.b32 %a, %a, 512; " + read]


def matrix_cases() -> list[str]:
    def product_of(shape: str, d: str, t: str, counts: tuple[int, int, int], extra: str = "") -> str:
        sums = {"f16": "mf16x2", "s32": "u32"}.get(d, "m" + d)
        inputs = {"f16": "mf16x2", "bf16": "mbf16x2", "tf32": "mf32", "f64": "mf64", "e4m3": "m8", "e5m2": "m8"}.get(t, "u32")
        return (f"mma.sync.aligned.{shape}.row.col{extra}.{d}.{t}.{t}.{d} >{sums.lstrip('m')}*{counts[2]}, <{inputs}*{counts[0]}, <{inputs}*{counts[1]}, "
                f"<{sums}*{counts[2]}")

    cases = [product_of("m16n8k16", "f16", "f16", (4, 2, 2)), product_of("m16n8k8", "f16", "f16", (2, 1, 2)), product_of("m16n8k4", "f32", "tf32", (2, 1, 4)),
             product_of("m16n8k8", "f32", "tf32", (4, 2, 4)), product_of("m8n8k4", "f64", "f64", (1, 1, 2)), product_of("m16n8k8", "f64", "f64", (4, 2, 4)),
             product_of("m8n8k16", "s32", "u8", (1, 1, 2)), product_of("m16n8k32", "s32", "s8", (4, 2, 4)), product_of("m16n8k64", "s32", "s4", (4, 2, 4)),
             product_of("m16n8k16", "s32", "s8", (2, 1, 4), ".satfinite")]
    cases += [product_of(shape, "f32", t, counts) for t in ["f16", "bf16"] for shape, counts in [("m16n8k16", (4, 2, 4)), ("m16n8k8", (2, 1, 4))]]
    cases += [product_of("m16n8k32", "f32", t, (4, 2, 4)) for t in ["e4m3", "e5m2"]]
    rows = "fill(u32); mul.lo.u32 %a, %thread, 48; add.u32 %a, %a, %base; "
    for count, trans in product([1, 2, 4], ["", ".trans"]):
        cases += [rows + f"ldmatrix.sync.aligned.m8n8.x{count}{trans}.shared.b16 >u32*{count}, [%a]",
                  rows + f"stmatrix.sync.aligned.m8n8.x{count}{trans}.shared.b16 [%a], <u32*{count}; bar.sync 0; ld.shared.v4.u32 >u32*4, [%a]"]
    tiles = [("m16n16k16", "f16", 8, 8), ("m32n8k16", "f16", 8, 8), ("m8n32k16", "f16", 8, 8), ("m16n16k16", "bf16", 4, 4), ("m16n16k8", "tf32", 4, 4),
             ("m16n16k16", "s8", 2, 2)]
    for (shape, t, in_a, in_b), (a, b) in product(tiles, [("row", "col"), ("col", "row")]):
        d = "s32" if t == "s8" else "f32"
        listed = [", ".join(f"%t{i}" for i in range(first, first + count)) for first, count in [(0, in_a), (8, in_b), (16, 8)]]
        types = "f32.f32" if t == "f16" else f"{d}.{t}.{t}.{d}"
        cases += [f"fill({ {'tf32': 'mf32', 's8': 'u32'}.get(t, f'm{t}x2')}); .reg .b32 %t<24>; mad.lo.u32 %a, %warp, 4096, %base; "
                  f"wmma.load.a.sync.aligned.{a}.{shape}.shared.{t} {{{listed[0]}}}, [%a], 32; "
                  f"wmma.load.b.sync.aligned.{b}.{shape}.shared.{t} {{{listed[1]}}}, [%a+2048], 32; "
                  f"wmma.mma.sync.aligned.{a}.{b}.{shape}.{types} {{{listed[2]}}}, {{{listed[0]}}}, {{{listed[1]}}}, "
                  f"{{{', '.join(['%zero'] * 8)}}}; bar.sync 0; "
                  f"wmma.store.d.sync.aligned.{a}.{shape}.shared.{d} [%a], {{{listed[2]}}}, "
                  f"{int(shape[1:3].strip('n')) if a == 'col' else int(shape.split('n')[1].split('k')[0])}; "
                  f"bar.sync 0; mad.lo.u32 %a, %lane, 32, %a; ld.shared.v4.u32 >u32*4, [%a]; ld.shared.v4.u32 >u32*4, [%a+16]"]
    return cases + ["fill(u32); wmma.load.a.sync.aligned.row.m16n16k16.shared.f16 >u32*8, [%base], 24",
                    "fill(u32); wmma.load.b.sync.aligned.row.m16n16k16.shared.f16 >u32*8, [%base], 24",
                    "fill(u32); wmma.load.c.sync.aligned.row.m16n16k16.shared.f32 >u32*8, [%base], 24"]


def warpgroup_cases() -> list[str]:
    def case(form: str, kind: str, swizzle: int, a: str, tail: str, sums: int) -> str:
        descriptor = (swizzle << 62) | ((1024 >> 4) << 32) | ((256 if swizzle == 0 else 2048) >> 4 << 16)
        listed = ", ".join(f"%t{i}" for i in range(sums))
        result = "f16x2" if ".f16.f16.f16" in form else "f32"
        return (f"fill({kind}); .reg .b32 %t<{sums}>; " + "".join(f"mov.b32 %t{i}, <m{result}; " for i in range(sums)) +
                f"shr.u32 %a, %base, 4; and.b32 %a, %a, 16383; cvt.u64.u32 %x, %a; or.b64 %x, %x, {descriptor}U; add.u64 %y, %x, 512; "
                f"setp.eq.u32 %p, %zero, 0; wgmma.fence.sync.aligned; wgmma.mma_async.sync.aligned.{form} {{{listed}}}, {a}, %y, %p{tail}; "
                "wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0; " +
                "; ".join(f"mov.b32 >{'u32' if 's32' in form else result}, %t{i}" for i in range(sums)))

    cases = [case("m64n48k16.f32.f16.f16", "mf16x2", swizzle, "%x", f", 1, 1, {transposed}, {transposed}", 24) for swizzle in range(4) for transposed in [0, 1]]
    return cases + [case("m64n16k16.f32.bf16.bf16", "mbf16x2", 1, "<mbf16x2*4", ", -1, 1, 0", 8),
                    case("m64n16k16.f16.f16.f16", "mf16x2", 0, "%x", ", 1, 1, 0, 0", 4),
                    case("m64n8k8.f32.tf32.tf32", "mf32", 1, "%x", ", 1, -1", 4), case("m64n8k32.f32.e4m3.e5m2", "m8", 2, "%x", ", 1, 1", 4),
                    case("m64n8k32.s32.s8.u8", "u32", 3, "%x", "", 4)]


FAMILIES = {"integers": integer_cases(), "floats": float_cases(), "approximations": approximate_cases(), "conversions": conversion_cases(),
            "video": video_cases(), "warps": warp_cases(), "memory": memory_cases(), "matrices": matrix_cases(), "warpgroups": warpgroup_cases()}
