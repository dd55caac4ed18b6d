// Operators of ONNX's domains for classic machine learning and for training, of ONNX Runtime's quantised models, and a
// few of the standard domain that belong with no others.

#include "engine/studies/plan/onnx/inference.h"

#include <algorithm>

namespace heddle::plan::onnx {
namespace {

/// Infers it as that other operator, of some of its inputs.
void inferAs(Inference& node, const char* operation, const std::vector<std::size_t>& inputs,
             std::optional<Type> type = {}) {
    Inference other = node;
    other.operation = operation;
    other.inputs.clear();
    for (const std::size_t input : inputs)
        other.inputs.push_back(&node.in(input));
    ruleFor(operation)(other);
    node.constraints = other.constraints;
    if (const std::optional<Shape>& shape = other.outputs.at(0).shape)
        node.set(0, *shape, type.value_or(other.outputs[0].type));
}

/// Each output is the new value of a weight or of a state. The gradients lie between those among the inputs.
void optimise(Inference& node) {
    const std::size_t weights = node.inputs.size() - std::min(node.inputs.size(), 2 + node.outputs.size());
    for (std::size_t i = 0; i < node.outputs.size(); ++i) {
        const std::size_t input = 2 + i + (i < weights ? 0 : weights);
        node.set(i, node.shape(input), node.in(input).type);
    }
}

void countNgrams(Inference& node) {
    std::int64_t last = 0;
    for (const Size& index : node.list("ngram_indexes").value_or(Shape()))
        last = std::max(last, fixed(index));
    node.set(0, part(node.shape(0, 1), 0, node.shape(0).size() - 1) + Shape{Size(last) + 1}, Type::Float);
}

void encodeLabels(Inference& node) {
    const Attribute* tensor = node.attribute("values_tensor");
    Type type = tensor != nullptr && tensor->tensor ? tensor->tensor->type : Type::Unknown;
    type = node.attribute("values_int64s") != nullptr ? Type::Int64 : type;
    node.set(0, node.shape(0), node.attribute("values_floats") != nullptr ? Type::Float : type);
}

void addMachineLearningRules(Rules& rules) {
    addRule(rules, "ai.onnx.ml.Binarizer ai.onnx.ml.Imputer", [](Inference& node) { node.set(0, node.shape(0)); });
    addRule(rules, "ai.onnx.ml.Scaler ai.onnx.ml.Normalizer",
            [](Inference& node) { node.set(0, node.shape(0), Type::Float); });
    addRule(rules, "ai.onnx.ml.LabelEncoder", encodeLabels);
    addRule(rules, "ai.onnx.ml.ArrayFeatureExtractor", [](Inference& node) {
        const Shape& whole = node.shape(0, 1);
        node.set(0,
                 (whole.size() == 1 ? Shape{1} : part(whole, 0, whole.size() - 1)) + Shape{productOf(node.shape(1))});
    });
    addRule(rules, "ai.onnx.ml.TreeEnsemble",
            [](Inference& node) { node.set(0, {node.shape(0, 2)[0], node.integer("n_targets", 1)}); });
    addRule(rules, "ai.onnx.ml.TreeEnsembleRegressor ai.onnx.ml.LinearRegressor", [](Inference& node) {
        node.set(0, {node.shape(0, 2)[0], node.integer("n_targets", node.integer("targets", 1))}, Type::Float);
    });
}

void addRuntimeRules(Rules& rules) {
    addRule(rules,
            "com.microsoft.QLinearSigmoid com.microsoft.QLinearLeakyRelu com.microsoft.QLinearSoftmax "
            "com.microsoft.LongformerAttention",
            [](Inference& node) { node.set(0, node.shape(0)); });
    addRule(rules, "com.microsoft.QLinearAdd com.microsoft.QLinearMul",
            [](Inference& node) { inferAs(node, "Add", {0, 3}); });
    addRule(rules, "com.microsoft.QLinearConcat", [](Inference& node) {
        std::vector<std::size_t> parts{2};
        while (parts.back() + 3 < node.inputs.size())
            parts.push_back(parts.back() + 3);
        inferAs(node, "Concat", parts);
    });
    addRule(rules, "com.microsoft.QLinearGlobalAveragePool com.microsoft.QLinearAveragePool", [](Inference& node) {
        if (node.integer("channels_last", 0) == 0)
            inferAs(node, node.operation.ends_with("GlobalAveragePool") ? "GlobalAveragePool" : "AveragePool", {0});
    });
    addRule(rules, "com.microsoft.QGemm",
            [](Inference& node) { inferAs(node, "Gemm", {0, 3}, node.has(8) ? node.in(8).type : Type::Float); });
    addRule(rules, "com.microsoft.DynamicQuantizeMatMul com.microsoft.GemmFastGelu",
            [](Inference& node) { inferAs(node, "MatMul", {0, 1}); });
    addRule(rules, "com.microsoft.MatMulIntegerToFloat",
            [](Inference& node) { inferAs(node, "MatMul", {0, 1}, node.in(2).type); });
    addRule(rules, "com.microsoft.MatMulBnb4",
            [](Inference& node) { inferAs(node, "com.microsoft.MatMulNBits", {0}); });
    addRule(rules, "com.microsoft.DequantizeLinear",
            [](Inference& node) { node.set(0, node.shape(0), node.in(1).type); });
    addRule(rules, "com.microsoft.QuantizeLinear",
            [](Inference& node) { node.set(0, node.shape(0), node.has(2) ? node.in(2).type : Type::Uint8); });
    addRule(rules, "com.microsoft.BiasDropout", [](Inference& node) {
        node.set(0, node.shape(0));
        node.set(1, node.shape(0), Type::Bool);
    });
}

} // namespace

void addOtherDomainRules(Rules& rules) {
    addMachineLearningRules(rules);
    addRuntimeRules(rules);
    addRule(rules, "ai.onnx.preview.training.Adagrad ai.onnx.preview.training.Adam ai.onnx.preview.training.Momentum",
            optimise);
    addRule(rules, "TensorScatter", [](Inference& node) { node.set(0, node.shape(0)); });
    addRule(rules, "TfIdfVectorizer", countNgrams);
    addRule(rules, "RegexFullMatch", [](Inference& node) { node.set(0, node.shape(0), Type::Bool); });
    addRule(rules, "ImageDecoder", [](Inference& node) {
        node.set(0,
                 {Size::symbol(node.name + ".height"), Size::symbol(node.name + ".width"),
                  node.text("pixel_format") == "Grayscale" ? 1 : 3},
                 Type::Uint8);
    });
}

} // namespace heddle::plan::onnx
