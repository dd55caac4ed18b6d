#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace heddle {

/// The replacement text of each macro that the user's files define, by name.
using MacroTable = std::map<std::string, std::string, std::less<>>;

void addMacrosOf(std::string_view text, MacroTable& macros);

/// Whether `word` is `wanted`, or a macro that leads to it.
bool expandsTo(std::string_view word, std::string_view wanted, const MacroTable& macros);

struct TextSpan {
    std::size_t offset = 0;
    std::size_t length = 0;

    std::size_t end() const { return offset + length; }
};

/// A piece of source that can be left out while the rest still parses.
struct SourcePart {
    enum class Kind : std::uint8_t {
        Declaration, ///< In a namespace, or a member function.
        ClassBody,   ///< All that follows a class's name.
        Parameter,
        Statement,       ///< Or a function's whole body.
        Condition,       ///< Within the brackets of an `if`, a `while` or a `switch`.
        LoopHead,        ///< Within the brackets of a `for`.
        Initialiser,     ///< What follows the `=` of a local variable.
        LaunchShape,     ///< Between `<<<` and `>>>`.
        LaunchArguments, ///< From `<<<` to the end of a launch.
        Include,
    };

    Kind kind = Kind::Statement;
    std::vector<TextSpan> tokens; ///< Never empty.
    std::string name;             ///< What it declares, initialises or includes, if that is known.
    std::vector<TextSpan> head;   ///< Of the function that it is or lies in, up to the parameters.
};

/// The declarations and statements of one file, found from its brackets and keywords alone. That works where the
/// compiler's own syntax tree has holes, which is in code with errors.
class SourceOutline {
public:
    /// Where the branches of an `#if` leave brackets open, only one can be read: that with one of the `active` offsets.
    SourceOutline(std::string_view text, const MacroTable& macros, const std::vector<std::size_t>& active);

    /// The parts that hold the token at or after `offset`, the smallest first. None if the brackets do not match.
    std::vector<SourcePart> partsAround(std::size_t offset) const;

    /// The directive that brings in the file `path`. It has no tokens if there is none.
    SourcePart includeOf(std::string_view path) const;

    const std::vector<TextSpan>& tokens() const { return m_tokens; }

private:
    class Descent;

    std::string_view m_text;
    const MacroTable& m_macros;
    std::vector<TextSpan> m_tokens;
    std::vector<TextSpan> m_directives;
    std::vector<std::size_t> m_partners; ///< For each opening bracket, the index of its closing one.
    bool m_isBalanced = true;
};

} // namespace heddle
