// Textures and surfaces, as the appendix on texture fetching in NVIDIA's programming guide defines them.

#include "engine/run/data/float16.h"
#include "engine/run/executor/access.h"
#include "engine/run/job/texture.h"

#include <cmath>

namespace heddle::executor {
namespace {

using Texel = std::array<std::uint32_t, 4>;
using TexelPlace = std::array<std::int64_t, 3>;

/// One lane's use of a texture or a surface.
class TextureUse {
public:
    TextureUse(Wave& wave, const Operation& operation, unsigned lane)
        : m_wave(wave), m_operation(operation), m_lane(lane),
          m_access(std::bit_cast<TextureAccess>(operation.immediate)) {
        std::memcpy(&m_object, Access(wave, Space::Global, Direction::Read, sizeof m_object).resolve(operand(0), lane),
                    sizeof m_object);
        if (m_object.mark != TextureObject::validMark || m_object.channelCount > 4 || m_object.channelBytes > 4 ||
            m_object.channelBytes == 0 || std::ranges::min(m_object.extent) == 0 || m_access.dimensions > 3 ||
            m_access.partBytes > 8)
            wave.raise(fault_kind::outOfBounds, lane, phrase("uses a texture or a surface that has not been created"));
        m_layer = static_cast<std::uint32_t>(operand(1));
    }

    void run() {
        using enum TextureAccess::Action;
        if (m_access.action == LoadSurface || m_access.action == StoreSurface) {
            useSurface();
            return;
        }
        const Texel texel = m_access.action == Fetch ? fetch() : sample();
        for (std::size_t i = 0; i < m_operation.results.size(); ++i)
            m_wave.write(m_operation.results[i])[m_lane] = texel.at(i);
    }

private:
    std::uint64_t operand(std::size_t index) const { return m_wave.read(m_operation.operands[index])[m_lane]; }

    std::uint64_t texelBytes() const { return std::uint64_t{m_object.channelBytes} * m_object.channelCount; }

    /// The first coordinate is in bytes.
    char* memoryAt(TexelPlace place, Direction direction, std::uint64_t bytes) const {
        if (m_access.dimensions < 3)
            place[2] = std::min(m_layer, m_object.extent[2] - 1);
        const std::uint64_t row = (place[2] * m_object.extent[1]) + place[1];
        return Access(m_wave, Space::Global, direction, bytes)
            .resolve(m_object.data + (row * m_object.pitch) + place[0], m_lane);
    }

    std::uint32_t decode(std::uint32_t bits) const {
        const unsigned width = 8U * m_object.channelBytes;
        if (m_object.channel == TextureObject::Channel::Float)
            return width == 16 ? std::bit_cast<std::uint32_t>(fromHalf(static_cast<std::uint16_t>(bits))) : bits;
        const bool isSigned = m_object.channel == TextureObject::Channel::Signed;
        const std::int64_t value =
            isSigned ? static_cast<std::int32_t>(bits << (32 - width)) >> (32 - width) : std::int64_t{bits};
        if (m_object.readsNormalisedValues == 0)
            return static_cast<std::uint32_t>(value);
        return std::bit_cast<std::uint32_t>(
            std::max(static_cast<float>(value) / static_cast<float>(lowBits(width - (isSigned ? 1 : 0))), -1.0F));
    }

    Texel read(TexelPlace place) const {
        place[0] *= static_cast<std::int64_t>(texelBytes());
        const char* memory = memoryAt(place, Direction::Read, texelBytes());
        Texel texel{};
        for (std::size_t i = 0; i < m_object.channelCount; ++i) {
            std::memcpy(&texel.at(i), memory + (i * m_object.channelBytes), m_object.channelBytes);
            texel.at(i) = decode(texel.at(i));
        }
        return texel;
    }

    TexelPlace wholeCoordinates() const {
        TexelPlace place{};
        for (std::size_t axis = 0; axis < m_access.dimensions; ++axis)
            place.at(axis) = static_cast<std::int32_t>(operand(2 + axis));
        return place;
    }

    Texel fetch() const {
        const TexelPlace place = wholeCoordinates();
        for (std::size_t axis = 0; axis < m_access.dimensions; ++axis)
            if (place.at(axis) < 0 || place.at(axis) >= m_object.extent.at(axis))
                return {};
        return read(place);
    }

    Texel readWithEdges(TexelPlace place) const {
        using enum TextureObject::Edge;
        for (std::size_t axis = 0; axis < m_access.dimensions; ++axis) {
            const std::int64_t size = m_object.extent.at(axis);
            const TextureObject::Edge edge = m_access.isCube != 0 ? Clamp : m_object.edges.at(axis);
            std::int64_t& at = place.at(axis);
            if (edge == Border && (at < 0 || at >= size))
                return std::bit_cast<Texel>(m_object.border);
            if (m_object.hasNormalisedCoordinates != 0 && (edge == Wrap || edge == Mirror)) {
                at = ((at % (2 * size)) + (2 * size)) % (2 * size);
                at = edge == Wrap ? at % size : std::min(at, (2 * size) - 1 - at);
            }
            at = std::clamp<std::int64_t>(at, 0, size - 1);
        }
        return read(place);
    }

