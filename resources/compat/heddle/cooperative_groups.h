// Cooperative groups, for HIP's old headers and for CUDA on AMD. A tile has the size that the source gives it, whatever
// the size of a wave. A tile of several waves uses the block's barrier, so all of the block must call it together.
#pragma once
#pragma clang system_header

#include "warp_sync.h"

extern "C" __device__ __attribute__((convergent)) void __ockl_grid_sync();
extern "C" __device__ __attribute__((const)) int __ockl_grid_is_valid();

namespace cooperative_groups {

__HEDDLE_DEVICE unsigned __rank_in_block() { return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x; }
__HEDDLE_DEVICE unsigned __size_of_block() { return blockDim.x * blockDim.y * blockDim.z; }

class thread_group {
public:
    enum class __Scope : unsigned char { Wave, Block };

    __HEDDLE_DEVICE thread_group(__Scope scope, unsigned size, unsigned rank) :
        __scope(scope), __size(size), __rank(rank),
        __together(scope == __Scope::Wave && size > 0 ? ~0ull >> (64 - size) << (__heddle_lane() - rank) : 0) {}

    __HEDDLE_DEVICE unsigned size() const { return __size; }
    __HEDDLE_DEVICE unsigned num_threads() const { return __size; }
    __HEDDLE_DEVICE unsigned thread_rank() const { return __rank; }
    __HEDDLE_DEVICE bool is_valid() const { return true; }

    __HEDDLE_DEVICE void sync() const {
        if (__scope == __Scope::Block)
            return __syncthreads();
        __heddle_lanes_synchronise(__together);
        __heddle_wave_barrier();
    }

protected:
    __Scope __scope;
    unsigned __size;
    unsigned __rank;
    unsigned long long __together; // Its lanes, which only the executor's checks use.
};

class thread_block : public thread_group {
public:
    __HEDDLE_DEVICE thread_block() : thread_group(__Scope::Block, __size_of_block(), __rank_in_block()) {}

    __HEDDLE_DEVICE static void sync() { __syncthreads(); }
    __HEDDLE_DEVICE static dim3 group_index() { return dim3(blockIdx.x, blockIdx.y, blockIdx.z); }
    __HEDDLE_DEVICE static dim3 thread_index() { return dim3(threadIdx.x, threadIdx.y, threadIdx.z); }
    __HEDDLE_DEVICE static dim3 group_dim() { return dim3(blockDim.x, blockDim.y, blockDim.z); }
    __HEDDLE_DEVICE static dim3 dim_threads() { return group_dim(); }
};

class grid_group {
public:
    __HEDDLE_DEVICE static unsigned long long num_blocks() { return 1ull * gridDim.x * gridDim.y * gridDim.z; }
    __HEDDLE_DEVICE static unsigned long long block_rank() { return (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x; }
    __HEDDLE_DEVICE static unsigned long long num_threads() { return num_blocks() * __size_of_block(); }
    __HEDDLE_DEVICE static unsigned long long size() { return num_threads(); }
    __HEDDLE_DEVICE static unsigned long long thread_rank() { return block_rank() * __size_of_block() + __rank_in_block(); }
    __HEDDLE_DEVICE static dim3 group_dim() { return dim3(gridDim.x, gridDim.y, gridDim.z); }
    __HEDDLE_DEVICE static dim3 dim_blocks() { return group_dim(); }
    __HEDDLE_DEVICE static dim3 block_index() { return thread_block::group_index(); }
    __HEDDLE_DEVICE static bool is_valid() { return __ockl_grid_is_valid(); }
    __HEDDLE_DEVICE static void sync() { __ockl_grid_sync(); }
};

template <unsigned MaxBlockSize = 1024> struct block_tile_memory {};

__HEDDLE_DEVICE thread_block this_thread_block() { return {}; }
template <unsigned Size> __HEDDLE_DEVICE thread_block this_thread_block(block_tile_memory<Size>&) { return {}; }
__HEDDLE_DEVICE grid_group this_grid() { return {}; }

// The lanes of a mask, ranked in their order.
class coalesced_group : public thread_group {
public:
    __HEDDLE_DEVICE explicit coalesced_group(__heddle_mask lanes)
        : thread_group(__Scope::Wave, __builtin_popcountll(lanes), __builtin_popcountll(lanes & ((1ull << __heddle_lane()) - 1))),
          __lanes(lanes) {
        __together = lanes;
    }

