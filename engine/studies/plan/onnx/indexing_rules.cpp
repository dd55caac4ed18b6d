// Operators that take some of a tensor's elements, or reduce them.

#include "engine/studies/plan/onnx/inference.h"

#include <algorithm>

namespace heddle::plan::onnx {
namespace {

/// Exporters write the largest number of 32 or 64 bits for "to the end".
constexpr std::int64_t endless = INT32_MAX;

/// A part that starts at `start` along `axis` is one run of bytes if every axis before it has one element.
std::optional<Size> offsetOfPart(const Shape& whole, std::size_t axis, const Size& start) {
    return productOf(part(whole, 0, axis)) == 1 ? std::optional(start * productOf(part(whole, axis + 1)))
                                                : std::nullopt;
}

Size clamped(const Size& index, const Size& extent, const Size& low, const Size& high) {
    const std::int64_t value = index.constant().value_or(0);
    if (value >= endless || value <= -endless)
        return value > 0 ? high : low;
    const bool fromBack = value < 0 || (!index.constant() && Size(-1).isAtLeast(index));
    return minOf(maxOf(fromBack ? index + extent : index, low), high);
}

void slice(Inference& node) {
    const Shape& before = node.shape(0);
    node.set(0, Shape(before.size(), Size::unknown()));
    const auto bounds = [&](std::string_view key, std::size_t input) {
        if (node.has(input) && !node.in(input).elements)
            return Shape(
                static_cast<std::size_t>(std::min<std::int64_t>(fixed(productOf(node.shape(input))), highestRank)),
                Size::unknown());
        return node.list(key, input).value_or(Shape());
    };
    const Shape starts = bounds("starts", 1);
    const Shape ends = bounds("ends", 2);
    const Shape steps = node.list("steps", 4).value_or(Shape(starts.size(), 1));
    const auto axes = node.axes(before.size(), 3);
    if (ends.size() != starts.size() || steps.size() != starts.size() || starts.size() > before.size() ||
        (axes && axes->size() != starts.size()))
        fail("its starts, ends, axes and steps differ in number");
    Shape shape = before;
    Shape first(before.size(), 0);
    Shape strides(before.size(), 1);
    std::vector<std::size_t> cut;
    for (std::size_t i = 0; i < starts.size(); ++i) {
        const std::size_t axis = axes ? (*axes)[i] : i;
        const Size& extent = before[axis];
        const bool forward = fixed(strides[axis] = steps[i]) > 0;
        first[axis] = clamped(starts[i], extent, 0, forward ? extent : extent - 1);
        const Size end = clamped(ends[i], extent, forward ? 0 : -1, forward ? extent : extent - 1);
        shape[axis] =
            maxOf(forward ? ceilDiv(end - first[axis], steps[i]) : ceilDiv(first[axis] - end, 0 - steps[i]), 0);
        if (shape[axis] != extent || steps[i] != 1)
            cut.push_back(axis);
    }
    node.set(0, shape);
    if (cut.empty())
        node.outputs[0].viewOffset = 0;
    else if (cut.size() == 1 && strides[cut[0]] == 1)
        node.outputs[0].viewOffset = offsetOfPart(before, cut[0], first[cut[0]]);
    node.outputs[0].elements = pickElements(node.in(0), shape, [&](std::vector<std::int64_t> index) {
        for (std::size_t axis = 0; axis < index.size(); ++axis)
            index[axis] = fixed(first[axis] + (strides[axis] * index[axis]));
        return index;
    });
}

void splitInParts(Inference& node) {
    const Shape& before = node.shape(0, 1);
    const std::size_t axis = node.axis(before.size(), 0);
    const std::optional<Shape> given = node.list("split", 1);
    if (given && given->size() != node.outputs.size())
        fail("it has {} split sizes for {} outputs", given->size(), node.outputs.size());
    const Size even = ceilDiv(before[axis], std::ssize(node.outputs));
    Size start = 0;
    for (std::size_t i = 0; i < node.outputs.size(); ++i) {
        Shape shape = before;
        shape[axis] = i + 1 < node.outputs.size() ? even : before[axis] - start;
        if (given)
            shape[axis] = (*given)[i];
        node.set(i, shape);
        node.outputs[i].viewOffset = offsetOfPart(before, axis, start);
        node.outputs[i].elements = pickElements(node.in(0), shape, [&](std::vector<std::int64_t> index) {
            index[axis] += fixed(start);
            return index;
        });
        start = start + shape[axis];
    }
    node.same(before[axis], start);
}

void gather(Inference& node) {
    const Shape& data = node.shape(0, 1);
    const std::size_t axis = node.axis(data.size(), 0);
    const Shape shape = part(data, 0, axis) + node.shape(1) + part(data, axis + 1);
    node.set(0, shape);
    // A table of positions must have a row for each.
    if (const std::optional<Size>& end = node.in(1).rangeEnd; end && end->isKnown() && data[axis].constant())
        node.constraints.push_back({node.node, maxOf(*end, data[axis]), data[axis]});
    if (!node.in(1).elements)
        return;
    const Shape& indices = node.elements(1);
    if (node.shape(1).size() > 1)
        return;
    node.outputs[0].elements = pickElements(node.in(0), shape, [&](std::vector<std::int64_t> index) {
        if (node.shape(1).empty())
            index.insert(index.begin() + static_cast<std::ptrdiff_t>(axis), 0);
        const std::int64_t at = fixed(indices.at(static_cast<std::size_t>(index[axis])));
        index[axis] = at < 0 ? at + fixed(data[axis]) : at;
        return index;
    });
}

void reduce(Inference& node) {
    const Shape& before = node.shape(0);
    const bool findsIndex = node.operation.starts_with("Arg");
    const std::vector<std::size_t> axes = findsIndex ? std::vector{node.axis(before.size(), 0)}
                                                     : node.axes(before.size(), 1).value_or(std::vector<std::size_t>());
    Shape shape;
    for (std::size_t i = 0; i < before.size(); ++i) {
        if (axes.empty() ? node.integer("noop_with_empty_axes", 0) != 0 : std::ranges::count(axes, i) == 0)
            shape.push_back(before[i]);
        else if (node.integer("keepdims", 1) != 0)
            shape.emplace_back(1);
    }
    node.set(0, shape, findsIndex ? Type::Int64 : node.in(0).type);
    if (node.operation == "ReduceProd" && productOf(shape) == 1 && node.in(0).type == Type::Int64)
        node.outputs[0].elements = Shape{productOf(node.elements(0))};
}

void unique(Inference& node) {
    const Shape& before = node.shape(0);
    const bool alongAxis = node.attribute("axis") != nullptr;
    Shape shape = alongAxis ? before : Shape{productOf(before)};
    Size& extent = shape[node.axis(shape.size(), 0)];
    const Size all = std::exchange(extent, node.dataDependent());
    node.set(0, shape);
    for (std::size_t i = 1; i < 4; ++i)
        node.set(i, {i == 2 ? all : extent}, Type::Int64);
}

} // namespace

void addIndexingRules(Rules& rules) {
    addRule(rules, "Slice", slice);
    addRule(rules, "Split", splitInParts);
    addRule(rules, "Gather", gather);
    addRule(rules, "Unique Compress", unique);
    addRule(rules,
            "ReduceSum ReduceMean ReduceMax ReduceMin ReduceProd ReduceL1 ReduceL2 ReduceLogSum ReduceLogSumExp "
            "ReduceSumSquare ArgMax ArgMin",
            reduce);
    addRule(rules, "GatherElements", [](Inference& node) { node.set(0, node.shape(1)); });
    addRule(rules, "GatherND", [](Inference& node) {
        const Shape& indices = node.shape(1, 1);
        node.set(0, part(indices, 0, indices.size() - 1) +
                        part(node.shape(0),
                             static_cast<std::size_t>(fixed(indices.back() + node.integer("batch_dims", 0)))));
    });
    addRule(rules, "TopK", [](Inference& node) {
        Shape shape = node.shape(0, 1);
        shape[node.axis(shape.size(), -1)] = node.has(1) ? node.scalar(1) : node.integer("k", 0);
        node.set(0, shape);
        node.set(1, shape, Type::Int64);
    });
    addRule(rules, "OneHot", [](Inference& node) {
        const Shape& shape = node.shape(0);
        const std::size_t axis = node.axis(shape.size() + 1, -1);
        node.set(0, part(shape, 0, axis) + Shape{node.scalar(1)} + part(shape, axis), node.in(2).type);
    });
    addRule(rules, "NonZero", [](Inference& node) {
        node.set(0,
                 {std::ssize(node.shape(0)), node.in(0).allNonZero ? productOf(node.shape(0)) : node.dataDependent()},
                 Type::Int64);
    });
    addRule(rules, "NonMaxSuppression", [](Inference& node) { node.set(0, {node.dataDependent(), 3}, Type::Int64); });
    addRule(rules, "Det", [](Inference& node) { node.set(0, part(node.shape(0, 2), 0, node.shape(0).size() - 2)); });
}

} // namespace heddle::plan::onnx
