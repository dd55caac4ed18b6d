// Prints the errors that CUDA's runtime returns, and what it says of the device. errors.txt is what an H100 printed.
#include "both.h"

#include <cassert>

#define LAUNCH(...) __VA_ARGS__, std::printf("%s: %s\n", #__VA_ARGS__, nameOf(cudaGetLastError()))

__device__ int table[4];
__global__ void idle(int) {}
__global__ void __launch_bounds__(64) bounded() {}
__global__ void refuse() { assert(threadIdx.x > 0); }

int main() {
    char host[64] = {}, *device = nullptr, *pinned = nullptr;
    void* none = nullptr;
    float milliseconds = 0;
    cudaStream_t stream, other;
    cudaEvent_t timed, untimed, never;
    cudaGraph_t graph;
    SHOW(SetDevice(7));
    SHOW(Malloc(&device, 64));
    SHOW(Malloc(&none, 0));
    SHOW(Malloc(&none, size_t(1) << 45));
    SHOW(MallocHost(&pinned, 64));
    SHOW(Free(nullptr));
    SHOW(Free(device + 1));
    SHOW(Free(host));
    SHOW(FreeHost(device));
    SHOW(Memset(device, 0, 64));
    SHOW(Memset(host, 0, 64));
    SHOW(Memcpy(device, host, 0, cudaMemcpyHostToDevice));
    SHOW(Memcpy(nullptr, host, 8, cudaMemcpyHostToDevice));
    SHOW(Memcpy(device, host, 8, cudaMemcpyKind(9)));
    SHOW(Memcpy(host, host + 8, 8, cudaMemcpyHostToDevice));
    SHOW(Memcpy(host, device, 8, cudaMemcpyHostToDevice));
    SHOW(Memcpy(device, host, 8, cudaMemcpyDeviceToHost));
    SHOW(Memcpy(device, host, 8, cudaMemcpyDeviceToDevice));
    SHOW(Memcpy(device, device + 8, 8, cudaMemcpyHostToDevice));
    SHOW(Memcpy(pinned, device, 8, cudaMemcpyDeviceToDevice));
    SHOW(Memcpy2D(device, 4, host, 8, 8, 2, cudaMemcpyHostToDevice));
    SHOW(MemcpyToSymbol(host, host, 4));
    SHOW(HostUnregister(host));
    SHOW(HostRegister(pinned, 64, 0));
    SHOW(HostGetDevicePointer(&none, host, 0));
    SHOW(StreamCreateWithFlags(&stream, 77));
    SHOW(StreamCreate(&stream));
    SHOW(StreamCreate(&other));
    SHOW(EventCreate(&timed));
    SHOW(EventCreate(&never));
    SHOW(EventCreateWithFlags(&untimed, cudaEventDisableTiming));
    SHOW(EventRecord(timed));
    SHOW(EventRecord(untimed));
    SHOW(DeviceSynchronize());
    SHOW(EventQuery(never));
    SHOW(EventElapsedTime(&milliseconds, timed, never));
    SHOW(EventElapsedTime(&milliseconds, timed, untimed));
    LAUNCH(idle<<<0, 1>>>(0));
    LAUNCH(idle<<<1, 1025>>>(0));
    LAUNCH(idle<<<1, dim3(1, 1, 65)>>>(0));
    LAUNCH(idle<<<dim3(1, 65536), 1>>>(0));
    LAUNCH(idle<<<1, 1, 49153>>>(0));
    LAUNCH(bounded<<<1, 128>>>());
    SHOW(FuncSetAttribute(idle, cudaFuncAttributeMaxDynamicSharedMemorySize, 1 << 20));
    SHOW(FuncSetAttribute(idle, cudaFuncAttributeMaxDynamicSharedMemorySize, 100000));
    LAUNCH(idle<<<1, 1, 100000>>>(0));
    int blocks = 0, threads = 0;
    void* arguments[] = {&blocks};
    SHOW(LaunchCooperativeKernel((const void*)idle, dim3(100000), dim3(32), arguments));
    SHOW(StreamBeginCapture(nullptr, cudaStreamCaptureModeGlobal));
    SHOW(StreamEndCapture(stream, &graph));
    SHOW(StreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    SHOW(StreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    SHOW(StreamSynchronize(stream));
    SHOW(MemsetAsync(device, 0, 8, stream));
    SHOW(StreamEndCapture(stream, &graph));
    SHOW(StreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    SHOW(EventRecord(timed, stream));
    SHOW(StreamWaitEvent(other, timed));
    SHOW(MemsetAsync(device, 0, 8, other));
    SHOW(StreamEndCapture(stream, &graph));
    SHOW(StreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    SHOW(Memcpy(host, device, 8, cudaMemcpyDeviceToHost));
    SHOW(StreamEndCapture(stream, &graph));

    cudaDeviceProp gpu;
    SHOW(GetDeviceProperties(&gpu, 0));
    std::printf("%d.%d, %d multiprocessors of %d threads and %d blocks, L2 %d, bus %d\n", gpu.major, gpu.minor, gpu.multiProcessorCount,
                gpu.maxThreadsPerMultiProcessor, gpu.maxBlocksPerMultiProcessor, gpu.l2CacheSize, gpu.memoryBusWidth);
    std::printf("shared %zu, %zu and %zu\n", gpu.sharedMemPerBlock, gpu.sharedMemPerBlockOptin, gpu.sharedMemPerMultiprocessor);
    for (const int size : {32, 96, 640}) {
        cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, idle, size, 40 * size);
        std::printf("%d blocks of %d\n", blocks, size);
    }
    cudaOccupancyMaxPotentialBlockSize(&blocks, &threads, bounded);
    std::printf("best: %d blocks of %d\n", blocks, threads);

    LAUNCH(refuse<<<1, 1>>>());
    SHOW(DeviceSynchronize());
    SHOW(Malloc(&none, 8));
    SHOW(GetLastError());
}
