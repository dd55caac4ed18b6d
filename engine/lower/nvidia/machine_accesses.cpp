#include "engine/lower/nvidia/machine_accesses.h"

#include "engine/base/strings.h"
#include "engine/code/nvidia/ptx_expansions.h"
#include "engine/compile/triton_compiler.h"

namespace heddle::ptx {
namespace {

const Operand* addressIn(const Statement& statement) {
    const auto found = std::ranges::find(statement.operands, Operand::Kind::Address, &Operand::kind);
    return found == statement.operands.end() || found->parts.empty() ? nullptr : &*found;
}

std::uint32_t bytesOfMnemonic(const std::vector<std::string_view>& parts) {
    for (const auto& [names, bytes] : {std::pair("U8 S8", 1U), {"U16 S16", 2U}, {"64", 8U}, {"128", 16U}, {"256", 32U}})
        if (std::ranges::any_of(parts, [list = names](std::string_view part) { return isAmong(part, list); }))
            return bytes;
    return 4;
}

} // namespace

std::optional<std::int64_t> distanceBetween(const Statement& access, const Statement& other) {
    const Operand* own = addressIn(access);
    const Operand* address = addressIn(other);
    return own != nullptr && address != nullptr && address->parts[0].name == own->parts[0].name
               ? std::optional(static_cast<std::int64_t>(address->value - own->value))
               : std::nullopt;
}

std::vector<const Statement*> neighboursOf(const Function& function, const Statement& access, std::int64_t reach) {
    constexpr std::ptrdiff_t window = 256;
    const std::ptrdiff_t here = &access - function.body.data();
    std::vector<const Statement*> neighbours;
    for (auto i = std::max<std::ptrdiff_t>(here - window, 0); i < std::min(here + window, std::ssize(function.body));
         ++i) {
        const Statement& other = function.body[i];
        const std::int64_t distance = other.opcode == access.opcode ? distanceBetween(access, other).value_or(0) : 0;
        if (distance != 0 && distance > -reach && distance < reach)
            neighbours.push_back(&other);
    }
    return neighbours;
}

std::optional<MachineAccesses> MachineAccesses::trace(const KernelModule& module, const std::string& text,
                                                      const std::stop_token& stop) {
    const std::optional<Path> nvdisasm = disassemblerFor(module.triton.get(), stop);
    const std::optional<Toolchain> toolchain =
        nvdisasm ? assemblerFor(module.triton.get(), *module.target, module.settings.toolchain, stop) : std::nullopt;
    if (!nvdisasm || !toolchain)
        return std::nullopt;
    const Compiled compiled{.options = module.options, .ptx = text, .toolchain = *toolchain};
    return MachineAccesses(PtxTrace({{module.sourceName}, module.options, module.settings}, compiled, *nvdisasm, stop));
}

std::set<std::uint32_t> MachineAccesses::widthsOf(const Statement& access) const {
    std::set<std::uint32_t> widths;
    if (const auto made = m_mnemonics.find(access.line); made != m_mnemonics.end())
        for (const std::string& mnemonic : made->second)
            if (const auto parts = split(mnemonic, '.');
                isAmong(parts.front(), access.opcode == "st" ? "ST STG STS" : "LD LDG LDS"))
                widths.insert(bytesOfMnemonic(parts));
    return widths;
}

std::optional<std::uint32_t> MachineAccesses::bytesOf(const Function& function, const Statement& access,
                                                      std::uint32_t bytes) const {
    constexpr std::uint32_t widestJoined = 16;
    const std::set<std::uint32_t> widths = widthsOf(access);
    if (widths.empty()) {
        for (const Statement* other : neighboursOf(function, access, widestJoined))
            if (const auto others = widthsOf(*other);
                others.size() == 1 &&
                *others.begin() > std::max<std::int64_t>(bytes, std::abs(distanceBetween(access, *other).value_or(0))))
                return 0;
        return std::nullopt;
    }
    const std::uint32_t width = *widths.begin();
    if (widths.size() > 1 || width < bytes)
        return std::nullopt;
    // With too few neighbours, it was joined with its own later turns of a loop, and runs less often than the PTX says.
    const auto joined = std::ranges::count_if(neighboursOf(function, access, width),
                                              [&](const Statement* other) { return widthsOf(*other).empty(); });
    return 2 * (joined + 1) * bytes > width ? std::optional(width) : std::nullopt;
}

bool MachineAccesses::isNative(const Statement& atomic) const {
    const auto made = m_mnemonics.find(atomic.line);
    const auto has = [&](std::string_view part) {
        return std::ranges::any_of(made->second, [&](const std::string& each) { return contains(each, part); });
    };
    return made != m_mnemonics.end() && has("ATOMS") && !has("CAST");
}

} // namespace heddle::ptx
