#pragma once
#pragma clang system_header

#include <hip/hip_fp16.h>

__HEDDLE_SMALL_TYPES(__hip_bfloat16, __hip_bfloat162, __bf16, __hip_bfloat16_raw, __hip_bfloat162_raw)
__HEDDLE_SMALL_FUNCTIONS(__hip_bfloat16, __hip_bfloat162, __bf16, bfloat16)
__HEDDLE_SMALL_ATOMICS(__hip_bfloat16, __hip_bfloat162, unsafeAtomicAdd)
__HEDDLE_PLAIN_SHUFFLES(__hip_bfloat16)
__HEDDLE_PLAIN_SHUFFLES(__hip_bfloat162)

#define HIPRT_ZERO_BF16 __ushort_as_bfloat16(0x0000)
#define HIPRT_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define HIPRT_ONE_BF16 __ushort_as_bfloat16(0x3F80)
#define HIPRT_INF_BF16 __ushort_as_bfloat16(0x7F80)
#define HIPRT_NAN_BF16 __ushort_as_bfloat16(0x7FFF)
#define HIPRT_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7F7F)
#define HIPRT_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001)
