#include "engine/code/binary/triton_code.h"

#include "engine/base/mapped.h"
#include "engine/base/strings.h"
#include "engine/code/binary/distinct_names.h"
#include "engine/code/triton_entry.h"

namespace heddle {
namespace {

class TritonCode : public BinaryCode {
public:
    TritonCode(const std::vector<const TritonKernel*>& kernels,
               const std::function<std::shared_ptr<BinaryCode>(std::string)>& codeOf) {
        const std::vector<KernelName> names =
            distinctNamesOf(mapped<std::string>(kernels, [](const TritonKernel* each) { return each->name; }));
        for (const TritonKernel* kernel : kernels) {
            CompileReport alone;
            const std::shared_ptr<BinaryCode> code =
                withPlace(kernel->folder.native(), [&] { return codeOf(kernel->binary); });
            code->describe(alone);
            if (alone.entries.size() != 1)
                fail("{}: its binary has {} kernels, but should have exactly one", kernel->folder.native(),
                     alone.entries.size());
            Part part{code, alone.entries.front(), alone.entries.front().name.function};
            part.entry.name = names[m_parts.size()];
            addTritonMetadata(part.entry, *kernel, findTarget(kernel->target), true);
            m_parts.push_back(std::move(part));
            m_compilers.insert(kernel->compilerName());
        }
    }

    void describe(CompileReport& report) const override {
        report.identity.compilerName = join({m_compilers.begin(), m_compilers.end()}, "; ");
        report.entries = mapped<Entry>(m_parts, &Part::entry);
    }

    std::vector<std::string> calledFunctions() const override { return {}; }

    std::size_t kernelCount() const override { return m_parts.size(); }

    bool canBeListed() const override { return m_parts.front().code->canBeListed(); }

    bool hasWaits() const override { return m_parts.front().code->hasWaits(); }

    std::vector<std::shared_ptr<const Listing>> listingsOf(const std::set<std::string>& names,
                                                           const std::stop_token& stop) override {
        std::vector<std::shared_ptr<const Listing>> listings;
        for (const Part& part : m_parts) {
            if (!names.contains(part.entry.name.function))
                continue;
            Listing listing = *part.code->listingsOf({part.ownName}, stop).at(0);
            listing.name = part.entry.name;
            listings.push_back(std::make_shared<const Listing>(std::move(listing)));
        }
        return listings;
    }

private:
    struct Part {
        std::shared_ptr<BinaryCode> code;
        Entry entry;
        std::string ownName; ///< Within its binary.
    };

    std::vector<Part> m_parts;
    std::set<std::string> m_compilers;
};

} // namespace

std::shared_ptr<BinaryCode> codeOfTritonKernels(const std::vector<const TritonKernel*>& kernels,
                                                const std::function<std::shared_ptr<BinaryCode>(std::string)>& codeOf) {
    return std::make_shared<TritonCode>(kernels, codeOf);
}

} // namespace heddle
