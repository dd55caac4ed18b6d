#include "engine/base/input_guard.h"

#include "engine/base/error.h"

#include <mutex>
#include <optional>
#include <set>

namespace heddle {
namespace {

struct KnownInputs {
    std::mutex mutex;
    std::optional<std::set<Path>> paths; ///< Absent while there is no guard.
};

KnownInputs& knownInputs() {
    static KnownInputs inputs;
    return inputs;
}

} // namespace

InputGuard::InputGuard() {
    const std::scoped_lock lock(knownInputs().mutex);
    knownInputs().paths.emplace();
}

InputGuard::~InputGuard() {
    const std::scoped_lock lock(knownInputs().mutex);
    knownInputs().paths.reset();
}

void noteInput(const Path& path) {
    KnownInputs& inputs = knownInputs();
    const std::scoped_lock lock(inputs.mutex);
    if (inputs.paths)
        inputs.paths->insert(path);
}

bool isSameFile(const Path& a, const Path& b) {
    std::error_code missing;
    return std::filesystem::is_regular_file(a, missing) && std::filesystem::equivalent(a, b, missing);
}

void refuseIfInput(const Path& output) {
    KnownInputs& inputs = knownInputs();
    const std::scoped_lock lock(inputs.mutex);
    for (const Path& input : inputs.paths.value_or(std::set<Path>()))
        if (isSameFile(output, input))
            fail("{}: writing this would replace the input {}; choose another name", output.native(), input.native());
}

void writeOutput(const Path& path, std::string_view bytes) {
    refuseIfInput(path);
    writeFileAtomically(path, bytes);
}

} // namespace heddle
