#include "engine/base/input_guard.h"

#include "engine/base/error.h"

#include <map>
#include <mutex>
#include <optional>
#include <set>

namespace heddle {
namespace {

struct KnownInputs {
    std::mutex mutex;
    std::optional<std::set<Path>> paths; ///< Absent while there is no guard.
    std::map<Path, std::size_t> outputs; ///< Each with a hash of what was written to it.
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
    knownInputs().outputs.clear();
}

void noteInput(const Path& path) {
    KnownInputs& inputs = knownInputs();
    const std::scoped_lock lock(inputs.mutex);
    if (inputs.paths)
        inputs.paths->insert(path);
}

bool isSameFile(const Path& a, const Path& b) {
    std::error_code missing;
    return isOrdinaryFile(a) && std::filesystem::equivalent(a, b, missing);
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
    KnownInputs& known = knownInputs();
    const std::scoped_lock lock(known.mutex);
    const std::size_t hash = std::hash<std::string_view>()(bytes);
    for (const auto& [earlier, itsHash] : known.outputs)
        if (itsHash != hash && isSameFile(path, earlier))
            fail("{}: two outputs have this name, and only the first was written", path.native());
    writeFileAtomically(path, bytes);
    if (known.paths)
        known.outputs[path] = hash;
}

} // namespace heddle
