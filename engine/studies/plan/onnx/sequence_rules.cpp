// Operators on sequences of tensors, which exporters use for lists. A sequence is planned as one buffer with all of
// them.

#include "engine/studies/plan/onnx/inference.h"

namespace heddle::plan::onnx {
namespace {

constexpr std::int64_t longestSequence = 4096;

const std::vector<Shape>& itemsOf(const Inference& node) {
    const std::optional<std::vector<Shape>>& items = node.in(0).items;
    if (!items)
        throw Unknowable();
    return *items;
}

void setItems(Inference& node, std::vector<Shape> items, Type type) {
    if (std::ssize(items) > longestSequence)
        throw Unknowable();
    Size count = 0;
    for (const Shape& item : items)
        count = count + productOf(item);
    node.set(0, {count}, type);
    node.outputs[0].items = std::move(items);
}

/// A position that may be counted from the back.
std::ptrdiff_t positionIn(const Inference& node, std::size_t input, std::ptrdiff_t otherwise, std::ptrdiff_t end) {
    const std::int64_t given = node.has(input) ? fixed(node.scalar(input)) : otherwise;
    const std::int64_t position = given < 0 ? given + std::ssize(itemsOf(node)) : given;
    if (position < 0 || position >= end)
        fail("the position {} lies outside a sequence of {}", given, itemsOf(node).size());
    return position;
}

void splitToSequence(Inference& node) {
    const Shape& whole = node.shape(0, 1);
    const std::size_t axis = node.axis(whole.size(), 0);
    node.set(0, {productOf(whole)});
    Shape lengths;
    if (node.has(1) && !node.shape(1).empty()) {
        lengths = node.elements(1);
    } else {
        const std::int64_t each = node.has(1) ? fixed(node.scalar(1)) : 1;
        if (each < 1)
            fail("it splits into parts of size {}, but the size must be at least 1", each);
        for (std::int64_t left = fixed(whole[axis]); left > 0 && std::ssize(lengths) <= longestSequence; left -= each)
            lengths.emplace_back(std::min(left, each));
    }
    const bool dropsAxis = !node.has(1) && node.integer("keepdims", 1) == 0;
    std::vector<Shape> items;
    for (const Size& length : lengths)
        items.push_back(part(whole, 0, axis) + (dropsAxis ? Shape() : Shape{length}) + part(whole, axis + 1));
    setItems(node, std::move(items), node.in(0).type);
}

void concatFromSequence(Inference& node) {
    const std::vector<Shape>& items = itemsOf(node);
    if (items.empty())
        fail("its sequence is empty");
    const bool stacks = node.integer("new_axis", 0) != 0;
    const std::size_t axis = node.axis(items[0].size() + (stacks ? 1 : 0), 0);
    Size length = 0;
    for (const Shape& item : items) {
        if (item.size() != items[0].size())
            fail("the shapes {} and {} have different ranks", toString(items[0]), toString(item));
        length = length + (stacks ? 1 : item[axis]);
    }
    node.set(0, part(items[0], 0, axis) + Shape{length} + part(items[0], axis + (stacks ? 0 : 1)));
}

} // namespace

void addSequenceRules(Rules& rules) {
    addRule(rules, "SplitToSequence", splitToSequence);
    addRule(rules, "ConcatFromSequence", concatFromSequence);
    addRule(rules, "SequenceEmpty", [](Inference& node) { setItems(node, {}, typeOf(node.integer("dtype", 1))); });
    addRule(rules, "SequenceConstruct", [](Inference& node) {
        std::vector<Shape> items(node.inputs.size());
        for (std::size_t i = 0; i < items.size(); ++i)
            items[i] = node.shape(i);
        setItems(node, std::move(items), node.in(0).type);
    });
    addRule(rules, "SequenceAt", [](Inference& node) {
        node.set(0, itemsOf(node).begin()[positionIn(node, 1, 0, std::ssize(itemsOf(node)))]);
    });
    addRule(rules, "SequenceInsert", [](Inference& node) {
        node.set(0, {productOf(node.shape(0)) + productOf(node.shape(1))}, node.in(1).type);
        std::vector<Shape> items = itemsOf(node);
        items.insert(items.begin() + positionIn(node, 2, std::ssize(items), std::ssize(items) + 1), node.shape(1));
        setItems(node, std::move(items), node.in(1).type);
    });
    addRule(rules, "SequenceErase", [](Inference& node) {
        std::vector<Shape> items = itemsOf(node);
        items.erase(items.begin() + positionIn(node, 1, -1, std::ssize(items)));
        setItems(node, std::move(items), node.in(0).type);
    });
    addRule(rules, "Optional OptionalGetElement", [](Inference& node) {
        if (!node.has(0)) {
            node.set(0, {0}, Type::Uint8);
            return;
        }
        node.setView(node.shape(0));
        node.outputs[0].items = node.in(0).items;
    });
    addRule(rules, "OptionalHasElement", [](Inference& node) { node.set(0, {}, Type::Bool); });
    addRule(rules, "SequenceLength", [](Inference& node) {
        node.set(0, {}, Type::Int64);
        node.outputs[0].elements = Shape{std::ssize(itemsOf(node))};
    });
}

} // namespace heddle::plan::onnx
