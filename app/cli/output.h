#pragma once

#include "app/cli/arguments.h"
#include "engine/base/json.h"
#include "engine/base/progress.h"
#include "engine/code/report/metrics.h"

#include <functional>

namespace heddle::commands {

/// From now on, text has the terms of this target's vendor. That goes for headings of tables, for messages that are
/// formatted, and for what is passed through the functions below. JSON keeps its own.
void useTermsOf(std::string_view target);
/// For Heddle's own words, with no name of the user's among them.
std::string inOwnTerms(std::string_view text);
/// A wait reason as files have it, less AMD's prefix for an NVIDIA target.
std::string reasonText(std::string_view reason);
std::string worded(const Message& message);
std::vector<std::string> worded(const Messages& messages);

} // namespace heddle::commands

// The command line is in English, so only here may a message be formatted like a string.
template <> struct fmt::formatter<heddle::Message> : formatter<std::string_view> {
    auto format(const heddle::Message& message, format_context& context) const {
        return formatter<std::string_view>::format(heddle::commands::worded(message), context);
    }
};

namespace heddle::commands {

/// Prints the text or the JSON, and saves the JSON where asked. Only what is needed is rendered.
void deliver(const OutputArguments& output, const std::function<Json()>& json,
             const std::function<std::string()>& text);

/// A line on standard error.
void printMessage(std::string_view message);

/// Shows progress and the time left on standard error while it exists, if that is a terminal.
class ProgressLine {
public:
    explicit ProgressLine(std::string_view done) : m_done(done) {}

    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    Progress progress() const;

private:
    std::string_view m_done;
};

/// With control characters replaced, so that a name from a file cannot drive the terminal.
std::string printable(std::string_view text);

std::string wrapped(std::string_view text, std::string_view indent);

/// As in "1 event" and "2 events".
std::string counted(std::uint64_t count, std::string_view noun);

/// A dash for unknown.
std::string cell(const Figure& figure);
std::string lineCell(std::uint32_t line);
std::string cell(const std::optional<Delta>& delta);

/// Columns of text. A heading that starts with `>` aligns its column to the right. A first column as wide
/// as the names in a library goes last.
class TextTable {
public:
    explicit TextTable(std::vector<std::string> headings);

    void add(std::vector<std::string> row) { m_rows.push_back(std::move(row)); }

    bool isEmpty() const { return m_rows.size() == 1; }

    std::string render(std::string_view indent = "") const;

private:
    std::vector<bool> m_rightAligned;
    std::vector<std::vector<std::string>> m_rows;
};

} // namespace heddle::commands
