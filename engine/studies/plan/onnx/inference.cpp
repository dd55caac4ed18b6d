#include "engine/studies/plan/onnx/inference.h"

#include "engine/base/strings.h"
#include "engine/studies/plan/graph/operators.h"

#include <algorithm>
#include <cmath>

namespace heddle::plan::onnx {

Value valueOf(const Constant& constant) {
    Value value{constant.type, Shape(constant.extents.begin(), constant.extents.end())};
    const Size count = productOf(Shape(constant.extents.begin(), constant.extents.end()));
    if (count == std::ssize(constant.integers) && constant.integers.size() <= mostElements)
        value.elements = Shape(constant.integers.begin(), constant.integers.end());
    else if (count == std::ssize(constant.reals))
        setReals(value, constant.reals);
    return value;
}

void setReals(Value& value, std::vector<double> reals) {
    value.reals = std::move(reals);
    value.elements.reset();
    if (std::ranges::all_of(value.reals, [](double each) { return std::abs(each) < 1e15 && each == std::floor(each); }))
        std::ranges::transform(value.reals, std::back_inserter(value.elements.emplace()),
                               [](double each) { return static_cast<std::int64_t>(each); });
}

std::vector<double> realsOf(const Value& value) {
    if (!value.reals.empty() || !value.elements)
        return value.reals;
    std::vector<double> reals;
    for (const Size& element : *value.elements) {
        if (!element.constant())
            return {};
        reals.push_back(static_cast<double>(fixed(element)));
    }
    return reals;
}

const Value& Inference::in(std::size_t index) const {
    if (!has(index))
        fail("it lacks input {}", index + 1);
    return *inputs[index];
}

const Shape& Inference::shape(std::size_t index, std::size_t leastRank) const {
    const std::optional<Shape>& extents = in(index).shape;
    if (!extents)
        throw Unknowable();
    if (extents->size() < leastRank)
        fail("input {} has the shape {}, and needs at least {} axes", index + 1, toString(*extents), leastRank);
    return *extents;
}

const Shape& Inference::elements(std::size_t index) const {
    const std::optional<Shape>& known = in(index).elements;
    if (!known)
        throw Unknowable();
    return *known;
}

const Size& Inference::scalar(std::size_t index) const {
    if (elements(index).size() != 1)
        fail("input {} must be one number", index + 1);
    return elements(index).front();
}

const Attribute* Inference::attribute(std::string_view key) const {
    const auto found = attributes.find(key);
    return found == attributes.end() ? nullptr : found->second;
}

std::int64_t Inference::integer(std::string_view key, std::int64_t otherwise) const {
    const Attribute* found = attribute(key);
    if (found == nullptr)
        return otherwise;
    return found->integers.empty() ? 0 : found->integers.front();
}

std::string_view Inference::text(std::string_view key) const {
    return attribute(key) != nullptr ? attribute(key)->text : "";
}

std::optional<Shape> Inference::list(std::string_view key, std::size_t input) const {
    if (const Attribute* found = attribute(key))
        return Shape(found->integers.begin(), found->integers.end());
    return has(input) ? std::optional(elements(input)) : std::nullopt;
}

Shape Inference::listOr(std::string_view key, std::size_t count, std::int64_t otherwise) const {
    Shape values = list(key).value_or(Shape(count, otherwise));
    if (values.size() != count)
        fail("{} has {} values, and needs {}", key, values.size(), count);
    return values;
}

std::optional<std::vector<std::size_t>> Inference::axes(std::size_t rank, std::size_t input) const {
    const std::optional<Shape> given = list("axes", input);
    if (!given)
        return std::nullopt;
    std::vector<std::size_t> places;
    for (const Size& each : *given) {
        if (std::ranges::count(places, axisOf(each, rank)) > 0)
            fail("it names the axis {} twice", each.text());
        places.push_back(axisOf(each, rank));
    }
    return places;
}

std::size_t Inference::axis(std::size_t rank, std::int64_t otherwise) const {
    return axisOf(integer("axis", otherwise), rank);
}

void Inference::set(std::size_t index, Shape extents, std::optional<Type> type) {
    if (extents.size() > highestRank)
        fail("its result has more than the limit of {} axes", highestRank);
    if (std::ranges::any_of(extents, [](const Size& each) { return each.constant().value_or(0) < 0; }))
        fail("its result would have a negative size: {}", toString(extents));
    if (index < outputs.size())
        outputs[index] = {type ? *type : in(0).type, std::move(extents)};
}

void Inference::setView(Shape extents) {
    const std::optional<Shape>& elements = in(0).elements;
    const bool whole = elements && productOf(extents) == std::ssize(*elements);
    set(0, std::move(extents));
    outputs[0].elements = whole ? elements : std::nullopt;
    outputs[0].items = operation == "Identity" ? in(0).items : std::nullopt;
    outputs[0].reals = in(0).reals;
    outputs[0].floors = in(0).floors;
    outputs[0].allNonZero = in(0).allNonZero;
    outputs[0].viewOffset = 0;
}

Size Inference::same(const Size& a, const Size& b) {
    if (a.constant() && b.constant() && a != b)
        fail("the extents {} and {} of its inputs do not match", a.text(), b.text());
    if (a.isKnown() && b.isKnown() && a != b)
        constraints.push_back({node, a, b});
    return b.constant() || !a.isKnown() ? b : a;
}

Shape Inference::broadcast(const Shape& a, const Shape& b) {
    Shape result = a.size() >= b.size() ? a : b;
    const Shape& shorter = a.size() >= b.size() ? b : a;
    for (std::size_t i = 0; i < shorter.size(); ++i) {
        Size& extent = result[result.size() - shorter.size() + i];
        const Size& other = shorter[i];
        if (other == 1 || extent == other)
            continue;
        if (extent != 1 && extent.constant() && other.constant())
            fail("the shapes {} and {} do not broadcast", toString(a), toString(b));
        if (extent != 1 && extent.isKnown() && other.isKnown())
            constraints.push_back({node, extent, other, true});
        if (extent == 1 || other.constant())
            extent = other;
        else if (!extent.constant())
            extent = maxOf(extent, other);
    }
    return result;
}

std::int64_t fixed(const Size& size) {
    const std::optional<std::int64_t> value = size.constant();
    if (!value)
        throw Unknowable();
    return *value;
}

std::size_t axisOf(const Size& axis, std::size_t rank) {
    const std::int64_t value = fixed(axis);
    const auto count = static_cast<std::int64_t>(rank);
    if (value < -count || value >= count)
        fail("there is no axis {} in a tensor of rank {}", value, rank);
    return static_cast<std::size_t>(value < 0 ? value + count : value);
}

Shape part(const Shape& shape, std::size_t begin, std::size_t end) {
    end = std::min(end, shape.size());
    return {shape.begin() + static_cast<std::ptrdiff_t>(std::min(begin, end)),
            shape.begin() + static_cast<std::ptrdiff_t>(end)};
}

Shape operator+(Shape front, const Shape& back) {
    front.insert(front.end(), back.begin(), back.end());
    return front;
}

std::optional<Shape> pickElements(const Value& input, const Shape& result,
                                  const std::function<std::vector<std::int64_t>(std::vector<std::int64_t>)>& source) {
    const std::int64_t count = productOf(result).constant().value_or(INT64_MAX);
    if (!input.elements || !input.shape || count > std::int64_t{mostElements})
        return std::nullopt;
    Shape picked;
    for (std::int64_t flat = 0; flat < count; ++flat) {
        std::vector<std::int64_t> index(result.size());
        std::int64_t rest = flat;
        for (std::size_t axis = result.size(); axis-- > 0; rest /= fixed(result[axis]))
            index[axis] = rest % fixed(result[axis]);
        index = source(std::move(index));
        std::int64_t at = 0;
        for (std::size_t axis = 0; axis < input.shape->size(); ++axis) {
            const std::int64_t extent = fixed((*input.shape)[axis]);
            if (index.at(axis) < 0 || index[axis] >= extent)
                fail("the index {} lies outside an extent of {}", index[axis], extent);
            at = (at * extent) + index[axis];
        }
        picked.push_back(input.elements->at(static_cast<std::size_t>(at)));
    }
    return picked;
}

void addRule(Rules& rules, std::string_view names, Rule rule) {
    for (const std::string_view name : split(names, ' '))
        rules[name] = rule;
}

Rule ruleFor(std::string_view operation) {
    static const Rules rules = [] {
        Rules all;
        for (const auto add : {addElementwiseRules, addLayoutRules, addIndexingRules, addLayerRules, addSignalRules,
                               addSequenceRules, addOtherDomainRules})
            add(all);
        return all;
    }();
    auto found = rules.find(operation);
    if (const OperatorClass kind = classOf(operation); found == rules.end() && isElementwise(kind))
        found = rules.find(kind == OperatorClass::Arithmetic || kind == OperatorClass::Predicate ? "Add" : "Neg");
    return found == rules.end() ? nullptr : found->second;
}

} // namespace heddle::plan::onnx
