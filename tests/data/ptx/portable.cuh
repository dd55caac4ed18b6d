// Inline PTX in a header, and in a macro.
#define COPY(to, from) \
    asm volatile("cp.async.cg.shared.global.L2::128B [%0], [%1], %2;\n" ::"r"(to), \
                 "l"(from), "n"(16))

__device__ inline unsigned loadIf(const unsigned* from, bool wanted) {
    unsigned value = 7;
    asm volatile("{\n .reg .pred p;\n"
                 "setp.ne.b32 p, %2, 0;\n\t"
                 "@p ld.global.nc.u32 %0, [%1+4];\n}"
                 : "+r"(value) : "l"(from), "r"(int(wanted)));
    return value;
}
