// Plain inline PTX, which has a meaning on AMD's targets too. Each thread gives up to 64 words.
#include "portable.cuh"

__global__ void plain(const unsigned* in, unsigned* out) {
    __shared__ alignas(16) unsigned staged[4 * 64];
    unsigned thread, r;
    asm("mov.u32 %0, %%tid.x;" : "=r"(thread));
    in += 4 * thread, out += 64 * thread;
    unsigned a, b, c, d;
    asm("ld.global.cs.v4.u32 {%0, %1, %2, %3}, [%4];" : "=r"(a), "=r"(b), "=r"(c), "=r"(d) : "l"(in));
    asm("add.s32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); *out++ = r;
    asm("sub.u32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); *out++ = r;
    asm("mul.lo.s32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); *out++ = r;
    asm("mul.hi.s32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); *out++ = r;
    asm("mul.hi.u32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); *out++ = r;
    asm("min.s32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); *out++ = r;
    asm("max.u32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); *out++ = r;
    asm("and.b32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); *out++ = r;
    asm("or.b32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); *out++ = r;
    asm("xor.b32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); *out++ = r;
    asm("abs.s32 %0, %1;" : "=r"(r) : "r"(a)); *out++ = r;
    asm("neg.s32 %0, %1;" : "=r"(r) : "r"(a)); *out++ = r;
    asm("not.b32 %0, %1;" : "=r"(r) : "r"(a)); *out++ = r;
    asm("popc.b32 %0, %1;" : "=r"(r) : "r"(a)); *out++ = r;
    asm("clz.b32 %0, %1;" : "=r"(r) : "r"(a)); *out++ = r;
    asm("brev.b32 %0, %1;" : "=r"(r) : "r"(a)); *out++ = r;
    asm("bfind.u32 %0, %1;" : "=r"(r) : "r"(a)); *out++ = r;
    asm("bfind.s32 %0, %1;" : "=r"(r) : "r"(a)); *out++ = r;
    asm("mad.lo.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); *out++ = r;
    asm("prmt.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); *out++ = r;
    asm("shf.l.wrap.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); *out++ = r;
    asm("shf.r.wrap.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); *out++ = r;
    asm("shf.l.clamp.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); *out++ = r;
    asm("shf.r.clamp.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); *out++ = r;
    asm("shl.b32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b % 40 + 1)); *out++ = r;
    asm("shr.u32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b % 40 + 1)); *out++ = r;
    asm("shr.s32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b % 40 + 1)); *out++ = r;
    asm("div.s32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b % 40 + 1)); *out++ = r;
    asm("rem.u32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b % 40 + 1)); *out++ = r;
    asm("bfe.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b % 40), "r"(c % 40)); *out++ = r;
    asm("bfe.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b % 40), "r"(c % 40)); *out++ = r;
    asm("bfi.b32 %0, %1, %2, %3, %4;" : "=r"(r) : "r"(a), "r"(b), "r"(c % 40), "r"(d % 40)); *out++ = r;
    asm("lop3.b32 %0, %1, %2, %3, %4;" : "=r"(r) : "r"(a), "r"(b), "r"(c), "n"(0xE8)); *out++ = r;
    unsigned long long wide;
    asm("mul.wide.s32 %0, %1, %2;" : "=l"(wide) : "r"(a), "r"(b));
    asm("mov.b64 {%0, %1}, %2;" : "=r"(out[0]), "=r"(out[1]) : "l"(wide)); out += 2;
    asm("mov.b64 %0, {%1, %2};" : "=l"(wide) : "r"(c), "r"(d)); *out++ = wide >> 16;
    float x = a % 1000, y;
    asm("fma.rn.f32 %0, %1, 0f3FC00000, -2.5;" : "=f"(y) : "f"(x)); *out++ = __builtin_bit_cast(unsigned, y);
    asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(y) : "f"(float(a % 9))); *out++ = y + 0.5f;
    asm("{ .reg .pred less; setp.lt.s32 less, %1, %2; selp.b32 %0, 3, -4, less; }" : "=r"(r) : "r"(a), "r"(b)); *out++ = r;
    *out++ = loadIf(in, a & 1);
    const unsigned place = __cvta_generic_to_shared(staged + 4 * thread);
    COPY(place, in);
    asm volatile("cp.async.wait_all;" ::: "memory");
    asm volatile("bar.sync 0;" ::: "memory");
    asm volatile("ld.shared.u32 %0, [%1];" : "=r"(r) : "r"(unsigned(__cvta_generic_to_shared(staged + 255 - thread))));
    asm volatile("st.global.wt.u32 [%0], %1;" ::"l"(out++), "r"(r));
#ifdef LANES
    asm("mov.u32 %0, %%lanemask_lt;" : "=r"(r)); *out++ = r;
    asm volatile("shfl.sync.bfly.b32 %0, %1, 5, 31, 0xffffffff;" : "=r"(r) : "r"(a)); *out++ = r;
    asm volatile("shfl.sync.up.b32 %0, %1, 3, 0x1800, 0xffffffff;" : "=r"(r) : "r"(a)); *out++ = r;
    asm volatile("shfl.sync.down.b32 %0, %1, 3, 0x181f, 0xffffffff;" : "=r"(r) : "r"(a)); *out++ = r;
    asm volatile("shfl.sync.idx.b32 %0, %1, %2, 0x101f, 0xffffffff;" : "=r"(r) : "r"(a), "r"(b)); *out++ = r;
#endif
}
