#pragma once

#include "engine/base/json.h"
#include "engine/studies/sparse/study.h"

namespace heddle::sparse {

/// A whole number where it can be one.
Json bytesJson(double bytes);

Json toJson(const Study& study);
Study readStudy(const JsonCursor& json);

} // namespace heddle::sparse
