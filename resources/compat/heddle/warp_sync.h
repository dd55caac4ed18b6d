// The warp functions that take a mask, for HIP's old headers and for CUDA on AMD. The lanes of a wave run in step, so
// a shuffle ignores its mask. A mask of 32 bits is taken to mean both halves of a wave of 64, and is warned about.
#pragma once
#pragma clang system_header

#include <type_traits>

#define __HEDDLE_DEVICE __device__ __attribute__((always_inline)) inline
#define __HEDDLE_BOTH __host__ __device__ __attribute__((always_inline)) inline

// A lane may pass a variable that it never set, as when only the leader has the value. Without this the compiler takes
// that to be impossible, and makes every lane do what only the leader should.
#define __HEDDLE_UNSET __attribute__((maybe_undef))

#if defined(__HEDDLE_CUDA__) && __HEDDLE_LANES__ == 32
typedef unsigned __heddle_mask;
#else
typedef unsigned long long __heddle_mask;
#endif

#define __HEDDLE_CHECK_MASK(Mask)                                                                                     \
    __attribute__((diagnose_if(8 * sizeof(Mask) < __HEDDLE_LANES__,                                                   \
                               "assumes 32 lanes: the mask has 32 bits, and a wave of this target has 64 lanes", "warning")))

__HEDDLE_DEVICE int __heddle_lane() {
    const unsigned low = __builtin_amdgcn_mbcnt_lo(~0u, 0);
    return __HEDDLE_LANES__ == 32 ? low : __builtin_amdgcn_mbcnt_hi(~0u, low);
}

__HEDDLE_DEVICE __heddle_mask __heddle_ballot(bool vote) {
#if __HEDDLE_LANES__ == 32
    return __builtin_amdgcn_ballot_w32(vote);
#else
    return __builtin_amdgcn_ballot_w64(vote);
#endif
}

template <class Mask> __HEDDLE_DEVICE __heddle_mask __heddle_widen(Mask mask) {
    return 8 * sizeof mask < __HEDDLE_LANES__ ? unsigned(mask) * 0x100000001ull : mask;
}

// These two do nothing. The executor's checking build finds the calls before they are inlined.
extern "C" __HEDDLE_DEVICE void __heddle_lanes_meet(unsigned long long) {}
extern "C" __HEDDLE_DEVICE void __heddle_lanes_synchronise(unsigned long long) {}

// What Heddle's own functions pass for whichever lanes are active.
struct __heddle_active {
    char bytes[8];
};
__HEDDLE_DEVICE void __heddle_expect(__heddle_active) {}
template <class Mask> __HEDDLE_DEVICE void __heddle_expect(Mask mask) {
    if (__HEDDLE_LANES__ == 32 || sizeof mask == 8)
        __heddle_lanes_meet(mask);
}

template <class T> __HEDDLE_DEVICE T __heddle_read_lane(T value __HEDDLE_UNSET, int lane) {
    int words[(sizeof value + 3) / 4] = {};
    __builtin_memcpy(words, &value, sizeof value);
    for (int& word : words)
        word = __builtin_amdgcn_ds_bpermute(lane << 2, word);
    __builtin_memcpy(&value, words, sizeof value);
    return value;
}

// `source` is worked out from this lane's number `self`, and `first`, that of the first lane of its group.
#define __HEDDLE_SHUFFLE(name, source)                                                                                \
    template <class Mask, class T> __HEDDLE_DEVICE T name(Mask mask, T value __HEDDLE_UNSET, int by, int width) {     \
        __heddle_expect(mask);                                                                                        \
        const int self = __heddle_lane();                                                                             \
        const int first = self & -width;                                                                              \
        return __heddle_read_lane(value, source);                                                                     \
    }                                                                                                                 \
    template <class Mask, class T> __HEDDLE_DEVICE T name(Mask mask, T value __HEDDLE_UNSET, int by) __HEDDLE_CHECK_MASK(Mask) { \
        return name(mask, value, by, __HEDDLE_LANES__);                                                               \
    }
__HEDDLE_SHUFFLE(__shfl_sync, first + (by & (width - 1)))
__HEDDLE_SHUFFLE(__shfl_up_sync, self - by < first ? self : self - by)
__HEDDLE_SHUFFLE(__shfl_down_sync, (self & (width - 1)) + by >= width ? self : self + by)
__HEDDLE_SHUFFLE(__shfl_xor_sync, (self ^ by) >= first + width ? self : self ^ by)

__HEDDLE_DEVICE __heddle_mask __activemask() { return __heddle_ballot(true); }

