#include "engine/lower/nvidia/block_order.h"

#include <numeric>

namespace heddle::ptx {
namespace {

constexpr std::size_t unreached = SIZE_MAX;

/// The places in a block's last operation that name its targets.
std::vector<std::uint64_t*> targetsOf(executor::Block& block) {
    std::vector<std::uint64_t*> targets;
    executor::Operation& last = block.back();
    for (std::size_t i = 0; i < last.extra.size(); i += last.code == executor::Opcode::Switch ? 2 : 1)
        targets.push_back(&last.extra[i]);
    return targets;
}

std::vector<std::size_t> reversePostOrder(std::vector<executor::Block>& blocks) {
    std::vector<std::size_t> order;
    std::vector<bool> isSeen(blocks.size());
    isSeen[0] = true;
    for (std::vector path{std::pair(std::size_t{0}, targetsOf(blocks[0]))}; !path.empty();) {
        auto& [block, targets] = path.back();
        if (targets.empty()) {
            order.push_back(block);
            path.pop_back();
            continue;
        }
        // The later target is left first, and so stays the later one.
        const auto latest = std::ranges::max_element(targets, {}, [](const std::uint64_t* each) { return *each; });
        const std::size_t next = **latest;
        targets.erase(latest);
        if (!isSeen[next]) {
            isSeen[next] = true;
            path.emplace_back(next, targetsOf(blocks[next]));
        }
    }
    std::ranges::reverse(order);
    return order;
}

/// Keeps those blocks, in that order.
void rearrange(std::vector<executor::Block>& blocks, const std::vector<std::size_t>& order) {
    std::vector<std::size_t> places(blocks.size(), unreached);
    std::vector<executor::Block> arranged;
    arranged.reserve(order.size());
    for (const std::size_t block : order) {
        places[block] = arranged.size();
        arranged.push_back(std::move(blocks[block]));
    }
    for (executor::Block& block : arranged)
        for (std::uint64_t* target : targetsOf(block))
            *target = places[*target];
    blocks = std::move(arranged);
}

} // namespace

void orderBlocks(executor::Function& function) {
    std::vector<executor::Block>& blocks = function.blocks;
    rearrange(blocks, reversePostOrder(blocks));
    const std::size_t count = blocks.size();
    std::vector<std::vector<std::size_t>> sources(count);
    for (std::size_t block = 0; block < count; ++block)
        for (const std::uint64_t* target : targetsOf(blocks[block]))
            sources[*target].push_back(block);

    // A block's key is the heads of the loops that it is in, the outermost first, and then itself.
    std::vector<std::vector<std::size_t>> keys(count);
    for (std::size_t head = 0; head < count; ++head) {
        keys[head].push_back(head);
        std::vector<std::size_t> pending;
        std::ranges::copy_if(sources[head], std::back_inserter(pending),
                             [&](std::size_t source) { return source >= head; });
        if (pending.empty())
            continue;
        for (const std::size_t source : pending)
            for (std::uint64_t* target : targetsOf(blocks[source]))
                *target = *target == head ? blocks.size() : *target;
        blocks.push_back({executor::op::jump(head)});
        keys.push_back(keys[head]);
        keys.back().push_back(unreached);
        while (!pending.empty()) {
            const std::size_t member = pending.back();
            pending.pop_back();
            if (member > head && (keys[member].empty() || keys[member].back() != head)) {
                keys[member].push_back(head);
                pending.insert(pending.end(), sources[member].begin(), sources[member].end());
            }
        }
    }
    std::vector<std::size_t> order(blocks.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t block) -> const std::vector<std::size_t>& { return keys[block]; });
    rearrange(blocks, order);
}

} // namespace heddle::ptx
