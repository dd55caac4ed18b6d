#include "engine/lower/nvidia/linked_ptx.h"

#include <fmt/core.h>

#include <algorithm>

namespace heddle::ptx {
namespace {

/// The compiler numbers these from 0 in each file.
void makeOwnName(std::string& name, std::size_t part) {
    if (name.starts_with("$str") || name.starts_with("__unnamed_") || name.starts_with("__const_$"))
        name += fmt::format("${}", part);
}

void makeOwnNames(std::vector<Operand>& operands, std::size_t part) {
    for (Operand& operand : operands) {
        makeOwnName(operand.name, part);
        makeOwnNames(operand.parts, part);
    }
}

} // namespace

Module link(std::vector<Module> parts) {
    Module whole = std::move(parts.front());
    for (std::size_t i = 1; i < parts.size(); ++i) {
        for (Variable& variable : parts[i].variables) {
            makeOwnName(variable.name, i);
            makeOwnNames(variable.initialiser, i);
            const auto earlier = std::ranges::find(whole.variables, variable.name, &Variable::name);
            if (earlier == whole.variables.end())
                whole.variables.push_back(std::move(variable));
            else if (earlier->isExternal)
                *earlier = std::move(variable);
        }
        for (Function& function : parts[i].functions) {
            for (Statement& statement : function.body) {
                statement.location += statement.location == 0 ? 0 : static_cast<std::uint32_t>(whole.locations.size());
                makeOwnNames(statement.operands, i);
            }
            if (whole.findFunction(function.name) == nullptr)
                whole.functions.push_back(std::move(function));
        }
        std::ranges::move(parts[i].locations, std::back_inserter(whole.locations));
    }
    return whole;
}

} // namespace heddle::ptx
