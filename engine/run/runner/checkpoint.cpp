#include "engine/run/runner/checkpoint.h"

#include "engine/base/error.h"
#include "engine/run/job/result_format.h"

#include <sys/mman.h>
#include <unistd.h>

namespace heddle {
namespace {

void fillIn(RunResult& result, const Fault& cause) {
    if (!result.faults.empty() && result.faults.back().kind.empty()) {
        Fault& fault = result.faults.back();
        fault.kind = cause.kind;
        fault.message += cause.message;
    } else if (result.against) {
        RunResult other = *result.against;
        fillIn(other, cause);
        result.against = std::make_shared<const RunResult>(std::move(other));
    }
}

} // namespace

Checkpoint::Checkpoint() : m_file(::memfd_create("checkpoint", MFD_CLOEXEC)) {
    if (!m_file.isOpen())
        fail("cannot make a file in memory: {}", systemError());
}

void Checkpoint::keep(const RunResult& result) const {
    const std::string text = dumpJson(toJson(result));
    if (::ftruncate(m_file.get(), 0) != 0 || ::pwrite(m_file.get(), text.data(), text.size(), 0) != std::ssize(text))
        fail("cannot write to a file in memory: {}", systemError());
}

std::optional<RunResult> Checkpoint::resultAfter(const Fault& cause) const {
    std::string text(static_cast<std::size_t>(std::max<off_t>(::lseek(m_file.get(), 0, SEEK_END), 0)), '\0');
    if (text.empty() || ::pread(m_file.get(), text.data(), text.size(), 0) != std::ssize(text))
        return std::nullopt;
    const Json json = parseJson(text);
    auto result = fromJson<RunResult>(JsonCursor(json));
    fillIn(result, cause);
    return result;
}

} // namespace heddle
