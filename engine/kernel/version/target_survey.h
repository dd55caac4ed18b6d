#pragma once

#include "engine/base/fields.h"
#include "engine/code/binary/binary_file.h"
#include "engine/code/report/report.h"
#include "engine/compile/compiler.h"

namespace heddle {

/// One source or binary on several targets. Its reports have figures and wait reasons, and no machine code.
struct TargetSurvey {
    struct Row {
        std::string target;
        std::optional<CompileReport> report;
        Message problem; ///< Why there is none.
    };

    std::vector<Row> rows;

    /// The short names of the kernels that any target has.
    std::vector<std::string> kernels() const;
    /// Null if the row's target does not have it.
    static const Entry* entryOf(const Row& row, const std::string& kernel);
};

/// Changes the target, and drops a wave size or processor mode that it does not have.
void retarget(CompileOptions& options, const Target& target);

/// With no `targets`, all of Heddle's. One that fails costs only its row.
TargetSurvey surveySource(const CompileRequest& request, std::vector<std::string> targets,
                          const std::stop_token& stop = {});
/// With no `targets`, this surveys every target that the binary has.
TargetSurvey surveyBinary(const BinaryFile& file, std::vector<std::string> targets, const std::stop_token& stop = {});

void applyLaunches(TargetSurvey& survey, const std::vector<LaunchShape>& launches);

void listFields(Fields& fields, TargetSurvey& survey);

} // namespace heddle
