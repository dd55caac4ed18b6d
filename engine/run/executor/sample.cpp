#include "engine/run/executor/sample.h"

#include "engine/run/executor/integer_arithmetic.h"

namespace heddle::executor {

std::uint64_t profiledWorkgroupsFor(std::uint64_t count, std::uint64_t most, std::uint64_t work) {
    constexpr std::uint64_t workOfWholeProfile = 2'000'000'000;
    constexpr std::uint64_t workOfSample = 100'000'000;
    work = std::max<std::uint64_t>(work, 1);
    if (count <= std::min(most, workOfWholeProfile / work))
        return count;
    return std::min(most, std::max(workOfSample / work, fewestProfiledWorkgroups));
}

std::uint64_t Sample::start(std::uint64_t index) const {
    return static_cast<std::uint64_t>(((Uint128{index} * m_workgroups) + m_size - 1) / m_size);
}

std::uint64_t Sample::at(std::uint64_t index) const {
    return start(index) + (scramble(index + 1) % (start(index + 1) - start(index)));
}

bool Sample::contains(std::uint64_t group) const {
    return m_size > 0 && at(static_cast<std::uint64_t>(Uint128{group} * m_size / m_workgroups)) == group;
}

Dispatcher::Sampler Sample::sampler() const {
    return
        [this, turn = std::uint64_t{0}]() mutable { return turn < m_size ? std::optional(at(turn++)) : std::nullopt; };
}

Dispatcher::Sampler Sample::pilot(const Extent& grid) const {
    constexpr std::uint64_t fromSample = 8;
    // The two corners, a point between them, and two that change places if a version swaps its axes.
    constexpr std::array<std::array<double, 2>, 5> fractions{
        {{0, 0}, {1, 1}, {0.43, 0.43}, {0.29, 0.71}, {0.71, 0.29}}};
    std::set<std::uint64_t> groups;
    for (const auto& [x, y] : fractions) {
        const auto along = [&](std::size_t axis, double fraction) {
            return std::min<std::uint64_t>(static_cast<std::uint64_t>(fraction * grid.at(axis)), grid.at(axis) - 1);
        };
        groups.insert(along(0, x) + (grid[0] * (along(1, y) + (grid[1] * along(2, x)))));
    }
    for (std::uint64_t i = 0; i < fromSample && m_size > 0; ++i)
        groups.insert(at(i * m_size / fromSample));
    return [groups]() mutable {
        return groups.empty() ? std::nullopt : std::optional(groups.extract(groups.begin()).value());
    };
}

} // namespace heddle::executor
