// What Heddle's own CUDA headers have for a whole program: the calls themselves, and the toolkit's C++ forms of them.
#pragma once

#define HEDDLE_OWN_HEADERS
#include "begin_calls.h"
#include "device_calls.h"
#include "memory_calls.h"
#include "texture_calls.h"
#include "stream_calls.h"
#include "end_calls.h"

// What clang makes of <<< >>>.
extern "C" cudaError_t hipLaunchKernel(const void*, dim3, dim3, void**, size_t, cudaStream_t);

inline cudaExtent make_cudaExtent(size_t width, size_t height, size_t depth) { return {width, height, depth}; }
inline cudaPos make_cudaPos(size_t x, size_t y, size_t z) { return {x, y, z}; }
inline cudaPitchedPtr make_cudaPitchedPtr(void* start, size_t pitch, size_t width, size_t height) { return {start, pitch, width, height}; }
inline cudaError_t cudaEventCreate(cudaEvent_t* event, unsigned flags) { return cudaEventCreateWithFlags(event, flags); }
inline cudaError_t cudaGraphInstantiate(cudaGraphExec_t* instance, cudaGraph_t graph, cudaGraphNode_t*, char*, size_t) { return cudaGraphInstantiate(instance, graph); }

#define __HEDDLE_TYPED(name) template <class T, class... Rest, class = std::enable_if_t<!std::is_same<T, void>::value>> cudaError_t cuda##name(T** start, Rest... rest) { return cuda##name((void**)start, rest...); }
__HEDDLE_TYPED(Malloc) __HEDDLE_TYPED(MallocManaged) __HEDDLE_TYPED(HostAlloc) __HEDDLE_TYPED(MallocPitch) __HEDDLE_TYPED(HostGetDevicePointer)
template <class T> cudaError_t cudaMallocHost(T** start, size_t bytes, unsigned flags = 0) { return cudaHostAlloc((void**)start, bytes, flags); }
template <class T> cudaError_t cudaMallocAsync(T** start, size_t bytes, cudaStream_t stream) { return cudaMallocAsync((void**)start, bytes, stream); }
template <class T> cudaError_t cudaMallocFromPoolAsync(T** start, size_t bytes, cudaMemPool_t pool, cudaStream_t stream) { return cudaMallocFromPoolAsync((void**)start, bytes, pool, stream); }

template <class T> cudaError_t cudaMemcpyToSymbol(const T& symbol, const void* from, size_t bytes, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyHostToDevice) {
    return cudaMemcpyToSymbol((const void*)&symbol, from, bytes, offset, kind);
}
template <class T> cudaError_t cudaMemcpyFromSymbol(void* to, const T& symbol, size_t bytes, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyDeviceToHost) {
    return cudaMemcpyFromSymbol(to, (const void*)&symbol, bytes, offset, kind);
}
template <class T> cudaError_t cudaMemcpyToSymbolAsync(const T& symbol, const void* from, size_t bytes, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyHostToDevice, cudaStream_t stream = nullptr) {
    return cudaMemcpyToSymbolAsync((const void*)&symbol, from, bytes, offset, kind, stream);
}
template <class T> cudaError_t cudaMemcpyFromSymbolAsync(void* to, const T& symbol, size_t bytes, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyDeviceToHost, cudaStream_t stream = nullptr) {
    return cudaMemcpyFromSymbolAsync(to, (const void*)&symbol, bytes, offset, kind, stream);
}
template <class T> cudaError_t cudaGetSymbolAddress(void** address, const T& symbol) { return cudaGetSymbolAddress(address, (const void*)&symbol); }
template <class T> cudaError_t cudaGetSymbolSize(size_t* bytes, const T& symbol) { return cudaGetSymbolSize(bytes, (const void*)&symbol); }

template <class T> cudaError_t cudaFuncSetAttribute(T* kernel, cudaFuncAttribute attribute, int value) { return cudaFuncSetAttribute((const void*)kernel, attribute, value); }
template <class T> cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* attributes, T* kernel) { return cudaFuncGetAttributes(attributes, (const void*)kernel); }
template <class T> cudaError_t cudaFuncSetCacheConfig(T* kernel, cudaFuncCache choice) { return cudaFuncSetCacheConfig((const void*)kernel, choice); }
template <class T> cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, T* kernel, int threads, size_t shared) {
    return cudaOccupancyMaxActiveBlocksPerMultiprocessor(blocks, (const void*)kernel, threads, shared);
}
cudaError_t cudaOccupancyMaxPotentialBlockSize(int* blocks, int* threads, const void* kernel, size_t shared = 0, int limit = 0);
template <class T> cudaError_t cudaOccupancyMaxPotentialBlockSize(int* blocks, int* threads, T* kernel, size_t shared = 0, int limit = 0) {
    return cudaOccupancyMaxPotentialBlockSize(blocks, threads, (const void*)kernel, shared, limit);
}
#define __HEDDLE_LAUNCHES(name)                                                                                       \
    template <class T> cudaError_t cuda##name(T* kernel, dim3 grid, dim3 block, void** arguments, size_t shared = 0, cudaStream_t stream = nullptr) { \
        return cuda##name((const void*)kernel, grid, block, arguments, shared, stream);                               \
    }
__HEDDLE_LAUNCHES(LaunchKernel) __HEDDLE_LAUNCHES(LaunchCooperativeKernel)
template <class... Parameters, class... Arguments> cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t* shape, void (*kernel)(Parameters...), Arguments&&... given) {
    return [&](Parameters... converted) {
        void* arguments[] = {(void*)&converted..., nullptr};
        return cudaLaunchKernelExC(shape, (const void*)kernel, arguments);
    }(given...);
}
