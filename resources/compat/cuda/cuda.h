// Most sources include the driver's header out of habit. This is the little of it that others use.
#pragma once
#pragma clang system_header

#include <cuda_runtime.h>

#define __cuda_cuda_h__
#define CUDA_VERSION CUDART_VERSION
typedef enum cudaError_enum { CUDA_SUCCESS, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_OUT_OF_MEMORY, CUDA_ERROR_NOT_READY = 600 } CUresult;
typedef int CUdevice;
typedef unsigned long long CUdeviceptr, CUtexObject, CUsurfObject;
typedef cudaStream_t CUstream;
typedef cudaEvent_t CUevent;
typedef struct CUctx_st* CUcontext;
typedef struct CUmod_st* CUmodule;
typedef struct CUfunc_st* CUfunction;
#ifdef __HEDDLE_PROGRAM__
#define __HEDDLE_DRIVER_CALL(name) template <class... Arguments> CUresult cu##name(Arguments&&...) { return CUresult(heddleLacks("cu" #name)); }
#else
#define __HEDDLE_DRIVER_CALL(name) template <class... Arguments> CUresult cu##name(Arguments&&...) { return {}; }
#endif
__HEDDLE_EACH(__HEDDLE_DRIVER_CALL, Init, DeviceGet, DeviceGetCount, DeviceGetName, DeviceTotalMem, CtxCreate, CtxDestroy, CtxSynchronize)
__HEDDLE_EACH(__HEDDLE_DRIVER_CALL, CtxGetCurrent, CtxSetCurrent, ModuleLoad, ModuleLoadData, ModuleGetFunction, ModuleUnload, LaunchKernel, MemGetInfo)
__HEDDLE_EACH(__HEDDLE_DRIVER_CALL, MemAlloc, MemFree, MemcpyHtoD, MemcpyDtoH, MemcpyDtoD, GetErrorName, GetErrorString, DriverGetVersion)
