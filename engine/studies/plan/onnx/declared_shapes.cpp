#include "engine/studies/plan/onnx/declared_shapes.h"

#include "engine/base/strings.h"

#include <algorithm>

namespace heddle::plan::onnx {

DeclaredShapes::DeclaredShapes(const Body& graph) {
    for (const Declaration& input : graph.inputs)
        for (const Declaration::Extent& extent : input.shape.value_or(std::vector<Declaration::Extent>()))
            if (isIdentifier(extent.name))
                m_symbols.emplace(extent.name);
    for (const Declaration& value : graph.values)
        m_values[value.name] = &value;
}

/// `past + 1` is an expression if the inputs have a `past`, and otherwise just a name.
Size DeclaredShapes::named(std::string_view text) const {
    try {
        return parseSize(text, [&](const std::string& name) {
            if (!m_symbols.contains(name))
                fail("it is no symbol");
            return Size::symbol(name);
        });
    } catch (const Error&) {
        return Size::symbol(std::string(text));
    }
}

Value DeclaredShapes::ofInput(const Declaration& input) const {
    Value value{input.type};
    if (input.isSequence)
        return {input.type, Shape{Size::symbol(fmt::format("{}.elements", input.name))}};
    if (!input.shape)
        return value;
    if (input.shape->size() > highestRank)
        fail("it has more than the limit of {} axes", highestRank);
    Shape& shape = value.shape.emplace();
    for (const auto& [number, name] : *input.shape) {
        // Some exporters write -1 or a question mark for an extent that they leave open.
        if (number && *number != -1)
            shape.emplace_back(*number);
        else if (name.empty() || name == "?" || name == "-1" || name == "None")
            shape.push_back(Size::symbol(fmt::format("{}.{}", input.name, shape.size())));
        else
            shape.push_back(named(name));
    }
    return value;
}

bool DeclaredShapes::complete(std::string_view name, Value& value) const {
    const auto found = m_values.find(name);
    if (found == m_values.end() ||
        (value.type != Type::Unknown && value.shape && std::ranges::all_of(*value.shape, &Size::isKnown)))
        return false;
    if (found->second->isSequence)
        return false;
    const Value declared = ofInput(*found->second);
    value.type = value.type == Type::Unknown ? declared.type : value.type;
    if (!declared.shape || (value.shape && value.shape->size() != declared.shape->size()))
        return false;
    Shape& shape = value.shape ? *value.shape : value.shape.emplace(*declared.shape);
    for (std::size_t axis = 0; axis < shape.size(); ++axis)
        shape[axis] = shape[axis].isKnown() ? shape[axis] : (*declared.shape)[axis];
    return true;
}

} // namespace heddle::plan::onnx
