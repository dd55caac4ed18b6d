#pragma once

#include "engine/base/message.h"
#include "engine/run/data/buffer.h"

#include <optional>
#include <vector>

namespace heddle {

/// Where one is absent, each element type has its own default.
struct Tolerance {
    std::optional<double> relative;
    std::optional<double> absolute;

    bool operator==(const Tolerance&) const = default;

    template <typename Archive> void serialize(Archive& archive) { archive(relative, absolute); }
};

struct Mismatch {
    std::uint64_t index = 0;
    Number actual = 0;
    Number reference = 0;
};

/// How one buffer compares with a reference. Two elements agree if |actual - reference| <= absolute + relative *
/// |reference|, or if both are NaN.
struct BufferCheck {
    std::string name;
    double relative = 0;
    double absolute = 0;
    std::uint64_t mismatches = 0;
    std::optional<Mismatch> first;
    double largestError = 0;
    Message problem; ///< Why the two could not be compared at all.

    std::optional<std::uint64_t> comparedCount; ///< How many elements were compared, if only some were.
    std::string referenceName;
    std::vector<std::uint64_t> positions; ///< Of the first 10,000 mismatches, to step through. They are not saved.

    bool agrees() const { return mismatches == 0 && problem.empty(); }

    /// Such as "3 elements of out differ, by up to 0.5".
    Message describeFailure() const;
    bool accepts(Number actual, Number reference) const;
};

/// With `among`, only the elements that it marks are compared.
BufferCheck checkBuffer(const Buffer& actual, const Buffer& reference, const Tolerance& tolerance,
                        const std::vector<bool>* among = nullptr);

} // namespace heddle
