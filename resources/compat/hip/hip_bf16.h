#pragma once
#pragma clang system_header

#include <hip/hip_fp16.h>

__HEDDLE_SMALL_TYPES(__hip_bfloat16, __hip_bfloat162, __bf16, __hip_bfloat16_raw, __hip_bfloat162_raw)
__HEDDLE_SMALL_FUNCTIONS(__hip_bfloat16, __hip_bfloat162, __bf16, bfloat16)
__HEDDLE_SMALL_ATOMICS(__hip_bfloat16, __hip_bfloat162, unsafeAtomicAdd)
__HEDDLE_PLAIN_SHUFFLES(__hip_bfloat16)
__HEDDLE_PLAIN_SHUFFLES(__hip_bfloat162)
