// The common calls of hipBLAS, for whole programs.
#pragma once
#pragma clang system_header

#include <hip/hip_runtime_api.h>
#include <hip/library_types.h>

#if HIP_VERSION_MAJOR < 6
#define HIP_R_8I hipDataType(3)
#define HIP_R_32I hipDataType(10)
#define HIP_R_16BF hipDataType(14)
#endif
#ifdef HIPBLAS_USE_HIP_HALF
#include <hip/hip_fp16.h>
typedef __half hipblasHalf;
#else
typedef unsigned short hipblasHalf;
#endif
typedef struct hipblasContext* hipblasHandle_t;
typedef enum { HIPBLAS_STATUS_SUCCESS, HIPBLAS_STATUS_NOT_INITIALIZED, HIPBLAS_STATUS_ALLOC_FAILED, HIPBLAS_STATUS_INVALID_VALUE, HIPBLAS_STATUS_MAPPING_ERROR, HIPBLAS_STATUS_EXECUTION_FAILED, HIPBLAS_STATUS_INTERNAL_ERROR, HIPBLAS_STATUS_NOT_SUPPORTED, HIPBLAS_STATUS_ARCH_MISMATCH, HIPBLAS_STATUS_HANDLE_IS_NULLPTR, HIPBLAS_STATUS_INVALID_ENUM, HIPBLAS_STATUS_UNKNOWN } hipblasStatus_t;
typedef enum { HIPBLAS_OP_N = 111, HIPBLAS_OP_T, HIPBLAS_OP_C } hipblasOperation_t;
typedef enum { HIPBLAS_POINTER_MODE_HOST, HIPBLAS_POINTER_MODE_DEVICE } hipblasPointerMode_t;
typedef enum { HIPBLAS_DEFAULT_MATH, HIPBLAS_TENSOR_OP_MATH, HIPBLAS_PEDANTIC_MATH, HIPBLAS_TF32_TENSOR_OP_MATH } hipblasMath_t;
typedef enum { HIPBLAS_GEMM_DEFAULT = -1, HIPBLAS_GEMM_DEFAULT_TENSOR_OP = 99 } hipblasGemmAlgo_t;
typedef enum { HIPBLAS_COMPUTE_16F = 64, HIPBLAS_COMPUTE_16F_PEDANTIC, HIPBLAS_COMPUTE_32F = 68, HIPBLAS_COMPUTE_32F_PEDANTIC, HIPBLAS_COMPUTE_64F, HIPBLAS_COMPUTE_64F_PEDANTIC, HIPBLAS_COMPUTE_32I, HIPBLAS_COMPUTE_32I_PEDANTIC, HIPBLAS_COMPUTE_32F_FAST_16F = 74, HIPBLAS_COMPUTE_32F_FAST_16BF, HIPBLAS_COMPUTE_32F_FAST_TF32 = 77 } hipblasComputeType_t;

#pragma push_macro("HEDDLE_FOR_HIP")
#undef HEDDLE_FOR_HIP
#define HEDDLE_FOR_HIP
#include "../../begin_calls.h"
#include "../../blas_calls.h"
#include "../../end_calls.h"
#pragma pop_macro("HEDDLE_FOR_HIP")
