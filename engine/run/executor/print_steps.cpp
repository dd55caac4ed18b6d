#include "engine/base/rounding.h"
#include "engine/base/strings.h"
#include "engine/run/executor/access.h"
#include "engine/run/executor/executor.h"

#include <fmt/printf.h>

#include <span>

namespace heddle::executor {
namespace {

using Part = decltype(PrintMessage::parts)::value_type;

constexpr std::size_t longestField = 4096;

std::uint64_t numberIn(const Part& part) {
    const auto* number = std::get_if<std::uint64_t>(&part);
    return number != nullptr ? *number : 0;
}

/// Integers arrive widened to 64 bits, so the length modifier says how much of them counts.
std::string formatField(const std::string& flags, std::string_view length, char conversion, const Part& part) {
    const std::string field = '%' + flags + conversion;
    unsigned bits = length.empty() ? 32 : 64;
    if (length.starts_with('h'))
        bits = length == "hh" ? 8 : 16;
    const std::uint64_t value = numberIn(part);
    switch (conversion) {
    case 's':
        return fmt::sprintf(field, std::holds_alternative<std::string>(part) ? std::get<std::string>(part) : "(null)");
    case 'c': return fmt::sprintf(field, static_cast<char>(value));
    case 'p': return fmt::sprintf("%#" + flags + 'x', value);
    case 'd':
    case 'i': return fmt::sprintf(field, static_cast<std::int64_t>(value << (64 - bits)) >> (64 - bits));
    case 'u':
    case 'o':
    case 'x':
    case 'X': return fmt::sprintf(field, value & lowBits(bits));
    default: return fmt::sprintf(field, std::bit_cast<double>(value));
    }
}

/// Consumes one conversion from `format`, which starts after its `%`. One that is malformed or lacks a value stays as
/// text.
std::string takeField(std::string_view& format, std::span<const Part>& values) {
    const auto takeWhile = [&](std::string_view characters) {
        const std::string_view taken = format.substr(0, format.find_first_not_of(characters));
        format.remove_prefix(taken.size());
        return taken;
    };
    const auto takeValue = [&] {
        const Part& value = values.front();
        values = values.subspan(1);
        return value;
    };
    std::string flags;
    for (const char character : takeWhile("-+ #0123456789.*"))
        flags += character == '*' && !values.empty() ? std::to_string(static_cast<std::int32_t>(numberIn(takeValue())))
                                                     : std::string(1, character);
    const std::string_view length = takeWhile("hljzt");
    const bool tooWide = std::ranges::any_of(split(flags, '.'), [](std::string_view part) {
        return part.size() - std::min(part.size(), part.find_first_of("123456789")) > 3;
    });
    if (format.empty() || values.empty() || tooWide || !contains("scpdiuoxXfFeEgGaA", format.substr(0, 1)))
        return ('%' + flags).append(length);
    const char conversion = format.front();
    format.remove_prefix(1);
    try {
        return formatField(flags, length, conversion, takeValue());
    } catch (const fmt::format_error&) {
        return '%' + flags + conversion;
    }
}

std::string formatMessage(std::span<const Part> parts) {
    const auto* whole = parts.empty() ? nullptr : std::get_if<std::string>(&parts.front());
    if (whole == nullptr)
        return {};
    std::string_view format = *whole;
    parts = parts.subspan(1);
    std::string text;
    for (auto percent = format.find('%'); percent != std::string_view::npos; percent = format.find('%')) {
        text += format.substr(0, percent);
        const bool literal = format.substr(percent).starts_with("%%");
        format.remove_prefix(percent + (literal ? 2 : 1));
        text += literal ? "%" : takeField(format, parts);
    }
    return text.append(format);
}

Part readString(const Wave& wave, std::uint64_t address, unsigned lane) {
    if (address == 0)
        return std::uint64_t{0};
    Access access(wave, Space::Flat, Direction::Read, 1);
    std::string text;
    while (text.size() < longestField && *access.resolve(address, lane) != '\0')
        text += *access.resolve(address++, lane);
    return text;
}

void beginMessage(Wave& wave, const Step& step) {
    forEachLane(wave.active(), [&](unsigned lane) {
        wave.message(lane) = {.toStandardError = wave.read(step.operands[0])[lane] != 0};
        wave.write(step.result)[lane] = 0;
    });
}

void appendPart(Wave& wave, const Step& step) {
    forEachLane(wave.active(), [&](unsigned lane) {
        PrintMessage& message = wave.message(lane);
        const std::uint64_t value = wave.read(step.operands[1])[lane];
        message.parts.push_back(step.operation->code == Opcode::PrintString ? readString(wave, value, lane)
                                                                            : Part(value));
        std::string text;
        if (wave.read(step.operands[2])[lane] != 0)
            text = formatMessage(message.parts);
        wave.write(step.result)[lane] = text.size();
        if (message.toStandardError)
            message.lastErrorText = text;
        else if (wave.group().printed.size() <= maxPrintedBytes)
            wave.group().printed += text;
    });
}

/// The format, and then the arguments that it asks for. Each lies at a multiple of its size.
std::vector<Part> partsOfBuffer(const Wave& wave, std::uint64_t formatAddress, std::uint64_t address, unsigned lane) {
    std::vector<Part> parts{readString(wave, formatAddress, lane)};
    const std::string format = formatAddress != 0 ? std::get<std::string>(parts.front()) : "";
    const auto take = [&](std::size_t bytes) {
        std::uint64_t value = 0;
        address = roundUp(address, bytes);
        std::memcpy(&value, Access(wave, Space::Flat, Direction::Read, bytes).resolve(address, lane), bytes);
        address += bytes;
        return value;
    };
    for (std::size_t at = format.find('%'); at != std::string::npos; at = format.find('%', at + 1)) {
        const std::size_t end = format.find_first_not_of("0123456789.*-+ #hlzjt", at + 1);
        if (end == std::string::npos)
            break;
        const std::string_view field = std::string_view(format).substr(at, end - at);
        for (auto stars = std::ranges::count(field, '*'); stars > 0; --stars)
            parts.emplace_back(take(4));
        const char conversion = format[at = end];
        const bool isWide =
            field.find_first_of("lzjt") != std::string_view::npos || !contains("cdiouxX", {&conversion, 1});
        if (conversion != '%')
            parts.push_back(conversion == 's' ? readString(wave, take(8), lane) : Part(take(isWide ? 8 : 4)));
    }
    return parts;
}

void printBuffer(Wave& wave, const Step& step) {
    forEachLane(wave.active(), [&](unsigned lane) {
        const std::uint64_t text = wave.read(step.operands[0])[lane];
        if (wave.read(step.operands[2])[lane] != 0)
            wave.raise(
                fault_kind::assertion, lane,
                phrase("assertion `{}' failed", formatMessage(std::array{Part("%s"), readString(wave, text, lane)})));
        const std::vector<Part> parts = partsOfBuffer(wave, text, wave.read(step.operands[1])[lane], lane);
        wave.write(step.result)[lane] = parts.size() - 1;
        if (wave.group().printed.size() <= maxPrintedBytes)
            wave.group().printed += formatMessage(parts);
    });
}

} // namespace

Handler printHandler(const Operation& operation) {
    if (operation.code == Opcode::PrintBuffer)
        return printBuffer;
    if (operation.code == Opcode::PrintBegin)
        return beginMessage;
    return operation.code == Opcode::PrintString || operation.code == Opcode::PrintValue ? appendPart : nullptr;
}

} // namespace heddle::executor
