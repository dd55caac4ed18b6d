// Elementwise operators, which also do the arithmetic of shapes, and operators that make tensors from nothing.

#include "engine/base/strings.h"
#include "engine/studies/plan/graph/operators.h"
#include "engine/studies/plan/onnx/inference.h"

#include <algorithm>
#include <cmath>

namespace heddle::plan::onnx {
namespace {

Size isLess(const Size& a, const Size& b) {
    // An extent may be 0, so only a negative number is surely less than one.
    if (a.constant() && b.constant())
        return fixed(a) < fixed(b) ? 1 : 0;
    if (a.constant().value_or(0) < 0 && b.isAtLeast(0))
        return 1;
    return a == b || (b.constant().value_or(1) <= 0 && a.isAtLeast(0)) ? 0 : Size::unknown();
}

Size divided(const Size& a, const Size& b, bool floating) {
    if (a.constant() && b.constant() > 0 && !floating)
        return fixed(a) / fixed(b);
    const Size quotient = floorDiv(a, b);
    return !floating || quotient * b == a ? quotient : Size::unknown();
}

Size combined(std::string_view operation, const Size& a, const Size& b, bool floating) {
    using Combine = Size (*)(const Size&, const Size&);
    static const std::map<std::string_view, Combine> table{
        {"Add", [](const Size& x, const Size& y) { return x + y; }},
        {"Sub", [](const Size& x, const Size& y) { return x - y; }},
        {"Mul", [](const Size& x, const Size& y) { return x * y; }},
        {"And", [](const Size& x, const Size& y) { return x * y; }},
        {"Or", [](const Size& x, const Size& y) { return x + y - (x * y); }},
        {"Mod",
         [](const Size& x, const Size& y) { return x.isAtLeast(0) ? x - (floorDiv(x, y) * y) : Size::unknown(); }},
        {"Min", [](const Size& x, const Size& y) { return minOf(x, y); }},
        {"Max", [](const Size& x, const Size& y) { return maxOf(x, y); }},
        {"Less", isLess},
        {"Greater", [](const Size& x, const Size& y) { return isLess(y, x); }},
        {"LessOrEqual", [](const Size& x, const Size& y) { return 1 - isLess(y, x); }},
        {"GreaterOrEqual", [](const Size& x, const Size& y) { return 1 - isLess(x, y); }},
        {"Equal", [](const Size& x, const Size& y) {
             return isLess(x, y) == 1 || isLess(y, x) == 1 ? 0 : 1 - isLess(x, y) - isLess(y, x);
         }}};
    try {
        if (operation == "Div")
            return divided(a, b, floating);
        const auto found = table.find(operation);
        return found == table.end() ? Size::unknown() : found->second(a, b);
    } catch (const Error&) {
        return Size::unknown(); // These are data, which may overflow as they like.
    }
}

std::optional<Shape> broadcastElements(const Value& input, const Shape& result) {
    return pickElements(input, result, [&](std::vector<std::int64_t> index) {
        const Shape& own = input.shape ? *input.shape : result;
        index.erase(index.begin(), index.end() - std::ssize(own));
        for (std::size_t axis = 0; axis < own.size(); ++axis)
            index[axis] = own[axis] == 1 ? 0 : index[axis];
        return index;
    });
}

/// Exporters work out the size of a resized image in floats, as in floor(float(side) * 0.5).
void followFloats(Inference& node, std::size_t count) {
    static const std::map<std::string_view, std::function<float(float, float)>> operations{
        {"Add", std::plus()}, {"Sub", std::minus()}, {"Mul", std::multiplies()}, {"Div", std::divides()}};
    const auto operation = operations.find(node.operation);
    if (operation == operations.end())
        return;
    const auto suits = [&](std::size_t size) { return size == 1 || size == count; };
    const std::vector<double> left = realsOf(node.in(0));
    const std::vector<double> right = realsOf(node.in(1));
    Value& result = node.outputs[0];
    if (suits(left.size()) && suits(right.size())) {
        std::vector<double> reals;
        reals.reserve(count);
        for (std::size_t i = 0; i < count; ++i)
            reals.push_back(operation->second(static_cast<float>(left[i % left.size()]),
                                              static_cast<float>(right[i % right.size()])));
        setReals(result, std::move(reals));
        return;
    }
    const bool swapped = node.operation == "Mul" && right.empty();
    const std::optional<Shape>& sizes = node.in(swapped ? 1 : 0).elements;
    const std::vector<double>& factors = swapped ? left : right;
    if (!sizes || !suits(sizes->size()) || !suits(factors.size()))
        return;
    Shape& floors = result.floors.emplace(count, Size::unknown());
    for (std::size_t i = 0; i < count; ++i) {
        const Size& size = (*sizes)[i % sizes->size()];
        if (const double factor = factors[i % factors.size()]; factor > 0 && factor < 1e6 && node.operation == "Mul")
            floors[i] = scaled(size, static_cast<float>(factor));
        else if (factor >= 1 && factor < 1e6 && factor == std::floor(factor) && node.operation == "Div")
            floors[i] = floorDiv(size, static_cast<std::int64_t>(factor));
    }
}

void followElements(Inference& node, const Shape& shape, Type type) {
    const bool selects = node.operation == "Where";
    std::vector<Shape> operands;
    for (std::size_t i = 0; i < node.inputs.size(); ++i) {
        std::optional<Shape> elements = broadcastElements(node.in(i), shape);
        if (!elements)
            return;
        operands.push_back(std::move(*elements));
    }
    if (operands.size() == 1 && node.operation == "Not")
        operands.insert(operands.begin(), Shape(operands[0].size(), 1));
    if (operands.size() != (selects ? 3 : 2))
        return;
    Shape& result = node.outputs[0].elements.emplace();
    for (std::size_t i = 0; i < operands[0].size(); ++i) {
        const Size& first = operands[0][i];
        if (selects)
            result.push_back(first.constant() ? operands[first == 0 ? 2 : 1][i] : Size::unknown());
        else
            result.push_back(combined(node.operation == "Not" ? "Sub" : node.operation, first, operands[1][i],
                                      contains(nameOf(type), "float")));
    }
}

void broadcasting(Inference& node) {
    const bool selects = node.operation == "Where";
    const Type type = classOf(node.operation) == OperatorClass::Predicate ? Type::Bool : node.in(selects ? 1 : 0).type;
    node.outputs[0].type = type;
    Shape shape = node.shape(0);
    for (std::size_t i = 1; i < node.inputs.size(); ++i)
        shape = node.broadcast(shape, node.shape(i));
    node.set(0, shape, type);
    followElements(node, shape, type);
    if (const std::int64_t count = productOf(shape).constant().value_or(0);
        type == Type::Float && node.inputs.size() == 2 && shape.size() < 2 && count > 0 &&
        count <= std::int64_t{mostElements})
        followFloats(node, static_cast<std::size_t>(count));
}

void likeInput(Inference& node) {
    node.set(0, node.shape(0));
    const std::string& operation = node.operation;
    if (operation != "Floor" && operation != "Ceil" && operation != "Neg")
        return;
    if (std::vector<double> reals = node.in(0).reals; !reals.empty()) {
        const double sign = operation == "Ceil" ? -1 : 1;
        for (double& each : reals)
            each = operation == "Neg" ? -each : sign * std::floor(sign * each);
        setReals(node.outputs[0], std::move(reals));
    } else if (operation == "Floor" && node.in(0).floors) {
        node.outputs[0].elements = node.in(0).floors;
    } else {
        Shape elements = node.elements(0);
        for (Size& element : elements)
            element = combined("Mul", element, operation == "Neg" ? -1 : 1, false);
        node.outputs[0].elements = elements;
    }
}

/// A small type keeps only numbers that surely fit in it.
Size castElement(const Size& element, Type type) {
    constexpr std::int64_t fitsAll = 7;
    const std::int64_t value = element.constant().value_or(-1);
    if (type == Type::Bool)
        return element.constant() ? Size(value != 0 ? 1 : 0) : Size::unknown();
    return bitsOf(type) >= 32 || (value >= 0 && value <= fitsAll && bitsOf(type) >= 8) ? element : Size::unknown();
}

void cast(Inference& node) {
    const Type type = node.operation == "Cast" ? typeOf(node.integer("to", 0)) : node.in(1).type;
    node.outputs[0].type = type;
    node.setView(node.shape(0));
    Value& result = node.outputs[0];
    result.type = type;
    if (type == node.in(0).type && type != Type::Unknown)
        return;
    result.viewOffset.reset();
    if (type != Type::Float && type != Type::Double) {
        std::vector<double> reals = std::exchange(result.reals, {});
        const std::optional<Shape> floors = std::exchange(result.floors, {});
        if (contains(nameOf(type), "int") && !reals.empty()) {
            std::ranges::for_each(reals, [](double& each) { each = std::trunc(each); });
            setReals(result, std::move(reals));
            result.reals.clear();
        } else if (contains(nameOf(type), "int") && floors) {
            result.elements = floors;
        }
    }
    if (result.elements)
        for (Size& element : *result.elements)
            element = castElement(element, type);
}

Type typeFromAttribute(const Inference& node, Type otherwise) {
    return node.attribute("dtype") != nullptr ? typeOf(node.integer("dtype", 0)) : otherwise;
}

void constant(Inference& node) {
    for (const auto& [key, value] : node.attributes) {
        const bool whole = key.starts_with("value_int");
        Constant made{{}, whole ? Type::Int64 : Type::Float, {}, value->integers, value->reals};
        if (key.ends_with('s'))
            made.extents = {whole ? std::ssize(value->integers) : std::ssize(value->reals)};
        if (value->tensor || whole || key.starts_with("value_float"))
            node.outputs[0] = valueOf(value->tensor ? *value->tensor : made);
    }
}

void constantOfShape(Inference& node) {
    const Attribute* given = node.attribute("value");
    const Value fill =
        valueOf(given != nullptr && given->tensor ? *given->tensor : Constant{.type = Type::Float, .reals = {0}});
    node.outputs[0].type = fill.type;
    node.set(0, node.elements(0), fill.type);
    if (!fill.elements || fill.elements->size() != 1)
        return;
    node.outputs[0].allNonZero = fill.elements->front() != 0;
    if (const std::int64_t count = fixed(productOf(node.elements(0))); count <= std::int64_t{mostElements})
        node.outputs[0].elements = Shape(static_cast<std::size_t>(count), fill.elements->front());
}

void range(Inference& node) {
    node.set(0, {Size::unknown()});
    const Size count =
        maxOf(node.scalar(2).constant().value_or(1) < 0 ? ceilDiv(node.scalar(0) - node.scalar(1), 0 - node.scalar(2))
                                                        : ceilDiv(node.scalar(1) - node.scalar(0), node.scalar(2)),
              0);
    node.set(0, {count});
    if (node.scalar(0) == 0 && node.scalar(2) == 1)
        node.outputs[0].rangeEnd = count;
    if (fixed(count) > std::int64_t{mostElements})
        return;
    Shape& elements = node.outputs[0].elements.emplace();
    for (std::int64_t i = 0; i < fixed(count); ++i)
        elements.push_back(node.scalar(0) + (node.scalar(2) * i));
}

void quantise(Inference& node) {
    const Type asked = typeOf(node.integer("output_dtype", 0));
    Type type = node.in(1).type;
    if (node.operation == "QuantizeLinear")
        type = node.has(2) ? node.in(2).type : Type::Uint8;
    node.set(0, node.shape(0), asked != Type::Unknown ? asked : type);
}

} // namespace

void addElementwiseRules(Rules& rules) {
    addRule(rules, "Add", broadcasting);
    addRule(rules,
            "Neg Softmax LogSoftmax Hardmax LRN InstanceNormalization GroupNormalization LpNormalization "
            "MeanVarianceNormalization CumSum Trilu ReverseSequence Scatter ScatterElements ScatterND "
            "RotaryEmbedding com.microsoft.RotaryEmbedding com.microsoft.GroupNorm com.microsoft.BiasAdd "
            "com.microsoft.BiasSoftmax com.microsoft.MoE com.microsoft.QMoE",
            likeInput);
    addRule(rules, "Cast CastLike", cast);
    addRule(rules, "Constant", constant);
    addRule(rules, "ConstantOfShape", constantOfShape);
    addRule(rules, "Range", range);
    addRule(rules, "QuantizeLinear DequantizeLinear", quantise);
    addRule(rules, "Expand", [](Inference& node) {
        const Shape shape = node.broadcast(node.shape(0), node.elements(1));
        node.set(0, shape);
        node.outputs[0].elements = broadcastElements(node.in(0), shape);
        if (productOf(shape) == productOf(node.shape(0)))
            node.setView(shape);
    });
    addRule(rules, "DynamicQuantizeLinear", [](Inference& node) {
        node.set(1, {}, Type::Float);
        node.set(2, {}, Type::Uint8);
        node.set(0, node.shape(0), Type::Uint8);
    });
    addRule(rules, "EyeLike RandomNormalLike RandomUniformLike Bernoulli",
            [](Inference& node) { node.set(0, node.shape(0), typeFromAttribute(node, node.in(0).type)); });
    addRule(rules, "RandomNormal RandomUniform", [](Inference& node) {
        node.set(0, node.list("shape").value_or(Shape()), typeFromAttribute(node, Type::Float));
    });
    addRule(rules, "Multinomial", [](Inference& node) {
        node.set(0, {node.shape(0, 1)[0], node.integer("sample_size", 1)}, typeFromAttribute(node, Type::Int32));
    });
}

} // namespace heddle::plan::onnx
