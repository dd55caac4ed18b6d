// Kernels on which Heddle's findings are compared with compute-sanitizer's. SOURCES.md says how they are run.
// Each gets `in`, with the numbers 0 to 1023; `out`, with 1024 zeros; and n = 1024, which no compiler can know.
#define CASE(name) extern "C" __global__ void name(int* in, int* out, int n)
#define T ((int)threadIdx.x)
#define G ((int)(blockIdx.x * blockDim.x + threadIdx.x))
constexpr unsigned everyLane = 0xffffffffu;

// Correct kernels.

CASE(guarded_tail) {
    if (G < n)
        out[G] = in[G];
}

CASE(grid_stride) {
    for (int i = G; i < n; i += gridDim.x * blockDim.x)
        out[i] = 2 * in[i];
}

CASE(tiled_transpose) {
    __shared__ int tile[32][33];
    tile[T / 32][T % 32] = in[T];
    __syncthreads();
    out[T] = tile[T % 32][T / 32];
}

CASE(tree_reduction) {
    __shared__ int sums[256];
    sums[T] = in[G];
    for (int half = 128; half > 0; half /= 2) {
        __syncthreads();
        if (T < half)
            sums[T] += sums[T + half];
    }
    if (T == 0)
        out[blockIdx.x] = sums[0];
}

CASE(shuffle_reduction) {
    int sum = in[G];
    for (int offset = 16; offset > 0; offset /= 2)
        sum += __shfl_down_sync(everyLane, sum, offset);
    if (T % 32 == 0)
        atomicAdd(out, sum);
}

CASE(syncwarp_reduction) {
    __shared__ int sums[32];
    sums[T] = in[T];
    for (int half = 16; half > 0; half /= 2) {
        __syncwarp();
        if (T < half)
            sums[T] += sums[T + half];
    }
    if (T == 0)
        out[0] = sums[0];
}

CASE(half_warps) {
    __shared__ int cells[32];
    cells[T] = in[T];
    __syncwarp(T < 16 ? 0xffffu : 0xffff0000u);
    out[T] = cells[T ^ 15];
}

CASE(atomic_histogram) {
    __shared__ int bins[16];
    if (T < 16)
        bins[T] = 0;
    __syncthreads();
    atomicAdd(&bins[in[G] % 16], 1);
    __syncthreads();
    if (T < 16)
        atomicAdd(&out[T], bins[T]);
}

CASE(double_buffer) {
    __shared__ int tiles[2][128];
    int sum = 0;
    for (int turn = 0; turn < n / 128; ++turn) {
        tiles[turn % 2][T] = in[turn * 128 + T];
        __syncthreads();
        sum += tiles[turn % 2][127 - T];
    }
    out[T] = sum;
}

CASE(prefix_sum) {
    __shared__ int sums[128];
    sums[T] = in[T];
    for (int step = 1; step < 128; step *= 2) {
        __syncthreads();
        const int left = T >= step ? sums[T - step] : 0;
        __syncthreads();
        sums[T] += left;
    }
    out[T] = sums[T];
}

CASE(same_value_in_global) {
    if (in[G] % 7 == 0)
        out[0] = 1;
}

CASE(same_value_in_shared) {
    __shared__ int found;
    if (T == 0)
        found = 0;
    __syncthreads();
    if (in[T] % 7 == 0)
        found = 1;
    __syncthreads();
    out[T] = found;
}

CASE(neighbouring_bytes) {
    __shared__ unsigned char bytes[128];
    bytes[T % 32 * 4 + T / 32] = in[T];
    __syncthreads();
    out[T] = bytes[T];
}

CASE(aligned_vectors) {
    reinterpret_cast<int4*>(out)[T] = reinterpret_cast<const int4*>(in + n / 256)[T];
}

CASE(shuffle_among_voters) {
    const bool takesPart = in[T] % 3 == 0;
    const unsigned voters = __ballot_sync(everyLane, takesPart);
    if (takesPart)
        out[T] = __shfl_sync(voters, in[T] + 5, __ffs(voters) - 1);
}

CASE(leader_broadcast) {
    int base;
    if (T % 32 == 0)
        base = atomicAdd(&out[1023], 32);
    base = __shfl_sync(everyLane, base, 0);
    out[base + T % 32] = 1;
}

CASE(local_array) {
    int counts[8] = {};
    for (int i = 0; i < n / 64; ++i)
        ++counts[in[T + i] % 8];
    out[T] = counts[in[T] % 8];
}

CASE(dynamic_shared) {
    extern __shared__ int cells[];
    cells[T] = in[T];
    __syncthreads();
    out[T] = cells[blockDim.x - 1 - T];
}

CASE(barrier_by_block) {
    __shared__ int cells[64];
    if (blockIdx.x % 2 == 0) {
        cells[T] = in[G];
        __syncthreads();
        out[G] = cells[63 - T];
    }
}

CASE(barrier_that_votes) {
    __shared__ int cells[128];
    cells[T] = in[T];
    out[T] = __syncthreads_or(in[T] == 77) ? cells[127 - T] : 0;
}

CASE(last_block_sums) {
    if (T != 0)
        return;
    out[2 + blockIdx.x] = in[blockIdx.x];
    __threadfence();
    if (atomicAdd(&out[0], 1) == gridDim.x - 1) {
        __threadfence();
        for (int i = 0; i < gridDim.x; ++i)
            out[1] += out[2 + i];
    }
}

