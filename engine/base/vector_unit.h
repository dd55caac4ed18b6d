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
