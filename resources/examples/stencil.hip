// A 3 x 3 filter over an image whose edge pixels repeat outwards.
// The block's patch and its halo are in dynamic LDS, so the launch
// decides the tile size, and with it the occupancy.
#include <hip/hip_runtime.h>

__constant__ float weights[3][3];

struct Image {
    float* pixels;
    int width;
    int height;
};

__global__ void stencil(Image in, Image out) {
    extern __shared__ float patch[];
    const int pitch = blockDim.x + 2;
    const int left = blockIdx.x * blockDim.x, top = blockIdx.y * blockDim.y;

    for (int row = threadIdx.y; row < blockDim.y + 2; row += blockDim.y) {
        for (int column = threadIdx.x; column < pitch; column += blockDim.x) {
            const int x = min(max(left + column - 1, 0), in.width - 1);
            const int y = min(max(top + row - 1, 0), in.height - 1);
            patch[row * pitch + column] = in.pixels[y * in.width + x];
        }
    }
    __syncthreads();

    const int x = left + threadIdx.x, y = top + threadIdx.y;
    if (x >= out.width || y >= out.height)
        return;
    float sum = 0;
    for (int dy = 0; dy < 3; ++dy)
        for (int dx = 0; dx < 3; ++dx)
            sum += weights[dy][dx] * patch[(threadIdx.y + dy) * pitch + threadIdx.x + dx];
    out.pixels[y * out.width + x] = sum;
}
