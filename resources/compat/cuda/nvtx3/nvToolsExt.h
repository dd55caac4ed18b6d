// Marks for a profiler do nothing to a kernel.
#pragma once
#pragma clang system_header

#include <cuda_runtime.h>

typedef unsigned long long nvtxRangeId_t;
#define __HEDDLE_MARK(name) template <class... Arguments> int nvtx##name(Arguments&&...) { return 0; }
__HEDDLE_EACH(__HEDDLE_MARK, RangePush, RangePushA, RangePop, RangeStart, RangeStartA, RangeEnd, Mark, MarkA)
__HEDDLE_EACH(__HEDDLE_MARK, NameOsThread, NameOsThreadA, NameCudaStream, NameCudaStreamA, NameCudaDevice, NameCudaDeviceA, NameCudaEvent, NameCudaEventA)
