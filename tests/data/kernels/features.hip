// One GPU behaviour in each kernel. The executor's tests know what each must write.
#include <hip/hip_runtime.h>

#include <hip/hip_bfloat16.h>
#include <hip/hip_cooperative_groups.h>
#include <hip/hip_fp16.h>

#include <cassert>

__global__ void indices(int* out) {
    const int block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
    const int thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    const int me = block * blockDim.x * blockDim.y * blockDim.z + thread;
    auto depth = gridDim.z;
    depth += min(threadIdx.x, 0u);
    out[me] = me + depth;
}

__global__ void lanes(int* out) {
    const int t = threadIdx.x;
    out += 8 * t;
    out[0] = __shfl(t, 3);
    out[1] = __shfl_down(t, 5);
    out[2] = __shfl_up(t, 2, 8);
    out[3] = __shfl_xor(double(t), 1);
    out[4] = __popcll(__ballot(t % 3 == 0));
    out[5] = __any(t == 1) + 2 * __all(t < 64);
    out[6] = __syncthreads_count(t % 5 == 0);
    const auto tile = cooperative_groups::tiled_partition<16>(cooperative_groups::this_thread_block());
    out[7] = tile.shfl_down(t, 1) + 1000 * tile.thread_rank();
}

// Lanes leave the loop at different times and skip some turns, yet must vote together.
__global__ void reconverge(int* out) {
    const int t = threadIdx.x;
    int votes = 0;
    for (int turn = 0; turn < t % 4 + 1; ++turn) {
        if ((t + turn) % 2 == 0)
            continue;
        votes += __popcll(__ballot(1));
    }
    out[t] = votes + 1000 * __popcll(__ballot(1));
}

__global__ void atomics(int* ints, unsigned* words, float* real, double* wide, unsigned long long* bits) {
    const int t = blockIdx.x * blockDim.x + threadIdx.x;
    atomicAdd(&ints[0], t);
    atomicMin(&ints[1], -t);
    atomicMax(&ints[2], t);
    atomicSub(&ints[3], 2);
    for (int seen = ints[4], old; (old = atomicCAS(&ints[4], seen, seen + 3)) != seen;)
        seen = old;
    atomicInc(&words[0], 9);
    atomicDec(&words[1], 6);
    atomicXor(&words[2], t);
    atomicAdd(real, 0.5f);
    atomicAdd(wide, 0.25);
    atomicOr(bits, 1ull << (t % 40));
}

__global__ void small_floats(const __half* in, __half* out, hip_bfloat16* brain, __half scale) {
    const int t = threadIdx.x;
    const __half2 pair = __hfma2(__halves2half2(in[t], scale), __half2half2(scale), __halves2half2(scale, in[t]));
    out[t] = __hadd(__low2half(pair), __high2half(pair));
    brain[t] = hip_bfloat16(__half2float(in[t])) * hip_bfloat16(3.0f);
}

struct Inner { short a; double b; };
struct Outer { char tag; Inner inner; float4 vector; int list[3]; float* target; bool flag; };

__global__ void by_value(Outer outer, int which, int2 pair) {
    outer.list[0] += 100;
    const float values[] = {float(outer.tag), float(outer.inner.a), float(outer.inner.b), outer.vector.w,
                            float(outer.list[which]), float(outer.flag), float(pair.y)};
    outer.target[threadIdx.x] = values[threadIdx.x];
}

__constant__ int table[4] = {1, 2, 3, 4};
__constant__ float gain;
__device__ int calls = 10;
__device__ const char* const words[] = {"zero", "one"};

__global__ void globals(float* out) {
    out[threadIdx.x] = gain * table[threadIdx.x] + words[threadIdx.x % 2][0];
    atomicAdd(&calls, 1);
}

__global__ void both_lds(int* out) {
    extern __shared__ int dynamic[];
    __shared__ int fixed[128];
    const int t = threadIdx.x;
    // Through a flat pointer that is LDS in some lanes and global memory in others.
    int* volatile place = t % 2 == 0 ? &fixed[t] : &out[t];
    fixed[t] = 0;
    *place = t;
    dynamic[t] = 1000 * t;
    __syncthreads();
    out[t] += fixed[127 - t] + dynamic[127 - t];
}

// The last wave sets a flag that the first waits for, with no barrier between them.
__global__ void handshake(int* out) {
    __shared__ int flag;
    if (threadIdx.x == 0)
        flag = 0;
    __syncthreads();
    if (threadIdx.x == blockDim.x - 1)
        atomicExch(&flag, 42);
    if (threadIdx.x == 0)
        while ((*out = atomicAdd(&flag, 0)) == 0) {}
}

__global__ void prints(int n) {
    printf("%d:%-3u|%05.1f %s %c %lld %x%%\n", blockIdx.x - n, threadIdx.x, 1.25 * n, words[threadIdx.x], 'a' + n, -5000000000LL, 255);
}
