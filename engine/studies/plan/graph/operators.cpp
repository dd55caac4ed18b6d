#include "engine/studies/plan/graph/operators.h"

#include "engine/base/strings.h"

#include <unordered_map>

namespace heddle::plan {
namespace {

template <typename Value> using Table = std::unordered_map<std::string_view, Value>;

template <typename Value> Table<Value> tableOf(std::initializer_list<std::pair<Value, std::string_view>> rows) {
    Table<Value> table;
    for (const auto& [value, names] : rows)
        for (const std::string_view name : split(names, ' '))
            table.emplace(name, value);
    return table;
}

template <typename Value> Value lookUp(const Table<Value>& table, std::string_view name, Value otherwise) {
    const auto found = table.find(name);
    return found == table.end() ? otherwise : found->second;
}

} // namespace

OperatorClass classOf(std::string_view operation) {
    using enum OperatorClass;
    static const auto table = tableOf<OperatorClass>(
        {{MatMul, "MatMul Gemm com.microsoft.FusedMatMul com.microsoft.MatMulNBits"},
         {Convolution, "Conv ConvTranspose"},
         {Arithmetic, "Add Sub Mul Div Pow Mod Sum Mean Min Max Where BitShift BitwiseAnd BitwiseOr BitwiseXor"},
         {Predicate, "Equal Less LessOrEqual Greater GreaterOrEqual And Or Xor Not IsNaN IsInf"},
         {Function, "Abs Neg Sign Sqrt Reciprocal Exp Log Floor Ceil Round Sin Cos Tan Asin Acos Atan Sinh Cosh Asinh "
                    "Acosh Atanh BitwiseNot Cast CastLike QuantizeLinear DequantizeLinear"},
         {Activation, "Relu LeakyRelu Clip Gelu Erf Sigmoid Swish Tanh HardSigmoid HardSwish com.microsoft.Gelu "
                      "com.microsoft.FastGelu com.microsoft.BiasGelu com.microsoft.QuickGelu"},
         {RareActivation, "Elu Selu Celu Softplus Softsign Mish PRelu ThresholdedRelu Shrink"},
         {BatchNorm, "BatchNormalization"},
         {LayerNorm, "LayerNormalization"},
         {RmsNorm, "RMSNormalization SimplifiedLayerNormalization"},
         {Softmax, "Softmax"}});
    return lookUp(table, operation, Other);
}

bool isElementwise(OperatorClass kind) {
    return kind >= OperatorClass::Arithmetic && kind <= OperatorClass::BatchNorm;
}

std::string_view patternOf(std::string_view operation, std::size_t inputCount) {
    static const auto table = tableOf<std::string_view>(
        {{"attention", "Attention com.microsoft.Attention com.microsoft.GroupQueryAttention"},
         {"residual_layer_norm", "com.microsoft.SkipLayerNormalization com.microsoft.EmbedLayerNormalization"},
         {"residual_rms_norm", "com.microsoft.SkipSimplifiedLayerNormalization"}});
    if (inputCount > 2 && (operation == "Gemm" || classOf(operation) == OperatorClass::Convolution))
        return operation == "Gemm" ? "matmul_bias_act" : "conv_bias_act";
    return lookUp(table, operation, {});
}

Kept keptBy(std::string_view operation) {
    static const auto table = tableOf<Kept>(
        {{Kept::Nothing, "Add Sub Sum Mean Neg Cast CastLike Transpose Concat Split Slice Pad Expand Tile ReduceSum "
                         "ReduceMean AveragePool GlobalAveragePool Resize Upsample DepthToSpace SpaceToDepth CumSum "
                         "Trilu Floor Ceil Round Sign Dropout"},
         {Kept::Output, "Relu Sigmoid Tanh Softmax LogSoftmax Exp Sqrt Reciprocal"},
         {Kept::Indices, "Gather GatherElements GatherND ScatterND ScatterElements Where"}});
    return lookUp(table, operation, Kept::Inputs);
}

} // namespace heddle::plan
