#pragma once

#include "engine/session/opened_file.h"
#include "engine/kernel/version/version.h"

namespace heddle {

/// All that opening a file in the window brings with it.
struct Workpiece {
    Path path; ///< Of the source, if there is one.
    Encoding encoding = Encoding::Utf8;
    OpenedSource experimentFile; ///< Has no path if there is none.
    Version current;
    std::string shownText; ///< The source, or for a report that has none, its original JSON.
    std::optional<Version> baseline;
    CompareOptions comparison;
    std::shared_ptr<const RunResult> run;
    std::shared_ptr<const TargetSurvey> survey;
    std::shared_ptr<const Advice> advice;
    std::shared_ptr<const Sweep> sweep;
    std::shared_ptr<const MeasuredCounters> counters; ///< If so there is nothing else: they belong to an open kernel.
    std::shared_ptr<const OpenedFile> other;          ///< Likewise: a file that is not about kernels.
    std::string warning;                              ///< About a companion file that could not be used.

    const Path& experimentPath() const { return experimentFile.file.path; }
};

/// Source brings the experiment of the same name beside it, and an experiment brings its source and its baseline.
Workpiece openWorkpiece(const Path& path, bool usesProject = true);

/// Only the text of a file that another includes, or that a binary names.
Workpiece openHeader(const Path& path);
/// Which of a source's `headers` is meant where the file `includer` includes `name`.
std::optional<Path> findIncluded(const std::string& name, const Path& includer, const std::vector<Path>& headers);

} // namespace heddle
