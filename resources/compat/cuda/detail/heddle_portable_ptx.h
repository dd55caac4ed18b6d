// What the C++ calls that Heddle makes of plain inline PTX, for AMD targets.
#pragma once

#include "heddle_pipeline.h"

__HEDDLE_DEVICE size_t __cvta_generic_to_shared(const void* address) { return unsigned(size_t((const __attribute__((address_space(3))) void*)address)); }
__HEDDLE_DEVICE size_t __cvta_generic_to_global(const void* address) { return size_t(address); }

namespace __heddle_ptx {

template <class T> using Unsigned = typename std::conditional_t<std::is_integral<T>::value && !__is_same(T, bool), std::make_unsigned<T>, std::common_type<T>>::type;
template <class T> using Half = std::conditional_t<sizeof(T) == 8, uint32_t, uint16_t>;
template <class T, int Count> using Vector __attribute__((ext_vector_type(Count), may_alias)) = T;

// A register has bits and no type.
template <class To, class From> __HEDDLE_DEVICE To as(From value) {
    if constexpr (sizeof(To) == sizeof(From) && !__is_same(To, bool))
        return __builtin_bit_cast(To, value);
    else
        return (To)(std::conditional_t<std::is_pointer<From>::value, size_t, From>)value;
}
template <class To, class From> __HEDDLE_DEVICE void set(To& to, From value) { to = as<To>(value); }

template <class T> __HEDDLE_DEVICE char* generic(T address) { return (char*)address; }
template <class T> __HEDDLE_DEVICE char* shared(T address) { return (char*)(__attribute__((address_space(3))) char*)as<unsigned>(address); }

template <class T> __HEDDLE_DEVICE auto wide(T value) {
    using Signed = std::conditional_t<sizeof(T) == 8, __int128, std::conditional_t<sizeof(T) == 4, int64_t, int32_t>>;
    using Plain = std::conditional_t<sizeof(T) == 8, unsigned __int128, std::conditional_t<sizeof(T) == 4, uint64_t, uint32_t>>;
    return std::conditional_t<std::is_signed<T>::value, Signed, Plain>(value);
}

template <class T> __HEDDLE_DEVICE T extract(T from, unsigned start, unsigned length) {
    constexpr unsigned bits = 8 * sizeof(T);
    start &= 0xFF, length &= 0xFF;
    if (length == 0 || start >= bits)
        return length != 0 && from < 0 ? -1 : 0;
    const unsigned end = min(start + length, bits);
    return T(Unsigned<T>(from) << (bits - end)) >> (bits - end + start);
}

template <class T> __HEDDLE_DEVICE T insert(T field, T into, unsigned start, unsigned length) {
    start &= 0xFF, length &= 0xFF;
    if (start >= 8 * sizeof(T))
        return into;
    const T mask = (length >= 8 * sizeof(T) ? ~T(0) : (T(1) << length) - 1) << start;
    return (into & ~mask) | (field << start & mask);
}

__HEDDLE_DEVICE unsigned permute(unsigned low, unsigned high, unsigned choices) {
    unsigned result = __byte_perm(low, high, choices);
    for (int i = 0; i < 4; ++i)
        if (choices >> 4 * i & 8)
            result = insert<unsigned>(extract<int>(result, 8 * i + 7, 1), result, 8 * i, 8);
    return result;
}

__HEDDLE_DEVICE unsigned logic(unsigned a, unsigned b, unsigned c, unsigned table) {
    unsigned result = 0;
#pragma unroll
    for (int row = 0; row < 8; ++row)
        result |= table >> row & 1 ? (row & 4 ? a : ~a) & (row & 2 ? b : ~b) & (row & 1 ? c : ~c) : 0;
    return result;
}

__HEDDLE_DEVICE unsigned shuffle(char mode, unsigned value, unsigned other, unsigned bounds, unsigned mask) {
    __heddle_lanes_meet(mask);
    const int lane = __heddle_lane(), by = other & 31, segment = bounds >> 8 & 31, last = (lane & segment) | (bounds & 31 & ~segment);
    const int from = mode == 'u' ? lane - by : mode == 'd' ? lane + by : mode == 'b' ? lane ^ by : (lane & segment) | (by & ~segment);
    return __heddle_read_lane(value, (mode == 'u' ? from >= last : from <= last) ? from : lane);
}

} // namespace __heddle_ptx
