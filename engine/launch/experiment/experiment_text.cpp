#include "engine/launch/experiment/experiment_text.h"

#include "engine/base/sorting.h"
#include "engine/base/strings.h"
#include "engine/launch/experiment/experiment_file.h"

#include <toml++/toml.h>

#include <ranges>

namespace heddle {
namespace {

/// Where the tables and the keys of a TOML text lie, in bytes.
class TomlLayout {
public:
    /// A table's name, and which of that name it is in an array of tables.
    using TableId = std::pair<std::string, std::size_t>;

    /// A line `key = value`, or with no key, the header of a table. It may span lines.
    struct Statement {
        TableId table;
        std::string key;
        std::size_t begin = 0;
        std::size_t valueBegin = 0;
        std::size_t valueEnd = 0;
        std::size_t end = 0; ///< Past its line break.
    };

    explicit TomlLayout(std::string text) : m_text(std::move(text)), m_lines(splitLines(m_text)) {
        add(toml::parse(m_text), {});
        stableSort(m_statements, std::less(), &Statement::begin);
        for (const Statement& each : m_statements) {
            m_byKey[{each.table, each.key}] = &each;
            m_tableEnds[each.table] = each.end;
        }
    }

    const std::vector<Statement>& statements() const { return m_statements; }

    const Statement* counterpartOf(const Statement& other) const {
        const auto found = m_byKey.find({other.table, other.key});
        return found == m_byKey.end() ? nullptr : found->second;
    }

    /// Where a new key of that table goes. One that the text lacks goes at the end.
    std::size_t endOf(const TableId& table) const {
        const auto found = m_tableEnds.find(table);
        return found == m_tableEnds.end() ? m_text.size() : found->second;
    }

    std::string valueOf(const Statement& each) const {
        return m_text.substr(each.valueBegin, each.valueEnd - each.valueBegin);
    }

    std::string lineOf(const Statement& each) const {
        return std::string(trim(std::string_view(m_text).substr(each.begin, each.end - each.begin)));
    }

private:
    /// The parser counts columns in characters.
    std::size_t offsetOf(const toml::source_position& position) const {
        if (position.line > m_lines.size())
            return m_text.size();
        auto at = static_cast<std::size_t>(std::to_address(m_lines[position.line - 1].begin()) - m_text.data());
        for (std::size_t column = 1; column < position.column && at < m_text.size(); ++column) {
            ++at;
            while (at < m_text.size() && (m_text[at] & 0xC0) == 0x80)
                ++at;
        }
        return at;
    }

    void addStatement(const TableId& table, std::string key, const toml::source_region& value) {
        m_statements.push_back({table, std::move(key), offsetOf({value.begin.line, 1}), offsetOf(value.begin),
                                offsetOf(value.end), offsetOf({value.end.line + 1, 1})});
    }

    void addTable(const toml::table& table, const TableId& id) {
        addStatement(id, "", {table.source().begin, table.source().begin, {}});
        add(table, id);
    }

    void add(const toml::table& table, const TableId& id) {
        const auto hasHeader = [](const toml::node* node) {
            return node != nullptr && node->is_table() && !node->as_table()->is_inline();
        };
        for (const auto& [key, value] : table) {
            const std::string name = id.first + '.' + toLower(key.str());
            if (hasHeader(&value)) {
                addTable(*value.as_table(), {name, 0});
            } else if (const toml::array* array = value.as_array(); array != nullptr && hasHeader(array->get(0))) {
                for (std::size_t i = 0; i < array->size(); ++i)
                    addTable(*array->get(i)->as_table(), {name, i});
            } else {
                addStatement(id, std::string(key.str()), value.source());
            }
        }
    }

    std::string m_text;
    std::vector<std::string_view> m_lines;
    std::vector<Statement> m_statements;
    std::map<std::pair<TableId, std::string>, const Statement*> m_byKey;
    std::map<TableId, std::size_t> m_tableEnds;
};

/// Makes in `text` the changes that lead from `before` to `after`, which are both in Heddle's own spelling.
std::string withChanges(std::string text, const TomlLayout& before, const TomlLayout& after) {
    struct Change {
        std::size_t end = 0;
        std::string text;
    };

    const std::string lineBreak = contains(text, "\r\n") ? "\r\n" : "\n";
    const bool endsOpen = !text.ends_with('\n');
    text += endsOpen ? lineBreak : "";
    const TomlLayout own(text);
    std::map<std::size_t, Change> changes;
    std::string newTables;
    std::string header;
    for (const TomlLayout::Statement& each : after.statements()) {
        const TomlLayout::Statement* old = before.counterpartOf(each);
        const TomlLayout::Statement* written = own.counterpartOf(each);
        if (each.key.empty())
            header = written != nullptr ? "" : fmt::format("{0}{1}{0}", lineBreak, after.lineOf(each));
        else if (old != nullptr && before.valueOf(*old) == after.valueOf(each))
            continue;
        else if (written != nullptr)
            changes[written->valueBegin] = {written->valueEnd, after.valueOf(each)};
        else if (!each.table.first.empty() && own.counterpartOf({each.table}) == nullptr)
            newTables += std::exchange(header, {}) + after.lineOf(each) + lineBreak;
        else
            changes[own.endOf(each.table)].text += after.lineOf(each) + lineBreak;
    }
    for (const TomlLayout::Statement& each : before.statements())
        if (const TomlLayout::Statement* written = own.counterpartOf(each);
            written != nullptr && after.counterpartOf(each) == nullptr)
            changes[written->begin].end = written->end;
    for (const auto& [begin, change] : std::views::reverse(changes))
        text.replace(begin, std::max(change.end, begin) - begin, change.text);
    text += newTables;
    text.resize(text.size() - (endsOpen ? lineBreak.size() : 0));
    return text;
}

/// What the text means, spelt as Heddle would, without its comment.
std::string meaningOf(const std::string& text) {
    Experiment experiment = parseExperiment(text, {});
    experiment.comment.clear();
    return toToml(experiment);
}

std::optional<std::string> editedInPlace(const std::string& text, const std::string& wanted) {
    try {
        std::string edited = withChanges(text, TomlLayout(meaningOf(text)), TomlLayout(meaningOf(wanted)));
        return meaningOf(edited) == meaningOf(wanted) ? std::optional(std::move(edited)) : std::nullopt;
    } catch (const std::runtime_error&) {
        return std::nullopt; // An inline table or a dotted key cannot be added to in this way.
    }
}

} // namespace

std::string rewriteExperiment(const std::string& text, const Experiment& wanted) {
    std::string fresh = toToml(wanted);
    if (const std::optional<std::string> edited = editedInPlace(text, fresh))
        return *edited;
    for (const std::string_view line : splitLines(text))
        if (trim(line).starts_with('#') && !contains(wanted.comment, line))
            fresh.append(line) += '\n';
    return fresh;
}

std::string withParameter(const std::string& text, const NamedText& parameter) {
    Experiment experiment = parseExperiment(text, {});
    if (findNamed(experiment.parameters, parameter.name) == nullptr)
        return text;
    setNamed(experiment.parameters, parameter);
    return rewriteExperiment(text, experiment);
}

} // namespace heddle
