#include "engine/lower/module/lowering.h"

namespace heddle {

LoweredKernels Lowering::lower(const KernelModule& module, const std::vector<std::string>& symbols,
                               const LoweringOptions& options) const {
    constexpr std::size_t mostKept = 3;
    Request request{symbols, options.profiled, options.searched, options.realCode, options.residence};
    std::unique_lock lock(m_mutex);
    for (const auto& [earlier, lowered] : m_recent)
        if (earlier == request)
            return lowered;
    lock.unlock();
    LoweredKernels lowered = translate(module, symbols, options);
    lock.lock();
    m_recent.emplace_front(std::move(request), lowered);
    m_recent.resize(std::min(m_recent.size(), mostKept));
    return lowered;
}

} // namespace heddle
