// Kernels whose memory counts were measured on an H100. Each runs as 2 blocks of 256 threads, with 4096 bytes of
// dynamic shared memory, over 65536 floats of input and of output, and with n = 64.
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#define KERNEL(name) extern "C" __global__ void name(const float* __restrict__ in, float* __restrict__ out, int n)
#define T threadIdx.x
#define RESULT out[blockIdx.x * 256 + T]

template <int Count, typename Element> __device__ void fill(Element* tile, const float* in) {
#pragma unroll
    for (int i = 0; i < Count; i += 256)
        tile[i + T] = in[i + T];
    __syncthreads();
}

// Matrix products.

template <int Pad, bool TransposeB> __device__ void tiled(const float* in, float* out, int n) {
    __shared__ float a[16][16 + Pad], b[16][16 + Pad];
    const int x = T % 16, y = T / 16;
    float sum = 0;
    for (int start = 0; start < n; start += 16) {
        a[y][x] = in[y * n + start + x];
        b[y][x] = in[4096 + (start + y) * n + blockIdx.x * 16 + x];
        __syncthreads();
        for (int k = 0; k < 16; ++k)
            sum += a[y][k] * (TransposeB ? b[x][k] : b[k][x]);
        __syncthreads();
    }
    out[y * n + blockIdx.x * 16 + x] = sum;
}
KERNEL(gemm_16) { tiled<0, false>(in, out, n); }
KERNEL(gemm_16_pad_1) { tiled<1, false>(in, out, n); }
KERNEL(gemm_16_pad_2) { tiled<2, false>(in, out, n); }
KERNEL(gemm_16_transposed) { tiled<0, true>(in, out, n); }
KERNEL(gemm_16_transposed_pad_4) { tiled<4, true>(in, out, n); }

template <typename Real> __device__ void tiled32(const float* in, float* out, int n) {
    __shared__ Real a[8][32], b[32][32];
    const int x = T % 32, y = T / 32;
    Real sum = 0;
    for (int start = 0; start < n; start += 32) {
        a[y][x] = in[y * n + start + x];
        for (int row = 0; row < 32; row += 8)
            b[y + row][x] = in[4096 + (start + y + row) * n + x];
        __syncthreads();
        for (int k = 0; k < 32; ++k)
            sum += a[y][k] * b[k][x];
        __syncthreads();
    }
    RESULT = sum;
}
KERNEL(gemm_32) { tiled32<float>(in, out, n); }
KERNEL(gemm_32_double) { tiled32<double>(in, out, n); }

template <int Share, bool RowMajorA> __device__ void blocked(const float* in, float* out, int n) {
    constexpr int tile = 16 * Share;
    __shared__ float a[16 * tile], b[16][tile];
    const int x = T % 16, y = T / 16;
    float sum[Share][Share] = {};
    for (int start = 0; start < n; start += 16) {
        for (int i = 0; i < Share; ++i) {
            a[RowMajorA ? (y + i * 16) * 16 + x : x * tile + y + i * 16] = in[(y + i * 16) * n + start + x];
            b[y][x + i * 16] = in[16384 + (start + y) * n + x + i * 16];
        }
        __syncthreads();
#pragma unroll
        for (int k = 0; k < 16; ++k)
            for (int i = 0; i < Share; ++i)
                for (int j = 0; j < Share; ++j)
                    sum[i][j] += a[RowMajorA ? (y * Share + i) * 16 + k : k * tile + y * Share + i] * b[k][x * Share + j];
        __syncthreads();
    }
    for (int i = 0; i < Share; ++i)
        for (int j = 0; j < Share; ++j)
            out[(blockIdx.x * tile + y * Share + i) * tile + x * Share + j] = sum[i][j];
}
KERNEL(gemm_blocked_2) { blocked<2, false>(in, out, n); }
KERNEL(gemm_blocked_4) { blocked<4, false>(in, out, n); }
KERNEL(gemm_blocked_4_rows) { blocked<4, true>(in, out, n); }
KERNEL(gemm_blocked_8) { blocked<8, false>(in, out, n); }

KERNEL(gemm_untiled) {
    float sum = 0;
    for (int k = 0; k < n; ++k)
        sum += in[T / 16 * n + k] * in[4096 + k * n + T % 16];
    RESULT = sum;
}

// Runs of neighbours.

