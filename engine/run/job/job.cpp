#include "engine/run/job/job.h"

#include "engine/base/child_process.h"
#include "engine/base/error.h"
#include "engine/base/sha256.h"
#include "engine/base/strings.h"

#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>

#include <sstream>

namespace {

struct BoundedArchive : cereal::BinaryInputArchive {
    BoundedArchive(std::istream& stream, std::size_t length) : BinaryInputArchive(stream), messageBytes(length) {}

    std::size_t messageBytes;
};

} // namespace

namespace cereal {

/// cereal calls this between reading a count and making room for that many, each of which takes a byte or more.
// NOLINTNEXTLINE(misc-use-internal-linkage): cereal finds it by its arguments.
template <typename Count> void epilogue(BinaryInputArchive& archive, const SizeTag<Count>& count) {
    if (count.size > static_cast<BoundedArchive&>(archive).messageBytes)
        throw Exception("count");
}

} // namespace cereal

namespace heddle {
namespace {

constexpr std::string_view progressMark = "heddle-progress ";

template <typename Message> std::string encode(std::string_view mark, const Message& message) {
    std::ostringstream stream;
    cereal::BinaryOutputArchive{stream}(message);
    std::string bytes = std::move(stream).str();
    bytes.insert(0,
                 fmt::format("{} {} {} {} {}\n", mark, jobFormatVersion, HEDDLE_VERSION, bytes.size(), sha256(bytes)));
    return bytes;
}

/// `bytes` starts with a mark. Nothing if the message is cut short.
template <typename Message>
std::optional<Message> decode(std::string_view bytes, const heddle::Message& what, std::string_view sender,
                              std::string_view receiver) {
    const auto lineEnd = bytes.substr(0, 200).find('\n');
    if (lineEnd == std::string_view::npos)
        return std::nullopt;
    const std::vector<std::string_view> words = split(bytes.substr(0, lineEnd), ' ');
    if (words.size() >= 3 && (words[1] != std::to_string(jobFormatVersion) || words[2] != HEDDLE_VERSION))
        fail("the {} is from {} {} (job format {}), and this is {} {} (job format {}); use a heddle and a "
             "heddle-runner of the same version",
             what, sender, words[2], words[1], receiver, HEDDLE_VERSION, jobFormatVersion);
    const std::size_t size = words.size() == 5 ? parseNumber<std::size_t>(words[3]).value_or(0) : 0;
    const std::string_view body = bytes.substr(lineEnd + 1, size);
    if (body.size() < size)
        return std::nullopt;
    if (size == 0 || sha256(body) != words[4])
        fail("the {} was changed on its way, for example by a terminal (ssh -t) or by a copy in text mode", what);
    try {
        std::istringstream stream{std::string(body)};
        Message message;
        BoundedArchive{stream, size}(message);
        return message;
    } catch (const cereal::Exception&) {
        fail("the {} is from another build of {}", what, sender);
    }
}

} // namespace

std::string toString(const Extent& extent) {
    return fmt::format("({}, {}, {})", extent[0], extent[1], extent[2]);
}

std::string encodeJob(const Job& job) {
    return encode(jobMark, job);
}

Job decodeJob(std::string_view bytes) {
    if (!bytes.starts_with(jobMark))
        fail("{}; `heddle run --pack` writes jobs",
             bytes.empty() ? phrase("the job is empty") : phrase("this is not a job"));
    std::optional<Job> job = decode<Job>(bytes, phrase("job"), "heddle", "heddle-runner");
    if (!job)
        fail("the job is cut short");
    return std::move(*job);
}

std::string progressLine(double share) {
    return fmt::format("{}{:.6f}\n", progressMark, share);
}

std::optional<double> lastProgressIn(std::string_view output) {
    const std::size_t length = progressLine(0).size();
    const std::string_view line = output.substr(output.size() - std::min(length, output.size()));
    return line.starts_with(progressMark) ? parseNumber<double>(trim(line.substr(progressMark.size()))) : std::nullopt;
}

double silenceSeconds() {
    const double seconds = parseNumber<double>(environmentValue("HEDDLE_SILENCE_SECONDS")).value_or(0);
    return seconds > 0 ? std::min(seconds, 1e8) : 60;
}

std::string encodeReply(const Reply& reply) {
    return encode(replyMark, reply);
}

std::optional<Reply> findReply(std::string_view output) {
    const auto start = output.find(fmt::format("{} ", replyMark));
    return start == std::string_view::npos
               ? std::nullopt
               : decode<Reply>(output.substr(start), phrase("reply"), "heddle-runner", "heddle");
}

} // namespace heddle
