// D = A B + C by one matrix instruction, for row-major floats that hold small integers. Each kernel moves elements to and
// from lanes as AMD's documents say for that instruction.
#include <hip/hip_runtime.h>

template <typename Element, int Count> using Vector = Element __attribute__((ext_vector_type(Count)));

template <typename Element> __device__ Element encode(float value) { return Element(value); }

#ifndef __gfx1100__
enum class Fp8 : char {};
template <> __device__ Fp8 encode(float value) { return Fp8(__builtin_amdgcn_cvt_pk_fp8_f32(value, value, 0, false)); }
#endif

// A lane has `Count` neighbours along k, from `firstK`, and its result `i` is of the row `rowOf(i)`.
template <int Side, int Depth, typename Element, int Count, typename Packed, typename Sum, int Results, typename Row,
          typename Call>
__device__ void product(const float* a, const float* b, float* c, int firstK, Row rowOf, Call instruction) {
    const int line = threadIdx.x % Side;
    Element left[Count], right[Count];
    for (int i = 0; i < Count; ++i) {
        left[i] = encode<Element>(a[line * Depth + firstK + i]);
        right[i] = encode<Element>(b[(firstK + i) * Side + line]);
    }
    Vector<Sum, Results> sums;
    for (int i = 0; i < Results; ++i)
        sums[i] = c[rowOf(i) * Side + line];
    sums = instruction(__builtin_bit_cast(Packed, left), __builtin_bit_cast(Packed, right), sums);
    for (int i = 0; i < Results; ++i)
        c[rowOf(i) * Side + line] = sums[i];
}

#define KERNEL(name, Side, Depth, Element, Count, Packed, Sum, Results, firstK, row, call)           \
    extern "C" __global__ void name##_##Side##_##Depth(const float* a, const float* b, float* c) {   \
        const int group = threadIdx.x / Side;                                                        \
        product<Side, Depth, Element, Count, Packed, Sum, Results>(                                  \
            a, b, c, firstK, [=](int i) { return row; },                                             \
            [](Packed x, Packed y, Vector<Sum, Results> z) { return __builtin_amdgcn_##call; });     \
    }
#define MFMA16(name, Depth, Element, Packed, Sum, builtin)                                           \
    KERNEL(name, 16, Depth, Element, Depth / 4, Packed, Sum, 4, group * Depth / 4, 4 * group + i,    \
           mfma_##builtin(x, y, z, 0, 0, 0))
#define MFMA32(name, Depth, Element, Packed, Sum, builtin)                                           \
    KERNEL(name, 32, Depth, Element, Depth / 2, Packed, Sum, 16, group * Depth / 2,                  \
           8 * (i / 4) + 4 * group + i % 4, mfma_##builtin(x, y, z, 0, 0, 0))

using Half4 = Vector<_Float16, 4>;
using Half8 = Vector<_Float16, 8>;
using Half16 = Vector<_Float16, 16>;
using Short4 = Vector<short, 4>;
using Short16 = Vector<short, 16>;
using Int2 = Vector<int, 2>;
using Int4 = Vector<int, 4>;

#if defined(__gfx942__) || defined(__gfx950__)
MFMA16(f32, 4, float, float, float, f32_16x16x4f32)
MFMA32(f32, 2, float, float, float, f32_32x32x2f32)
MFMA16(f16, 16, _Float16, Half4, float, f32_16x16x16f16)
MFMA32(f16, 8, _Float16, Half4, float, f32_32x32x8f16)
MFMA16(bf16, 16, __bf16, Short4, float, f32_16x16x16bf16_1k)
MFMA32(i8, 16, signed char, long, int, i32_32x32x16_i8)
MFMA16(fp8, 32, Fp8, long, float, f32_16x16x32_fp8_fp8)
KERNEL(f64, 16, 4, double, 1, double, double, 4, group, 4 * i + group, mfma_f64_16x16x4f64(x, y, z, 0, 0, 0))
#endif
#ifdef __gfx950__
MFMA16(f16, 32, _Float16, Half8, float, f32_16x16x32_f16)
#endif
#ifdef __gfx1100__
KERNEL(f16, 16, 16, _Float16, 16, Half16, float, 8, 0, 2 * i + group, wmma_f32_16x16x16_f16_w32(x, y, z))
KERNEL(bf16, 16, 16, __bf16, 16, Short16, float, 8, 0, 2 * i + group, wmma_f32_16x16x16_bf16_w32(x, y, z))
KERNEL(i8, 16, 16, signed char, 16, Int4, int, 8, 0, 2 * i + group, wmma_i32_16x16x16_iu8_w32(1, x, 1, y, z, 0))
#endif
#ifdef __gfx1201__
KERNEL(f16, 16, 16, _Float16, 8, Half8, float, 8, 8 * group, 8 * group + i, wmma_f32_16x16x16_f16_w32_gfx12(x, y, z))
KERNEL(half, 16, 16, _Float16, 8, Half8, _Float16, 8, 8 * group, 8 * group + i, wmma_f16_16x16x16_f16_w32_gfx12(x, y, z))
KERNEL(fp8, 16, 16, Fp8, 8, Int2, float, 8, 8 * group, 8 * group + i, wmma_f32_16x16x16_fp8_fp8_w32_gfx12(x, y, z))
#endif