template <int Stride, int First, int Count, int Step = 1> __device__ void run(const float* in, float* out) {
    __shared__ float tile[4352];
    fill<4352>(tile, in);
    float sum = 0;
    for (int i = 0; i < Count; ++i)
        sum += tile[T * Stride + First + i * Step];
    RESULT = sum;
}
KERNEL(run_2) { run<2, 0, 2>(in, out); }
KERNEL(run_3_of_3) { run<3, 0, 3>(in, out); }
KERNEL(run_2_of_4) { run<4, 0, 2>(in, out); }
KERNEL(run_middle_2_of_4) { run<4, 1, 2>(in, out); }
KERNEL(run_first_3_of_4) { run<4, 0, 3>(in, out); }
KERNEL(run_last_3_of_4) { run<4, 1, 3>(in, out); }
KERNEL(run_even_of_4) { run<4, 0, 2, 2>(in, out); }
KERNEL(run_ends_of_4) { run<4, 0, 2, 3>(in, out); }
KERNEL(run_4_shifted_1) { run<4, 1, 4>(in, out); }
KERNEL(run_4_shifted_2) { run<4, 2, 4>(in, out); }
KERNEL(run_6) { run<6, 0, 6>(in, out); }
KERNEL(run_8) { run<8, 0, 8>(in, out); }
KERNEL(run_7_of_8) { run<8, 0, 7>(in, out); }
KERNEL(run_16) { run<16, 0, 16>(in, out); }
KERNEL(run_window_5) { run<1, 0, 5>(in, out); }
KERNEL(run_shared_by_all) { run<0, 0, 32>(in, out); }

template <int Stride, int First, int Count> __device__ void storeRun(const float* in, float* out) {
    __shared__ float tile[2304];
    fill<2304>(tile, in);
    const float value = in[T];
    for (int i = 0; i < Count; ++i)
        tile[T * Stride + First + i] = value + i;
    __syncthreads();
    RESULT = tile[T];
}
KERNEL(store_2) { storeRun<2, 0, 2>(in, out); }
KERNEL(store_4) { storeRun<4, 0, 4>(in, out); }
KERNEL(store_3_of_4) { storeRun<4, 0, 3>(in, out); }
KERNEL(store_4_shifted_1) { storeRun<4, 1, 4>(in, out); }
KERNEL(store_8) { storeRun<8, 0, 8>(in, out); }

KERNEL(store_4_from_memory) {
    __shared__ float tile[1024];
    for (int i = 0; i < 4; ++i)
        tile[T * 4 + i] = in[T * 4 + i];
    __syncthreads();
    for (int i = 0; i < 4; ++i)
        out[blockIdx.x * 1024 + T * 4 + i] = tile[(255 - T) * 4 + i];
}

KERNEL(update_4_in_place) {
    __shared__ float tile[1024];
    fill<1024>(tile, in);
    for (int i = 0; i < 4; ++i)
        tile[T * 4 + i] *= 3;
    __syncthreads();
    RESULT = tile[T];
}

KERNEL(copy_4_within) {
    __shared__ float tile[2048];
    fill<1024>(tile, in);
    for (int i = 0; i < 4; ++i)
        tile[1024 + T * 4 + i] = tile[(T + n) % 256 * 4 + i];
    __syncthreads();
    RESULT = tile[1024 + T];
}

KERNEL(copy_4_between) {
    __shared__ float from[1024], to[1024];
    fill<1024>(from, in);
    for (int i = 0; i < 4; ++i)
        to[T * 4 + i] = from[(T + n) % 256 * 4 + i];
    __syncthreads();
    RESULT = to[T];
}

KERNEL(run_dynamic) {
    extern __shared__ float dynamic[];
    fill<1024>(dynamic, in);
    RESULT = dynamic[T * 4] + dynamic[T * 4 + 1] + dynamic[T * 4 + 2] + dynamic[T * 4 + 3];
}

KERNEL(run_after_odd_array) {
    __shared__ float odd[3], tile[1024];
    if (T < 3)
        odd[T] = in[T];
    fill<1024>(tile, in);
    RESULT = odd[T % 3] + tile[T * 4] + tile[T * 4 + 1] + tile[T * 4 + 2] + tile[T * 4 + 3];
}

KERNEL(run_at_unknown_offset) {
    __shared__ float tile[1280];
    fill<1280>(tile, in);
    RESULT = tile[T * 4 + n] + tile[T * 4 + n + 1] + tile[T * 4 + n + 2] + tile[T * 4 + n + 3];
}

// Loops that the compiler may unroll.

template <int Count> __device__ void longLoop(const float* in, float* out, int count) {
    __shared__ float tile[1024];
    fill<1024>(tile, in);
    float sum = 0;
    for (int i = 0; i < (Count > 0 ? Count : count); ++i)
        sum = sum * 0.5f + tile[i];
    RESULT = sum;
}
KERNEL(loop_64) { longLoop<64>(in, out, n); }
KERNEL(loop_256) { longLoop<256>(in, out, n); }
KERNEL(loop_1024) { longLoop<1024>(in, out, n); }
KERNEL(loop_n) { longLoop<0>(in, out, n); }
KERNEL(loop_n_plus_3) { longLoop<0>(in, out, n + 3); }

