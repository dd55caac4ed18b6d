#pragma once
#pragma clang system_header

#include <cuda_fp16.h>

#define __CUDA_BF16_H__
#define __CUDA_BF16_TYPES_EXIST__
__HEDDLE_SMALL_TYPES(__nv_bfloat16, __nv_bfloat162, __bf16, __nv_bfloat16_raw, __nv_bfloat162_raw)
__HEDDLE_SMALL_FUNCTIONS(__nv_bfloat16, __nv_bfloat162, __bf16, bfloat16)
typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;
