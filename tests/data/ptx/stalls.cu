// Ten kernels that wait for memory in different ways. All take the same arguments, and run as n / 256 blocks of 256 threads.
#define KERNEL(name) extern "C" __global__ void name(const float* __restrict__ in, const int* __restrict__ index, float* out, int n)
#define THREAD int(blockIdx.x * blockDim.x + threadIdx.x)

KERNEL(saxpy) {
    out[THREAD] += 2 * in[THREAD];
}

KERNEL(gather) {
    out[THREAD] = in[index[THREAD]];
}

KERNEL(chase) {
    int at = THREAD;
    for (int step = 0; step < n % 7 + 3; ++step)
        at = index[at];
    out[THREAD] = at;
}

KERNEL(stencil) {
    float sum = in[THREAD];
    if (THREAD > 0)
        sum += in[THREAD - 1];
    if (THREAD + 1024 < n)
        sum += in[THREAD + 1024];
    out[THREAD] = sum;
}

KERNEL(reduce) {
    __shared__ float part[256];
    part[threadIdx.x] = in[THREAD];
    for (int half = 128; half > 0; half /= 2) {
        __syncthreads();
        if (threadIdx.x < half)
            part[threadIdx.x] += part[threadIdx.x + half];
    }
    if (threadIdx.x == 0)
        out[blockIdx.x] = part[0];
}

KERNEL(tiled_product) {
    __shared__ float a[16][16], b[16][16];
    const int x = threadIdx.x % 16, y = threadIdx.x / 16, row = blockIdx.x / 128 * 16 + y, column = blockIdx.x % 128 * 16 + x;
    float sum = 0;
    for (int start = 0; start < n >> 15; start += 16) {
        a[y][x] = in[row * 2048 + start + x];
        b[y][x] = in[(start + y) * 2048 + column];
        __syncthreads();
        for (int k = 0; k < 16; ++k)
            sum += a[y][k] * b[k][x];
        __syncthreads();
    }
    out[THREAD] = sum;
}

KERNEL(prefetching) {
    float next = in[THREAD], sum = 0;
#pragma unroll 1
    for (int turn = 1; turn < n >> 18; ++turn) {
        const float now = next;
        next = in[(THREAD + turn * 40960) & (n - 1)];
        sum += __expf(now);
    }
    out[THREAD] = sum + next;
}

KERNEL(counting) {
    out[THREAD] = atomicAdd(&out[index[THREAD]], 1.0f);
}

KERNEL(local_array) {
    float table[32];
    for (int i = 0; i < 32; ++i)
        table[i] = in[(THREAD + i * 4096) & (n - 1)];
    out[THREAD] = table[index[THREAD] & 31];
}

KERNEL(copying) {
    __shared__ float4 staged[256];
    asm volatile("cp.async.cg.shared.global [%0], [%1], 16; cp.async.commit_group; cp.async.wait_group 0;" ::"r"(unsigned(
                     __cvta_generic_to_shared(&staged[threadIdx.x]))),
                 "l"(in + (4 * THREAD & (n - 1)))
                 : "memory");
    __syncthreads();
    out[THREAD] = staged[255 - threadIdx.x].y;
}
