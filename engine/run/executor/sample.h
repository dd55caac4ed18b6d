#pragma once

#include "engine/run/executor/residents.h"

namespace heddle::executor {

constexpr std::uint64_t fewestProfiledWorkgroups = 4;

/// How many of a grid's workgroups to profile, if each takes `work` steps of a lane. That is all, up to `most`, where
/// it takes a second or less. A sample is an estimate anyway, and gets less.
std::uint64_t profiledWorkgroupsFor(std::uint64_t count, std::uint64_t most, std::uint64_t work);

/// Divides a grid into equal stretches and takes one workgroup from each. Its place in the stretch varies, because a
/// fixed stride could fall in step with the grid's rows and see only an edge.
class Sample {
public:
    Sample(std::uint64_t workgroups, std::uint64_t wanted)
        : m_workgroups(workgroups), m_size(std::min(wanted, workgroups)) {}

    std::uint64_t size() const { return m_size; }

    std::uint64_t at(std::uint64_t index) const;
    bool contains(std::uint64_t group) const;
    Dispatcher::Sampler sampler() const;

    /// The few workgroups that run first, to learn what the whole grid would cost. Some are spread over this sample.
    /// The others lie at fixed fractions of the grid, so that two versions with tiles of different sizes write some
    /// of the same elements.
    Dispatcher::Sampler pilot(const Extent& grid) const;

private:
    std::uint64_t start(std::uint64_t index) const;

    std::uint64_t m_workgroups;
    std::uint64_t m_size;
};

} // namespace heddle::executor
