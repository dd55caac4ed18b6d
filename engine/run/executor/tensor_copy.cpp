#include "engine/run/executor/tensor_copy.h"

#include "engine/run/executor/access.h"
#include "engine/run/executor/race_detector.h"
#include "engine/run/job/texture.h"

namespace heddle::executor {
namespace {

TensorMap readTensorMap(const Wave& wave, unsigned lane, std::uint64_t address, std::size_t axes) {
    TensorMap map;
    std::memcpy(&map, Access(wave, Space::Flat, Direction::Read, sizeof map).resolve(address, lane), sizeof map);
    if (map.mark != TensorMap::validMark || map.axes != axes || axes > TensorMap::mostAxes || map.elementBytes > 8 ||
        map.elementBytes == 0 || std::ranges::count(std::span(map.steps).first(axes), 0) > 0)
        wave.raise(fault_kind::outOfBounds, lane,
                   phrase("uses a tensor map that has not been encoded for {} dimensions", axes));
    return map;
}

} // namespace

std::uint64_t copyTensorBox(Wave& wave, const Step& step, unsigned lane, std::uint64_t mapAddress,
                            std::span<const std::int32_t> corner, std::uint64_t lds, bool stores) {
    const TensorMap map = readTensorMap(wave, lane, mapAddress, corner.size());
    std::array<std::uint64_t, TensorMap::mostAxes> counts{};
    std::uint64_t elements = 1;
    for (std::size_t axis = 0; axis < map.axes; ++axis) {
        counts.at(axis) = (map.box.at(axis) + map.steps.at(axis) - 1U) / map.steps.at(axis);
        elements *= counts.at(axis);
    }
    const std::uint64_t size = map.elementBytes;
    Access inLds(wave, Space::Flat, stores ? Direction::Read : Direction::Write, size);
    Access inTensor(wave, Space::Global, stores ? Direction::Write : Direction::Read, size);
    RaceDetector* races = wave.group().races;
    for (std::uint64_t element = 0; element < elements; ++element) {
        std::uint64_t address = map.data;
        bool isInside = true;
        for (std::uint64_t axis = 0, rest = element; axis < map.axes; rest /= counts.at(axis), ++axis) {
            const std::int64_t at =
                corner[axis] + static_cast<std::int64_t>(rest % counts.at(axis) * map.steps.at(axis));
            isInside = isInside && at >= 0 && at < map.extent.at(axis);
            address += static_cast<std::uint64_t>(at) * map.strides.at(axis);
        }
        const std::uint64_t plain = lds + (element * size);
        char* place = inLds.resolve(plain ^ (((plain >> 7) & map.swizzleMask) << 4), lane);
        if (isInside && stores)
            std::memcpy(inTensor.resolve(address, lane), place, size);
        else if (isInside)
            std::memcpy(place, inTensor.resolve(address, lane), size);
        else if (!stores)
            std::memset(place, map.fillsWithNan != 0 ? 0xFF : 0, size);
        if (isInside && races != nullptr)
            races->noteAccess(wave, step, LaneMask{1} << lane, address, size, stores);
    }
    if (races != nullptr && elements > 0) {
        Access(wave, Space::Flat, Direction::Read, elements * size).resolve(lds, lane);
        races->noteAccess(wave, step, LaneMask{1} << lane, lds, elements * size, !stores);
    }
    return elements * size;
}

} // namespace heddle::executor
