#pragma once

#include "engine/io/json.h"
#include "engine/sparse/study.h"

namespace heddle::sparse {

/// A whole number where it can be one.
Json bytesJson(double bytes);

Json toJson(const Study& study);
Study readStudy(const JsonCursor& json);

} // namespace heddle::sparse
