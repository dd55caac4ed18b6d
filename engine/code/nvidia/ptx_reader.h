#pragma once

#include "engine/code/report/report.h"

namespace heddle {

/// The kernels that PTX defines, in order.
std::vector<std::string> kernelSymbolsOfPtx(std::string_view ptx);

/// The listing of each function by symbol, with its lines in the file `sourceName`.
std::map<std::string, Listing> listingsOfPtx(std::string_view ptx, std::string_view sourceName);

/// All that it declares with `directive`.
std::vector<std::string> namesDeclaredInPtx(std::string_view ptx, std::string_view directive);

} // namespace heddle
