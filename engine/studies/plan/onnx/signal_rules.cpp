// Operators on sound and images.

#include "engine/studies/plan/onnx/inference.h"

namespace heddle::plan::onnx {
namespace {

Size binsOf(const Size& length, bool oneSided) {
    return oneSided ? floorDiv(length, 2) + 1 : length;
}

void fourier(Inference& node) {
    Shape shape = node.shape(0, 2);
    const std::size_t axis =
        axisOf(node.has(2) ? node.scalar(2) : node.integer("axis", node.opset < 20 ? 1 : -2), shape.size());
    const bool oneSided = node.integer("onesided", 0) != 0;
    const bool toReal = oneSided && node.integer("inverse", 0) != 0;
    const Size usual = toReal ? (shape[axis] - 1) * 2 : shape[axis];
    shape[axis] = binsOf(node.has(1) ? node.scalar(1) : usual, oneSided && !toReal);
    shape.back() = toReal ? 1 : 2;
    node.set(0, shape);
}

void shortTimeFourier(Inference& node) {
    const Shape& signal = node.shape(0, 2);
    const Size length = node.has(3) ? node.scalar(3) : node.shape(2, 1)[0];
    node.set(0, {signal[0], floorDiv(signal[1] - length, node.scalar(1)) + 1,
                 binsOf(length, node.integer("onesided", 1) != 0), 2});
}

void cropOrPad(Inference& node) {
    Shape shape = node.shape(0);
    const auto axes = node.axes(shape.size(), SIZE_MAX);
    if (node.elements(1).size() != (axes ? axes->size() : shape.size()))
        fail("it does not have exactly one size for each axis");
    for (std::size_t i = 0; i < node.elements(1).size(); ++i)
        shape[axes ? (*axes)[i] : i] = node.elements(1)[i];
    node.set(0, shape);
}

} // namespace

void addSignalRules(Rules& rules) {
    addRule(rules, "DFT", fourier);
    addRule(rules, "STFT", shortTimeFourier);
    addRule(rules, "CenterCropPad", cropOrPad);
    addRule(rules, "HannWindow HammingWindow BlackmanWindow",
            [](Inference& node) { node.set(0, {node.scalar(0)}, typeOf(node.integer("output_datatype", 1))); });
    addRule(rules, "MelWeightMatrix", [](Inference& node) {
        node.set(0, {binsOf(node.scalar(1), true), node.scalar(0)}, typeOf(node.integer("output_datatype", 1)));
    });
    addRule(rules, "AffineGrid", [](Inference& node) {
        const Shape& size = node.elements(1);
        node.set(0, part(size, 0, 1) + part(size, 2) + Shape{std::ssize(size) - 2});
    });
    addRule(rules, "Col2Im", [](Inference& node) {
        node.set(0, Shape{node.shape(0, 3)[0], floorDiv(node.shape(0)[1], productOf(node.elements(2)))} +
                        node.elements(1));
    });
}

} // namespace heddle::plan::onnx
