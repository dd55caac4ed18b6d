// Blocks that work in each other's shared memory. Each block has 64 threads, and `out` a word for each thread.
#include <cooperative_groups.h>
namespace cg = cooperative_groups;

// Each block reads its neighbour's array, and counts in that of the cluster's first block.
extern "C" __global__ void __cluster_dims__(2, 2, 1) neighbours(const unsigned* in, unsigned* out) {
    __shared__ unsigned values[64], count;
    const cg::cluster_group cluster = cg::this_cluster();
    const unsigned thread = (blockIdx.y * gridDim.x + blockIdx.x) * 64 + threadIdx.x;
    values[threadIdx.x] = in[thread];
    if (threadIdx.x == 0) count = 0;
    cluster.sync();
    const unsigned* theirs = cluster.map_shared_rank(values, (cluster.block_rank() + 1) % cluster.num_blocks());
    const unsigned value = theirs[63 - threadIdx.x];
    atomicAdd(cluster.map_shared_rank(&count, 0), 1);
    cluster.sync();
    out[thread] = value + 1000 * cluster.block_rank() + 10000 * cluster.query_shared_rank(theirs) + 100000 * count;
}

// The first block of each pair copies to both.
extern "C" __global__ void __cluster_dims__(2, 1, 1) multicast(const unsigned* in, unsigned* out) {
    __shared__ __align__(16) unsigned values[64];
    __shared__ unsigned long long mbarrier;
    const cg::cluster_group cluster = cg::this_cluster();
    const unsigned barrier = __cvta_generic_to_shared(&mbarrier), place = __cvta_generic_to_shared(values);
    const unsigned block = blockIdx.y * gridDim.x + blockIdx.x;
    if (threadIdx.x == 0)
        asm volatile("mbarrier.init.shared.b64 [%0], 1; mbarrier.arrive.expect_tx.shared.b64 _, [%0], 256; fence.proxy.async;" ::"r"(barrier) : "memory");
    cluster.sync();
    if (threadIdx.x == 0 && cluster.block_rank() == 0)
        asm volatile("cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [%0], [%1], 256, [%2], %3;"
                     ::"r"(place), "l"(in + block * 64), "r"(barrier), "h"((unsigned short)3) : "memory");
    asm volatile("{ .reg .pred p; WAIT: mbarrier.try_wait.parity.shared.b64 p, [%0], 0; @!p bra WAIT; }" ::"r"(barrier) : "memory");
    out[block * 64 + threadIdx.x] = values[threadIdx.x];
    cluster.sync();
}