KERNEL(loop_kept_rolled) {
    __shared__ float tile[1024];
    fill<1024>(tile, in);
    float sum = 0;
#pragma unroll 1
    for (int i = 0; i < 4; ++i)
        sum += tile[T * 4 + i];
    RESULT = sum;
}

KERNEL(matrix_vector) {
    __shared__ float vector[256];
    fill<256>(vector, in);
    float sum = 0;
    for (int k = 0; k < 128; ++k)
        sum += in[k * 256 + T] * vector[k];
    RESULT = sum;
}

KERNEL(n_body) {
    __shared__ float4 bodies[256];
    const float4 me = reinterpret_cast<const float4*>(in)[T];
    bodies[T] = me;
    __syncthreads();
    float force = 0;
    for (int i = 0; i < 256; ++i) {
        const float dx = bodies[i].x - me.x, dy = bodies[i].y - me.y, dz = bodies[i].z - me.z;
        force += bodies[i].w * rsqrtf(dx * dx + dy * dy + dz * dz + 1);
    }
    RESULT = force;
}

// Other types.

template <typename Element, int Stride, int Count> __device__ void typed(const float* in, float* out) {
    __shared__ Element tile[4096];
    fill<4096>(tile, in);
    float sum = 0;
    for (int i = 0; i < Count; ++i)
        sum += float(tile[T * Stride + i]);
    RESULT = sum;
}
KERNEL(double_1) { typed<double, 1, 1>(in, out); }
KERNEL(double_stride_2) { typed<double, 2, 1>(in, out); }
KERNEL(double_run_2) { typed<double, 2, 2>(in, out); }
KERNEL(double_run_4) { typed<double, 4, 4>(in, out); }
KERNEL(half_1) { typed<__half, 1, 1>(in, out); }
KERNEL(half_run_2) { typed<__half, 2, 2>(in, out); }
KERNEL(half_run_8) { typed<__half, 8, 8>(in, out); }
KERNEL(short_run_4) { typed<short, 4, 4>(in, out); }
KERNEL(byte_1) { typed<unsigned char, 1, 1>(in, out); }
KERNEL(byte_run_4) { typed<unsigned char, 4, 4>(in, out); }
KERNEL(byte_run_16) { typed<unsigned char, 16, 16>(in, out); }

KERNEL(float2_reversed) {
    __shared__ float2 tile[256];
    tile[T] = reinterpret_cast<const float2*>(in)[T];
    __syncthreads();
    reinterpret_cast<float2*>(out)[blockIdx.x * 256 + T] = tile[255 - T];
}

template <unsigned Used> __device__ void parts(const float* in, float* out) {
    __shared__ float4 tile[256];
    tile[T] = reinterpret_cast<const float4*>(in)[T];
    __syncthreads();
    const float4 near = tile[255 - T], far = reinterpret_cast<const float4*>(in)[512 + T * 2];
    RESULT = (Used & 1 ? near.x * far.x : 0) + (Used & 2 ? near.y * far.y : 0) + (Used & 4 ? near.z * far.z : 0) +
             (Used & 8 ? near.w * far.w : 0);
}
KERNEL(float4_x) { parts<1>(in, out); }
KERNEL(float4_xy) { parts<3>(in, out); }
KERNEL(float4_xz) { parts<5>(in, out); }
KERNEL(float4_yz) { parts<6>(in, out); }
KERNEL(float4_xyz) { parts<7>(in, out); }

KERNEL(float4_broadcast) {
    __shared__ float4 tile[256];
    tile[T] = reinterpret_cast<const float4*>(in)[T];
    __syncthreads();
    const float4 a = tile[T / 32], b = tile[64 + T / 2], c = tile[T % 8];
    reinterpret_cast<float4*>(out)[T] = make_float4(a.x + b.x + c.x, a.y + b.y + c.y, a.z + b.z + c.z, a.w + b.w + c.w);
}

template <int Count> struct Record {
    float field[Count];
};
template <int Count> __device__ void records(const float* in, float* out) {
    __shared__ Record<Count> tile[256];
    tile[T] = reinterpret_cast<const Record<Count>*>(in)[T];
    __syncthreads();
    reinterpret_cast<Record<Count>*>(out)[blockIdx.x * 256 + T] = tile[255 - T];
}
KERNEL(record_3) { records<3>(in, out); }
KERNEL(record_4) { records<4>(in, out); }
KERNEL(record_6) { records<6>(in, out); }

// Partly active waves.

KERNEL(tree_sum) {
    __shared__ float part[256];
    fill<256>(part, in);
    for (int half = 128; half > 0; half /= 2) {
        if (T < half)
            part[T] += part[T + half];
        __syncthreads();
    }
    if (T == 0)
        out[blockIdx.x] = part[0];
}

