// For each line of architecture, resident threads, shared bytes of a multiprocessor, registers, shared bytes and block size, the resident blocks by CUDA's own calculator.
#include <cuda_occupancy.h>
#include <iostream>

int main() {
    for (int version, threads, pool, registers, shared, block; std::cin >> version >> threads >> pool >> registers >> shared >> block;) {
        cudaOccDeviceProp device;
        device.computeMajor = version / 100, device.computeMinor = version / 10 % 10, device.warpSize = 32, device.numSms = 1;
        device.maxThreadsPerBlock = 1024, device.maxThreadsPerMultiprocessor = threads;
        device.regsPerBlock = device.regsPerMultiprocessor = 65536;
        device.sharedMemPerMultiprocessor = pool, device.sharedMemPerBlock = 49152;
        device.reservedSharedMemPerBlock = version < 800 ? 0 : 1024, device.sharedMemPerBlockOptin = pool - device.reservedSharedMemPerBlock;
        cudaOccFuncAttributes kernel;
        kernel.maxThreadsPerBlock = 1024, kernel.numRegs = registers, kernel.numBlockBarriers = 1;
        kernel.shmemLimitConfig = FUNC_SHMEM_LIMIT_OPTIN, kernel.maxDynamicSharedSizeBytes = shared;
        cudaOccDeviceState state;
        cudaOccResult result;
        if (cudaOccMaxActiveBlocksPerMultiprocessor(&result, &device, &kernel, &state, block, shared))
            return 1;
        std::cout << result.activeBlocksPerMultiprocessor << '\n';
    }
}
