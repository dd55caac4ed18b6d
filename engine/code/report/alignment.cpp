#include "engine/code/report/alignment.h"

#include "engine/base/mapped.h"
#include "engine/base/strings.h"

#include <algorithm>
#include <span>
#include <unordered_map>

namespace heddle {
namespace {

using Kind = AlignedRow::Kind;
using Symbols = std::span<const std::uint32_t>;

/// The search keeps a table of this size squared. Past it, the path that got furthest is taken and the search restarts.
constexpr int maxEditsPerSearch = 1024;

/// One round of the greedy search from the start of both lists.
class EditSearch {
public:
    EditSearch(Symbols before, Symbols after) : m_before(before), m_after(after) {}

    /// The steps of the best path found, which ends at the end of both lists unless the search ran out.
    std::vector<Kind> run() {
        int bestDiagonal = 0;
        for (int edits = 0; edits <= maxEditsPerSearch; ++edits) {
            m_furthest.emplace_back(edits + 1, -1);
            int bestProgress = -1;
            for (int diagonal = -edits; diagonal <= edits; diagonal += 2) {
                const int x = slide(edits == 0 ? 0 : stepInto(edits, diagonal).first, diagonal);
                m_furthest.back()[(diagonal + edits) / 2] = x;
                if (x >= 0 && (2 * x) - diagonal > bestProgress) {
                    bestProgress = (2 * x) - diagonal;
                    bestDiagonal = diagonal;
                }
            }
            if (bestProgress == std::ssize(m_before) + std::ssize(m_after))
                break;
        }
        return pathTo(bestDiagonal);
    }

private:
    int reached(int edits, int diagonal) const {
        return std::abs(diagonal) > edits ? -1 : m_furthest[edits][(diagonal + edits) / 2];
    }

    /// Where one more edit lands on `diagonal`, or -1, and which edit that is.
    std::pair<int, Kind> stepInto(int edits, int diagonal) const {
        const int left = reached(edits - 1, diagonal - 1);
        const int above = reached(edits - 1, diagonal + 1);
        const int byRemoving = left >= 0 && left < std::ssize(m_before) ? left + 1 : -1;
        const int byAdding = above >= 0 && above - diagonal <= std::ssize(m_after) ? above : -1;
        return byAdding >= byRemoving ? std::pair(byAdding, Kind::Added) : std::pair(byRemoving, Kind::Removed);
    }

    int slide(int x, int diagonal) const {
        while (x >= 0 && x < std::ssize(m_before) && x - diagonal < std::ssize(m_after) &&
               m_before[x] == m_after[x - diagonal])
            ++x;
        return x;
    }

    std::vector<Kind> pathTo(int diagonal) const {
        std::vector<Kind> steps;
        for (int edits = static_cast<int>(m_furthest.size()) - 1; edits > 0; --edits) {
            const auto [landed, edit] = stepInto(edits, diagonal);
            steps.insert(steps.end(), reached(edits, diagonal) - landed, Kind::Same);
            steps.push_back(edit);
            diagonal += edit == Kind::Added ? 1 : -1;
        }
        steps.insert(steps.end(), reached(0, 0), Kind::Same);
        std::ranges::reverse(steps);
        return steps;
    }

    Symbols m_before;
    Symbols m_after;
    std::vector<std::vector<int>> m_furthest;
};

std::vector<Kind> editScript(Symbols before, Symbols after) {
    std::vector<Kind> script;
    while (!before.empty() && !after.empty()) {
        for (const Kind step : EditSearch(before, after).run()) {
            script.push_back(step);
            before = before.subspan(step == Kind::Added ? 0 : 1);
            after = after.subspan(step == Kind::Removed ? 0 : 1);
        }
    }
    script.insert(script.end(), before.size(), Kind::Removed);
    script.insert(script.end(), after.size(), Kind::Added);
    return script;
}

/// The register's class and width, if `token` and the range that may follow it name one. Moves `rest` past the range.
std::optional<std::string> registerShape(std::string_view token, std::string_view& rest) {
    if (token.empty() || !contains("vsaL", token.substr(0, 1)))
        return std::nullopt;
    if (parseNumber<unsigned>(token.substr(1)))
        return std::string(1, token[0]);
    if (token.size() != 1 || !rest.starts_with('[') || !contains(rest, "]"))
        return std::nullopt;
    const auto ends = split(rest.substr(1, rest.find(']') - 1), ':');
    rest.remove_prefix(rest.find(']') + 1);
    return fmt::format("{}*{}", token,
                       parseNumber<unsigned>(ends.back()).value_or(0) -
                           parseNumber<unsigned>(ends.front()).value_or(0) + 1);
}

} // namespace

std::vector<AlignedRow> alignLines(const std::vector<std::string_view>& before,
                                   const std::vector<std::string_view>& after) {
    std::unordered_map<std::string_view, std::uint32_t> numbers;
    const auto numbered = [&](const std::vector<std::string_view>& lines) {
        std::vector<std::uint32_t> symbols;
        symbols.reserve(lines.size());
        for (const std::string_view line : lines)
            symbols.push_back(numbers.try_emplace(line, static_cast<std::uint32_t>(numbers.size())).first->second);
        return symbols;
    };
    const auto first = numbered(before);
    const auto second = numbered(after);

    std::vector<AlignedRow> rows;
    std::uint32_t left = 0;
    std::uint32_t right = 0;
    std::size_t unmatched = 0; // The first row of this run of edits that has only one side.
    for (const Kind step : editScript(first, second)) {
        AlignedRow row{.kind = step};
        if (step != Kind::Added)
            row.before = left++;
        if (step != Kind::Removed)
            row.after = right++;
        if (step != Kind::Same && unmatched < rows.size() && rows[unmatched].kind != step) {
            AlignedRow& other = rows[unmatched++];
            other = {Kind::Changed, row.before ? row.before : other.before, row.after ? row.after : other.after};
            continue;
        }
        rows.push_back(row);
        if (step == Kind::Same)
            unmatched = rows.size();
    }
    return rows;
}

std::string withoutRegisterNumbers(std::string_view instruction) {
    std::string shape;
    while (!instruction.empty()) {
        const std::string_view token(instruction.begin(), std::ranges::find_if_not(instruction, isIdentifierCharacter));
        if (token.empty()) {
            shape += instruction.front();
            instruction.remove_prefix(1);
        } else {
            instruction.remove_prefix(token.size());
            shape += registerShape(token, instruction).value_or(std::string(token));
        }
    }
    return shape;
}

std::vector<AlignedRow> alignInstructions(const Listing& before, const Listing& after) {
    const auto shapesOf = [](const Listing& listing) {
        return mapped<std::string>(listing.instructions, [&](const ListedInstruction& instruction) {
            return withoutRegisterNumbers(instruction.text);
        });
    };
    const auto first = shapesOf(before);
    const auto second = shapesOf(after);
    std::vector<AlignedRow> rows = alignLines({first.begin(), first.end()}, {second.begin(), second.end()});
    for (AlignedRow& row : rows)
        if (row.kind == Kind::Same && row.before && row.after &&
            before.instructions[*row.before].text != after.instructions[*row.after].text)
            row.kind = Kind::Renumbered;
    return rows;
}

} // namespace heddle
