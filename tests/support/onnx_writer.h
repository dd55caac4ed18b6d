#pragma once

#include "engine/base/strings.h"

#include <protozero/pbf_reader.hpp>
#include <protozero/pbf_writer.hpp>

#include <map>

namespace heddle::test {

/// Writes small ONNX models. Lists of names and shapes are words between spaces, and `?` is an extent with no name.
class OnnxWriter {
public:
    using Integers = std::vector<std::int64_t>;

    explicit OnnxWriter(int opset = 20) : m_opset(opset) {}

    OnnxWriter& input(std::string_view name, std::string_view shape) { return declare(11, name, shape); }

    OnnxWriter& valueInfo(std::string_view name, std::string_view shape) { return declare(13, name, shape); }

    OnnxWriter& output(std::string_view name) { return declare(12, name, "99"); }

    /// Of floats, with no data.
    OnnxWriter& weight(std::string_view name, const Integers& shape) { return constant(name, shape, {}); }

    OnnxWriter& list(std::string_view name, const Integers& values) {
        return constant(name, {std::ssize(values)}, values);
    }

    OnnxWriter& number(std::string_view name, std::int64_t value) { return constant(name, {}, {value}); }

    /// It is named after its first output. A domain goes before the operation, with a colon.
    OnnxWriter& node(std::string_view operation, std::string_view inputs, std::string_view outputs,
                     const std::map<std::string, Integers>& attributes = {},
                     const std::map<std::string, OnnxWriter>& graphs = {}) {
        protozero::pbf_writer graph(m_graph);
        protozero::pbf_writer node(graph, 1);
        addWords(node, 1, inputs);
        addWords(node, 2, outputs);
        node.add_string(4, std::string(split(operation, ':').back()));
        node.add_string(7, std::string(contains(operation, ":") ? split(operation, ':').front() : ""));
        for (const auto& [name, values] : attributes) {
            protozero::pbf_writer attribute(node, 5);
            attribute.add_string(1, name);
            for (const std::int64_t value : values)
                attribute.add_int64(8, value);
        }
        for (const auto& [name, inner] : graphs) {
            protozero::pbf_writer attribute(node, 5);
            attribute.add_string(1, name);
            attribute.add_message(6, inner.m_graph);
        }
        return *this;
    }

    /// Makes the nodes of `body` the operation `local:NAME`.
    OnnxWriter& function(const std::string& name, std::string_view inputs, std::string_view outputs,
                         const OnnxWriter& body) {
        protozero::pbf_writer model(m_functions);
        protozero::pbf_writer function(model, 25);
        function.add_string(1, name);
        function.add_string(10, "local");
        addWords(function, 4, inputs);
        addWords(function, 5, outputs);
        for (protozero::pbf_reader nodes(body.m_graph); nodes.next(1);)
            function.add_message(7, nodes.get_view());
        return *this;
    }

    std::string bytes() const {
        std::string text;
        protozero::pbf_writer model(text);
        model.add_int64(1, 10);
        model.add_message(7, m_graph);
        protozero::pbf_writer(model, 8).add_int64(2, m_opset);
        return text + m_functions;
    }

private:
    static void addWords(protozero::pbf_writer& message, std::uint32_t field, std::string_view words) {
        for (const std::string_view word : words.empty() ? std::vector<std::string_view>() : split(words, ' '))
            message.add_string(field, std::string(word));
    }

    OnnxWriter& declare(std::uint32_t field, std::string_view name, std::string_view shape) {
        protozero::pbf_writer graph(m_graph);
        protozero::pbf_writer value(graph, field);
        value.add_string(1, std::string(name));
        protozero::pbf_writer type(value, 2);
        protozero::pbf_writer tensor(type, 1);
        tensor.add_int32(1, 1);
        protozero::pbf_writer extents(tensor, 2);
        for (const std::string_view word : split(shape, ' ')) {
            protozero::pbf_writer extent(extents, 1);
            if (const auto number = parseNumber<std::int64_t>(word))
                extent.add_int64(1, *number);
            else
                extent.add_string(word == "?" ? 3 : 2, std::string(word));
        }
        return *this;
    }

    OnnxWriter& constant(std::string_view name, const Integers& shape, const Integers& values) {
        protozero::pbf_writer graph(m_graph);
        protozero::pbf_writer tensor(graph, 5);
        tensor.add_packed_int64(1, shape.begin(), shape.end());
        tensor.add_int32(2, values.empty() ? 1 : 7);
        tensor.add_packed_int64(7, values.begin(), values.end());
        tensor.add_string(8, std::string(name));
        return *this;
    }

    int m_opset;
    std::string m_graph;
    std::string m_functions;
};

/// A product with a bias and Gelu, a softmax, a reshape and another softmax, of x[B, 16].
inline OnnxWriter smallModel() {
    OnnxWriter model;
    model.input("x", "B 16").weight("w", {16, 32}).weight("b", {32}).list("shape", {-1, 4, 8});
    model.node("MatMul", "x w", "product").node("Add", "product b", "sum").node("Gelu", "sum", "fused");
    return model.node("Softmax", "fused", "first")
        .node("Reshape", "first shape", "view")
        .node("Softmax", "view", "y")
        .output("y");
}

/// Residual blocks of five nodes each.
inline OnnxWriter deepModel(int blocks) {
    OnnxWriter model;
    model.input("h0", "batch sequence 64").weight("w", {64, 64}).weight("b", {64});
    for (int i = 0; i < blocks; ++i) {
        const std::string n = std::to_string(i);
        model.node("LayerNormalization", "h" + n + " b", "n" + n).node("MatMul", "n" + n + " w", "p" + n);
        model.node("Relu", "p" + n, "r" + n).node("Softmax", "r" + n, "s" + n);
        model.node("Add", join({"s" + n, "h" + n}, " "), "h" + std::to_string(i + 1));
    }
    return model.output("h" + std::to_string(blocks));
}

} // namespace heddle::test
