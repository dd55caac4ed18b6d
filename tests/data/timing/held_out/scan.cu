// Prefix sums within each block, of an array that the L2 cache holds.
#define ARGUMENTS const float* __restrict__ in, float* __restrict__ out
__global__ void doubling(ARGUMENTS) {
    __shared__ float cells[2][512];
    const int t = threadIdx.x;
    int side = 0;
    cells[0][t] = in[blockIdx.x * 512 + t];
    __syncthreads();
    for (int d = 1; d < 512; d *= 2, side ^= 1) {
        cells[side ^ 1][t] = cells[side][t] + (t >= d ? cells[side][t - d] : 0);
        __syncthreads();
    }
    out[blockIdx.x * 512 + t] = cells[side][t];
}
__global__ void shuffled(ARGUMENTS) {
    __shared__ float totals[16];
    const int t = threadIdx.x;
    float sum = in[blockIdx.x * 512 + t];
    for (int d = 1; d < 32; d *= 2) {
        const float earlier = __shfl_up_sync(~0u, sum, d);
        sum += t % 32 >= d ? earlier : 0;
    }
    if (t % 32 == 31) totals[t / 32] = sum;
    __syncthreads();
    for (int w = 0; w < t / 32; ++w) sum += totals[w];
    out[blockIdx.x * 512 + t] = sum;
}
__global__ void serial(ARGUMENTS) {
    const int start = (blockIdx.x * blockDim.x + threadIdx.x) * 512;
    float sum = 0;
    for (int i = 0; i < 512; ++i) out[start + i] = sum += in[start + i];
}
