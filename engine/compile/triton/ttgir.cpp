#include "engine/compile/triton/ttgir.h"

#include "engine/base/error.h"
#include "engine/base/markup.h"
#include "engine/base/strings.h"

#include <algorithm>
#include <map>

namespace heddle {
namespace {

constexpr std::string_view placeOpening = " loc(";

std::string_view leadingIdentifier(std::string_view text) {
    return text.substr(0, std::ranges::find_if_not(text, isIdentifierCharacter) - text.begin());
}

/// The contents of the string that `text` starts within, and what follows its closing quote. MLIR writes other bytes
/// than plain ASCII as a backslash and two hexadecimal digits.
std::pair<std::string, std::string_view> takeQuoted(std::string_view text) {
    std::string contents;
    while (!text.empty() && text.front() != '"') {
        std::uint8_t byte = text.front();
        std::size_t length = 1;
        if (byte == '\\' && text.size() > 2)
            length = std::from_chars(&text[1], &text[1] + 2, byte, 16).ec == std::errc() ? 3 : 2;
        contents += static_cast<char>(byte);
        text.remove_prefix(length);
    }
    return {contents, text.substr(std::min<std::size_t>(1, text.size()))};
}

/// The places that TTGIR names, each as a line of the file that the kernel is written in.
class TtgirPlaces {
public:
    explicit TtgirPlaces(TritonKernel& kernel) : m_kernel(kernel) {}

    /// Takes a line such as `#loc7 = loc("kernels.py":12:4)`. The first one is the place of the kernel itself.
    void define(std::string_view definition) {
        const std::string_view body = definition.substr(std::min(definition.find(placeOpening), definition.size()));
        std::uint32_t& line = m_lines[leadingIdentifier(definition.substr(1))] = lineIn(body);
        if (!body.starts_with(" loc(\""))
            return;
        const auto [file, rest] = takeQuoted(body.substr(placeOpening.size() + 1));
        if (!rest.starts_with(':'))
            return;
        const std::uint32_t number = parseNumber<std::uint32_t>(leadingIdentifier(rest.substr(1))).value_or(0);
        if (m_kernel.source.empty())
            std::tie(m_kernel.source, m_kernel.line) = std::pair(file, number);
        if (file == m_kernel.source)
            line = number;
        else if (file.ends_with(".py") && !contains(file, "/triton/language/") && !contains(file, "/site-packages/"))
            m_kernel.otherSources.insert(Path(file).lexically_normal());
    }

    /// A call lists the callee ahead of the caller, so the first known line is the innermost.
    std::uint32_t lineIn(std::string_view text) const {
        for (auto at = text.find("#loc"); at != std::string_view::npos; at = text.find("#loc", at + 1))
            if (const auto known = m_lines.find(leadingIdentifier(text.substr(at + 1)));
                known != m_lines.end() && known->second != 0)
                return known->second;
        return 0;
    }

private:
    TritonKernel& m_kernel;
    std::map<std::string_view, std::uint32_t> m_lines;
};

std::string withoutPlaces(std::string_view line) {
    std::string kept;
    for (auto at = line.find(placeOpening); at != std::string_view::npos; at = line.find(placeOpening)) {
        kept += line.substr(0, at);
        line.remove_prefix(at + placeOpening.size());
        for (int depth = 1; depth > 0 && !line.empty(); line.remove_prefix(1))
            depth += static_cast<int>(line.front() == '(') - static_cast<int>(line.front() == ')');
    }
    return kept.append(line);
}

/// Reads one such as `x: !tt.ptr<f16> {tt.divisibility = 16 : i32} loc("x"(#loc))`.
TritonParameter readTritonParameter(std::string_view text, const std::vector<TritonParameter>& earlier) {
    constexpr std::string_view pointer = "!tt.ptr<";
    constexpr std::string_view divisibility = "tt.divisibility = ";
    const auto colon = text.find(": ");
    if (colon == std::string_view::npos)
        fail("the parameter '{}' has no type", shortened(text, 60));
    const std::string_view type = text.substr(colon + 2);
    TritonParameter parameter{.isPointer = type.starts_with(pointer),
                              .isTensorMap = type.starts_with("!tt.tensordesc")};
    // A tensor's type is its extents and then its element, as in `64x32xf16`.
    const std::size_t ofTensor =
        std::min(type.find_first_not_of("0123456789x", type.find_first_of("0123456789")), type.size());
    parameter.type = leadingIdentifier(type.substr(parameter.isPointer ? pointer.size() : 0));
    if (parameter.isTensorMap)
        parameter.type = leadingIdentifier(type.substr(ofTensor));
    if (const auto at = type.find(divisibility); at != std::string_view::npos)
        parameter.multipleOf = std::max(
            parseNumber<std::uint32_t>(leadingIdentifier(type.substr(at + divisibility.size()))).value_or(1), 1U);
    if (const auto at = type.find(" loc(\""); at != std::string_view::npos)
        parameter.name = takeQuoted(type.substr(at + placeOpening.size() + 1)).first;
    // The parts of a tuple or of a descriptor share one name in Python.
    if (!isIdentifier(parameter.name) || std::ranges::count(earlier, parameter.name, &TritonParameter::name) > 0)
        parameter.name = text.substr(0, colon);
    std::ranges::replace_if(parameter.name, std::not_fn(isIdentifierCharacter), '_');
    return parameter;
}

std::vector<TritonParameter> readTritonParameters(std::string_view head) {
    constexpr std::size_t mostParameters = 4096;
    std::vector<TritonParameter> parameters;
    for (auto at = head.find('%'); at != std::string_view::npos;) {
        if (parameters.size() == mostParameters)
            fail("the kernel has more than {} parameters", mostParameters);
        const auto next = head.find(", %", at);
        parameters.push_back(readTritonParameter(head.substr(at + 1, next - at - 1), parameters));
        at = next == std::string_view::npos ? next : next + 2;
    }
    return parameters;
}

} // namespace

void readTtgir(std::string_view text, TritonKernel& kernel) {
    const std::vector<std::string_view> lines = splitLines(text);
    TtgirPlaces places(kernel);
    for (const std::string_view line : lines)
        if (line.starts_with("#loc"))
            places.define(line);
    bool hasKernel = false;
    for (std::size_t row = 0; row < lines.size(); ++row) {
        const std::string_view line = lines[row];
        if (line.starts_with("#loc") || trim(line).empty())
            continue;
        kernel.ttgir.push_back({withoutPlaces(line), places.lineIn(line)});
        if (trim(line).starts_with("tt.func public") && !std::exchange(hasKernel, true))
            kernel.parameters = withPlace(phrase("line {}", row + 1), [&] { return readTritonParameters(line); });
    }
    if (!hasKernel)
        fail("it has no kernel; the file may be cut short");
}

} // namespace heddle
