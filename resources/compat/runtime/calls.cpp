// One set of definitions, which is compiled when a program is first linked with it. HEDDLE_FOR_HIP gives HIP's.
// Otherwise they are CUDA's, for the toolkit's headers, or with HEDDLE_OWN_HEADERS, for Heddle's.
#ifdef HEDDLE_FOR_HIP
#define __HIP_PLATFORM_AMD__
#include <hip/hip_runtime_api.h>
#include <hipblas/hipblas.h>
typedef hipDeviceProp_t DeviceProperties;
typedef hipDeviceAttribute_t DeviceAttribute;
#else
#include <cuda.h>
#include <cuda_runtime_api.h>
#if __has_include(<cublas_v2.h>)
#include <cublas_v2.h>
#endif
#if __has_include(<cublasLt.h>) && !defined(HEDDLE_OWN_HEADERS)
#include <cublasLt.h>
#endif
typedef cudaDeviceProp DeviceProperties;
typedef cudaDeviceAttr DeviceAttribute;
#endif

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <map>

#include "heddle_device.h"

namespace {
using namespace heddle::device;

template <class Value> Value& out(Value* place) {
    require(place != nullptr);
    return *place;
}

#ifndef HEDDLE_FOR_HIP
const Size declaredVersion = cudaVersion() = CUDART_VERSION;
#endif

void requireDevice(int number) { require(number == 0, InvalidDevice); }

Dim dimOf(dim3 given) { return {given.x, given.y, given.z}; }

// Does `work` if it compiles, since the versions of a header differ in their fields and constants.
template <class Value, class Work> auto ifThere(Value& value, Work work, int) -> decltype(work(value)) { work(value); }
template <class Value, class Work> void ifThere(Value&, Work, long) {}
#define SET_IF_THERE(object, field, value) ifThere(object, [&](auto& whole) -> decltype(void(whole.field)) { whole.field = value; }, 0)
} // namespace

#define HEDDLE_DEFINES_CALLS
#include "begin_calls.h"
#include "device_calls.h"
#include "memory_calls.h"
#include "texture_calls.h"
#include "stream_calls.h"
#if !defined(HEDDLE_FOR_HIP) && !defined(HEDDLE_OWN_HEADERS)
#include "driver_calls.h"
#endif
#if !defined(HEDDLE_FOR_HIP) && !defined(HEDDLE_OWN_HEADERS) && __has_include(<cublasLt.h>)
#include "blas_lt_calls.h"
#endif
#include "random_calls.h"
#include "end_calls.h"

// hipBLAS is always declared by Heddle's own header.
#ifdef HEDDLE_FOR_HIP
#define HEDDLE_OWN_HEADERS
#endif
#if defined(HEDDLE_FOR_HIP) || __has_include(<cublas_v2.h>)
#include "begin_calls.h"
#include "blas_calls.h"
#include "end_calls.h"
#endif
