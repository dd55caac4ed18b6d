// The forces between all pairs of bodies.
#define ARGUMENTS const float4* __restrict__ bodies, float4* __restrict__ forces, int n
template <int Way> __device__ void pull(float4 own, float4 other, float4& force) {
    const float x = other.x - own.x, y = other.y - own.y, z = other.z - own.z, square = x * x + y * y + z * z + 0.01f;
    const float inverse = Way == 0 ? rsqrtf(square) : Way == 1 ? 1 / sqrtf(square) : float(1.0 / sqrt(double(square)));
    const float scale = other.w * inverse * inverse * inverse;
    force.x += x * scale, force.y += y * scale, force.z += z * scale;
}
template <int Way> __global__ void direct(ARGUMENTS) {
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    float4 force = make_float4(0, 0, 0, 0);
    for (int j = 0; j < n; ++j) pull<Way>(bodies[i], bodies[j], force);
    forces[i] = force;
}
__global__ void tiled(ARGUMENTS) {
    __shared__ float4 tile[1024];
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    const float4 own = bodies[i];
    float4 force = make_float4(0, 0, 0, 0);
    for (int start = 0; start < n; start += blockDim.x) {
        tile[threadIdx.x] = bodies[start + threadIdx.x];
        __syncthreads();
        for (int j = 0; j < blockDim.x; ++j) pull<0>(own, tile[j], force);
        __syncthreads();
    }
    forces[i] = force;
}
