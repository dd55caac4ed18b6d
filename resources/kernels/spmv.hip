// y = A x for a sparse matrix A, in each of six formats.
#include <hip/hip_runtime.h>

#ifndef BLOCK
#define BLOCK 256
#endif
#ifndef REAL
#define REAL double
#endif
#ifndef PARTS // 2 for complex numbers
#define PARTS 1
#endif
#ifndef LANES // That share a row in spmv_csr_group
#define LANES 4
#endif
#ifndef SIDE // Of BSR's blocks
#define SIDE 2
#endif
#define TILE 1024 // The most entries, and rows, that the host puts in a tile

constexpr int team = 32; // Lanes that add up together: a whole wave, or half of one

using u32 = unsigned;
using Indices = const u32* __restrict__;
using Input = const REAL* __restrict__;
using Output = REAL* __restrict__;

#if PARTS == 2
struct alignas(2 * sizeof(REAL)) Value {
    REAL re, im;
};
__device__ Value operator*(Value a, Value b) { return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re}; }
__device__ void operator+=(Value& a, Value b) { a = {a.re + b.re, a.im + b.im}; }
__device__ Value fromAbove(Value v, int by, int lanes) {
    return {__shfl_down(v.re, by, lanes), __shfl_down(v.im, by, lanes)};
}
__device__ void addTo(REAL* y, u32 row, Value v) {
    atomicAdd(y + 2 * size_t(row), v.re);
    atomicAdd(y + 2 * size_t(row) + 1, v.im);
}
#else
using Value = REAL;
__device__ Value fromAbove(Value v, int by, int lanes) { return __shfl_down(v, by, lanes); }
__device__ void addTo(REAL* y, u32 row, Value v) { atomicAdd(y + row, v); }
#endif

__device__ Value at(const REAL* array, size_t i) { return reinterpret_cast<const Value*>(array)[i]; }
__device__ void put(REAL* array, size_t i, Value v) { reinterpret_cast<Value*>(array)[i] = v; }
__device__ size_t threadNumber() { return size_t(blockIdx.x) * BLOCK + threadIdx.x; }

// The first of each group of lanes gets its sum. Every lane of the wave must call it.
__device__ Value sumOver(int lanes, Value v) {
    for (int by = lanes / 2; by > 0; by /= 2)
        v += fromAbove(v, by, lanes);
    return v;
}

__global__ __launch_bounds__(BLOCK) void spmv_clear(Output y, u32 rows) {
    if (threadNumber() < rows)
        put(y, threadNumber(), Value{});
}

// An entry per thread. Neighbours of one row add up first, so that only one of them needs an atomic.
__global__ __launch_bounds__(BLOCK) void spmv_coo(Indices rows, Indices columns, Input values, Input x, Output y,
                                                  u32 entries) {
    const size_t i = threadNumber();
    const u32 row = i < entries ? rows[i] : ~0u, lane = threadIdx.x % team;
    Value sum = i < entries ? at(values, i) * at(x, columns[i]) : Value{};
    for (int by = 1; by < team; by *= 2) {
        const Value other = fromAbove(sum, by, team);
        if (__shfl_down(row, by, team) == row && lane + by < team)
            sum += other;
    }
    if ((__shfl_up(row, 1, team) != row || lane == 0) && i < entries)
        addTo(y, row, sum);
}

__device__ void rowByLanes(int lanes, size_t row, Indices starts, Indices columns, Input values, Input x, Output y,
                           u32 rows) {
    const u32 lane = threadIdx.x % lanes;
    Value sum{};
    if (row < rows)
        for (u32 i = starts[row] + lane, end = starts[row + 1]; i < end; i += lanes)
            sum += at(values, i) * at(x, columns[i]);
    sum = sumOver(lanes, sum);
    if (row < rows && lane == 0)
        put(y, row, sum);
}

// A row per thread.
__global__ __launch_bounds__(BLOCK) void spmv_csr_thread(Indices starts, Indices columns, Input values, Input x,
                                                         Output y, u32 rows) {
    rowByLanes(1, threadNumber(), starts, columns, values, x, y, rows);
}

// A row per few lanes.
__global__ __launch_bounds__(BLOCK) void spmv_csr_group(Indices starts, Indices columns, Input values, Input x,
                                                        Output y, u32 rows) {
    rowByLanes(LANES, threadNumber() / LANES, starts, columns, values, x, y, rows);
}

// A row per wave. The grid has 32 threads for each row, so a wave of 64 takes two in turn.
__global__ __launch_bounds__(BLOCK) void spmv_csr_wave(Indices starts, Indices columns, Input values, Input x,
                                                       Output y, u32 rows) {
    const int turns = warpSize / 32;
    for (int turn = 0; turn < turns; ++turn)
        rowByLanes(warpSize, threadNumber() / warpSize * turns + turn, starts, columns, values, x, y, rows);
}

