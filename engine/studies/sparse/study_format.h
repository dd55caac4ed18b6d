#pragma once

#include "engine/base/fields.h"
#include "engine/studies/sparse/study.h"
#include <cmath>

namespace heddle::sparse {

void listFields(Fields& fields, Study& study);

/// So that JSON has a whole number wherever the bytes fit one.
inline long double wholeBytes(double bytes) {
    return std::trunc(static_cast<long double>(bytes));
}

} // namespace heddle::sparse
