#pragma once

#include "engine/run/native/shape.h"

#include <llvm/IR/IRBuilder.h>

namespace heddle::executor::native {

using Builder = llvm::IRBuilder<>;

/// An integer or a vector of them, of any width, with the bits that may be set in it.
struct Term {
    llvm::Value* value = nullptr;
    std::uint64_t ones = 0;
};

/// Extends with zeros, or cuts off.
llvm::Value* resized(Builder& builder, llvm::Value* value, unsigned bits);

/// Whether `emitArithmetic` knows the operation. The functions of the C library are left to the interpreter, so that
/// they give the same bits.
bool hasNativeForm(const Operation& operation, const std::vector<Shape>& operands, bool onVectors);

/// Computes what `integerArithmetic` and `floatArithmetic` do, on scalars or on vectors.
llvm::Value* emitArithmetic(Builder& builder, const Operation& operation, const std::vector<Term>& operands);

llvm::Value* emitFloatArithmetic(Builder& builder, const Operation& operation, const std::vector<Term>& operands);

/// The signed value of a term's low `bits`, in `width` bits.
llvm::Value* signedTerm(Builder& builder, const Term& term, unsigned bits, unsigned width);

/// A constant of the same type as `like`.
inline llvm::Constant* constantLike(const llvm::Value* like, std::uint64_t value) {
    return llvm::ConstantInt::get(like->getType(), value & lowBits(like->getType()->getScalarSizeInBits()));
}

} // namespace heddle::executor::native