CASE(lock_between_blocks) {
    if (T != 0)
        return;
    while (atomicCAS(&out[0], 0, 1) != 0) {
    }
    __threadfence();
    out[1] += in[blockIdx.x];
    __threadfence();
    atomicExch(&out[0], 0);
}

CASE(flag_between_warps) {
    __shared__ int ready, value;
    if (T == 0)
        ready = 0;
    __syncthreads();
    if (T == 32) {
        value = in[5];
        __threadfence_block();
        atomicExch(&ready, 1);
    } else if (T == 0) {
        while (atomicAdd(&ready, 0) == 0) {
        }
        __threadfence_block();
        out[0] = value;
    }
}

CASE(global_across_barrier) {
    in[G] += 1;
    __syncthreads();
    out[G] = in[G ^ 32];
}

// Kernels with one fault each.

CASE(read_past_end) {
    out[G] = in[G + 1];
}

CASE(write_past_end) {
    if (G <= n)
        out[G] = 1;
}

CASE(read_before_start) {
    out[G] = in[G - 1];
}

CASE(null_pointer) {
    int* chosen = n > 0 ? nullptr : in;
    out[T] = *(volatile int*)(chosen + T);
}

CASE(shared_far_past_end) {
    __shared__ int cells[64];
    cells[T * n / 16] = T;
    __syncthreads();
    out[T] = cells[T];
}

CASE(shared_into_neighbour) {
    __shared__ int first[64], second[64];
    first[T] = second[T] = in[T];
    __syncthreads();
    out[T] = first[T + n / 1024] + second[63 - T];
}

CASE(dynamic_shared_too_small) {
    extern __shared__ int cells[];
    cells[T] = in[T];
    __syncthreads();
    out[T] = cells[blockDim.x - 1 - T];
}

CASE(local_past_end) {
    int counts[8] = {};
    for (int i = 0; i < n / 64; ++i)
        ++counts[in[T + i] % 9];
    out[T] = counts[in[T] % 8];
}

CASE(misaligned_vector) {
    reinterpret_cast<int4*>(out)[T] = reinterpret_cast<const int4*>(in + n / 512)[T];
}

CASE(misaligned_shared) {
    __shared__ __align__(8) int cells[66];
    cells[T] = in[T];
    __syncthreads();
    out[T] = *reinterpret_cast<long long*>(&cells[T / 2 * 2 % 32 + n / 1024]) % 1000;
}

CASE(misaligned_atomic) {
    atomicAdd(reinterpret_cast<unsigned long long*>(out + n / 1024), 1ull);
}

CASE(missing_barrier) {
    __shared__ int cells[128];
    cells[T] = in[T];
    out[T] = cells[127 - T];
}

CASE(missing_second_barrier) {
    __shared__ int tile[128];
    int sum = 0;
    for (int turn = 0; turn < n / 128; ++turn) {
        tile[T] = in[turn * 128 + T];
        __syncthreads();
        sum += tile[127 - T];
    }
    out[T] = sum;
}

CASE(two_writers) {
    __shared__ int cells[32];
    cells[T % 32] = in[T];
    __syncthreads();
    out[T] = cells[T % 32];
}

CASE(missing_syncwarp) {
    __shared__ int cells[32];
    cells[T] = 0;
    __syncwarp();
    if (in[T] % 2 == 1)
        cells[T - 1] = in[T];
    out[T] = cells[T];
}

CASE(slow_reader) {
    __shared__ int flag;
    if (T == 0)
        flag = 1;
    __syncthreads();
    int sum = 0;
    for (int i = 0; i < (T < 32 ? 1 : n); ++i)
        sum += in[i];
    out[T] = sum + flag;
    __syncwarp();
    if (T == 0)
        flag = 2;
    __syncthreads();
    out[T] += flag;
}

CASE(histogram_without_atomics) {
    __shared__ int bins[32];
    if (T < 32)
        bins[T] = 0;
    __syncthreads();
    bins[in[T] % 32] += 1;
    __syncthreads();
    out[T] = bins[T % 32];
}

CASE(mask_without_caller) {
    out[T] = __shfl_sync(0xffffu >> (n / 1024 - 1), in[T], 0);
}

CASE(syncwarp_without_caller) {
    __syncwarp(0xffu >> (n / 1024 - 1));
    out[T] = in[T];
}

CASE(barrier_in_branch) {
    if (in[T] % 2 == 0) {
        out[T] = 1;
        __syncthreads();
    }
    out[T + 64] = __shfl_sync(__activemask(), in[T], 0);
    for (int i = 0; i < n; ++i)
        out[T + 128] += in[i];
}

CASE(sum_without_atomics) {
    if (T == 0)
        out[0] += in[blockIdx.x + 1];
}

CASE(flag_without_fence) {
    if (G == 32) {
        out[1] = in[5];
        atomicExch(&out[0], 1);
    } else if (G == 0) {
        while (atomicAdd(&out[0], 0) == 0) {
        }
        out[2] = out[1];
    }
}

CASE(stencil_in_place) {
    if (T == 0 && blockIdx.x > 0)
        in[G] += in[G - blockDim.x] + 1;
}

CASE(unwritten_shared) {
    __shared__ int cells[128];
    cells[T] = in[T];
    __syncthreads();
    out[T] = cells[T + n / 32];
}

CASE(shift_too_far) {
    out[T] = 1 << in[T];
}
