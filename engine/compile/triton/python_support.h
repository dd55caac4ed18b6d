#pragma once

#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/target/product.h"

namespace heddle {

/// A folder in the cache that holds Heddle's own Python, from resources/python.
Path pythonFolder();

/// The interpreter that `chosen` names, else that of `HEDDLE_PYTHON`, else the one on the PATH.
Path findPython(const std::string& chosen);

/// What Heddle's Python needs to know in order to stand in for this GPU.
Json pythonSetupFor(const Product& product);

/// The one message for a Python, or a Triton, that is not there.
Message adviceOnMissingTriton(const Message& what);

} // namespace heddle
