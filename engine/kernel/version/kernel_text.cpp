#include "engine/kernel/version/kernel_text.h"

#include "engine/base/mapped.h"
#include "engine/base/strings.h"

namespace heddle {
namespace {

/// Whether the declaration that starts in row `first` has that name and a body.
bool definesAt(const std::vector<std::string>& lines, std::size_t first, const std::string& name) {
    constexpr std::size_t longestHead = 30;
    std::string head;
    for (std::size_t row = first; row < std::min(lines.size(), first + longestHead); ++row) {
        head += lines[row].substr(0, lines[row].find("//")) + ' ';
        if (const auto end = head.find_first_of("{;"); end != std::string::npos)
            return head[end] == '{' && containsWord(head.substr(0, end), name);
    }
    return false;
}

std::size_t endOfDefinition(const std::vector<std::string>& lines, std::size_t first) {
    const std::size_t indentation = lines[first].find_first_not_of(" \t");
    for (std::size_t row = first; row < lines.size(); ++row) {
        const std::string& line = lines[row];
        if (row == first ? trim(line).ends_with('}') : line.find('}') == indentation && trim(line).starts_with('}'))
            return row;
    }
    return lines.size() - 1;
}

/// A Python function goes on to the last line that is indented further than its `def`.
void findPythonFunction(KernelText& text, const std::string& name) {
    const auto indentationOf = [](const std::string& line) { return line.find_first_not_of(" \t"); };
    const auto head = std::ranges::find_if(
        text.lines, [&](const std::string& line) { return trim(line).starts_with(fmt::format("def {}(", name)); });
    if (head == text.lines.end())
        return;
    text.firstLine = text.lastLine = static_cast<std::uint32_t>(head - text.lines.begin() + 1);
    for (auto line = head + 1; line != text.lines.end(); ++line) {
        if (trim(*line).empty() || trim(*line).starts_with('#'))
            continue;
        if (indentationOf(*line) <= indentationOf(*head) && !trim(*line).starts_with(')'))
            return;
        text.lastLine = static_cast<std::uint32_t>(line - text.lines.begin() + 1);
    }
}

} // namespace

KernelText textOf(const CompileReport& report, const std::optional<Entry>& kernel) {
    if (!report.source)
        return {};
    const Listing* listing = kernel ? kernel->listing.get() : nullptr;
    const auto header = report.source->headers.find(listing != nullptr ? listing->sourceFile : "");
    const bool isInHeader = header != report.source->headers.end();
    KernelText text{
        isInHeader ? header->first : "",
        mapped<std::string>(splitLines(isInHeader ? header->second : report.source->text), std::identity())};
    const std::string name = kernel ? bareName(kernel->name.name) : "";
    if (kernel && kernel->triton)
        findPythonFunction(text, name);
    // Of overloads, it is the one that most of the instructions come from.
    std::ptrdiff_t most = -1;
    for (std::size_t row = 0; row < text.lines.size() && !name.empty(); ++row) {
        if (!containsWord(text.lines[row], "__global__") || !definesAt(text.lines, row, name))
            continue;
        const auto first = static_cast<std::uint32_t>(row + 1);
        const auto last = static_cast<std::uint32_t>(endOfDefinition(text.lines, row) + 1);
        const auto isWithin = [&](const ListedInstruction& each) { return each.line >= first && each.line <= last; };
        if (const std::ptrdiff_t count =
                listing != nullptr ? std::ranges::count_if(listing->instructions, isWithin) : 0;
            count > most)
            std::tie(most, text.firstLine, text.lastLine) = std::tie(count, first, last);
    }
    return text;
}

} // namespace heddle
