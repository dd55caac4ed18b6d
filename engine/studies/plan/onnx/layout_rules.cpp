// Operators that arrange the same elements otherwise. Many of their results are views.

#include "engine/studies/plan/onnx/inference.h"

#include <algorithm>

namespace heddle::plan::onnx {
namespace {

void shapeOf(Inference& node) {
    const Shape& shape = node.shape(0);
    const auto place = [&](std::string_view key, std::int64_t otherwise) {
        const std::int64_t value = node.integer(key, otherwise);
        return static_cast<std::size_t>(std::max<std::int64_t>(value < 0 ? value + std::ssize(shape) : value, 0));
    };
    const Shape elements =
        node.operation == "Size" ? Shape{productOf(shape)} : part(shape, place("start", 0), place("end", INT64_MAX));
    node.set(0, node.operation == "Size" ? Shape() : Shape{std::ssize(elements)}, Type::Int64);
    node.outputs[0].elements = elements;
}

/// What is left of `whole` after `parts`. Equal factors cancel first, as a quotient among them would not divide out.
Size remainingExtent(Shape whole, const Shape& parts) {
    Size divisor = 1;
    for (const Size& extent : parts) {
        if (const auto equal = std::ranges::find(whole, extent); equal != whole.end())
            whole.erase(equal);
        else
            divisor = divisor * extent;
    }
    return floorDiv(productOf(whole), divisor);
}

void reshape(Inference& node) {
    node.outputs[0].viewOffset = 0;
    if (!node.in(1).elements && node.shape(1).size() == 1 && fixed(node.shape(1)[0]) <= std::int64_t{highestRank})
        node.setView(Shape(static_cast<std::size_t>(fixed(node.shape(1)[0])), Size::unknown()));
    Shape shape = node.elements(1);
    const Shape before = node.in(0).shape.value_or(Shape(shape.size() + 1, Size::unknown()));
    for (std::size_t i = 0; i < std::min(shape.size(), before.size()); ++i)
        shape[i] = shape[i] == 0 && node.integer("allowzero", 0) == 0 ? before[i] : shape[i];
    const auto isOpen = [](const Size& each) { return each == -1 || !each.isKnown(); };
    if (std::ranges::count_if(shape, isOpen) == 1) {
        Size& open = *std::ranges::find_if(shape, isOpen);
        open = 1;
        open = remainingExtent(before, shape);
    } else if (std::ranges::count(shape, -1) == 1) {
        *std::ranges::find(shape, -1) = Size::unknown();
    }
    if (const Size count = productOf(before);
        count.constant() && productOf(shape).constant() && count != productOf(shape))
        fail("{} cannot be reshaped to {}", toString(before), toString(node.elements(1)));
    node.same(productOf(before), productOf(shape));
    node.setView(shape);
}

void squeeze(Inference& node) {
    node.outputs[0].viewOffset = 0;
    const Shape& before = node.shape(0);
    const auto axes = node.axes(before.size(), 1);
    Shape shape;
    for (std::size_t i = 0; i < before.size(); ++i) {
        if (axes ? std::ranges::count(*axes, i) == 0 : before[i] != 1)
            shape.push_back(before[i]);
        else
            node.same(before[i], 1);
    }
    node.setView(shape);
}

void unsqueeze(Inference& node) {
    node.outputs[0].viewOffset = 0;
    Shape shape = node.shape(0);
    const std::size_t rank = shape.size() + node.list("axes", 1).value_or(Shape()).size();
    std::vector<std::size_t> axes = node.axes(rank, 1).value_or(std::vector<std::size_t>());
    std::ranges::sort(axes);
    for (const std::size_t axis : axes)
        shape.insert(shape.begin() + static_cast<std::ptrdiff_t>(axis), 1);
    node.setView(shape);
}

void transpose(Inference& node) {
    const Shape& before = node.shape(0);
    const bool reverses = node.attribute("perm") == nullptr;
    const Shape given = node.listOr("perm", before.size(), 0);
    std::vector<std::size_t> order;
    std::vector<std::size_t> moved;
    Shape shape;
    for (std::size_t i = 0; i < before.size(); ++i) {
        const std::size_t axis = reverses ? before.size() - 1 - i : axisOf(given[i], before.size());
        if (std::ranges::count(order, axis) > 0)
            fail("perm names the axis {} twice", axis);
        order.push_back(axis);
        shape.push_back(before[axis]);
        if (before[axis] != 1)
            moved.push_back(axis);
    }
    if (std::ranges::is_sorted(moved)) {
        node.setView(shape);
        return;
    }
    node.set(0, shape);
    node.outputs[0].elements = pickElements(node.in(0), shape, [&](const std::vector<std::int64_t>& index) {
        std::vector<std::int64_t> source(index.size());
        for (std::size_t i = 0; i < index.size(); ++i)
            source[order[i]] = index[i];
        return source;
    });
}

void concat(Inference& node) {
    // Old exports put bare numbers into the shapes that they build.
    const auto shapeAt = [&](std::size_t input) { return node.shape(input).empty() ? Shape{1} : node.shape(input); };
    Shape shape = shapeAt(0);
    const std::size_t axis = node.axis(shape.size(), 0);
    for (std::size_t input = 1; input < node.inputs.size(); ++input) {
        const Shape next = shapeAt(input);
        if (next.size() != shape.size())
            fail("the shapes {} and {} have different ranks", toString(shape), toString(next));
        for (std::size_t i = 0; i < shape.size(); ++i)
            shape[i] = i == axis ? shape[i] + next[i] : node.same(shape[i], next[i]);
    }
    if (node.inputs.size() == 1) {
        node.setView(shape);
        return;
    }
    node.set(0, shape);
    if (productOf(part(shape, 0, axis)) != 1 || fixed(productOf(shape)) > std::int64_t{mostElements})
        return;
    std::vector<double> reals;
    for (const Value* each : node.inputs)
        std::ranges::copy(realsOf(*each), std::back_inserter(reals));
    if (node.in(0).type == Type::Float && productOf(shape) == std::ssize(reals))
        node.outputs[0].reals = std::move(reals);
    if (std::ranges::none_of(node.inputs, [](const Value* each) { return each->elements.has_value(); }))
        return;
    Shape elements;
    for (std::size_t i = 0; i < node.inputs.size(); ++i)
        elements = elements + node.in(i).elements.value_or(
                                  Shape(static_cast<std::size_t>(fixed(productOf(node.shape(i)))), Size::unknown()));
    node.outputs[0].elements = elements;
}

void pad(Inference& node) {
    Shape shape = node.shape(0);
    node.set(0, Shape(shape.size(), Size::unknown()));
    const Shape pads = node.list("pads", 1).value_or(Shape());
    const auto axes = node.axes(shape.size(), 3);
    const std::size_t count = axes ? axes->size() : shape.size();
    if (pads.size() != 2 * count)
        fail("it has {} pads for {} axes", pads.size(), count);
    for (std::size_t i = 0; i < count; ++i) {
        Size& extent = shape[axes ? (*axes)[i] : i];
        extent = extent + pads[i] + pads[count + i];
    }
    node.set(0, shape);
}

void tile(Inference& node) {
    Shape shape = node.shape(0);
    if (node.elements(1).size() != shape.size())
        fail("it has {} repeats for {} axes", node.elements(1).size(), shape.size());
    for (std::size_t i = 0; i < shape.size(); ++i)
        shape[i] = shape[i] * node.elements(1)[i];
    node.set(0, shape);
}

void moveBlocks(Inference& node) {
    const Shape& shape = node.shape(0, 4);
    const Size block = node.integer("blocksize", 1);
    node.set(0, node.operation == "DepthToSpace"
                    ? Shape{shape[0], floorDiv(shape[1], block * block), shape[2] * block, shape[3] * block}
                    : Shape{shape[0], shape[1] * block * block, floorDiv(shape[2], block), floorDiv(shape[3], block)});
}

} // namespace

void addLayoutRules(Rules& rules) {
    addRule(rules, "Shape Size", shapeOf);
    addRule(rules, "Reshape", reshape);
    addRule(rules, "Squeeze", squeeze);
    addRule(rules, "Unsqueeze", unsqueeze);
    addRule(rules, "Transpose", transpose);
    addRule(rules, "Concat", concat);
    addRule(rules, "Pad", pad);
    addRule(rules, "Tile", tile);
    addRule(rules, "DepthToSpace SpaceToDepth", moveBlocks);
    addRule(rules, "Identity Dropout", [](Inference& node) {
        node.outputs[0].viewOffset = 0;
        node.setView(node.shape(0));
        node.set(1, node.shape(0), node.opset < 10 ? node.in(0).type : Type::Bool);
    });
    addRule(rules, "Flatten", [](Inference& node) {
        node.outputs[0].viewOffset = 0;
        const Shape& shape = node.shape(0);
        const std::size_t axis = node.axis(shape.size() + (node.integer("axis", 1) < 0 ? 0 : 1), 1);
        node.setView({productOf(part(shape, 0, axis)), productOf(part(shape, axis))});
    });
}

} // namespace heddle::plan::onnx
