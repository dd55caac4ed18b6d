#pragma once

#include "engine/compile/source/diagnostics.h"

#include <QString>

namespace heddle::widgets {

/// A compiler's message or a run's fault, as the editor and the list of problems show it.
struct Problem {
    Diagnostic::Severity severity = Diagnostic::Severity::Error;
    QString message;
    QString place;            ///< File and line, for the list.
    std::uint32_t line = 0;   ///< In the editor; 0 if it has none there.
    std::uint32_t column = 0; ///< In bytes from 1; 0 for the whole line.
    std::string header;       ///< The path of the user's own header that it is in, if so.
    std::uint32_t headerLine = 0;

    bool operator==(const Problem&) const = default;
};

} // namespace heddle::widgets
