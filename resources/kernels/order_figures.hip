// The width, depth, covering edges, busy time, span and variant of many traces, a thread for each.
// Events are sorted by trace, start and end. engine/studies/order/interval_order.cpp is the same on the CPU.
#include <hip/hip_runtime.h>

#ifndef BLOCK
#define BLOCK 128
#endif
// A trace of fewer events than this keeps its tables in LDS, and not in `scratch`.
#ifndef SHORT
#define SHORT 32
#endif

using u32 = unsigned;
using u64 = unsigned long long;
using i64 = long long;

__device__ u64 scramble(u64 value) {
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9ull;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBull;
    return value ^ (value >> 31);
}

// It is mostly near, so the search gallops.
__device__ u32 firstSuccessor(const i64* starts, u32 count, u32 event, i64 end) {
    u32 low = event + 1, high = low;
    for (u32 step = 1; high < count && starts[high] < end; step *= 2) {
        low = high + 1;
        high = min(high + step, count);
    }
    while (low < high) {
        const u32 middle = (low + high) / 2;
        if (starts[middle] < end)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

template <int Stride>
__device__ void derive(const i64* starts, const i64* ends, const u32* names, u32 count, u32* table, u64* out,
                       u64 traces) {
    // First the table holds the least first successor of the events from each place on.
    u32 earliest = table[count * Stride] = count;
    u64 edges = 0;
    for (u32 i = count; i-- > 0;) {
        const u32 first = firstSuccessor(starts, count, i, ends[i]);
        edges += table[first * Stride] - first;
        table[i * Stride] = earliest = min(earliest, first);
    }
    u32 depth = 0;
    for (u32 next = 0; next < count; next = table[next * Stride])
        ++depth;

    // Then it counts the events that have each place as their first successor.
    for (u32 i = 0; i <= count; ++i)
        table[i * Stride] = 0;
    u32 predecessors = 0, width = 0;
    i64 reached = starts[0], busy = 0;
    u64 variant = 0;
    for (u32 i = 0; i < count; ++i) {
        const i64 start = starts[i], end = ends[i];
        const u32 first = firstSuccessor(starts, count, i, end);
        ++table[first * Stride];
        predecessors += table[i * Stride];
        width = max(width, i + 1 - predecessors);
        busy += max(end, reached) - max(start, reached);
        reached = max(reached, end);
        variant += scramble(scramble((u64(predecessors) << 32) + count - first + 1) + names[i]);
    }
    out[0] = u64(depth) << 32 | width;
    out[traces] = edges;
    out[2 * traces] = busy;
    out[3 * traces] = reached - starts[0];
    out[4 * traces] = variant;
}

__global__ __launch_bounds__(BLOCK) void order_figures(const i64* __restrict__ starts, const i64* __restrict__ ends,
                                                       const u32* __restrict__ names, const u32* __restrict__ bounds,
                                                       u32* __restrict__ scratch, u64* __restrict__ out, u32 traces) {
    __shared__ u32 tables[SHORT * BLOCK];
    const u32 trace = blockIdx.x * BLOCK + threadIdx.x;
    if (trace >= traces)
        return;
    const u32 at = bounds[trace], count = bounds[trace + 1] - at;
    if (count < SHORT)
        derive<BLOCK>(starts + at, ends + at, names + at, count, tables + threadIdx.x, out + trace, traces);
    else
        derive<1>(starts + at, ends + at, names + at, count, scratch + at + trace, out + trace, traces);
}
