#include "app/cli/output.h"

#include "engine/base/input_guard.h"
#include "engine/base/mapped.h"
#include "engine/base/strings.h"
#include "engine/target/target.h"
#include "engine/target/vendor_words.h"

#include <iostream>
#include <unistd.h>
#include <utility>

namespace heddle::commands {
namespace {

std::size_t widthOf(const std::string& text) {
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0) != 0x80; }));
}

std::string_view& termsInUse() {
    static std::string_view terms;
    return terms;
}

} // namespace

void useTermsOf(std::string_view target) {
    const Target* known = findTarget(target);
    termsInUse() = known != nullptr && known->vendor == Vendor::Nvidia ? nvidiaTerms.text() : "";
}

std::string inOwnTerms(std::string_view text) {
    return inTerms(text, termsInUse(), false);
}

std::string reasonText(std::string_view reason) {
    constexpr std::string_view prefix = "amdgpu.";
    return std::string(reason.substr(!termsInUse().empty() && reason.starts_with(prefix) ? prefix.size() : 0));
}

std::string worded(const Message& message) {
    return termsInUse().empty() ? message.text()
                                : message.translated([](const std::string& format) { return inOwnTerms(format); });
}

std::vector<std::string> worded(const Messages& messages) {
    return mapped<std::string>(messages, [](const Message& each) { return worded(each); });
}

void deliver(const OutputArguments& output, const std::function<Json()>& json,
             const std::function<std::string()>& text) {
    const Json document = output.json || !output.file.empty() ? json() : Json();
    if (!output.file.empty())
        writeOutput(output.file, dumpJson(document));
    if (output.json)
        printJson(std::cout, document);
    else
        std::cout << printable(text());
    if (!std::cout.flush())
        fail("cannot write to standard output");
}

void printMessage(std::string_view message) {
    std::cerr << "heddle: " << printable(message) << '\n';
}

ProgressLine::~ProgressLine() {
    if (::isatty(STDERR_FILENO) != 0)
        std::cerr << "\033[K";
}

Progress ProgressLine::progress() const {
    if (::isatty(STDERR_FILENO) == 0)
        return {};
    return [done = m_done, pace = Pace(), shown = std::string()](double share) mutable {
        pace.note(share);
        if (const std::string text = pace.describe().text(); share > 0 && std::exchange(shown, text) != text)
            std::cerr << fmt::format("\033[K{}: {}\r", done, text) << std::flush;
    };
}

std::string printable(std::string_view text) {
    std::string safe(text);
    for (std::size_t i = 0; i < safe.size(); ++i)
        if (const auto byte = static_cast<unsigned char>(safe[i]);
            (byte < ' ' && byte != '\n' && byte != '\t' && text.substr(i, 2) != "\r\n") || byte == 0x7F)
            safe[i] = '?';
    return safe;
}

std::string wrapped(std::string_view text, std::string_view indent) {
    constexpr std::size_t width = 110;
    std::string lines;
    std::string line;
    for (const std::string_view word : split(text, ' ')) {
        if (!line.empty() && line.size() + word.size() > width)
            lines += fmt::format("{}{}\n", indent, std::exchange(line, {}));
        line += fmt::format("{}{}", line.empty() ? "" : " ", word);
    }
    return lines + fmt::format("{}{}\n", indent, line);
}

std::string cell(const Figure& figure) {
    return figure ? std::to_string(*figure) : "-";
}

std::string cell(const std::optional<Delta>& delta) {
    return delta ? delta->toString() : "-";
}

std::string counted(std::uint64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string lineCell(std::uint32_t line) {
    return line == 0 ? "-" : std::to_string(line);
}

TextTable::TextTable(std::vector<std::string> headings) {
    for (std::string& heading : headings) {
        m_rightAligned.push_back(heading.starts_with('>'));
        heading = inOwnTerms(std::string_view(heading).substr(m_rightAligned.back() ? 1 : 0));
    }
    m_rows.push_back(std::move(headings));
}

std::string TextTable::render(std::string_view indent) const {
    std::vector<std::size_t> widths(m_rightAligned.size());
    for (const auto& row : m_rows)
        for (std::size_t i = 0; i < row.size(); ++i)
            widths.at(i) = std::max(widths.at(i), widthOf(row[i]));
    constexpr std::size_t widestFirstColumn = 72;
    const std::size_t moved = widths.front() > widestFirstColumn ? 1 : 0;
    std::string text;
    for (const auto& row : m_rows) {
        std::string line(indent);
        for (std::size_t i = moved; i < row.size(); ++i) {
            const std::string padding(widths[i] - widthOf(row[i]), ' ');
            line += (m_rightAligned[i] ? padding + row[i] : row[i] + padding) + "  ";
        }
        line += moved == 1 ? row.front() : "";
        line.erase(line.find_last_not_of(' ') + 1);
        text += line + '\n';
    }
    return text;
}

} // namespace heddle::commands