__HEDDLE_DEVICE void __heddle_wave_barrier() {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
    __builtin_amdgcn_wave_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

__HEDDLE_DEVICE void __syncwarp(unsigned long long mask = ~0ull) {
    __heddle_lanes_synchronise(mask);
    __heddle_wave_barrier();
}

template <class Mask> __HEDDLE_DEVICE __heddle_mask __ballot_sync(Mask mask, int vote) __HEDDLE_CHECK_MASK(Mask) {
    __heddle_expect(mask);
    return __heddle_ballot(vote) & __heddle_widen(mask);
}
template <class Mask> __HEDDLE_DEVICE int __any_sync(Mask mask, int vote) __HEDDLE_CHECK_MASK(Mask) {
    __heddle_expect(mask);
    return (__heddle_ballot(vote) & __heddle_widen(mask)) != 0;
}
template <class Mask> __HEDDLE_DEVICE int __all_sync(Mask mask, int vote) __HEDDLE_CHECK_MASK(Mask) {
    __heddle_expect(mask);
    return (__heddle_ballot(!vote) & __heddle_widen(mask)) == 0;
}
template <class Mask> __HEDDLE_DEVICE int __uni_sync(Mask mask, int vote) __HEDDLE_CHECK_MASK(Mask) {
    __heddle_expect(mask);
    return (__heddle_ballot(vote) & __heddle_widen(mask)) == 0 || (__heddle_ballot(!vote) & __heddle_widen(mask)) == 0;
}

template <class Mask, class T> __HEDDLE_DEVICE __heddle_mask __match_any_sync(Mask mask, T value) __HEDDLE_CHECK_MASK(Mask) {
    __heddle_expect(mask);
    unsigned long long bits = 0;
    __builtin_memcpy(&bits, &value, sizeof value);
    __heddle_mask same = 0;
    for (__heddle_mask left = __activemask(); left != 0;) {
        const bool equal = bits == __heddle_read_lane(bits, __builtin_ctzll(left));
        const __heddle_mask found = __heddle_ballot(equal);
        same = equal ? found : same;
        left &= ~found;
    }
    return same & __heddle_widen(mask);
}
template <class Mask, class T>
__HEDDLE_DEVICE __heddle_mask __match_all_sync(Mask mask, T value, int* all) __HEDDLE_CHECK_MASK(Mask) {
    __heddle_expect(mask);
    const __heddle_mask lanes = __heddle_widen(mask) & __activemask();
    *all = __match_any_sync(lanes, value) == lanes;
    return *all ? lanes : 0;
}

// Combines the values of `lanes`, in their order. Each lane may name others, so all go through every active lane.
template <class T, class Combine> __HEDDLE_DEVICE T __heddle_fold(__heddle_mask lanes, T value, Combine combine) {
    T result = value;
    bool started = false;
    for (__heddle_mask left = __activemask(); left != 0; left &= left - 1) {
        const T other = __heddle_read_lane(value, __builtin_ctzll(left));
        if ((lanes & left & -left) != 0)
            result = started ? T(combine(result, other)) : other, started = true;
    }
    return result;
}

template <class T, class Combine> __HEDDLE_DEVICE T __heddle_butterfly(int width, T value, Combine combine) {
    for (int distance = width / 2; distance > 0; distance /= 2)
        value = combine(value, __heddle_read_lane(value, __heddle_lane() ^ distance));
    return value;
}

#define __HEDDLE_REDUCE(name, result)                                                                                 \
    template <class Mask, class T> __HEDDLE_DEVICE T name(Mask mask, T value) __HEDDLE_CHECK_MASK(Mask) {             \
        __heddle_expect(mask);                                                                                        \
        const auto combine = [](T a, T b) -> T { return result; };                                                    \
        const __heddle_mask lanes = __heddle_widen(mask) & __activemask();                                            \
        return __builtin_popcountll(lanes) == __HEDDLE_LANES__ ? __heddle_butterfly(__HEDDLE_LANES__, value, combine) \
                                                               : __heddle_fold(lanes, value, combine);                \
    }
__HEDDLE_REDUCE(__reduce_add_sync, a + b)
__HEDDLE_REDUCE(__reduce_min_sync, b < a ? b : a)
__HEDDLE_REDUCE(__reduce_max_sync, a < b ? b : a)
__HEDDLE_REDUCE(__reduce_and_sync, a & b)
__HEDDLE_REDUCE(__reduce_or_sync, a | b)
__HEDDLE_REDUCE(__reduce_xor_sync, a ^ b)
