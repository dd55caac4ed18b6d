#pragma once

#include "engine/base/files.h"
#include "widgets/common/welcome_page.h"

namespace heddle::window {

std::vector<widgets::Example> bundledExamples();

/// The file that opens an example, in the user's own copy of the examples. Files already there are left as they are.
Path installExample(const QString& name);

/// What a new document starts with.
std::string starterSource();

} // namespace heddle::window
