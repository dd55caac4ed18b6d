#pragma once

#include "engine/run/executor/native_code.h"
#include "engine/run/native/shape.h"

namespace heddle::executor::native {

/// How the native code carries out one operation, given the shapes of its operands.
struct Method {
    enum class Kind : std::uint8_t {
        Skip,    ///< It does nothing here, or its results are known already.
        Pass,    ///< The result is the operand.
        OnBases, ///< The operation is applied to the bases of each run, once the operands have `operands` as shapes.
        OnLanes, ///< It is applied to vectors.
        Access,  ///< A load or a store.
        Permutation, ///< Each lane reads the lane that `sources` names.
        Special,     ///< The emitter has a case for its opcode.
        HandOver,    ///< The interpreter runs it.
    };

    Kind kind = Kind::HandOver;
    std::vector<Shape> results;
    std::vector<Shape> operands;
    std::shared_ptr<const LaneNumbers> sources;
};

/// No operand is Unset.
Method methodOf(const Operation& operation, const std::vector<Shape>& operands, const NativeRequest& request);

/// For the opcodes up to `lastLanewiseOpcode`.
Method arithmeticMethodOf(const Operation& operation, const std::vector<Shape>& operands);

Shape shapeOfConstant(Register constant, const Program& program);

} // namespace heddle::executor::native
