#pragma once

#include "engine/base/error.h"
#include "engine/studies/plan/graph/graph.h"
#include "engine/studies/plan/onnx/model.h"

#include <unordered_map>

namespace heddle::plan::onnx {

constexpr std::size_t highestRank = 64;

/// What is known of a tensor.
struct Value {
    Type type = Type::Unknown;
    std::optional<Shape> shape;
    std::optional<Shape> elements; ///< Of a small one that holds whole numbers, in C order.
    std::vector<double> reals;     ///< Of a small floating constant.
    bool allNonZero = false;
    std::optional<Size> viewOffset; ///< In elements, if it is a view of its node's first input.
    std::optional<Shape> floors;    ///< Of a small floating one that follows from shapes, its elements rounded down.
    std::optional<Size> rangeEnd;   ///< Of one that holds all the positions from 0 up to this.
    /// Of a sequence, the shapes of its tensors. Its own shape is then one axis with all their elements.
    std::optional<std::vector<Shape>> items;
};

Value valueOf(const Constant& constant);
/// Sets its `reals`, and its `elements` if they are whole numbers.
void setReals(Value& value, std::vector<double> reals);
/// Its `reals`, or its `elements` if they are all numbers. Else empty.
std::vector<double> realsOf(const Value& value);

/// Thrown by a rule that lacks what it needs. The outputs then keep what it has set so far.
struct Unknowable : std::exception {};

/// What a rule sees of one node, and where it puts its results. Bad input is an Error.
class Inference {
public:
    std::int64_t opset = 0;
    std::string operation;
    std::string name;
    NodeId node = 0;
    std::vector<const Value*> inputs; ///< Null for one that is left out.
    std::map<std::string_view, const Attribute*> attributes;
    std::vector<Value> outputs;
    std::vector<Constraint> constraints;

    bool has(std::size_t index) const { return index < inputs.size() && inputs[index] != nullptr; }

    const Value& in(std::size_t index) const;
    /// At least of that rank.
    const Shape& shape(std::size_t index, std::size_t leastRank = 0) const;
    const Shape& elements(std::size_t index) const;
    const Size& scalar(std::size_t index) const;

    const Attribute* attribute(std::string_view key) const;
    std::int64_t integer(std::string_view key, std::int64_t otherwise) const;
    std::string_view text(std::string_view key) const;
    /// An attribute in older opsets, and an input in newer ones. Nothing if it is neither.
    std::optional<Shape> list(std::string_view key, std::size_t input = SIZE_MAX) const;
    /// A list with a value for each of `count` axes.
    Shape listOr(std::string_view key, std::size_t count, std::int64_t otherwise) const;
    /// Distinct, and counted from the front.
    std::optional<std::vector<std::size_t>> axes(std::size_t rank, std::size_t input) const;
    std::size_t axis(std::size_t rank, std::int64_t otherwise) const;

    /// An output that the node leaves out is ignored. Without a `type` it has that of the first input.
    void set(std::size_t index, Shape extents, std::optional<Type> type = {});
    /// The first output, as the first input's elements in another shape.
    void setView(Shape extents);

    /// A new symbol, for an extent that only the data decides.
    Size dataDependent() const { return Size::symbol(name + ".count"); }

    /// Throws an Error if they are different numbers. Gives the simpler one.
    Size same(const Size& a, const Size& b);
    Shape broadcast(const Shape& a, const Shape& b);
};

/// An axis that may be counted from the back.
std::size_t axisOf(const Size& axis, std::size_t rank);
std::int64_t fixed(const Size& size);
Shape part(const Shape& shape, std::size_t begin, std::size_t end = SIZE_MAX);
Shape operator+(Shape front, const Shape& back);

/// The elements of a small result, each taken from the place that `source` gives for its index. Nothing unless the
/// input's are known.
std::optional<Shape> pickElements(const Value& input, const Shape& result,
                                  const std::function<std::vector<std::int64_t>(std::vector<std::int64_t>)>& source);

using Rule = void (*)(Inference&);
using Rules = std::unordered_map<std::string_view, Rule>;

/// `names` are separated by spaces.
void addRule(Rules& rules, std::string_view names, Rule rule);
void addElementwiseRules(Rules& rules);
void addLayoutRules(Rules& rules);
void addIndexingRules(Rules& rules);
void addLayerRules(Rules& rules);
void addSignalRules(Rules& rules);
void addSequenceRules(Rules& rules);
void addOtherDomainRules(Rules& rules);

/// Null for an operator that Heddle does not know.
Rule ruleFor(std::string_view operation);

} // namespace heddle::plan::onnx
