#include "engine/launch/experiment/buffer_spec.h"

#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/run/data/npy.h"

#include <cmath>

namespace heddle {
namespace {

void readRandomRange(std::string_view range, Evaluator& evaluator, BufferRecipe& recipe) {
    constexpr double defaultIntegerLimit = 100;
    recipe.fill = BufferRecipe::Fill::Random;
    recipe.high = isFloating(recipe.type) ? 1 : defaultIntegerLimit;
    if (range.empty())
        return;
    const auto bounds = range.ends_with(')') ? splitOutsideBrackets(range.substr(1, range.size() - 2), ',')
                                             : std::vector<std::string_view>();
    if (bounds.size() != 2)
        fail("write random or random(LOW,HIGH)");
    recipe.low = static_cast<double>(evaluator.evaluate(bounds[0]).number);
    recipe.high = static_cast<double>(evaluator.evaluate(bounds[1]).number);
    if (!(recipe.low < recipe.high) || !std::isfinite(recipe.high - recipe.low))
        fail("in random(LOW,HIGH), LOW must be below HIGH");
    if (!canHold(recipe.type, recipe.low) ||
        !canHold(recipe.type, isFloating(recipe.type) ? recipe.high : Number{recipe.high} - 1))
        fail("{} cannot hold the range random{}", nameOf(recipe.type), range);
}

void readFill(std::string_view fill, Evaluator& evaluator, BufferRecipe& recipe) {
    const std::string word = toLower(trim(fill.substr(0, fill.find('('))));
    if (word == "iota") {
        recipe.fill = BufferRecipe::Fill::Iota;
    } else if (word == "random") {
        readRandomRange(fill.substr(std::min(fill.size(), fill.find('('))), evaluator, recipe);
    } else if (const auto items = bracedItems(fill)) {
        if (items->size() > recipe.count)
            fail("{} values are given for {} elements", items->size(), recipe.count);
        for (const std::string_view item : *items)
            recipe.pattern += evaluateElement(recipe.type, item, evaluator);
    } else if (!fill.empty() && word != "zero" && word != "zeros") {
        recipe.pattern = withPlace(
            phrase("the fill must be zero, iota, random, random(LOW,HIGH), a constant, {{a list}} or @file.npy"),
            [&] { return evaluateElement(recipe.type, fill, evaluator); });
    }
}

} // namespace

bool isBufferSpec(std::string_view text) {
    text = trim(text);
    return text.starts_with('@') || (contains(text, "[") && isIdentifier(trim(text.substr(0, text.find('[')))));
}

std::optional<std::vector<std::string_view>> bracedItems(std::string_view text) {
    text = trim(text);
    if (!text.starts_with('{') || !text.ends_with('}'))
        return std::nullopt;
    std::vector<std::string_view> items = splitOutsideBrackets(text.substr(1, text.size() - 2), ',');
    if (items.back().empty())
        items.pop_back();
    return items;
}

std::string evaluateElement(ElementType type, std::string_view expression, Evaluator& evaluator) {
    const Number value = evaluator.evaluate(expression).number;
    if (!canHold(type, value))
        fail("{} cannot hold {}", nameOf(type), formatElement(ElementType::I64, value));
    std::string bytes(sizeOf(type), '\0');
    storeElement(type, bytes.data(), value);
    return bytes;
}

BufferRecipe parseBufferSpec(std::string_view text, Evaluator& evaluator, const Path& folder) {
    text = trim(text);
    if (text.starts_with('@')) {
        Buffer data = readNpy(folder / text.substr(1));
        return {.type = data.type, .count = data.count(), .pattern = std::move(data.bytes)};
    }
    const auto open = text.find('[');
    const auto close = text.find(']');
    const std::string_view rest = close == std::string_view::npos ? "" : trim(text.substr(close + 1));
    if (!isBufferSpec(text) || close == std::string_view::npos || close < open ||
        (!rest.empty() && !rest.starts_with(':')))
        fail("'{}' is not a buffer; write TYPE[COUNT]:FILL, such as f32[1024]:random", text);

    BufferRecipe recipe{.type = parseElementType(text.substr(0, open))};
    const std::string_view count = trim(text.substr(open + 1, close - open - 1));
    const std::string_view fill = rest.empty() ? rest : trim(rest.substr(1));
    if (!count.empty() || !fill.starts_with('@'))
        recipe.count = withPlace(phrase("the count"), [&] {
            return evaluator.evaluateCount(count, 0, maxBufferBytes / sizeOf(recipe.type));
        });
    if (!fill.starts_with('@')) {
        readFill(fill, evaluator, recipe);
        return recipe;
    }
    const Path file = folder / fill.substr(1);
    const Buffer data = readNpy(file);
    if (!count.empty() && data.count() != recipe.count)
        fail("{} has {} elements, and the buffer has {}", file.string(), data.count(), recipe.count);
    recipe.count = data.count();
    recipe.pattern = withPlace(file.native(), [&] { return convertBuffer(data, recipe.type).bytes; });
    return recipe;
}

} // namespace heddle