    template <class T> __HEDDLE_DEVICE T shfl(T value __HEDDLE_UNSET, unsigned rank) const {
        __heddle_mask left = __lanes;
        for (rank %= __size; rank > 0; --rank)
            left &= left - 1;
        return __heddle_read_lane(value, __builtin_ctzll(left));
    }
    template <class T> __HEDDLE_DEVICE T shfl_down(T value __HEDDLE_UNSET, unsigned by) const { return shfl(value, __rank + by < __size ? __rank + by : __rank); }
    template <class T> __HEDDLE_DEVICE T shfl_up(T value __HEDDLE_UNSET, unsigned by) const { return shfl(value, by <= __rank ? __rank - by : __rank); }

    __HEDDLE_DEVICE int any(int vote) const { return __any_sync(__lanes, vote); }
    __HEDDLE_DEVICE int all(int vote) const { return __all_sync(__lanes, vote); }
    __HEDDLE_DEVICE __heddle_mask ballot(int vote) const {
        return __heddle_fold(__lanes, __heddle_mask(vote != 0) << __rank, [](__heddle_mask a, __heddle_mask b) { return a | b; });
    }
    __HEDDLE_DEVICE unsigned meta_group_size() const { return 1; }
    __HEDDLE_DEVICE unsigned meta_group_rank() const { return 0; }

