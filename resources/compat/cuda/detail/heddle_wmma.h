// CUDA's WMMA in the shape 16 x 16 x 16: for half as PTX, and for half and bfloat16 on AMD. RDNA 3 and 4 use their matrix
// instructions. On other targets each 32 lanes work out a product of their own, which suits code written for either size of wave.
#pragma once
#pragma clang system_header

// What stands in for NVIDIA would count AMD's accesses under NVIDIA's name.
#if defined(__NVPTX__) || !__has_include(<nvcc_functions.h>)
#include <cuda_bf16.h>

namespace nvcuda::wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;

enum layout_t { mem_row_major, mem_col_major };

#ifdef __NVPTX__
constexpr int __inputs = 16;
#elif !defined(__GFX12__) || __HEDDLE_LANES__ != 32
// Each half of the 32 lanes holds all of A and B, and every other row of the result.
constexpr int __inputs = 16;

__HEDDLE_DEVICE int __depth(int, int element) {
    return element;
}

__HEDDLE_DEVICE int __row(int lane, int element) {
    return 2 * element + lane % 32 / 16;
}

#if defined(__GFX11__) && __HEDDLE_LANES__ == 32
#define __HEDDLE_WMMA(type) __builtin_amdgcn_wmma_f32_16x16x16_##type##_w32
#endif
#else
constexpr int __inputs = 8;

__HEDDLE_DEVICE int __depth(int lane, int element) {
    return lane / 16 * 8 + element;
}

__HEDDLE_DEVICE int __row(int lane, int element) {
    return lane / 16 * 8 + element;
}

#define __HEDDLE_WMMA(type) __builtin_amdgcn_wmma_f32_16x16x16_##type##_w32_gfx12
#endif

template <class T, int Count> struct __elements {
    using element_type = T;
    using storage_element_type = T;
    static constexpr int num_elements = Count, num_storage_elements = Count;
    alignas(4) T x[Count];
};

template <class Use, int M, int N, int K, class T, class Layout = void>
struct fragment {
    static_assert(M < 0, "NVIDIA-only feature: WMMA in another shape than 16 x 16 x 16, or of another type");
};

template <class Use, class Layout>
struct fragment<Use, 16, 16, 16, __half, Layout> : __elements<__half, __is_same(Use, accumulator) ? 8 : __inputs> {};

#ifndef __NVPTX__
template <class Use, class Layout> struct fragment<Use, 16, 16, 16, __nv_bfloat16, Layout> : __elements<__nv_bfloat16, __inputs> {};

#endif
template <> struct fragment<accumulator, 16, 16, 16, float, void> : __elements<float, 8> {};

template <class T, int Count, class Value>
__HEDDLE_DEVICE void fill_fragment(__elements<T, Count>& to, const Value& value) {
    for (int i = 0; i < Count; ++i)
        to.x[i] = T(value);
}

#ifdef __NVPTX__
template <class Use, class Layout> __HEDDLE_DEVICE void load_matrix_sync(fragment<Use, 16, 16, 16, __half, Layout>& to, const __half* from, unsigned stride) {
    int words[8];
    if constexpr (__is_same(Use, matrix_a))
        __hmma_m16n16k16_ld_a(words, (const int*)from, stride, __is_same(Layout, col_major));
    else
        __hmma_m16n16k16_ld_b(words, (const int*)from, stride, __is_same(Layout, col_major));
    __builtin_memcpy(to.x, words, sizeof words);
}

// The built-in functions take a layout only as a constant.
#define __HEDDLE_ACCUMULATOR(T, Word, type)                                                                           \
    __HEDDLE_DEVICE void load_matrix_sync(fragment<accumulator, 16, 16, 16, T>& to, const T* from, unsigned stride, layout_t layout) { \
        Word words[sizeof to.x / 4];                                                                                  \
        layout == mem_row_major ? __hmma_m16n16k16_ld_c_##type(words, (const Word*)from, stride, 0)                   \
                                : __hmma_m16n16k16_ld_c_##type(words, (const Word*)from, stride, 1);                  \
        __builtin_memcpy(to.x, words, sizeof words);                                                                  \
    }                                                                                                                 \
    __HEDDLE_DEVICE void store_matrix_sync(T* to, const fragment<accumulator, 16, 16, 16, T>& from, unsigned stride, layout_t layout) { \
        Word words[sizeof from.x / 4];                                                                                \
        __builtin_memcpy(words, from.x, sizeof words);                                                                \
        layout == mem_row_major ? __hmma_m16n16k16_st_c_##type((Word*)to, words, stride, 0)                           \
                                : __hmma_m16n16k16_st_c_##type((Word*)to, words, stride, 1);                          \
    }                                                                                                                 \
    template <class LayoutOfA, class LayoutOfB>                                                                       \
    __HEDDLE_DEVICE void mma_sync(fragment<accumulator, 16, 16, 16, T>& d, const fragment<matrix_a, 16, 16, 16, __half, LayoutOfA>& a, \
                                  const fragment<matrix_b, 16, 16, 16, __half, LayoutOfB>& b, const fragment<accumulator, 16, 16, 16, T>& c) { \
        int left[8], right[8];                                                                                        \
        Word sums[sizeof c.x / 4];                                                                                    \
        __builtin_memcpy(left, a.x, sizeof left);                                                                     \
        __builtin_memcpy(right, b.x, sizeof right);                                                                   \
        __builtin_memcpy(sums, c.x, sizeof sums);                                                                     \
        __hmma_m16n16k16_mma_##type##type(sums, left, right, sums, 2 * __is_same(LayoutOfA, col_major) + __is_same(LayoutOfB, col_major), 0); \
        __builtin_memcpy(d.x, sums, sizeof sums);                                                                     \
    }
