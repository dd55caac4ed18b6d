#pragma once

#include "engine/base/files.h"
#include "engine/launch/experiment/expression.h"
#include "engine/run/data/buffer.h"

namespace heddle {

/// Whether `text` describes a new buffer, as `TYPE[COUNT]:FILL` or `@file.npy` do.
bool isBufferSpec(std::string_view text);

/// Files are looked for in `folder`. The recipe's name and seed are left to the caller.
BufferRecipe parseBufferSpec(std::string_view text, Evaluator& evaluator, const Path& folder);

/// The bytes of one element. Throws an Error if the type cannot hold the expression's value.
std::string evaluateElement(ElementType type, std::string_view expression, Evaluator& evaluator);

/// The items of `{a, b}`, or nothing if `text` is not in braces.
std::optional<std::vector<std::string_view>> bracedItems(std::string_view text);

} // namespace heddle
