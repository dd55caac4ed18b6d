// Included ahead of every source that is compiled with the distribution's LLVM and its HIP 5.2 headers.
// It supplies what those headers call and LLVM has since dropped.
#pragma once
#pragma clang system_header

typedef _Float16 __heddle_half2 __attribute__((ext_vector_type(2)));

extern "C" __attribute__((device, const, always_inline)) inline _Float16 __llvm_amdgcn_rcp_f16(_Float16 x) {
    return __builtin_amdgcn_rcph(x);
}

extern "C" __attribute__((device, const, always_inline)) inline __heddle_half2 __llvm_amdgcn_rcp_2f16(__heddle_half2 x) {
    return __heddle_half2{__llvm_amdgcn_rcp_f16(x.x), __llvm_amdgcn_rcp_f16(x.y)};
}

// atomicInc and atomicDec each declare a dropped intrinsic and then call it. The last argument tells the two uses apart:
// it is `bool` in the declaration, which becomes an unused one, and `false` in the call, which goes to today's builtin.
#define __builtin_amdgcn_atomic_inc(address, limit, order, scope, last) __heddle_wrap_##last(inc, address, limit)
#define __builtin_amdgcn_atomic_dec(address, limit, order, scope, last) __heddle_wrap_##last(dec, address, limit)
#define __heddle_wrap_bool(name, address, limit) __heddle_unused_##name(address, limit)
#define __heddle_wrap_false(name, address, limit) __builtin_amdgcn_atomic_##name##32(address, limit, __ATOMIC_RELAXED, "agent")
