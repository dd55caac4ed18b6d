#pragma once

#include "engine/launch/experiment/experiment.h"

namespace heddle {

/// The text of an experiment file, changed only where `wanted` differs from what it says. Comments, order and spelling
/// stay. A file whose layout does not allow that is written afresh, and keeps its lines of comment.
std::string rewriteExperiment(const std::string& text, const Experiment& wanted);

/// The same for another value of one parameter. The text is unchanged if it has no such parameter.
std::string withParameter(const std::string& text, const NamedText& parameter);

} // namespace heddle
