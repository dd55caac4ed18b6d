#include "engine/code/binary/cubin_code.h"

#include "engine/base/digest.h"
#include "engine/base/mapped.h"
#include "engine/code/binary/distinct_names.h"
#include "engine/code/nvidia/disassembler.h"
#include "engine/code/nvidia/nvidia_report.h"
#include "engine/compile/toolchain/cuda_toolkit.h"

#include <mutex>

namespace heddle {
namespace {

class CubinCode : public BinaryCode {
public:
    CubinCode(std::vector<std::string> cubins, const std::string& processor, const std::stop_token& stop)
        : m_cubins(std::move(cubins)), m_target(findTarget(processor)), m_nvdisasm(findDisassembler(stop)) {
        // A template that several sources instantiate is in each of their cubins, and is listed once.
        std::set<std::pair<std::string, std::string>> seen;
        for (std::size_t i = 0; i < m_cubins.size(); ++i) {
            throwIfStopped(stop);
            for (auto& [symbol, kernel] : readCubin(m_cubins[i]))
                if (std::string digest = digestOf({std::string(kernel.code)}); seen.emplace(symbol, digest).second)
                    m_functions.push_back({i, std::move(kernel), std::move(digest)});
        }
        std::vector<KernelName> names =
            distinctNamesOf(mapped<std::string>(m_functions, [](const Function& each) { return each.kernel.symbol; }));
        for (std::size_t i = 0; i < names.size(); ++i)
            m_functions[i].name = std::move(names[i]);
    }

    void describe(CompileReport& report) const override {
        const std::string compiler = compilerOfCubin(m_cubins.front());
        report.identity.compilerName =
            compiler.empty() ? std::string(FixedPhrase("an unnamed compiler").text()) : compiler;
        const std::uint64_t reserved = parseNumber<int>(targetOfCubin(m_cubins.front()).substr(3)) >= 90 ? 1024 : 0;
        for (const Function& function : m_functions) {
            if (!function.kernel.isKernel)
                continue;
            const std::uint64_t shared = std::max(function.kernel.sharedBytes, reserved) - reserved;
            Entry& entry = report.entries.emplace_back(entryOfCubinKernel(function.kernel, shared, m_target));
            entry.name = function.name;
            entry.bytesDigest = function.digest;
        }
    }

    std::vector<std::string> calledFunctions() const override {
        std::vector<std::string> names;
        for (const Function& function : m_functions)
            if (!function.kernel.isKernel)
                names.push_back(function.name.function);
        return names;
    }

    std::size_t kernelCount() const override { return m_functions.size() - calledFunctions().size(); }

    bool canBeListed() const override { return m_nvdisasm.has_value(); }

    bool hasWaits() const override { return true; }

    std::vector<std::shared_ptr<const Listing>> listingsOf(const std::set<std::string>& names,
                                                           const std::stop_token& stop) override {
        const std::scoped_lock lock(m_mutex);
        std::vector<std::shared_ptr<const Listing>> listings;
        for (const bool kernels : {true, false})
            for (const Function& function : m_functions)
                if (function.kernel.isKernel == kernels && names.contains(function.name.function))
                    listings.push_back(analyse(function, stop));
        return listings;
    }

private:
    struct Function {
        std::size_t cubin = 0;
        CubinKernel kernel;
        std::string digest;
        KernelName name;
    };

    std::shared_ptr<const Listing> analyse(const Function& function, const std::stop_token& stop) {
        // Functions come cubin by cubin, so it is enough to keep the last.
        if (m_lastCubin != function.cubin) {
            m_lastCode = disassemble(m_nvdisasm.value_or(""), m_cubins[function.cubin], stop);
            m_lastCubin = function.cubin;
        }
        const SassFunction& code = m_lastCode[function.kernel.symbol];
        Listing listing = listingOfSass(code);
        listing.name = function.name;
        listing.codeDigest = function.digest;
        listing.sourceFile = code.sourceFile;
        return std::make_shared<const Listing>(std::move(listing));
    }

    std::vector<std::string> m_cubins;
    const Target* m_target;
    std::optional<Path> m_nvdisasm;
    std::vector<Function> m_functions;
    std::optional<std::size_t> m_lastCubin;
    std::map<std::string, SassFunction> m_lastCode;
    std::mutex m_mutex;
};

} // namespace

std::shared_ptr<BinaryCode> codeOfCubins(std::vector<std::string> cubins, const std::string& processor,
                                         const std::stop_token& stop) {
    return std::make_shared<CubinCode>(std::move(cubins), processor, stop);
}

} // namespace heddle
