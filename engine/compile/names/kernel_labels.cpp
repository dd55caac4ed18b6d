#include "engine/compile/names/kernel_labels.h"

#include "engine/base/markup.h"
#include "engine/base/strings.h"
#include "engine/compile/names/names.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace heddle {
namespace {

constexpr std::size_t longestPlainName = 100;
constexpr std::size_t longestLabel = 160;
constexpr int deepestArguments = 40;
constexpr std::string_view elided = "…";

/// `head<arguments...>tail`, or the same with round brackets.
struct Bracketed {
    std::string_view head; ///< With the opening bracket. It is the whole text if there is none.
    std::vector<std::string_view> arguments;
    std::string_view tail; ///< From the closing bracket on.

    explicit Bracketed(std::string_view text) : head(text) {
        int depth = 0;
        for (std::size_t at = 0, start = 0; at < text.size() && tail.empty(); ++at) {
            const char each = text[at];
            if (depth == 1 && (each == ',' || each == '>' || each == ')'))
                arguments.push_back(trim(text.substr(start, at - start)));
            if (depth == 0 || (depth == 1 && each == ','))
                start = at + 1;
            if ((each == '<' || each == '(') && depth++ == 0)
                head = text.substr(0, at + 1);
            else if ((each == '>' || each == ')') && --depth == 0)
                tail = text.substr(at);
        }
    }
};

/// One kernel's label, and the part of its name that is to be added next.
struct NamePart {
    std::string* label;
    std::string_view text;
};

void addDifferences(const std::vector<NamePart>& parts, int depth);

/// The parts are of one template, with equally many arguments.
void addArguments(const std::vector<std::pair<std::string*, Bracketed>>& alike, int depth) {
    const Bracketed& first = alike.front().second;
    const auto append = [&](std::string_view text) {
        for (const auto& each : alike)
            *each.first += text;
    };
    append(first.head);
    bool justElided = false;
    for (std::size_t i = 0; i < first.arguments.size(); ++i) {
        std::vector<NamePart> column;
        column.reserve(alike.size());
        for (const auto& [label, part] : alike)
            column.push_back({label, part.arguments[i]});
        const bool same = std::ranges::count(column, first.arguments[i], &NamePart::text) == std::ssize(column);
        if (!same || !justElided)
            append(i > 0 ? ", " : "");
        if (!same && depth < deepestArguments)
            addDifferences(column, depth + 1);
        else if (!justElided)
            append(elided);
        justElided = same;
    }
    std::vector<NamePart> tails;
    tails.reserve(alike.size());
    for (const auto& [label, part] : alike) {
        *label += part.tail.substr(0, 1);
        if (part.tail.size() > 1 && depth < deepestArguments)
            tails.push_back({label, part.tail.substr(1)});
    }
    addDifferences(tails, depth + 1);
}

void addDifferences(const std::vector<NamePart>& parts, int depth) {
    std::map<std::pair<std::string_view, std::size_t>, std::vector<std::pair<std::string*, Bracketed>>> groups;
    for (const NamePart& part : parts) {
        const Bracketed parsed(part.text);
        groups[{parsed.head, parsed.arguments.size()}].emplace_back(part.label, parsed);
    }
    for (const auto& group : groups)
        addArguments(group.second, depth);
}

} // namespace

KernelLabels::KernelLabels(const std::vector<std::string>& names) {
    std::map<std::string, std::string> brief;
    for (const std::string& name : names)
        if (name.size() > longestPlainName)
            brief[name] = briefName(name);
    std::vector<NamePart> parts;
    parts.reserve(brief.size());
    for (const auto& [name, text] : brief)
        parts.push_back({&m_labels[name], text});
    addDifferences(parts, 0);
    std::map<std::string, int> uses;
    for (auto& [name, label] : m_labels) {
        label = brief[name].size() <= longestPlainName ? brief[name] : shortened(label, longestLabel);
        if (const int number = ++uses[label]; number > 1)
            label += fmt::format(" #{}", number);
    }
}

std::string KernelLabels::operator()(const std::string& name) const {
    constexpr std::string_view arrow = " → ";
    if (name.size() <= longestPlainName)
        return name;
    if (const std::size_t at = name.find(arrow); at != std::string::npos)
        return (*this)(name.substr(0, at)).append(arrow) + (*this)(name.substr(at + arrow.size()));
    const auto found = m_labels.find(name);
    return found != m_labels.end() ? found->second : KernelLabels({name}).m_labels.at(name);
}

} // namespace heddle
