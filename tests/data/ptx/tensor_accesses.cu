// One warp moves data as tensor-core kernels do. Each kernel has a single access of shared memory, with a given stride in bytes.
#include <cuda_fp16.h>
#include <mma.h>

__device__ unsigned placeIn(char* array, int stride) { return unsigned(__cvta_generic_to_shared(array + threadIdx.x * stride)); }

#define KERNEL(name, ...)                                                \
    extern "C" __global__ void name(char* data, int stride, int step) {  \
        __shared__ __align__(128) char tile[8192];                       \
        const unsigned place = placeIn(tile, stride);                    \
        unsigned a = threadIdx.x, b = 0, c = 0, d = 0;                   \
        __VA_ARGS__;                                                     \
        if (step < 0) data[0] = a ^ b ^ c ^ d ^ tile[-step];             \
    }
#define COPY(name, cache, bytes) \
    KERNEL(name, asm volatile("cp.async." cache ".shared.global [%0], [%1], " bytes "; cp.async.wait_all;" ::"r"(place), "l"(data + threadIdx.x * step) : "memory"))
#define FRAGMENT(name, use, layout)                                                                   \
    KERNEL(name, nvcuda::wmma::fragment<nvcuda::wmma::use, 16, 16, 16, half, nvcuda::wmma::layout> f; \
           nvcuda::wmma::load_matrix_sync(f, reinterpret_cast<half*>(tile), stride / 2);              \
           for (int i = 0; i < 8; ++i) a += __half_as_ushort(f.x[i]); data[threadIdx.x] = a)

KERNEL(load1, asm volatile("ldmatrix.sync.aligned.m8n8.x1.shared.b16 {%0}, [%1];" : "=r"(a) : "r"(place)); data[threadIdx.x] = a)
KERNEL(load2, asm volatile("ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16 {%0, %1}, [%2];" : "=r"(a), "=r"(b) : "r"(place)); data[threadIdx.x] = a ^ b)
KERNEL(load4, asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];" : "=r"(a), "=r"(b), "=r"(c), "=r"(d) : "r"(place));
       data[threadIdx.x] = a ^ b ^ c ^ d)
KERNEL(store1, asm volatile("stmatrix.sync.aligned.m8n8.x1.trans.shared.b16 [%0], {%1};" ::"r"(place), "r"(a) : "memory"))
KERNEL(store4, asm volatile("stmatrix.sync.aligned.m8n8.x4.shared.b16 [%0], {%1, %1, %1, %1};" ::"r"(place), "r"(a) : "memory"))
COPY(copy4, "ca", "4")
COPY(copy8, "ca", "8")
COPY(copy16, "ca", "16")
COPY(bypass16, "cg", "16")
// Rows of `stride % 16` pieces of 16 bytes, each row followed by `stride / 16 % 16` spare pieces. From a stride of 256 on, the
// pieces of a row are swizzled by its number, shifted right by `stride / 256 - 1`. Rows lie `step` bytes apart in the source.
#define ROWS(name, cache)                                                                                                     \
    KERNEL(name, const int width = stride % 16, row = a / width, piece = a % width;                                           \
           const int swizzle = stride < 256 ? 0 : (row >> (stride / 256 - 1)) % width;                                        \
           asm volatile("cp.async." cache ".shared.global [%0], [%1], 16; cp.async.wait_all;" ::"r"(placeIn(tile, 0) + 16 * (  \
               row * (width + stride / 16 % 16) + (piece ^ swizzle))), "l"(data + row * step + 16 * piece) : "memory"))
ROWS(rows, "ca")
ROWS(bypass_rows, "cg")
FRAGMENT(fragment_a, matrix_a, row_major)
FRAGMENT(fragment_b, matrix_b, row_major)
