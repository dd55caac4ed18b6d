// PTX's textures and surfaces, given by their handles.

#include "engine/base/strings.h"
#include "engine/lower/nvidia/translator.h"
#include "engine/run/job/texture.h"

namespace heddle::ptx {
namespace {

using executor::TextureAccess;

/// The handle, the layer and three coordinates, of an operand such as `[handle, {layer, x, y}]`.
Registers takeGeometry(Translator& code, const Operand& place, TextureAccess& access, const Type& coordinate) {
    const std::string_view geometry = code.takeAny("1d 2d 3d a1d a2d cube acube");
    if (geometry.empty() || place.kind != Operand::Kind::Address || place.parts.size() != 2 ||
        place.parts[0].kind != Operand::Kind::Register)
        code.refuse();
    access.isCube = geometry.ends_with("cube") ? 1 : 0;
    access.dimensions = static_cast<std::uint8_t>(access.isCube != 0 ? 2 : geometry[geometry.size() - 2] - '0');
    const Operand& list = place.parts[1];
    std::span<const Operand> given = list.kind == Operand::Kind::List ? std::span(list.parts) : std::span(&list, 1);
    Registers operands(executor::textureOperands, code.constant(0));
    operands[0] = code.read(place.parts[0], doubleWord);
    if (geometry.starts_with('a') && !given.empty()) {
        operands[1] = code.read(given.front(), word);
        given = given.subspan(1);
    }
    for (std::size_t i = 0; i < std::min<std::size_t>(given.size(), 3); ++i)
        operands[2 + i] = code.read(given[i], coordinate);
    return operands;
}

/// Heddle makes no mipmaps, so every level and gradient leads to the one level that there is.
void sampleTexture(Translator& code) {
    TextureAccess access;
    const bool hasLevel = code.take("level");
    const bool hasGradient = code.take("grad");
    if (code.opcode() == "tld4")
        access = {.action = TextureAccess::Action::Gather,
                  .component = static_cast<std::uint8_t>(code.takeIndex("r g b a"))};
    code.take("base");
    code.take("v4");
    const Type result = code.takeType();
    const Type coordinate = code.takeType();
    if (result.width() != 32 || result.count != 1 ||
        code.operandCount() != 2U + (hasLevel ? 1 : 0) + (hasGradient ? 2 : 0))
        code.refuse();
    if (!coordinate.format)
        access.action = TextureAccess::Action::Fetch;
    const Registers operands = takeGeometry(code, code.operand(1), access, coordinate);
    code.writeAll(0, code.emit(op::texture(access, operands), 4), result);
}

void moveSurface(Translator& code) {
    const bool stores = code.opcode() == "sust";
    if (!code.take("b"))
        code.refuse();
    code.take("ca cg cs cv wb wt");
    code.take("v2 v4");
    const Type type = code.takeType();
    TextureAccess access{.action = stores ? TextureAccess::Action::StoreSurface : TextureAccess::Action::LoadSurface,
                         .outside = static_cast<TextureAccess::Outside>(code.takeIndex("trap clamp zero")),
                         .partBytes = static_cast<std::uint8_t>(type.width() / 8)};
    Registers operands = takeGeometry(code, code.operand(stores ? 0 : 1), access, word);
    const std::size_t count = code.partsOf(stores ? 1 : 0).size();
    if (count > 4)
        code.refuse();
    if (stores)
        std::ranges::copy(code.readAll(1, type), std::back_inserter(operands));
    const Registers results = code.emit(op::texture(access, operands), stores ? 0 : count);
    if (!stores)
        code.writeAll(0, results, type);
}

} // namespace

bool translateTexture(Translator& code) {
    return applyRule(code, {{"tex tld4", sampleTexture}, {"suld sust", moveSurface}});
}

} // namespace heddle::ptx
