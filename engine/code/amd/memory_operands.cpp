#include "engine/code/amd/memory_operands.h"

#include "engine/base/strings.h"

#include <algorithm>
#include <map>

namespace heddle {
namespace {

/// The bytes that a word of a mnemonic stands for, such as `dwordx2`, `ushort` or `b64`. 0 if it is no size.
std::uint32_t bytesNamedBy(std::string_view word) {
    if (word.starts_with("dword"))
        return 4 * parseNumber<std::uint32_t>(word.substr(word.find('x') + 1)).value_or(1);
    if (word.ends_with("byte") || word.ends_with("short"))
        return word.ends_with("byte") ? 1 : 2;
    if (word == "x2")
        return 8;
    return !word.empty() && contains("buif", word.substr(0, 1))
               ? parseNumber<std::uint32_t>(word.substr(1)).value_or(0) / 8
               : 0;
}

std::int64_t modifier(std::string_view text, std::string_view name) {
    const auto at = text.find(name);
    if (at == std::string_view::npos)
        return 0;
    text.remove_prefix(at + name.size());
    return parseNumber<std::int64_t>(text.substr(0, text.find(' '))).value_or(0);
}

} // namespace

std::optional<MemoryOperands> memoryOperandsOf(std::string_view text) {
    using Route = MemoryOperands::Path;
    static const std::map<std::string_view, Route> paths{{"ds", Route::Lds},    {"global", Route::Global},
                                                         {"flat", Route::Flat}, {"buffer", Route::Buffer},
                                                         {"s", Route::Scalar},  {"scratch", Route::Scratch}};
    MemoryOperands operands{.mnemonic = std::string(text.substr(0, text.find(' ')))};
    const std::vector<std::string_view> words = split(operands.mnemonic, '_');
    if (words.size() < 3 || !paths.contains(words[0]))
        return std::nullopt;
    operands.path = paths.at(words[0]);
    const std::string_view verb = words[1];
    if (verb == "load" || verb.starts_with("read"))
        operands.kind = AccessKind::Load;
    else if (verb == "store" || verb.starts_with("write"))
        operands.kind = AccessKind::Store;
    else if (verb == "atomic" ||
             (operands.path == Route::Lds && !verb.ends_with("permute") && verb != "swizzle" && verb != "gws"))
        operands.kind = AccessKind::Atomic;
    else
        return std::nullopt;

    operands.bytes = 4;
    for (const std::string_view word : std::span(words).subspan(2))
        if (const std::uint32_t bytes = bytesNamedBy(word); bytes > 0)
            operands.bytes = bytes;
    operands.offset = modifier(text, " offset:");
    if (operands.path == Route::Lds && (contains(verb, "2") || words[2] == "2addr")) {
        const bool wideSteps = contains(verb, "st64") || contains(operands.mnemonic, "stride64");
        const std::int64_t step = std::int64_t{operands.bytes} * (wideSteps ? 64 : 1);
        const std::int64_t first = modifier(text, " offset0:") * step;
        const std::int64_t second = modifier(text, " offset1:") * step;
        operands.offset = std::min(first, second);
        operands.secondAddress = std::abs(second - first);
    }
    return operands;
}

} // namespace heddle