    template <class T, class Combine> __HEDDLE_DEVICE T __reduce(T value, Combine combine) const { return __heddle_fold(__lanes, value, combine); }
    __HEDDLE_DEVICE __heddle_mask __members() const { return __lanes; }

private:
    __heddle_mask __lanes;
};

__HEDDLE_DEVICE coalesced_group coalesced_threads() { return coalesced_group(__activemask()); }

template <unsigned Size, class Parent = void> class thread_block_tile : public thread_group {
    static_assert(Size > 0 && (Size & (Size - 1)) == 0, "a tile's size must be a power of two");
    static constexpr bool __inOneWave = Size <= __HEDDLE_LANES__;
    using __Votes = typename std::conditional<Size <= 32, unsigned, unsigned long long>::type;

public:
    __HEDDLE_DEVICE thread_block_tile(unsigned parentSize, unsigned parentRank)
        : thread_group(__inOneWave ? __Scope::Wave : __Scope::Block, Size, parentRank % Size),
          __tiles((parentSize + Size - 1) / Size), __tile(parentRank / Size) {}
    template <class Other> __HEDDLE_DEVICE thread_block_tile(const thread_block_tile<Size, Other>& other)
        : thread_block_tile(other.meta_group_size() * Size, other.meta_group_rank() * Size + other.thread_rank()) {}

    __HEDDLE_DEVICE static constexpr unsigned size() { return Size; }
    __HEDDLE_DEVICE static constexpr unsigned num_threads() { return Size; }
    __HEDDLE_DEVICE unsigned meta_group_size() const { return __tiles; }
    __HEDDLE_DEVICE unsigned meta_group_rank() const { return __tile; }

    template <class T> __HEDDLE_DEVICE T shfl(T value __HEDDLE_UNSET, int rank) const { return __shfl_sync(__heddle_active{}, value, rank, __width()); }
    template <class T> __HEDDLE_DEVICE T shfl_down(T value __HEDDLE_UNSET, unsigned by) const { return __shfl_down_sync(__heddle_active{}, value, by, __width()); }
    template <class T> __HEDDLE_DEVICE T shfl_up(T value __HEDDLE_UNSET, unsigned by) const { return __shfl_up_sync(__heddle_active{}, value, by, __width()); }
    template <class T> __HEDDLE_DEVICE T shfl_xor(T value __HEDDLE_UNSET, unsigned by) const { return __shfl_xor_sync(__heddle_active{}, value, by, __width()); }

    __HEDDLE_DEVICE __Votes ballot(int vote) const { return (__heddle_ballot(vote) & __members()) >> __first(); }
    __HEDDLE_DEVICE int any(int vote) const { return ballot(vote) != 0; }
    __HEDDLE_DEVICE int all(int vote) const { return ballot(!vote) == 0; }
    template <class T> __HEDDLE_DEVICE __Votes match_any(T value) const { return __match_any_sync(__members(), value) >> __first(); }
    template <class T> __HEDDLE_DEVICE __Votes match_all(T value, int& all) const { return __match_all_sync(__members(), value, &all) >> __first(); }

    template <class T, class Combine> __HEDDLE_DEVICE T __reduce(T value, Combine combine) const {
        value = __heddle_butterfly(__inOneWave ? Size : __HEDDLE_LANES__, value, combine);
        if constexpr (!__inOneWave) {
            constexpr unsigned waves = Size / __HEDDLE_LANES__;
            __shared__ T partial[1024 / __HEDDLE_LANES__];
            const unsigned wave = __rank_in_block() / __HEDDLE_LANES__;
            __syncthreads();
            if (__heddle_lane() == 0)
                partial[wave] = value;
            __syncthreads();
            value = partial[wave / waves * waves];
            for (unsigned i = 1; i < waves; ++i)
                value = combine(value, partial[wave / waves * waves + i]);
        }
        return value;
    }
    __HEDDLE_DEVICE __heddle_mask __members() const { return ~0ull >> (64 - __width()) << __first(); }

private:
    __HEDDLE_DEVICE static constexpr int __width() {
        static_assert(__inOneWave, "shuffles and votes need a tile that fits in one wave");
        return Size;
    }
    __HEDDLE_DEVICE static int __first() { return __heddle_lane() & -__width(); }

    unsigned __tiles;
    unsigned __tile;
};

template <unsigned Size, class Parent> __HEDDLE_DEVICE thread_block_tile<Size, Parent> tiled_partition(const Parent& parent) {
    return {unsigned(parent.size()), unsigned(parent.thread_rank())};
}
__HEDDLE_DEVICE thread_group tiled_partition(const thread_group& parent, unsigned size) {
    return {size <= __HEDDLE_LANES__ ? thread_group::__Scope::Wave : thread_group::__Scope::Block, size, parent.thread_rank() % size};
}
__HEDDLE_DEVICE thread_block_tile<1> this_thread() { return {1, 0}; }

template <class Group, class Label> __HEDDLE_DEVICE coalesced_group labeled_partition(const Group& group, Label label) {
    return coalesced_group(__match_any_sync(group.__members(), label));
}
template <class Group> __HEDDLE_DEVICE coalesced_group binary_partition(const Group& group, bool side) { return labeled_partition(group, side); }

template <class Group> __HEDDLE_DEVICE void sync(const Group& group) { group.sync(); }
template <class Group> __HEDDLE_DEVICE auto group_size(const Group& group) { return group.size(); }
template <class Group> __HEDDLE_DEVICE auto thread_rank(const Group& group) { return group.thread_rank(); }

#define __HEDDLE_COMBINER(name, result) template <class T> struct name { __HEDDLE_DEVICE T operator()(T a, T b) const { return result; } };
__HEDDLE_COMBINER(plus, a + b) __HEDDLE_COMBINER(less, b < a ? b : a) __HEDDLE_COMBINER(greater, a < b ? b : a)
__HEDDLE_COMBINER(bit_and, a & b) __HEDDLE_COMBINER(bit_or, a | b) __HEDDLE_COMBINER(bit_xor, a ^ b)

template <class Group, class T, class Combine> __HEDDLE_DEVICE T reduce(const Group& group, T value, Combine combine) {
    return group.__reduce(value, combine);
}
template <class Group, class T, class Combine = plus<T>>
__HEDDLE_DEVICE T inclusive_scan(const Group& group, T value, Combine combine = {}) {
    for (unsigned by = 1; by < group.size(); by *= 2)
        if (const T earlier = group.shfl_up(value, by); by <= group.thread_rank())
            value = combine(earlier, value);
    return value;
}
template <class Group, class T, class Combine = plus<T>>
__HEDDLE_DEVICE T exclusive_scan(const Group& group, T value, Combine combine = {}) {
    const T earlier = group.shfl_up(inclusive_scan(group, value, combine), 1);
    return group.thread_rank() == 0 ? T{} : earlier;
}

// The copy is made at once, so waiting for it is a barrier.
template <class Group, class T> __HEDDLE_DEVICE void memcpy_async(const Group& group, T* to, const T* from, size_t bytes) {
    for (size_t i = group.thread_rank(); i < bytes / sizeof(T); i += group.size())
        to[i] = from[i];
}
template <class Group> __HEDDLE_DEVICE void wait(const Group& group) { group.sync(); }
template <unsigned Stages, class Group> __HEDDLE_DEVICE void wait_prior(const Group& group) { group.sync(); }

} // namespace cooperative_groups