__HEDDLE_ACCUMULATOR(float, float, f32) __HEDDLE_ACCUMULATOR(__half, int, f16)
#else
template <class Use, class T, class Layout>
__HEDDLE_DEVICE void load_matrix_sync(fragment<Use, 16, 16, 16, T, Layout>& to, const T* from, unsigned stride) {
    constexpr bool isDepthContiguous = __is_same(Use, matrix_a) == __is_same(Layout, row_major);
    for (int i = 0, lane = __heddle_lane(); i < __inputs; ++i)
        to.x[i] =
            from[isDepthContiguous ? lane % 16 * stride + __depth(lane, i) : __depth(lane, i) * stride + lane % 16];
}

__HEDDLE_DEVICE unsigned __place(int element, unsigned stride, layout_t layout) {
    const int lane = __heddle_lane();
    return layout == mem_row_major ? __row(lane, element) * stride + lane % 16
                                   : lane % 16 * stride + __row(lane, element);
}

template <class T>
__HEDDLE_DEVICE void load_matrix_sync(fragment<accumulator, 16, 16, 16, T>& to, const T* from, unsigned stride,
                                      layout_t layout) {
    for (int i = 0; i < 8; ++i)
        to.x[i] = from[__place(i, stride, layout)];
}

template <class T>
__HEDDLE_DEVICE void store_matrix_sync(T* to, const fragment<accumulator, 16, 16, 16, T>& from, unsigned stride,
                                       layout_t layout) {
    for (int i = 0; i < 8; ++i)
        to[__place(i, stride, layout)] = from.x[i];
}

#ifndef __HEDDLE_WMMA
template <class D, class C, class T, class LayoutOfA, class LayoutOfB>
__HEDDLE_DEVICE void
mma_sync(fragment<accumulator, 16, 16, 16, D>& d, const fragment<matrix_a, 16, 16, 16, T, LayoutOfA>& a,
         const fragment<matrix_b, 16, 16, 16, T, LayoutOfB>& b, const fragment<accumulator, 16, 16, 16, C>& c)
    __attribute__((diagnose_if(true, "on this target WMMA runs on the vector units, and says nothing of the matrix cores' speed", "warning"))) {
    for (int i = 0, lane = __heddle_lane(); i < 8; ++i) {
        const auto row = __heddle_read_lane(a, lane / 32 * 32 + __row(lane, i));
        float sum = float(c.x[i]);
        for (int k = 0; k < 16; ++k)
            sum += float(row.x[k]) * float(b.x[k]);
        d.x[i] = D(sum);
    }
}
#else
template <class D, class C, class T, class LayoutOfA, class LayoutOfB>
__HEDDLE_DEVICE void
mma_sync(fragment<accumulator, 16, 16, 16, D>& d, const fragment<matrix_a, 16, 16, 16, T, LayoutOfA>& a,
         const fragment<matrix_b, 16, 16, 16, T, LayoutOfB>& b, const fragment<accumulator, 16, 16, 16, C>& c) {
    typedef _Float16 Halves __attribute__((ext_vector_type(__inputs)));
    typedef short Bfloats __attribute__((ext_vector_type(__inputs)));
    float __attribute__((ext_vector_type(8))) sums;
    Bfloats left, right;
    __builtin_memcpy(&left, a.x, sizeof left);
    __builtin_memcpy(&right, b.x, sizeof right);
    for (int i = 0; i < 8; ++i)
        sums[i] = float(c.x[i]);
    if constexpr (__is_same(T, __half))
        sums = __HEDDLE_WMMA(f16)(__builtin_bit_cast(Halves, left), __builtin_bit_cast(Halves, right), sums);
    else
        sums = __HEDDLE_WMMA(bf16)(left, right, sums);
    for (int i = 0; i < 8; ++i)
        d.x[i] = D(sums[i]);
}
#endif
#endif

} // namespace nvcuda::wmma
#endif
