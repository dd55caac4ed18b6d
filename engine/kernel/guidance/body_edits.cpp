#include "engine/kernel/guidance/body_edits.h"

#include "engine/base/strings.h"
#include "engine/compile/source/source_tokens.h"

namespace heddle {
namespace {

constexpr std::string_view slowFunctions = "expf exp10f logf log2f log10f sinf cosf tanf powf";

/// The tokens of some code, so that comments and strings are never taken for it.
class CodeWords {
public:
    explicit CodeWords(std::string_view text) : m_text(text), m_tokens(tokenise(text)) {}

    std::size_t size() const { return m_tokens.size(); }

    /// Empty beyond either end.
    std::string_view operator[](std::size_t index) const {
        return index < size() ? m_text.substr(m_tokens[index].offset, m_tokens[index].length) : "";
    }

    std::size_t startOf(std::size_t index) const { return m_tokens.at(index).offset; }

    std::size_t endOf(std::size_t index) const { return m_tokens.at(index).offset + m_tokens.at(index).length; }

    std::uint32_t linesBefore(std::size_t index) const {
        return static_cast<std::uint32_t>(std::ranges::count(m_text.substr(0, startOf(index)), '\n'));
    }

    std::size_t find(std::string_view words, std::size_t from = 0) const {
        while (from < size() && !isAmong((*this)[from], words))
            ++from;
        return from;
    }

    std::string joined(std::size_t first, std::size_t end) const {
        std::string text;
        for (std::size_t i = first; i < end; ++i)
            text += (*this)[i];
        return text;
    }

    bool callsSlowFunction(std::size_t index) const {
        return isAmong((*this)[index], slowFunctions) && (*this)[index + 1] == "(" &&
               !isAmong((*this)[index - 1], ". : ::");
    }

