// For each line of architecture, registers, shared bytes and block size, the resident blocks by CUDA's own calculator.
#include <cuda_occupancy.h>
#include <iostream>

int main() {
    for (int major, registers, shared, block; std::cin >> major >> registers >> shared >> block;) {
        cudaOccDeviceProp device;
        device.computeMajor = major, device.computeMinor = 0, device.warpSize = 32, device.numSms = 1;
        device.maxThreadsPerBlock = 1024, device.maxThreadsPerMultiprocessor = 2048;
        device.regsPerBlock = device.regsPerMultiprocessor = 65536;
        device.sharedMemPerMultiprocessor = (major == 8 ? 164 : 228) * 1024, device.sharedMemPerBlock = 49152;
        device.reservedSharedMemPerBlock = 1024, device.sharedMemPerBlockOptin = device.sharedMemPerMultiprocessor - 1024;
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
