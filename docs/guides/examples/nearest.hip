// Finds the nearest of some centres for each point, as in a
// step of k-means, and checks the answer on the host.
#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

constexpr int POINTS = 4096, CENTRES = 64, DIMS = 64;
constexpr int QUADS = DIMS / 4, TILE = 32;

// The squared distance from every point to every centre.
// Each float4 holds four of their coordinates.
__global__ void distances(const float4* points,
                          const float4* centres, float* out) {
    __shared__ float4 tile[TILE][QUADS];
    __shared__ float4 means[TILE][QUADS];
    const int tx = threadIdx.x, ty = threadIdx.y;
    const int point = blockIdx.x * TILE;
    const int centre = blockIdx.y * TILE;

    if (tx < QUADS) {
        tile[ty][tx] = points[(point + ty) * QUADS + tx];
        means[ty][tx] = centres[(centre + ty) * QUADS + tx];
    }
    __syncthreads();

    float sum = 0;
    for (int q = 0; q < QUADS; ++q) {
        const float4 d = tile[tx][q] - means[ty][q];
        sum += d.x * d.x + d.y * d.y + d.z * d.z + d.w * d.w;
    }
    out[(centre + ty) * POINTS + point + tx] = sum;
}

// The centre with the smallest distance, for each point.
__global__ void pick(const float* distance, int* nearest) {
    const int point = blockIdx.x * blockDim.x + threadIdx.x;
    float least = distance[point];
    int best = 0;
    for (int centre = 1; centre < CENTRES; ++centre) {
        const float next = distance[centre * POINTS + point];
        best = next < least ? centre : best;
        least = fminf(least, next);
    }
    nearest[point] = best;
}

void check(hipError_t error) {
    if (error != hipSuccess) {
        std::fprintf(stderr, "%s\n", hipGetErrorString(error));
        std::exit(1);
    }
}

int main() {
    // Point i lies close to centre i % CENTRES.
    std::vector<float> centres(CENTRES * DIMS), points(POINTS * DIMS);
    for (int i = 0; i < CENTRES * DIMS; ++i)
        centres[i] = i * 7919 % 1009;
    for (int i = 0; i < POINTS * DIMS; ++i)
        points[i] = centres[i % (CENTRES * DIMS)] + i % 3 * 0.125f;

    float4 *d_points, *d_centres;
    float* d_distance;
    int* d_nearest;
    check(hipMalloc(&d_points, POINTS * DIMS * sizeof(float)));
    check(hipMalloc(&d_centres, CENTRES * DIMS * sizeof(float)));
    check(hipMalloc(&d_distance, CENTRES * POINTS * sizeof(float)));
    check(hipMalloc(&d_nearest, POINTS * sizeof(int)));
    check(hipMemcpy(d_points, points.data(), POINTS * DIMS * sizeof(float), hipMemcpyHostToDevice));
    check(hipMemcpy(d_centres, centres.data(), CENTRES * DIMS * sizeof(float), hipMemcpyHostToDevice));

    distances<<<dim3(POINTS / TILE, CENTRES / TILE), dim3(TILE, TILE)>>>(d_points, d_centres, d_distance);
    pick<<<POINTS / 64, 64>>>(d_distance, d_nearest);

    std::vector<int> nearest(POINTS);
    check(hipMemcpy(nearest.data(), d_nearest, POINTS * sizeof(int), hipMemcpyDeviceToHost));
    check(hipFree(d_points));
    check(hipFree(d_centres));
    check(hipFree(d_distance));
    check(hipFree(d_nearest));

    int right = 0;
    for (int i = 0; i < POINTS; ++i)
        right += nearest[i] == i % CENTRES;
    std::printf("%d of %d points found their centre.\n", right, POINTS);
    return right == POINTS ? 0 : 1;
}
