#include "engine/launch/captured_launch.h"

#include "engine/base/strings.h"
#include "engine/compile/source/source_tokens.h"

namespace heddle {
namespace {

/// Leaves out from each `__global__` or `__device__` to the end of its declaration.
std::vector<std::string_view> hostTokensOf(std::string_view text) {
    std::vector<std::string_view> tokens;
    bool isOfDevice = false;
    int depth = 0;
    for (const TextSpan& span : tokenise(text)) {
        const std::string_view token = text.substr(span.offset, span.length);
        isOfDevice = isOfDevice || token == "__global__" || token == "__device__";
        if (!isOfDevice) {
            tokens.push_back(token);
            continue;
        }
        depth += static_cast<int>(token == "{") - static_cast<int>(token == "}");
        isOfDevice = depth > 0 || (token != "}" && token != ";");
    }
    return tokens;
}

} // namespace

bool mayBeOutdated(const Experiment& experiment, std::string_view before, std::string_view after) {
    return experiment.comment.starts_with(capturedMark) && contains(after, "__global__") &&
           hostTokensOf(before) != hostTokensOf(after);
}

} // namespace heddle