// A tile of about equal work per block: its first row, its rows, its first entry and its entries. All threads load
// the products into LDS, and then share out the rows. A tile of 0 rows is a piece of a long one.
__global__ __launch_bounds__(BLOCK) void spmv_csr_balanced(Indices tiles, Indices starts, Indices columns, Input values,
                                                           Input x, Output y, Output pieces) {
    __shared__ Value products[TILE];
    const uint4 tile = reinterpret_cast<const uint4*>(tiles)[blockIdx.x];
    u32 column[TILE / BLOCK];
    Value value[TILE / BLOCK];
#pragma unroll
    for (u32 k = 0; k < TILE / BLOCK; ++k) {
        const u32 i = k * BLOCK + threadIdx.x;
        column[k] = i < tile.w ? columns[tile.z + i] : 0;
        value[k] = i < tile.w ? at(values, tile.z + i) : Value{};
    }
#pragma unroll
    for (u32 k = 0; k < TILE / BLOCK; ++k)
        products[k * BLOCK + threadIdx.x] = value[k] * at(x, column[k]);
    __syncthreads();

    int shift = 5;
    while (shift > 0 && (tile.y << shift) > BLOCK)
        --shift;
    const u32 lanes = 1 << shift, lane = threadIdx.x & (lanes - 1), rows = max(tile.y, 1u);
    for (u32 first = 0; first < rows; first += BLOCK) {
        const u32 row = first + (threadIdx.x >> shift);
        Value sum{};
        if (row < rows) {
            const u32 end = tile.y == 0 ? tile.w : starts[tile.x + row + 1] - tile.z;
            for (u32 i = (tile.y == 0 ? 0 : starts[tile.x + row] - tile.z) + lane; i < end; i += lanes)
                sum += products[i];
        }
        sum = sumOver(lanes, sum);
        if (row < rows && lane == 0 && tile.y == 0)
            put(pieces, blockIdx.x, sum);
        else if (row < rows && lane == 0)
            put(y, tile.x + row, sum);
    }
}

// 32 lanes for each long row: its number, its first tile and the tile after its last.
__global__ __launch_bounds__(BLOCK) void spmv_join_pieces(Indices longRows, Input pieces, Output y, u32 count) {
    const size_t i = threadNumber() / team;
    Value sum{};
    if (i < count)
        for (u32 tile = longRows[3 * i + 1] + threadIdx.x % team; tile < longRows[3 * i + 2]; tile += team)
            sum += at(pieces, tile);
    sum = sumOver(team, sum);
    if (i < count && threadIdx.x % team == 0)
        put(y, longRows[3 * i], sum);
}

// A column per thread.
__global__ __launch_bounds__(BLOCK) void spmv_csc(Indices starts, Indices rows, Input values, Input x, Output y,
                                                  u32 columns) {
    const size_t column = threadNumber();
    if (column < columns)
        for (u32 i = starts[column], end = starts[column + 1]; i < end; ++i)
            addTo(y, rows[i], at(values, i) * at(x, column));
}

// A row per thread. Each slot of all rows lies together, so the loads coalesce.
__global__ __launch_bounds__(BLOCK) void spmv_ell(Indices columns, Input values, Input x, Output y, u32 rows,
                                                  u32 width) {
    const size_t row = threadNumber();
    if (row >= rows)
        return;
    Value sum{};
#pragma unroll 4
    for (size_t slot = 0; slot < width; ++slot)
        sum += at(values, slot * rows + row) * at(x, columns[slot * rows + row]);
    put(y, row, sum);
}

// A row per thread. Where a diagonal leaves the matrix its values are 0, so any element of x will do.
__global__ __launch_bounds__(BLOCK) void spmv_dia(Indices offsets, Input values, Input x, Output y, u32 rows,
                                                  u32 columns, u32 diagonals) {
    const size_t row = threadNumber();
    if (row >= rows)
        return;
    Value sum{};
#pragma unroll 4
    for (size_t slot = 0; slot < diagonals; ++slot)
        sum += at(values, slot * rows + row) * at(x, min(u32(row) + offsets[slot], columns - 1));
    put(y, row, sum);
}

// A row per thread. A block holds one column and then the next, so that its rows' threads read neighbours.
__global__ __launch_bounds__(BLOCK) void spmv_bsr(Indices starts, Indices columns, Input values, Input x, Output y,
                                                  u32 rows) {
    const size_t row = threadNumber();
    if (row >= rows)
        return;
    Value sum{};
    for (size_t block = starts[row / SIDE], end = starts[row / SIDE + 1]; block < end; ++block)
#pragma unroll
        for (u32 k = 0; k < SIDE; ++k)
            sum += at(values, (block * SIDE + k) * SIDE + row % SIDE) * at(x, size_t(columns[block]) * SIDE + k);
    put(y, row, sum);
}