    /// With each word replaced by what `replace` gives for its index.
    template <typename Replace> std::string rewritten(const Replace& replace) const {
        std::string text;
        std::size_t done = 0;
        for (std::size_t i = 0; i < size(); ++i) {
            text.append(m_text.substr(done, startOf(i) - done)).append(replace(i));
            done = endOf(i);
        }
        return text.append(m_text.substr(done));
    }

private:
    std::string_view m_text;
    std::vector<TextSpan> m_tokens;
};

bool dependsOnLanes(const CodeWords& words) {
    for (std::size_t i = 0; i < words.size(); ++i)
        if (words[i].starts_with("__shfl") ||
            isAmong(words[i],
                    "__ballot __ballot_sync __any __all __any_sync __all_sync __syncwarp warpSize asm volatile"))
            return true;
    return false;
}

/// The `n` of `if (i < n)` or `if (i >= n)`, where that comes first. Empty otherwise.
std::string boundOfGuard(const CodeWords& words, std::size_t first, std::string_view index) {
    const std::size_t close = words.find(")", first);
    const std::string test = words.joined(first, close - 1);
    return (test == fmt::format("if({}<", index) || test == fmt::format("if({}>=", index))
               ? std::string(words[close - 1])
               : "";
}

} // namespace

KernelBody bodyFrom(std::string_view source, std::uint32_t line) {
    std::size_t start = 0;
    for (std::uint32_t passed = 1; passed < line && start < source.size(); ++passed)
        start = std::min(source.find('\n', start), source.size() - 1) + 1;
    const std::string_view rest = source.substr(start);
    const CodeWords words(rest);
    const std::size_t open = words.find("{ ;");
    int depth = 0;
    for (std::size_t i = open; line > 0 && words[open] == "{" && i < words.size(); ++i) {
        depth += (words[i] == "{" ? 1 : 0) - (words[i] == "}" ? 1 : 0);
        if (depth == 0)
            return {rest.substr(words.endOf(open), words.startOf(i) - words.endOf(open)),
                    line + words.linesBefore(open)};
    }
    return {};
}

Lines linesOfSlowFunctions(const KernelBody& body) {
    const CodeWords words(body.text);
    Lines lines;
    for (std::size_t i = 0; i < words.size(); ++i)
        if (words.callsSlowFunction(i))
            lines.insert(body.line + words.linesBefore(i));
    return lines;
}

bool canSwapAxes(std::string_view body) {
    const CodeWords words(body);
    const std::string all = words.joined(0, words.size());
    return contains(all, "threadIdx.x") && contains(all, "threadIdx.y") && !dependsOnLanes(words);
}

bool isForOneElement(std::string_view body) {
    const CodeWords words(body);
    const std::size_t equals = words.find("=");
    const std::size_t end = words.find(";");
    return equals >= 2 && equals <= 4 && words.find("( { [") > equals && !dependsOnLanes(words) &&
           isAmong(words.joined(equals + 1, end),
                   "blockIdx.x*blockDim.x+threadIdx.x blockDim.x*blockIdx.x+threadIdx.x "
                   "threadIdx.x+blockIdx.x*blockDim.x threadIdx.x+blockDim.x*blockIdx.x") &&
           words.find("threadIdx blockIdx blockDim gridDim __shared__ __syncthreads for while goto #", end) ==
               words.size();
}

std::string localArrayAt(std::string_view source, const Lines& lines) {
    const CodeWords words(source);
    std::set<std::string_view> locals;
    std::uint32_t line = 1;
    int braces = 0;
    bool isShared = false;
    for (std::size_t i = 0, counted = 0; i < words.size(); counted = words.startOf(i++)) {
        line +=
            static_cast<std::uint32_t>(std::ranges::count(source.substr(counted, words.startOf(i) - counted), '\n'));
        braces += (words[i] == "{" ? 1 : 0) - (words[i] == "}" ? 1 : 0);
        isShared = !isAmong(words[i], "; {") && (isShared || isAmong(words[i], "__shared__ static extern"));
        if (words[i + 1] != "[" || !isIdentifier(words[i]))
            continue;
        if (braces > 0 && !isShared && isIdentifier(words[i - 1]) && !isAmong(words[i - 1], "return else do"))
            locals.insert(words[i]);
        else if (lines.contains(line) && locals.contains(words[i]))
            return std::string(words[i]);
    }
    return {};
}

std::string edited(std::string_view body, const remedy::SwapAxes& /*swap*/) {
    const CodeWords words(body);
    return words.rewritten([&](std::size_t i) {
        if (words[i - 2] != "threadIdx" || !isAmong(words[i], "x y"))
            return words[i];
        return std::string_view(words[i] == "x" ? "y" : "x");
    });
}

std::string edited(std::string_view body, const remedy::FastIntrinsics& /*intrinsics*/) {
    const CodeWords words(body);
    return words.rewritten(
        [&](std::size_t i) { return (words.callsSlowFunction(i) ? "__" : "") + std::string(words[i]); });
}

std::string edited(std::string_view body, const remedy::SeveralElements& several) {
    if (!isForOneElement(body))
        fail("the place for the edit was not found in the source; it may lie in a macro or in another file");
    const CodeWords words(body);
    const std::size_t equals = words.find("=");
    const std::size_t end = words.find(";");
    const std::string_view index = words[equals - 1];
    const std::size_t firstOfType = words[0] == "const" ? 1 : 0;
    const std::string_view type =
        words[firstOfType] == "auto"
            ? "unsigned"
            : trim(body.substr(words.startOf(firstOfType), words.startOf(equals - 1) - words.startOf(firstOfType)));
    const std::string_view rest = body.substr(words.endOf(end));
    const std::string_view newline = contains(body, "\r\n") ? "\r\n" : "\n";
    const std::string stride = several.areNeighbours ? "" : fmt::format(" * static_cast<{}>(blockDim.x)", type);
    std::vector<std::string> lines{""};
    for (const std::string& pointer : several.areNeighbours ? several.pointers : std::vector<std::string>())
        lines.push_back(
            fmt::format("    {0} = static_cast<decltype({0} + 0)>(__builtin_assume_aligned({0}, 16));", pointer));
    lines.push_back(fmt::format("    const auto forElement = [&]({} {}) {{", type, index));
    for (const std::string_view line : splitLines(rest))
        if (!trim(line).empty())
            lines.push_back(
                fmt::format("{}{}", line.starts_with("  ") || line.starts_with('\t') ? "    " : "       ", line));
    lines.insert(
        lines.end(),
        {"    };",
         fmt::format("    // Each thread takes {0} elements, so the grid has 1/{0} as many blocks.", several.count),
         several.areNeighbours
             ? fmt::format("    const {} firstElement = (blockIdx.x * blockDim.x + threadIdx.x) * {};", type,
                           several.count)
             : fmt::format("    const {} firstElement = blockIdx.x * blockDim.x * {} + threadIdx.x;", type,
                           several.count)});
    const std::string loop = fmt::format("for (int part = 0; part < {}; ++part)", several.count);
    const std::string element = fmt::format("firstElement + part{}", stride);
    // With no test between them, the loads of all the elements can be in flight together.
    if (const std::string bound = boundOfGuard(words, end + 1, index); !bound.empty())
        lines.insert(lines.end(),
                     {fmt::format("    if (firstElement + {}{} < {}) {{", several.count - 1, stride, bound),
                      "#pragma unroll", fmt::format("        {} {{", loop),
                      fmt::format("            __builtin_assume({} < {});", element, bound),
                      fmt::format("            forElement({});", element), "        }", "        return;", "    }",
                      "#pragma unroll 1"});
    else
        lines.emplace_back("#pragma unroll");
    lines.insert(lines.end(), {"    " + loop, fmt::format("        forElement({});", element), ""});
    return join(lines, newline);
}

} // namespace heddle
