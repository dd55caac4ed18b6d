// Lets one test program serve both runtimes.
#pragma once

#ifdef FOR_HIP
#include <hip/hip_cooperative_groups.h>
#include <hip/hip_runtime.h>
#define GPU(name) hip##name
typedef hipDeviceProp_t DeviceProperties;
#else
#include <cooperative_groups.h>
#include <cuda_runtime.h>
#define GPU(name) cuda##name
typedef cudaDeviceProp DeviceProperties;
#endif

#include <cstdio>
#include <cstring>
#include <vector>

// The name of an error without its runtime's prefix.
inline const char* nameOf(GPU(Error_t) error) {
    const char* name = GPU(GetErrorName)(error);
    return name + (name[0] == 'h' ? 3 : 4);
}

#define SHOW(call) std::printf("%s: %s\n", #call, nameOf(GPU(call))), (void)GPU(GetLastError)()
#define CHECK(call)                                                                                                   \
    if (const GPU(Error_t) error = call; error != GPU(Success))                                                       \
    std::printf("line %d: %s\n", __LINE__, nameOf(error))

template <class T> void show(const char* what, const T* onDevice, int count) {
    std::vector<T> values(count);
    CHECK(GPU(Memcpy)(values.data(), onDevice, count * sizeof(T), GPU(MemcpyDeviceToHost)));
    std::printf("%s:", what);
    for (const T value : values)
        std::printf(" %.6g", double(value));
    std::printf("\n");
}
