#pragma once

#include "engine/base/error.h"

#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>

#include <sstream>

namespace heddle::program {

/// A private binary form, which only the same build of Heddle reads.
template <typename Value> std::string encoded(const Value& value) {
    std::ostringstream stream;
    cereal::BinaryOutputArchive{stream}(value);
    return std::move(stream).str();
}

template <typename Value> Value decoded(std::string_view bytes) {
    try {
        std::istringstream stream{std::string(bytes)};
        Value value;
        cereal::BinaryInputArchive{stream}(value);
        return value;
    } catch (const std::exception&) {
        fail("the program was built by another version of Heddle, or is damaged; build it again");
    }
}

} // namespace heddle::program
