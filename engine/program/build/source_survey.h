#pragma once

#include "engine/compile/source/dialect.h"

namespace heddle::program {

/// What a quick look at a source and its own headers shows, with no preprocessor.
struct SourceSurvey {
    std::optional<Dialect> dialect; ///< Absent if it names neither runtime, or both about as often.
    bool namesRuntime = false;
    bool hasDeviceCode = false;
    bool usesOpenMp = false;
};

SourceSurvey surveySource(const Path& source, const std::vector<std::string>& includeFolders);

/// Whether the text has `int main(`. It is quick enough to ask at every key.
bool definesMain(std::string_view text);

} // namespace heddle::program
