#include "engine/kernel/guidance/rules.h"

#include "engine/base/strings.h"

namespace heddle {

std::string Examination::sourceFile() const {
    if (signature != nullptr)
        return signature->sourceFile;
    if (launch != nullptr)
        return launch->sourceFile;
    return entry.listing ? entry.listing->sourceFile : "";
}

std::string Examination::entryPointer(std::string_view field) const {
    return fmt::format("/entries/{}/{}", &entry - report.entries.data(), field);
}

std::string Examination::launchPointer(std::string_view field) const {
    return fmt::format("/launches/{}/{}", launchIndex(), field);
}

std::string Examination::instructionPointer(InstructionIndex index) const {
    return fmt::format("/isa/{}/instructions/{}",
                       std::ranges::find(report.listings, entry.listing) - report.listings.begin(), index);
}

void Examination::suggest(Suggestion suggestion, const Lines& lines, const std::vector<std::string>& pointers) const {
    constexpr std::size_t mostPointers = 12;
    suggestion.function = entry.name.function;
    suggestion.kernel = entry.name.name;
    suggestion.file = sourceFile();
    suggestion.lines.assign(lines.upper_bound(0), lines.end());
    for (std::size_t i = 0; i < std::min(pointers.size(), mostPointers); ++i)
        suggestion.evidence[pointers[i]] = nullptr;
    // An edit to the text needs the kernel's source.
    if (suggestion.remedy && !std::holds_alternative<remedy::SetParameter>(*suggestion.remedy) && signature == nullptr)
        suggestion.remedy.reset();
    advice.suggestions.push_back(std::move(suggestion));
}

void Examination::withhold(SuggestionKind kind, Message reason) const {
    advice.withheld.push_back({kind, entry.name.function, std::move(reason)});
}

Message describeLines(const Lines& lines) {
    constexpr std::size_t mostNamed = 6;
    std::vector<std::string> numbers;
    for (auto line = lines.upper_bound(0); line != lines.end(); ++line)
        numbers.push_back(std::to_string(*line));
    if (numbers.size() < 2)
        return numbers.empty() ? phrase("an unknown line") : phrase("line ") + numbers.front();
    const Message last =
        numbers.size() > mostNamed ? phrase("{} more", numbers.size() - mostNamed + 1) : numbers.back();
    numbers.resize(std::min(numbers.size(), mostNamed) - 1);
    return phrase("lines {} and {}", join(numbers, ", "), last);
}

} // namespace heddle