    /// Makes a direction into a face and a place on it.
    std::array<float, 3> onCube(const std::array<float, 3>& direction) {
        const auto [x, y, z] = direction;
        std::size_t axis = std::abs(y) >= std::abs(x) ? 1 : 0;
        axis = std::abs(z) >= std::abs(direction.at(axis)) ? 2 : axis;
        const std::size_t face = (2 * axis) + (direction.at(axis) < 0 ? 1 : 0);
        const float across = std::array{-z, z, x, x, x, -x}.at(face);
        const float down = std::array{-y, -y, z, -z, -y, -y}.at(face);
        const float reach = std::abs(direction.at(axis));
        m_layer = (6 * m_layer) + static_cast<std::uint32_t>(face);
        return {((across / reach) + 1) / 2, ((down / reach) + 1) / 2, 0};
    }

    Texel sample() {
        std::array<float, 3> position{};
        for (std::size_t axis = 0; axis < position.size(); ++axis)
            position.at(axis) = std::bit_cast<float>(static_cast<std::uint32_t>(operand(2 + axis)));
        if (m_access.isCube != 0)
            position = onCube(position);
        const bool gathers = m_access.action == TextureAccess::Action::Gather;
        const bool blends = m_object.interpolates != 0 || gathers;
        TexelPlace corner{};
        std::array<double, 3> weights{};
        for (std::size_t axis = 0; axis < m_access.dimensions; ++axis) {
            const bool isNormalised = m_object.hasNormalisedCoordinates != 0 || m_access.isCube != 0;
            double at = std::isnan(position.at(axis)) ? 0 : std::clamp<double>(position.at(axis), -1e9, 1e9);
            at *= isNormalised ? m_object.extent.at(axis) : 1;
            // The hardware keeps eight bits of the fraction.
            at = blends ? std::floor(((at - 0.5) * 256) + 0.5) / 256 : at;
            corner.at(axis) = static_cast<std::int64_t>(std::floor(at));
            weights.at(axis) = at - std::floor(at);
        }
        if (gathers) {
            const auto at = [&](int right, int up) {
                return readWithEdges({corner[0] + right, corner[1] + up, 0}).at(m_access.component % 4U);
            };
            return {at(0, 1), at(1, 1), at(1, 0), at(0, 0)};
        }
        return blends ? blend(corner, weights) : readWithEdges(corner);
    }

    Texel blend(const TexelPlace& corner, const std::array<double, 3>& weights) const {
        std::array<double, 4> sums{};
        for (unsigned which = 0; which < 1U << m_access.dimensions; ++which) {
            TexelPlace place = corner;
            double weight = 1;
            for (std::size_t axis = 0; axis < m_access.dimensions; ++axis) {
                const bool isFar = ((which >> axis) & 1) != 0;
                place.at(axis) += isFar ? 1 : 0;
                weight *= isFar ? weights.at(axis) : 1 - weights.at(axis);
            }
            const Texel texel = weight == 0 ? Texel() : readWithEdges(place);
            for (std::size_t i = 0; i < sums.size(); ++i)
                sums.at(i) += weight * std::bit_cast<float>(texel.at(i));
        }
        Texel texel{};
        std::ranges::transform(sums, texel.begin(),
                               [](double sum) { return std::bit_cast<std::uint32_t>(static_cast<float>(sum)); });
        return texel;
    }

    void useSurface() {
        const bool stores = m_access.action == TextureAccess::Action::StoreSurface;
        const std::size_t parts = stores ? m_operation.operands.size() - textureOperands : m_operation.results.size();
        const std::uint64_t bytes = parts * m_access.partBytes;
        TexelPlace place = wholeCoordinates();
        bool isInside = true;
        for (std::size_t axis = 0; axis < m_access.dimensions; ++axis) {
            const auto last = static_cast<std::int64_t>(axis == 0 ? (m_object.extent[0] * texelBytes()) - bytes
                                                                  : m_object.extent.at(axis) - 1);
            isInside = isInside && place.at(axis) >= 0 && place.at(axis) <= last;
            place.at(axis) = std::max<std::int64_t>(std::min(place.at(axis), last), 0);
        }
        if (!isInside && m_access.outside == TextureAccess::Outside::Trap)
            m_wave.raise(fault_kind::outOfBounds, m_lane,
                         phrase("reaches outside a surface of {} by {} by {} elements", m_object.extent[0],
                                m_object.extent[1], m_object.extent[2]));
        char* memory = bytes > 0 && (isInside || m_access.outside == TextureAccess::Outside::Clamp)
                           ? memoryAt(place, stores ? Direction::Write : Direction::Read, bytes)
                           : nullptr;
        for (std::size_t i = 0; i < parts; ++i) {
            std::uint64_t value = stores ? operand(textureOperands + i) : 0;
            if (memory != nullptr && stores)
                std::memcpy(memory + (i * m_access.partBytes), &value, m_access.partBytes);
            else if (memory != nullptr)
                std::memcpy(&value, memory + (i * m_access.partBytes), m_access.partBytes);
            if (!stores)
                m_wave.write(m_operation.results[i])[m_lane] = value;
        }
    }

    Wave& m_wave;
    const Operation& m_operation;
    unsigned m_lane;
    TextureAccess m_access;
    TextureObject m_object;
    std::uint32_t m_layer = 0;
};

void useTexture(Wave& wave, const Step& step) {
    forEachLane(wave.active(), [&](unsigned lane) { TextureUse(wave, *step.operation, lane).run(); });
}

} // namespace

Handler textureHandler(const Operation& operation) {
    return operation.code == Opcode::Texture ? useTexture : nullptr;
}

} // namespace heddle::executor
