// The numbers of the fields are those of onnx.proto.

#include "engine/studies/plan/onnx/model.h"

#include "engine/base/error.h"
#include "engine/studies/plan/graph/graph.h"

#include <protozero/pbf_reader.hpp>

#include <array>
#include <cstring>

namespace heddle::plan::onnx {
namespace {

using protozero::pbf_reader;
using Wire = protozero::pbf_wire_type;

constexpr std::array<std::pair<std::string_view, int>, 27> types{{{"", 0},
                                                                  {"float32", 32},
                                                                  {"uint8", 8},
                                                                  {"int8", 8},
                                                                  {"uint16", 16},
                                                                  {"int16", 16},
                                                                  {"int32", 32},
                                                                  {"int64", 64},
                                                                  {"string", 0},
                                                                  {"bool", 8},
                                                                  {"float16", 16},
                                                                  {"float64", 64},
                                                                  {"uint32", 32},
                                                                  {"uint64", 64},
                                                                  {"complex64", 64},
                                                                  {"complex128", 128},
                                                                  {"bfloat16", 16},
                                                                  {"float8e4m3fn", 8},
                                                                  {"float8e4m3fnuz", 8},
                                                                  {"float8e5m2", 8},
                                                                  {"float8e5m2fnuz", 8},
                                                                  {"uint4", 4},
                                                                  {"int4", 4},
                                                                  {"float4e2m1", 4},
                                                                  {"float8e8m0", 8},
                                                                  {"uint2", 2},
                                                                  {"int2", 2}}};

constexpr std::uint32_t bytesAt(std::uint32_t field) {
    return protozero::tag_and_type(field, Wire::length_delimited);
}

constexpr std::uint32_t numberAt(std::uint32_t field) {
    return protozero::tag_and_type(field, Wire::varint);
}

std::string_view textOf(pbf_reader& reader) {
    const protozero::data_view view = reader.get_view();
    return {view.data(), view.size()};
}

/// One number, or a packed list of them. A list of more than `most` bytes is skipped.
void addIntegers(pbf_reader& reader, std::vector<std::int64_t>& values, std::size_t most = SIZE_MAX) {
    if (reader.wire_type() == Wire::varint) {
        values.push_back(reader.get_int64());
    } else if (reader.wire_type() != Wire::length_delimited) {
        reader.skip();
    } else if (const protozero::data_view list = reader.get_view(); list.size() <= most) {
        for (const char* at = list.data(); at != list.data() + list.size();)
            values.push_back(static_cast<std::int64_t>(protozero::decode_varint(&at, list.data() + list.size())));
    }
}

template <typename Stored, typename Value> void addRaw(std::string_view bytes, std::vector<Value>& values) {
    for (std::size_t at = 0; bytes.size() <= mostElements * sizeof(Stored) && at + sizeof(Stored) <= bytes.size();
         at += sizeof(Stored)) {
        Stored value{};
        std::memcpy(&value, &bytes[at], sizeof value);
        values.push_back(static_cast<Value>(value));
    }
}

template <typename Stored> void addReals(pbf_reader& reader, std::vector<double>& values) {
    if (reader.wire_type() == Wire::length_delimited)
        addRaw<Stored>(textOf(reader), values);
    else if (reader.wire_type() == Wire::varint)
        reader.skip();
    else
        values.push_back(reader.wire_type() == Wire::fixed32 ? reader.get_float() : reader.get_double());
}

Constant readConstant(pbf_reader reader) {
    Constant constant;
    std::string_view raw;
    while (reader.next()) {
        if (reader.tag() == 1)
            addIntegers(reader, constant.extents);
        else if (reader.tag_and_type() == numberAt(2))
            constant.type = typeOf(reader.get_int64());
        else if (reader.tag() == 4)
            addReals<float>(reader, constant.reals);
        else if (reader.tag() == 5 || reader.tag() == 7)
            addIntegers(reader, constant.integers, 10 * mostElements);
        else if (reader.tag_and_type() == bytesAt(8))
            constant.name = textOf(reader);
        else if (reader.tag_and_type() == bytesAt(9))
            raw = textOf(reader);
        else if (reader.tag() == 10)
            addReals<double>(reader, constant.reals);
        else
            reader.skip();
    }
    switch (constant.type) {
    case Type::Float: addRaw<float>(raw, constant.reals); break;
    case Type::Double: addRaw<double>(raw, constant.reals); break;
    case Type::Int32: addRaw<std::int32_t>(raw, constant.integers); break;
    case Type::Int64: addRaw<std::int64_t>(raw, constant.integers); break;
    case Type::Uint8:
    case Type::Bool: addRaw<std::uint8_t>(raw, constant.integers); break;
    default: constant.integers.clear(); // They may be the bits of small floats.
    }
    return constant;
}

Constant readSparseConstant(pbf_reader reader) {
    Constant values;
    std::vector<std::int64_t> extents;
    while (reader.next()) {
        if (reader.tag_and_type() == bytesAt(1))
            values = readConstant(reader.get_message());
        else if (reader.tag() == 3)
            addIntegers(reader, extents);
        else
            reader.skip();
    }
    return {values.name, values.type, extents};
}

std::vector<Declaration::Extent> readShape(pbf_reader reader) {
    std::vector<Declaration::Extent> shape;
    while (reader.next(1, Wire::length_delimited)) {
        Declaration::Extent& extent = shape.emplace_back();
        for (pbf_reader fields = reader.get_message(); fields.next();) {
            if (fields.tag_and_type() == numberAt(1))
                extent.value = fields.get_int64();
            else if (fields.tag_and_type() == bytesAt(2))
                extent.name = textOf(fields);
            else
                fields.skip();
        }
    }
    return shape;
}

Declaration readDeclaration(pbf_reader reader) {
    Declaration declaration;
    pbf_reader type;
    while (reader.next()) {
        if (reader.tag_and_type() == bytesAt(1))
            declaration.name = textOf(reader);
        else if (reader.tag_and_type() == bytesAt(2))
            type = reader.get_message();
        else
            reader.skip();
    }
    // An optional value and a sequence each wrap the type of what they hold.
    for (const protozero::pbf_tag_type wrapper : {9U, 4U}) {
        if (pbf_reader outer = type; outer.next(wrapper, Wire::length_delimited)) {
            pbf_reader inner = outer.get_message();
            type = inner.next(1, Wire::length_delimited) ? inner.get_message() : pbf_reader();
            declaration.isSequence = wrapper == 4;
        }
    }
    for (pbf_reader tensor = type.next(1, Wire::length_delimited) ? type.get_message() : pbf_reader(); tensor.next();) {
        if (tensor.tag_and_type() == numberAt(1))
            declaration.type = typeOf(tensor.get_int64());
        else if (tensor.tag_and_type() == bytesAt(2))
            declaration.shape = readShape(tensor.get_message());
        else
            tensor.skip();
    }
    return declaration;
}

void readGraph(pbf_reader reader, Body& graph, int depth);

Attribute readAttribute(pbf_reader reader, int depth) {
    Attribute attribute;
    while (reader.next()) {
        if (reader.tag() == 3 || reader.tag() == 8) {
            addIntegers(reader, attribute.integers);
        } else if (reader.tag() == 2 || reader.tag() == 7) {
            addReals<float>(reader, attribute.reals);
        } else {
            switch (reader.tag_and_type()) {
            case bytesAt(1): attribute.name = textOf(reader); break;
            case bytesAt(4): attribute.text = textOf(reader); break;
            case bytesAt(21): attribute.reference = textOf(reader); break;
            case bytesAt(5): attribute.tensor = std::make_shared<Constant>(readConstant(reader.get_message())); break;
            case bytesAt(22):
                attribute.tensor = std::make_shared<Constant>(readSparseConstant(reader.get_message()));
                break;
            case bytesAt(6): {
                const auto graph = std::make_shared<Body>();
                readGraph(reader.get_message(), *graph, depth + 1);
                attribute.graph = graph;
                break;
            }
            default: reader.skip();
            }
        }
    }
    return attribute;
}

Call readCall(pbf_reader reader, int depth) {
    Call call;
    while (reader.next()) {
        switch (reader.tag_and_type()) {
        case bytesAt(1): call.inputs.push_back(textOf(reader)); break;
        case bytesAt(2): call.outputs.push_back(textOf(reader)); break;
        case bytesAt(3): call.name = textOf(reader); break;
        case bytesAt(4): call.operation = textOf(reader); break;
        case bytesAt(5): call.attributes.push_back(readAttribute(reader.get_message(), depth)); break;
        case bytesAt(7): call.domain = textOf(reader); break;
        case bytesAt(8): call.overload = textOf(reader); break;
        default: reader.skip();
        }
    }
    return call;
}

void readGraph(pbf_reader reader, Body& graph, int depth) {
    if (depth > deepestNesting)
        fail("its subgraphs nest deeper than the limit of {}", deepestNesting);
    while (reader.next()) {
        switch (reader.tag_and_type()) {
        case bytesAt(1): graph.calls.push_back(readCall(reader.get_message(), depth)); break;
        case bytesAt(5): graph.constants.push_back(readConstant(reader.get_message())); break;
        case bytesAt(15): graph.constants.push_back(readSparseConstant(reader.get_message())); break;
        case bytesAt(11): graph.inputs.push_back(readDeclaration(reader.get_message())); break;
        case bytesAt(12): graph.outputs.push_back(readDeclaration(reader.get_message())); break;
        case bytesAt(13): graph.values.push_back(readDeclaration(reader.get_message())); break;
        default: reader.skip();
        }
        if (std::max({graph.calls.size(), graph.constants.size(), graph.inputs.size(), graph.outputs.size(),
                      graph.values.size()}) > mostNodes)
            fail("it has more than the limit of {} nodes or tensors", mostNodes);
    }
}

Body readFunction(pbf_reader reader) {
    Body function;
    while (reader.next()) {
        switch (reader.tag_and_type()) {
        case bytesAt(1): function.name = textOf(reader); break;
        case bytesAt(4): function.inputs.push_back({textOf(reader)}); break;
        case bytesAt(5): function.outputs.push_back({textOf(reader)}); break;
        case bytesAt(7): function.calls.push_back(readCall(reader.get_message(), 1)); break;
        case bytesAt(13): function.overload = textOf(reader); break;
        case bytesAt(10): function.domain = textOf(reader); break;
        case bytesAt(11): function.defaults.push_back(readAttribute(reader.get_message(), 1)); break;
        default: reader.skip();
        }
    }
    return function;
}

void readOpset(pbf_reader reader, Model& model) {
    Call user;
    std::int64_t version = 0;
    while (reader.next()) {
        if (reader.tag_and_type() == bytesAt(1))
            user.domain = textOf(reader);
        else if (reader.tag_and_type() == numberAt(2))
            version = reader.get_int64();
        else
            reader.skip();
    }
    if (user.fullOperation().empty() || model.opset == 0)
        model.opset = user.fullOperation().empty() ? version : 1;
}

Message lastRead(const Body& graph) {
    if (graph.calls.empty())
        return phrase("before its first node");
    const Call& call = graph.calls.back();
    return phrase("after node {}, '{}' ({}){}", graph.calls.size(),
                  call.name.empty() && !call.outputs.empty() ? call.outputs[0] : call.name, call.operation,
                  graph.constants.empty() ? "" : phrase(", and the weight '{}'", graph.constants.back().name));
}

} // namespace

Type typeOf(std::int64_t code) {
    return code > 0 && code < std::ssize(types) ? static_cast<Type>(code) : Type::Unknown;
}

std::string_view nameOf(Type type) {
    return types.at(static_cast<std::size_t>(type)).first;
}

int bitsOf(Type type) {
    return types.at(static_cast<std::size_t>(type)).second;
}

std::string Call::fullOperation() const {
    return domain.empty() || domain == "ai.onnx" ? std::string(operation) : fmt::format("{}.{}", domain, operation);
}

bool looksLikeModel(std::string_view bytes) {
    // The version of the format comes first, and then a later field.
    return bytes.size() > 2 && bytes[0] == numberAt(1) && bytes[1] > 0 && bytes[1] < ' ' &&
           std::string_view("\x12\x1a\x22\x28\x32\x3a\x42").find(bytes[2]) != std::string_view::npos;
}

Model readModel(std::string_view bytes) {
    Model model;
    try {
        for (pbf_reader reader(std::to_address(bytes.begin()), bytes.size()); reader.next();) {
            if (reader.tag_and_type() == bytesAt(7)) {
                // As much of the graph as there is, so that an error can say where it ends.
                const char* start = reader.data().data();
                const char* end = start + reader.data().size();
                const std::uint64_t length = protozero::decode_varint(&start, end);
                readGraph(pbf_reader(start, std::min<std::uint64_t>(length, end - start)), model.graph, 0);
                reader.skip();
            } else if (reader.tag_and_type() == bytesAt(8)) {
                readOpset(reader.get_message(), model);
            } else if (reader.tag_and_type() == bytesAt(25)) {
                model.functions.push_back(readFunction(reader.get_message()));
            } else {
                reader.skip();
            }
        }
    } catch (const protozero::exception&) {
        fail("the model is truncated or damaged {}", lastRead(model.graph));
    }
    if (model.opset == 0 || model.graph.outputs.empty())
        fail("the model has no {}, so it may be truncated {}", model.graph.outputs.empty() ? "output" : "opset",
             lastRead(model.graph));
    return model;
}

} // namespace heddle::plan::onnx
