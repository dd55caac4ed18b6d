#pragma once
#pragma clang system_header

#include <cuda_runtime.h>

#include "../heddle/small_floats.h"

#define __CUDA_FP16_H__
#define __CUDA_FP16_TYPES_EXIST__
__HEDDLE_SMALL_TYPES(__half, __half2, _Float16, __half_raw, __half2_raw)
__HEDDLE_SMALL_FUNCTIONS(__half, __half2, _Float16, half)
typedef __half half, __nv_half, nv_half;
typedef __half2 half2, __nv_half2, nv_half2;

#define CUDART_ZERO_FP16 __ushort_as_half(0x0000)
#define CUDART_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define CUDART_ONE_FP16 __ushort_as_half(0x3C00)
#define CUDART_INF_FP16 __ushort_as_half(0x7C00)
#define CUDART_NAN_FP16 __ushort_as_half(0x7FFF)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half(0x7BFF)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half(0x0001)
