#include "engine/compile/source/diagnostics.h"

#include "engine/base/strings.h"

#include <array>
#include <map>
#include <utility>

namespace heddle {
namespace {

using Severity = Diagnostic::Severity;

/// Removes a final `:number` from `place`.
std::uint32_t takeNumber(std::string_view& place) {
    const auto colon = place.rfind(':');
    const auto number =
        colon == std::string_view::npos ? std::nullopt : parseNumber<std::uint32_t>(place.substr(colon + 1));
    if (number)
        place = place.substr(0, colon);
    return number.value_or(0);
}

void readPlace(std::string_view place, Diagnostic& diagnostic) {
    diagnostic.column = takeNumber(place);
    diagnostic.line = takeNumber(place);
    if (diagnostic.line == 0)
        std::swap(diagnostic.line, diagnostic.column);
    if (diagnostic.line != 0)
        diagnostic.file = place;
}

std::optional<Diagnostic> parseLine(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, Severity>, 4> labels{{{"fatal error: ", Severity::Error},
                                                                           {"error: ", Severity::Error},
                                                                           {"warning: ", Severity::Warning},
                                                                           {"note: ", Severity::Note}}};
    for (std::size_t start = 0; start < text.size();) {
        for (const auto& [label, severity] : labels) {
            if (!text.substr(start).starts_with(label))
                continue;
            Diagnostic diagnostic{.severity = severity, .message = std::string(text.substr(start + label.size()))};
            readPlace(text.substr(0, start < 2 ? 0 : start - 2), diagnostic);
            // The back end puts its place after the label.
            if (const auto end = diagnostic.message.text().find(": "); start == 0 && end != std::string::npos) {
                readPlace(std::string_view(diagnostic.message.text()).substr(0, end), diagnostic);
                diagnostic.message = diagnostic.message.text().substr(diagnostic.line != 0 ? end + 2 : 0);
            }
            return diagnostic;
        }
        start = std::min(text.find(": ", start), text.size()) + 2;
    }
    return std::nullopt;
}

/// Reads clang's log of diagnostics, which is a property list with each key and each value on a line of its own.
class LogReader {
public:
    explicit LogReader(std::vector<Diagnostic>& diagnostics) : m_diagnostics(diagnostics) {}

    /// False for a line that is no part of a log.
    bool read(std::string_view line) {
        if (line == "<dict>" || line == "</dict>")
            m_isInLog = line == "<dict>";
        else if (!m_isInLog)
            return false;
        line = trim(line);
        if (line.starts_with("<integer>")) {
            const auto number = parseNumber<std::uint32_t>(line.substr(9, line.find("</") - 9)).value_or(0);
            if (m_key == "<key>ID</key>")
                giveId(number);
            else
                (m_key == "<key>line</key>" ? m_line : m_column) = number;
        }
        m_key = line;
        return true;
    }

private:
    void giveId(std::uint32_t id) {
        const auto isLogged = [&](const Diagnostic& each) { return each.line == m_line && each.column == m_column; };
        const auto found = std::find_if(m_diagnostics.begin() + m_next, m_diagnostics.end(), isLogged);
        if (found != m_diagnostics.end()) {
            found->id = id;
            m_next = found + 1 - m_diagnostics.begin();
        }
        m_line = m_column = 0;
    }

    std::vector<Diagnostic>& m_diagnostics;
    std::ptrdiff_t m_next = 0;
    bool m_isInLog = false;
    std::string_view m_key;
    std::uint32_t m_line = 0;
    std::uint32_t m_column = 0;
};

Message listed(const std::vector<Diagnostic>& diagnostics) {
    Messages lines;
    lines.reserve(diagnostics.size());
    for (const Diagnostic& diagnostic : diagnostics)
        lines.push_back(diagnostic.toString());
    return join(lines, "\n");
}

} // namespace

std::string Diagnostic::place() const {
    std::string text = file;
    if (line != 0)
        text += fmt::format(":{}", line);
    if (column != 0)
        text += fmt::format(":{}", column);
    return text;
}

Message Diagnostic::toString() const {
    return phrase("{}{}{}: {}", place(), place().empty() ? "" : ": ", nameOf(severity), message);
}

std::vector<std::string_view> quotedNames(const Diagnostic& diagnostic) {
    const std::string_view said =
        std::string_view(diagnostic.message.text()).substr(0, diagnostic.message.text().find("; did you mean"));
    const std::vector<std::string_view> parts = split(said, '\'');
    std::vector<std::string_view> names;
    for (std::size_t i = 1; i + 1 < parts.size(); i += 2)
        names.push_back(parts[i]);
    return names;
}

std::vector<Diagnostic> parseDiagnostics(std::string_view output, std::string_view sourceName) {
    constexpr std::string_view includedFrom = "In file included from ";
    std::vector<Diagnostic> diagnostics;
    std::uint32_t includeLine = 0;
    std::size_t subject = 0;
    // clang prints how a file was included only when that differs from the message before.
    std::vector<std::string> includers;
    std::map<std::string, std::vector<std::string>> includersOf;
    LogReader log(diagnostics);
    for (const std::string_view text : splitLines(output)) {
        if (log.read(text))
            continue;
        if (text.starts_with(includedFrom) && text.ends_with(':')) {
            std::string_view place = text.substr(includedFrom.size(), text.size() - includedFrom.size() - 1);
            if (const auto line = takeNumber(place); place == sourceName)
                includeLine = line;
            includers.emplace_back(place);
            continue;
        }
        auto diagnostic = parseLine(text);
        if (!diagnostic)
            continue;
        if (!includers.empty())
            includersOf[diagnostic->file] = std::exchange(includers, {});
        diagnostic->includedFrom = includersOf[diagnostic->file];
        const bool inSource = diagnostic->file == sourceName;
        if (inSource)
            diagnostic->sourceLine = diagnostic->line;
        else if (!diagnostic->file.empty())
            diagnostic->sourceLine = includeLine;
        if (diagnostic->severity != Severity::Note)
            subject = diagnostics.size();
        else if (inSource && subject < diagnostics.size() && diagnostics[subject].file != sourceName)
            diagnostics[subject].sourceLine = diagnostic->line;
        diagnostics.push_back(std::move(*diagnostic));
    }
    return diagnostics;
}

CompileError::CompileError(std::vector<Diagnostic> diagnostics)
    : Error(listed(diagnostics)), m_diagnostics(std::move(diagnostics)) {}

Message CompileError::firstError() const {
    const auto first = std::ranges::find(m_diagnostics, Diagnostic::Severity::Error, &Diagnostic::severity);
    return first != m_diagnostics.end() ? first->toString() : message();
}

} // namespace heddle
