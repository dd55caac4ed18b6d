#pragma once

#include "engine/io/files.h"
#include "widgets/welcome/welcome_page.h"

namespace heddle::window {

std::vector<widgets::Example> bundledExamples();

/// The experiment file of an example, in the user's own copy of the examples. Files already there are left as they are.
Path installExample(const QString& name);

/// What a new document starts with.
std::string starterSource();

} // namespace heddle::window
