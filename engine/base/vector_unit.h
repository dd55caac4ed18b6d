#pragma once

namespace heddle {

/// The widest vectors of this CPU that Heddle has code for.
inline unsigned vectorBits() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f"))
        return 512;
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return 256;
#endif
    return 128;
}

} // namespace heddle

// A function with one of these may be called only if vectorBits() is that much or more.
#ifdef __x86_64__
#define HEDDLE_256_BITS [[gnu::target("avx2,fma")]]
#define HEDDLE_512_BITS [[gnu::target("avx512f")]]
#else
#define HEDDLE_256_BITS
#define HEDDLE_512_BITS
#endif

namespace heddle {

template <typename Work> HEDDLE_512_BITS void workWith512Bits(const Work& work) {
    work();
}

template <typename Work> HEDDLE_256_BITS void workWith256Bits(const Work& work) {
    work();
}

/// `work` must be always_inline, so that it is compiled for each width.
template <typename Work> void onWidestVectors(const Work& work) {
    static const unsigned bits = vectorBits();
    if (bits == 512)
        workWith512Bits(work);
    else if (bits == 256)
        workWith256Bits(work);
    else
        work();
}

} // namespace heddle