KERNEL(modulo_sum) {
    __shared__ float part[256];
    fill<256>(part, in);
    for (int step = 1; step < 256; step *= 2) {
        if (T % (2 * step) == 0)
            part[T] += part[T + step];
        __syncthreads();
    }
    if (T == 0)
        out[blockIdx.x] = part[0];
}

KERNEL(shuffle_sum) {
    __shared__ float part[8];
    float sum = in[T];
    for (int offset = 16; offset > 0; offset /= 2)
        sum += __shfl_down(sum, offset, 32);
    if (T % 32 == 0)
        part[T / 32] = sum;
    __syncthreads();
    if (T == 0)
        out[blockIdx.x] = part[0] + part[1] + part[2] + part[3] + part[4] + part[5] + part[6] + part[7];
}

KERNEL(scan_doubling) {
    __shared__ float part[256];
    fill<256>(part, in);
    for (int offset = 1; offset < 256; offset *= 2) {
        const float before = T >= offset ? part[T - offset] : 0;
        __syncthreads();
        part[T] += before;
        __syncthreads();
    }
    RESULT = part[T];
}

KERNEL(scan_tree) {
    __shared__ float part[512];
    fill<512>(part, in);
    int offset = 1;
    for (int active = 256; active > 0; active /= 2, offset *= 2) {
        if (T < active)
            part[offset * (2 * T + 2) - 1] += part[offset * (2 * T + 1) - 1];
        __syncthreads();
    }
    RESULT = part[2 * T] + part[2 * T + 1];
}

KERNEL(float4_some_lanes) {
    __shared__ float4 tile[256];
    if (T % 32 < 12)
        tile[T] = reinterpret_cast<const float4*>(in)[T];
    __syncthreads();
    if (T % 32 < 12 && T % 3 == 0)
        reinterpret_cast<float4*>(out)[T] = tile[T ^ 1];
}

KERNEL(either_branch) {
    __shared__ float tile[1024];
    fill<1024>(tile, in);
    if (T % 2 == 0)
        RESULT = tile[T * 2] * tile[T + 300];
    else
        out[1024 + T * 3] = tile[T * 4 % 1024];
}

KERNEL(stencil_line) {
    __shared__ float line[256 + 6];
    line[T + 3] = in[blockIdx.x * 256 + T + 3];
    if (T < 3) {
        line[T] = in[blockIdx.x * 256 + T];
        line[T + 259] = in[blockIdx.x * 256 + T + 259];
    }
    __syncthreads();
    float sum = 0;
    for (int i = 0; i < 7; ++i)
        sum += line[T + i];
    RESULT = sum;
}

KERNEL(stencil_plane) {
    __shared__ float patch[18][18];
    for (int i = T; i < 18 * 18; i += 256)
        patch[i / 18][i % 18] = in[i / 18 * n + i % 18];
    __syncthreads();
    float sum = 0;
    for (int dy = 0; dy < 3; ++dy)
        for (int dx = 0; dx < 3; ++dx)
            sum += patch[T / 16 + dy][T % 16 + dx];
    RESULT = sum;
}

KERNEL(transpose_swizzled) {
    __shared__ float tile[32][32];
    const int x = T % 32, y = T / 32;
    for (int row = y; row < 32; row += 8)
        tile[row][x ^ row] = in[row * n + x];
    __syncthreads();
    for (int row = y; row < 32; row += 8)
        out[blockIdx.x * 32 + row * n + x] = tile[x][row ^ x];
}

KERNEL(histogram) {
    __shared__ unsigned bins[256];
    bins[T] = 0;
    __syncthreads();
    atomicAdd(&bins[T * 7 % 100], 1u);
    __syncthreads();
    atomicAdd(&out[T], float(bins[T]));
}

KERNEL(volatile_run) {
    __shared__ float tile[1024];
    fill<1024>(tile, in);
    const volatile float* row = tile + T * 4;
    RESULT = row[0] + row[1] + row[2] + row[3];
}

// Global memory alone.

__constant__ float weights[4] = {1, 2, 3, 4};
KERNEL(global_run_4) { RESULT = in[T * 4] * weights[0] + in[T * 4 + 1] * weights[T % 4] + in[T * 4 + 2] + in[T * 4 + 3]; }
KERNEL(global_uniform) { RESULT = in[0] + in[1] + in[blockIdx.x + 100]; }
KERNEL(global_bytes) { reinterpret_cast<char*>(out)[T * 3] = reinterpret_cast<const char*>(in)[T + 5]; }
KERNEL(global_double) { reinterpret_cast<double*>(out)[T * 2] = reinterpret_cast<const double*>(in)[T / 3]; }
KERNEL(global_guarded) {
    if (T < n + 13)
        out[T + 1] = in[T * 2];
}
KERNEL(global_grid_stride) {
    for (int i = blockIdx.x * blockDim.x + T; i < n * 30; i += gridDim.x * blockDim.x)
        out[i] += in[i];
}
