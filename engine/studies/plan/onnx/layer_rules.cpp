// The layers of networks: products, convolutions, pools, normalisations, recurrences and attention.

#include "engine/base/strings.h"
#include "engine/studies/plan/onnx/inference.h"

#include <algorithm>
#include <cmath>

namespace heddle::plan::onnx {
namespace {

/// The quantised operators take a scale and a zero point after each operand.
std::size_t secondOperand(const Inference& node) {
    return node.operation.starts_with("QLinear") ? 3 : 1;
}

Type resultType(const Inference& node) {
    if (node.operation.ends_with("Integer"))
        return Type::Int32;
    return node.in(node.operation.starts_with("QLinear") ? 7 : 0).type;
}

void matMul(Inference& node) {
    Shape a = node.shape(0, 1);
    Shape b = node.shape(secondOperand(node), 1);
    if (node.integer("transBatchA", 0) != 0 || node.integer("transBatchB", 0) != 0)
        return;
    for (const auto& [shape, key] : {std::pair(&a, "transA"), std::pair(&b, "transB")})
        if (node.integer(key, 0) != 0 && shape->size() > 1)
            std::swap(shape->back(), (*shape)[shape->size() - 2]);
    const std::size_t aBatch = a.size() - std::min<std::size_t>(a.size(), 2);
    const std::size_t bBatch = b.size() - std::min<std::size_t>(b.size(), 2);
    node.same(a.back(), b[bBatch]);
    node.set(
        0, node.broadcast(part(a, 0, aBatch), part(b, 0, bBatch)) + part(a, aBatch, a.size() - 1) + part(b, bBatch + 1),
        resultType(node));
}

void einsum(Inference& node) {
    std::string equation(node.text("equation"));
    std::erase(equation, ' ');
    const std::size_t arrow = equation.find("->");
    const std::vector<std::string_view> terms = split(std::string_view(equation).substr(0, arrow), ',');
    std::map<char, Shape> extents;
    for (std::size_t i = 0; i < terms.size(); ++i) {
        const std::string_view term = terms[i];
        const std::size_t letters = term.size() - std::ranges::count(term, '.');
        const Shape& shape = node.shape(i, letters);
        std::size_t axis = 0;
        for (std::size_t at = 0; at < term.size(); at += term[at] == '.' ? 3 : 1) {
            const std::size_t count = term[at] == '.' ? shape.size() - letters : 1;
            extents[term[at]] = node.broadcast(extents[term[at]], part(shape, axis, axis + count));
            axis += count;
        }
    }
    Shape shape;
    if (arrow == std::string::npos) {
        for (const auto& [letter, extent] : extents)
            shape = letter == '.' || std::ranges::count(equation, letter) == 1 ? shape + extent : shape;
    } else {
        for (std::size_t at = arrow + 2; at < equation.size(); at += equation[at] == '.' ? 3 : 1)
            shape = shape + extents[equation[at]];
    }
    node.set(0, shape);
}

/// The extents after a window has slid over the axes from the third on.
Shape slide(const Inference& node, const Shape& kernel) {
    const Shape input = part(node.shape(0, 3), 2);
    const std::size_t count = input.size();
    if (kernel.size() != count)
        fail("its kernel has {} axes, but its input has {} besides batch and channels", kernel.size(), count);
    const Shape strides = node.listOr("strides", count, 1);
    const Shape dilations = node.listOr("dilations", count, 1);
    const Shape pads = node.listOr("pads", 2 * count, 0);
    const Shape extra = node.listOr("output_padding", count, 0);
    const bool same = node.text("auto_pad").starts_with("SAME");
    Shape result;
    for (std::size_t i = 0; i < count; ++i) {
        const Size window = ((kernel[i] - 1) * dilations[i]) + 1;
        const Size padding = pads[i] + pads[count + i];
        if (node.operation == "ConvTranspose" || node.operation == "MaxUnpool")
            result.push_back(same ? input[i] * strides[i]
                                  : (strides[i] * (input[i] - 1)) + extra[i] + window - padding);
        else if (same)
            result.push_back(ceilDiv(input[i], strides[i]));
        else if (node.integer("ceil_mode", 0) != 0) // No window starts in the padding at the end.
            result.push_back(
                minOf(ceilDiv(input[i] + padding - window, strides[i]) + 1, ceilDiv(input[i] + pads[i], strides[i])));
        else
            result.push_back(floorDiv(input[i] + padding - window, strides[i]) + 1);
    }
    return result;
}

void convolve(Inference& node) {
    const Shape& weights = node.shape(secondOperand(node), 3);
    const Size channels = node.operation == "ConvTranspose" ? weights[1] * node.integer("group", 1) : weights[0];
    const Shape extents = slide(node, part(weights, 2));
    const Shape given = node.list("output_shape").value_or(extents);
    node.set(0, Shape{node.shape(0)[0], channels} + part(given, given.size() - std::min(given.size(), extents.size())),
             resultType(node));
}

void pool(Inference& node) {
    const Shape& input = node.shape(0, 3);
    Shape shape = part(input, 0, 2) + (node.operation.starts_with("Global")
                                           ? Shape(input.size() - 2, 1)
                                           : slide(node, node.list("kernel_shape").value_or(Shape())));
    if (node.operation == "MaxUnpool" && node.has(2))
        shape = node.elements(2);
    node.set(0, shape);
    node.set(1, shape, Type::Int64);
}

void resize(Inference& node) {
    Shape shape = node.shape(0);
    node.set(0, Shape(shape.size(), Size::unknown()));
    const auto axes = node.axes(shape.size(), SIZE_MAX);
    const std::size_t count = axes ? axes->size() : shape.size();
    const bool bySizes = node.has(3) && node.shape(3) != Shape{0};
    const std::size_t input = node.operation == "Resize" && node.opset > 10 ? 2 : 1;
    if (const std::string_view policy = node.text("keep_aspect_ratio_policy"); bySizes && policy.starts_with("not_"))
        return;
    std::vector<double> scales = node.has(input) ? node.in(input).reals : std::vector<double>();
    if (const Attribute* given = node.attribute("scales"))
        scales = given->reals;
    const Shape whole = bySizes || scales.empty() ? node.elements(bySizes ? 3 : input) : Shape();
    for (std::size_t i = 0; i < count && std::max(whole.size(), scales.size()) == count; ++i) {
        Size& extent = shape[axes ? (*axes)[i] : i];
        if (whole.size() == count)
            extent = bySizes ? whole[i] : extent * whole[i];
        else
            extent = scaled(extent, static_cast<float>(scales[i]));
        node.outputs[0].shape = shape;
    }
    node.set(0, node.outputs[0].shape.value_or(Shape()));
}

void layerNorm(Inference& node) {
    const Shape& shape = node.shape(0, 1);
    const std::size_t axis = node.axis(shape.size(), -1);
    node.set(0, shape);
    for (std::size_t i = 1; i < 3; ++i)
        node.set(i, part(shape, 0, axis) + Shape(shape.size() - axis, 1), typeOf(node.integer("stash_type", 1)));
    if (contains(node.operation, "Skip"))
        node.set(3, shape);
}

void recur(Inference& node) {
    const Shape& input = node.shape(0, 3);
    const Size& directions = node.shape(2, 3)[0];
    const Size& hidden = node.shape(2)[2];
    const bool batchFirst = node.integer("layout", 0) != 0;
    node.set(0, batchFirst ? Shape{input[0], input[1], directions, hidden}
                           : Shape{input[0], directions, input[1], hidden});
    for (std::size_t i = 1; i < 3; ++i)
        node.set(i, batchFirst ? Shape{input[0], directions, hidden} : Shape{directions, input[1], hidden});
}

void attention(Inference& node) {
    const auto byHeads = [&](std::size_t input, std::string_view key) {
        const Shape& shape = node.shape(input, 3);
        return shape.size() > 3
                   ? shape
                   : Shape{shape[0], node.integer(key, 0), shape[1], floorDiv(shape[2], node.integer(key, 0))};
    };
    const Shape query = byHeads(0, "q_num_heads");
    const Shape key = byHeads(1, "kv_num_heads");
    const Shape value = byHeads(2, "kv_num_heads");
    const Size total = key[2] + (node.has(4) ? node.shape(4, 4)[2] : 0);
    node.set(0, node.shape(0).size() > 3 ? Shape{query[0], query[1], query[2], value[3]}
                                         : Shape{query[0], query[2], query[1] * value[3]});
    node.set(1, {key[0], key[1], total, key[3]});
    node.set(2, {value[0], value[1], total, value[3]}, node.in(2).type);
    node.set(3, {query[0], query[1], query[2], total});
}

/// onnxruntime's, which projects its input itself.
void packedAttention(Inference& node) {
    const Shape& input = node.shape(0, 3);
    const Size hidden = node.attribute("qkv_hidden_sizes") != nullptr ? node.listOr("qkv_hidden_sizes", 3, 0)[2]
                                                                      : floorDiv(node.shape(1, 2)[1], 3);
    const Size heads = node.integer("num_heads", 0);
    const Size past = node.has(4) ? node.shape(4, 5)[3] : 0;
    node.set(0, {input[0], input[1], hidden});
    node.set(1, {2, input[0], heads, node.integer("past_present_share_buffer", 0) != 0 ? past : past + input[1],
                 floorDiv(hidden, heads)});
}

/// The queries may be packed with the keys and values. Without a shared cache, the present is the past and the new.
void groupedAttention(Inference& node) {
    const Shape& query = node.shape(0, 3);
    const Size heads = node.integer("num_heads", 0);
    const Size keyHeads = node.integer("kv_num_heads", 0);
    const Size width = floorDiv(query[2], node.has(1) ? heads : heads + (keyHeads * 2));
    node.set(0, {query[0], query[1], heads * width});
    for (std::size_t i = 1; i < 3; ++i)
        node.set(i, {query[0], keyHeads, query[1] + (node.has(3) ? node.shape(3, 4)[2] : 0), width});
}

/// Queries, keys and values may each be packed into the one before, or be split by heads already.
void multiHeadAttention(Inference& node) {
    constexpr std::size_t pastKeys = 6;
    constexpr std::size_t pastLength = 8; ///< It is given where past and present share a buffer.
    const Shape& query = node.shape(0, 3);
    const Size heads = node.integer("num_heads", 0);
    const Size width = query.size() > 3 ? query.back() : floorDiv(query[2], heads);
    const Shape& keys = node.has(1) ? node.shape(1, 3) : query;
    Size valueWidth = width;
    if (node.has(2))
        valueWidth = node.shape(2, 3).size() > 3 ? node.shape(2).back() : floorDiv(node.shape(2)[2], heads);
    const Size past = node.has(pastKeys) ? node.shape(pastKeys, 4)[2] : 0;
    const Size total = node.has(pastLength) ? past : past + keys[keys.size() == 4 ? 2 : 1];
    node.set(0, {query[0], query[1], heads * valueWidth});
    node.set(1, {query[0], heads, total, width});
    node.set(2, {query[0], heads, total, valueWidth});
    node.set(3, {query[0], heads, query[1], total});
}

void embedAndNormalise(Inference& node) {
    const Shape& ids = node.shape(0, 2);
    const Shape shape{ids[0], ids[1], node.shape(2, 2)[1]};
    node.set(0, shape, node.in(2).type);
    node.set(1, {ids[0]}, Type::Int32);
    node.set(2, shape, node.in(2).type);
}

} // namespace

void addLayerRules(Rules& rules) {
    addRule(rules, "MatMul Gemm MatMulInteger QLinearMatMul com.microsoft.FusedMatMul com.microsoft.FusedGemm", matMul);
    addRule(rules, "Einsum", einsum);
    addRule(rules, "Conv ConvTranspose ConvInteger QLinearConv DeformConv com.microsoft.FusedConv", convolve);
    addRule(rules, "MaxPool AveragePool LpPool MaxUnpool GlobalMaxPool GlobalAveragePool GlobalLpPool", pool);
    addRule(rules, "Resize Upsample", resize);
    addRule(rules,
            "LayerNormalization RMSNormalization SimplifiedLayerNormalization com.microsoft.SkipLayerNormalization "
            "com.microsoft.SkipSimplifiedLayerNormalization",
            layerNorm);
    addRule(rules, "RNN GRU LSTM", recur);
    addRule(rules, "Attention", attention);
    addRule(rules, "com.microsoft.Attention", packedAttention);
    addRule(rules, "com.microsoft.GroupQueryAttention", groupedAttention);
    addRule(rules, "com.microsoft.MultiHeadAttention", multiHeadAttention);
    addRule(rules, "com.microsoft.BiasSplitGelu", [](Inference& node) {
        const Shape& shape = node.shape(0, 1);
        node.set(0, part(shape, 0, shape.size() - 1) + Shape{floorDiv(shape.back(), 2)});
    });
    addRule(rules, "com.microsoft.SkipGroupNorm", [](Inference& node) {
        node.set(0, node.shape(0));
        node.set(1, node.shape(0));
    });
    addRule(rules, "com.microsoft.EmbedLayerNormalization", embedAndNormalise);
    addRule(rules, "com.microsoft.MatMulNBits", [](Inference& node) {
        node.set(0, part(node.shape(0, 1), 0, node.shape(0).size() - 1) + Shape{node.integer("N", 0)});
    });
    addRule(rules, "BatchNormalization", [](Inference& node) {
        node.set(0, node.shape(0));
        for (std::size_t i = 1; i < node.outputs.size(); ++i)
            node.set(i, node.shape(3), node.in(3).type);
    });
    addRule(rules, "GridSample", [](Inference& node) {
        node.set(0, part(node.shape(0, 3), 0, 2) + part(node.shape(1, 3), 1, node.shape(1).size() - 1));
    });
    addRule(rules, "RoiAlign", [](Inference& node) {
        node.set(0, {node.shape(1, 2)[0], node.shape(0, 4)[1], node.integer("output_height", 1),
                     node.integer("output_width", 1)});
    });
    addRule(rules, "SoftmaxCrossEntropyLoss NegativeLogLikelihoodLoss", [](Inference& node) {
        node.set(0, node.text("reduction") == "none" ? node.shape(1) : Shape());
        node.set(1, node.shape(0));
    });
}

} // namespace heddle::plan::onnx
