#pragma once

#include "app/cli/arguments.h"
#include "engine/base/json.h"
#include "engine/base/writeup.h"

#include <functional>
#include <map>

namespace heddle::commands {

/// What a result can be written as, by the ending of the file's name.
using Exporters = std::map<std::string, std::function<std::string()>>;

/// As `deliver`, for a result that `--export` can also write as JSON, CSV, Markdown or HTML.
void deliverWithWriteup(const OutputArguments& output, const std::function<Json()>& json,
                        const std::function<Writeup()>& writeup, const std::function<std::string()>& text);

/// Writes each file of `--export`, or none if one has an unknown ending.
void writeExports(const OutputArguments& output, const Exporters& exporters);

/// Draws an SVG picture as a PNG, with no display.
std::string pngWithoutDisplay(const std::string& svg);

} // namespace heddle::commands
