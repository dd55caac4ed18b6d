#include "engine/dispatch/job.h"

#include "engine/io/error.h"

#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/common.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>

#include <sstream>

namespace heddle {
namespace {

constexpr std::string_view greeting = "heddle-runner " HEDDLE_VERSION;

template <typename Message> std::string encodeMessage(const Message& message) {
    std::ostringstream stream;
    stream << greeting << '\n';
    cereal::BinaryOutputArchive{stream}(message);
    return std::move(stream).str();
}

template <typename Message> Message decodeMessage(std::string bytes) {
    std::istringstream stream(std::move(bytes));
    std::string first;
    if (!std::getline(stream, first) || first != greeting)
        fail("heddle and heddle-runner are of different versions; this side is {}", HEDDLE_VERSION);
    try {
        Message message;
        cereal::BinaryInputArchive{stream}(message);
        return message;
    } catch (const cereal::Exception&) {
        fail("a message between heddle and heddle-runner was cut short");
    }
}

} // namespace

std::string toString(const Extent& extent) {
    return fmt::format("({}, {}, {})", extent[0], extent[1], extent[2]);
}

std::string encode(const Job& job) {
    return encodeMessage(job);
}

std::string encode(const JobResult& result) {
    return encodeMessage(result);
}

Job decodeJob(std::string bytes) {
    return decodeMessage<Job>(std::move(bytes));
}

JobResult decodeJobResult(std::string bytes) {
    return decodeMessage<JobResult>(std::move(bytes));
}

} // namespace heddle
