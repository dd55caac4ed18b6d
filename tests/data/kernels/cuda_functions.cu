// Each kernel writes one row of `out` for each result, with a column for each of 64 threads. The .npy files beside this
// hold what an H100 wrote, with the toolkit's own headers. tests/data/kernels/SOURCES.md says how to measure them again.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

namespace cg = cooperative_groups;

struct Rows {
    unsigned* next;

    template <typename T> __device__ Rows& operator<<(T value) {
        unsigned bits = 0;
        memcpy(&bits, &value, sizeof value < 4 ? sizeof value : 4);
        *next = bits;
        next += 64;
        return *this;
    }
};

__device__ unsigned mixed(unsigned salt) {
    unsigned x = (threadIdx.x + 1) * 2654435761u + salt * 40503u;
    x = (x ^ x >> 15) * 2246822519u;
    return x ^ x >> 13;
}

__device__ float real(unsigned salt) {
    return ldexpf(int(mixed(salt)) >> 8, int(mixed(salt + 9) % 14) - 29);
}

__global__ void integers(unsigned* out) {
    const unsigned a = mixed(1), b = mixed(2), c = mixed(3);
    Rows rows{out + threadIdx.x};
    rows << __popc(a) << __clz(a >> c % 32) << __ffs(a << c % 32) << __brev(a) << __mul24(a, b) << __umul24(a, b)
         << __mulhi(a, b) << __umulhi(a, b) << __sad(a, b, c) << __usad(a, b, c) << __rhadd(a, b) << __uhadd(a, b)
         << __funnelshift_l(a, b, c) << __funnelshift_r(a, b, c) << __funnelshift_lc(a, b, c % 40)
         << __funnelshift_rc(a, b, c % 40) << __byte_perm(a, b, c & 0x7777) << __dp4a(int(a), int(b), int(c))
         << __dp4a(a, b, c) << __vadd4(a, b) << __vsub2(a, b) << __vaddss4(a, b) << __vsubus4(a, b) << __vsubss2(a, b)
         << __vmaxs4(a, b) << __vminu2(a, b) << __vabsdiffu4(a, b) << __vcmpgts4(a, b) << __vcmpeq4(a & c, b & c)
         << min(int(a), b) << max(a, b) << __float2int_rn(real(1)) << __float2int_rd(real(1)) << __float2int_ru(real(1))
         << __int2float_rn(a) << __double2hiint(real(2)) << unsigned(__umul64hi(1ull * a << 30 | b, 1ull * c << 31));
}

__global__ void small_floats(unsigned* out) {
    const float x = real(1), y = real(2), z = real(3);
    const half a = x, b = __float2half(y), c = __float2half_rn(z);
    const half2 p = __floats2half2_rn(x, y), q = __halves2half2(c, a);
    const __nv_bfloat16 d = x, e = __float2bfloat16(y);
    const __nv_bfloat162 r = __floats2bfloat162_rn(x, y), s = __bfloat162bfloat162(__float2bfloat16(z));
    Rows rows{out + threadIdx.x};
    rows << a << __float2half_rd(x) << __float2half_ru(x) << __float2half_rz(x) << a + b << a * b << __hsub(a, b)
         << __hfma(a, b, c) << __hmax(a, b) << __habs(a) << -a << int(a < b) << int(__hge(a, b)) << __hadd_sat(a, b)
         << __half2int_rn(a) << hfloor(a) << p + q << __hmul2(p, q) << __hfma2(p, q, p) << __hlt2(p, q)
         << __lowhigh2highlow(p) << __half22float2(p).y << __low2float(q) << d << __float2bfloat16_rz(x)
         << __float2bfloat16_ru(x) << d + e << d * e << __hmin(d, e) << r - s << __hmul2(r, s) << __bfloat162float(d)
         << __nv_fp8_e4m3(x) << __nv_fp8_e4m3(4 * x) << __nv_fp8_e4m3(x / 64) << __nv_fp8_e5m2(x) << __nv_fp8_e5m2(x * 999)
         << float(__nv_fp8_e4m3(y)) << float(__nv_fp8_e5m2(y / 999)) << __nv_fp8x2_e4m3(make_float2(x, y));
}

// What these give does not depend on the size of a wave.
__global__ void groups(unsigned* out) {
    __shared__ unsigned counters[4];
    __shared__ half sum;
    const unsigned a = mixed(1);
    const cg::thread_block block = cg::this_thread_block();
    const auto warp = cg::tiled_partition<32>(block);
    const auto eight = cg::tiled_partition<8>(warp);
    if (block.thread_rank() == 0)
        counters[0] = counters[1] = counters[2] = counters[3] = 0, sum = 0;
    cg::sync(block);
    atomicAdd(&counters[0], a), atomicMax(&counters[1], a), atomicInc(&counters[2], 9), atomicXor(&counters[3], a);
    atomicAdd(&sum, half(int(a % 4)));
    block.sync();
    Rows rows{out + threadIdx.x};
    rows << counters[0] << counters[1] << counters[2] << counters[3] << sum << __syncthreads_count(a & 1)
         << __syncthreads_and(a) << __shfl_sync(~0u, a, 21, 16) << __shfl_up_sync(~0u, a, 3, 8)
         << __shfl_down_sync(~0u, a, 5, 32) << __shfl_xor_sync(~0u, a, 9, 8) << __shfl_xor_sync(~0u, half(real(1)), 1, 32)
         << warp.shfl(a, 7) << eight.shfl_down(a, 2) << eight.meta_group_rank() << warp.meta_group_size()
         << warp.ballot(a & 4) << eight.ballot(a & 4) << int(eight.any(a % 7 == 0) != 0) << int(eight.all(a % 7) != 0)
         << warp.match_any(a % 3) << cg::reduce(warp, a, cg::plus<unsigned>()) << cg::reduce(eight, int(a), cg::less<int>())
         << cg::inclusive_scan(warp, a) << cg::exclusive_scan(eight, a) << unsigned(cg::this_grid().thread_rank());
    const auto part = cg::binary_partition(warp, (a & 8) != 0);
    rows << unsigned(part.size()) << unsigned(part.thread_rank()) << part.shfl(a, 1) << cg::reduce(part, a, cg::bit_xor<unsigned>());
}

// And these hold for 32 lanes.
__global__ void warps(unsigned* out) {
    const unsigned a = mixed(1);
    int same = 0;
    Rows rows{out + threadIdx.x};
    rows << warpSize << __activemask() << __shfl_sync(~0u, a, 40) << __shfl_down_sync(~0u, a, 7) << __ballot_sync(~0u, a & 2)
         << __any_sync(~0u, a % 40 == 0) << __all_sync(~0u, a % 40) << __match_any_sync(~0u, a % 5)
         << __match_all_sync(~0u, threadIdx.x / 32, &same) << __reduce_add_sync(~0u, a) << __reduce_min_sync(~0u, int(a));
    const unsigned odd = __ballot_sync(~0u, a & 1);
    rows << same << (a & 1 ? __reduce_max_sync(odd, a) : 0u);
}
