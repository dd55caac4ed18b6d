#include "engine/run/executor/float_arithmetic.h"

#include <array>

namespace heddle::executor {

double twoOverPiSegment(double value, std::uint64_t segment) {
    constexpr std::array<std::uint64_t, 20> fractionOfTwoOverPi{
        0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561, 0xb7246e3a424dd2e0,
        0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484, 0xe99c7026b45f7e41, 0x3991d639835339f4,
        0x9c845f8bbdf9283b, 0x1ff897ffde05980f, 0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d,
        0x7527bac7ebe5f17b, 0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab, 0xf0cfbc209af4361d};
    const auto exponent = static_cast<int>((bitsOf(value) >> 52) & 0x7FF);
    const int skipped = (static_cast<int>(segment & 31) * 53) + std::max(0, exponent - 1077);
    const auto word = static_cast<std::size_t>(skipped / 64);
    if (word + 1 >= fractionOfTwoOverPi.size())
        return 0;
    const Uint128 window = (Uint128{fractionOfTwoOverPi[word]} << 64) | fractionOfTwoOverPi[word + 1];
    const auto digits = static_cast<std::uint64_t>((window << (skipped % 64)) >> (128 - 53));
    // For huge arguments the result is scaled up, so that it does not underflow.
    return std::ldexp(static_cast<double>(digits), -53 - skipped + (exponent >= 1968 ? 128 : 0));
}

} // namespace heddle::executor
