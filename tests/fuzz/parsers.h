#pragma once

#include <functional>
#include <map>
#include <string>

namespace heddle::test {

/// Each gives bytes to one of our parsers, and what it makes of them to the next stage. Only an Error may come of it.
const std::map<std::string, std::function<void(std::string_view)>>& parsers();

/// False if the parser refused them.
bool feed(const std::string& parser, std::string_view bytes);

} // namespace heddle::test
