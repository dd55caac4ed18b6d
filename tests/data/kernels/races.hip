// A comment names the kernel whose fault is on that line, and with `other`, the line that the fault also names.
#include <hip/hip_runtime.h>

#define T threadIdx.x

__global__ void no_barrier(int* out) {
    __shared__ int tile[256];
    tile[T] = T;             // other no_barrier
    out[T] = tile[255 - T];  // no_barrier
}

__global__ void overwritten_too_soon(int* out) {
    __shared__ int tile[256];
    for (int turn = 0; turn < out[256] + 2; ++turn) {
        tile[T] = T + turn;       // other overwritten_too_soon
        __syncthreads();
        out[T] += tile[255 - T];  // overwritten_too_soon
    }
}

__global__ void two_writers(int* out) {
    __shared__ int tile[256];
    tile[T / 2] = T;  // two_writers, other two_writers
    __syncthreads();
    out[T] = tile[T / 2];
}

__global__ void atomic_and_plain(int* out) {
    __shared__ int count;
    if (T == 0)
        count = 0;
    __syncthreads();
    atomicAdd(&count, 1);  // other atomic_and_plain
    out[T] = count;        // atomic_and_plain
}

__global__ void half_written(int* out) {
    __shared__ int tile[256];  // other half_written
    if (T < 128)
        tile[T] = T;
    __syncthreads();
    out[T] = tile[255 - T];  // half_written
}

__global__ void never_cleared(int* out) {
    __shared__ int bins[4];      // other never_cleared
    atomicAdd(&bins[T % 4], 1);  // never_cleared
    __syncthreads();
    out[T] = bins[T % 4];
}

__global__ void written_by_an_earlier_block(int* out) {
    __shared__ int tile[256];  // other written_by_an_earlier_block
    if (blockIdx.x == 0)
        tile[T] = T;
    __syncthreads();
    out[T] = tile[255 - T];  // written_by_an_earlier_block
}

// Bytes of one word, a flag that all set alike, atomics, a padded struct, and lanes of one wave in step.
__global__ void sound(int* out) {
    struct Padded {
        char tag;
        int value;
    };
    __shared__ char bytes[256];
    __shared__ int flag, count;
    __shared__ Padded records[256];
    __shared__ volatile int lanes[256];
    if (T == 0)
        count = 0;
    bytes[T % 64 * 4 + T / 64] = T;
    flag = out[256];
    records[T].tag = 1;
    records[T].value = T;
    lanes[T] = T;
    const int neighbour = lanes[T ^ 1];
    __syncthreads();
    atomicAdd(&count, 1);
    __syncthreads();
    reinterpret_cast<Padded*>(out)[256 + T] = records[255 - T];
    out[T] = bytes[T] + flag + count + neighbour;
}

__global__ void never_loaded(int* out) {
    __shared__ int tile[256]; // other never_loaded
    out[threadIdx.x] = tile[threadIdx.x]; // never_loaded
}
