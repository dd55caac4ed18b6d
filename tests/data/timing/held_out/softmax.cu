// The softmax of each row.
#define ARGUMENTS const float* __restrict__ in, float* __restrict__ out, int columns
template <int Lanes, bool Fast> __global__ void threePasses(ARGUMENTS) {
    const int t = blockIdx.x * blockDim.x + threadIdx.x, lane = t % Lanes;
    in += size_t(t / Lanes) * columns, out += size_t(t / Lanes) * columns;
    float most = -1e30f, sum = 0;
    for (int i = lane; i < columns; i += Lanes) most = fmaxf(most, in[i]);
    for (int d = Lanes / 2; d > 0; d /= 2) most = fmaxf(most, __shfl_xor_sync(~0u, most, d));
    for (int i = lane; i < columns; i += Lanes) sum += Fast ? __expf(in[i] - most) : expf(in[i] - most);
    for (int d = Lanes / 2; d > 0; d /= 2) sum += __shfl_xor_sync(~0u, sum, d);
    for (int i = lane; i < columns; i += Lanes) out[i] = Fast ? __fdividef(__expf(in[i] - most), sum) : expf(in[i] - most) / sum;
}
__global__ void inRegisters(ARGUMENTS) {
    const int t = blockIdx.x * blockDim.x + threadIdx.x, start = t / 32 * columns + t % 32;
    float values[32], most = -1e30f, sum = 0;
#pragma unroll
    for (int i = 0; i < 32; ++i) most = fmaxf(most, values[i] = in[start + i * 32]);
    for (int d = 16; d > 0; d /= 2) most = fmaxf(most, __shfl_xor_sync(~0u, most, d));
#pragma unroll
    for (int i = 0; i < 32; ++i) sum += values[i] = __expf(values[i] - most);
    for (int d = 16; d > 0; d /= 2) sum += __shfl_xor_sync(~0u, sum, d);
#pragma unroll
    for (int i = 0; i < 32; ++i) out[start + i * 32] = values[i] * (1 / sum);
}
