#pragma once

#include "engine/base/enum_names.h"
#include "engine/base/error.h"

#include <cstdint>
#include <string>
#include <vector>

namespace heddle {

struct Diagnostic {
    enum class Severity : std::uint8_t { Error, Warning, Note };

    /// The compiler's messages that Heddle acts on.
    enum class Kind : std::uint8_t { Other, MissingHeader, UnknownName, UnknownMember, StaticAssertion, NewerSyntax };

    Severity severity = Severity::Error;
    std::string file; ///< Empty if it has no place.
    std::uint32_t line = 0;
    std::uint32_t column = 0;
    Message message;
    /// The line of the main source that leads to it, through includes or template instantiation. 0 if none does.
    std::uint32_t sourceLine = 0;
    std::vector<std::string> includedFrom; ///< The files that lead to `file`, the outermost first. It is not saved.
    std::uint32_t id = 0;                  ///< The compiler's own number for the message, or 0. It is not saved.
    Kind kind = Kind::Other;               ///< What `id` means. It is not saved.

    /// `file:line:column`, as far as those are known.
    std::string place() const;

    /// As compilers print it: `file:line:column: error: message`.
    Message toString() const;
};

constexpr auto namesOf(Diagnostic::Severity /*severity*/) {
    return std::to_array<std::string_view>({"error", "warning", "note"});
}

/// Reads what clang and lld print with carets turned off. The ids come from the log that clang adds to that.
std::vector<Diagnostic> parseDiagnostics(std::string_view output, std::string_view sourceName);

/// What the message has in quotes. The first is usually the name that it is about.
std::vector<std::string_view> quotedNames(const Diagnostic& diagnostic);

/// The source has errors. `what()` lists them.
class CompileError : public Error {
public:
    explicit CompileError(std::vector<Diagnostic> diagnostics);

    const std::vector<Diagnostic>& diagnostics() const { return m_diagnostics; }

    Message firstError() const;

private:
    std::vector<Diagnostic> m_diagnostics;
};

} // namespace heddle
