#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

/// As much of an ONNX file as planning needs. Its text points into the file's bytes.
namespace heddle::plan::onnx {

/// The contents of a tensor are read only up to this many elements.
constexpr std::size_t mostElements = 128;
constexpr int deepestNesting = 32;

/// TensorProto.DataType.
enum class Type : std::uint8_t {
    Unknown = 0,
    Float = 1,
    Uint8 = 2,
    Int32 = 6,
    Int64 = 7,
    Bool = 9,
    Double = 11,
};

Type typeOf(std::int64_t code);
/// Empty if unknown.
std::string_view nameOf(Type type);
/// 0 if unknown, or not fixed.
int bitsOf(Type type);

struct Constant {
    std::string_view name;
    Type type = Type::Unknown;
    std::vector<std::int64_t> extents;
    std::vector<std::int64_t> integers;
    std::vector<double> reals;
};

struct Declaration {
    struct Extent {
        std::optional<std::int64_t> value;
        std::string_view name;
    };

    std::string_view name;
    Type type = Type::Unknown;
    std::optional<std::vector<Extent>> shape;
    bool isSequence = false; ///< Its type and shape are then those of its tensors.
};

struct Body;

struct Attribute {
    std::string_view name;
    std::string_view reference; ///< To an attribute of the function that it is in.
    std::string_view text;
    std::vector<std::int64_t> integers; ///< A single one too.
    std::vector<double> reals;
    std::shared_ptr<const Constant> tensor;
    std::shared_ptr<const Body> graph;
};

struct Call {
    std::string_view name;
    std::string_view operation;
    std::string_view domain;
    std::vector<std::string_view> inputs;
    std::vector<std::string_view> outputs;
    std::vector<Attribute> attributes;
    std::string_view overload; ///< Which of the functions of that name it calls.

    /// The operator's name, with its domain unless that is the default.
    std::string fullOperation() const;
};

/// A graph, or a function.
struct Body {
    std::string_view name;
    std::string_view domain;
    std::vector<Call> calls;
    std::vector<Constant> constants;
    std::vector<Declaration> inputs;
    std::vector<Declaration> outputs;
    std::vector<Declaration> values;
    std::vector<Attribute> defaults;
    std::string_view overload;
};

struct Model {
    Body graph;
    std::vector<Body> functions;
    std::int64_t opset = 0;
};

bool looksLikeModel(std::string_view bytes);

/// Throws an Error that says where the file is cut short or damaged.
Model readModel(std::string_view bytes);

} // namespace heddle::plan::onnx
