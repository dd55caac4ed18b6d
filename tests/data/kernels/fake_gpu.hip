// The fake GPU knows these by name, and does for each what its code does.
#include <hip/hip_runtime.h>

#define KERNEL(name) extern "C" __global__ void name(const float* in, float* out)
#define I (blockIdx.x * blockDim.x + threadIdx.x)

KERNEL(twice) { out[I] = 2 * in[I]; }
KERNEL(twice_slowly) { out[I] = in[I] + in[I]; }
KERNEL(twice_best_at_128) { out[I] = 2 * in[I]; }
KERNEL(accumulates) { out[I] += in[I]; }
KERNEL(races) {
    __shared__ volatile float last;
    last = in[I];
    out[I] = 2 * in[I] + (last > 2);
}
KERNEL(writes_nothing) {}
KERNEL(faults) { out[I + (1ull << 36)] = 1; }
KERNEL(hangs) {
    while (static_cast<const volatile float*>(in)[0] < 2) {
    }
}

// The fake GPU doubles here too, so it disagrees with the executor.
KERNEL(miscompiled) { out[I] = 3 * in[I]; }
