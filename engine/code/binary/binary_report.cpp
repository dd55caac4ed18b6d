#include "engine/code/binary/binary_report.h"

#include "engine/base/mapped.h"
#include "engine/base/strings.h"
#include "engine/code/amd/amd_decoder.h"
#include "engine/code/amd/amd_report.h"
#include "engine/code/amd/wait_analysis.h"
#include "engine/code/binary/crash_guard.h"
#include "engine/code/binary/cubin_code.h"
#include "engine/code/binary/distinct_names.h"
#include "engine/code/binary/triton_code.h"
#include "engine/code/nvidia/sass.h"
#include "engine/code/report/binary_code.h"
#include "engine/code/report/listing_builder.h"

#include <deque>
#include <future>
#include <mutex>
#include <set>

namespace heddle {

namespace {

/// AMD's code objects.
class AmdCode : public BinaryCode {
public:
    struct Function {
        const CodeObject* object = nullptr;
        const FunctionCode* code = nullptr;
        const KernelMetadata* kernel = nullptr; ///< Null for one that kernels call.
        std::string digest;
        KernelName name;
    };

    AmdCode(std::vector<std::string> images, std::string processor, const std::stop_token& stop)
        : m_images(std::move(images)), m_processor(std::move(processor)) {
        std::set<std::pair<std::string, std::string>> seen;
        for (const std::string& image : m_images) {
            throwIfStopped(stop);
            guardAgainstCrashes([&] { m_objects.push_back(std::make_unique<CodeObject>(image)); });
            addFunctions(*m_objects.back(), seen);
        }
        std::vector<KernelName> names =
            distinctNamesOf(mapped<std::string>(m_functions, [](const Function& each) { return each.code->symbol; }));
        for (std::size_t i = 0; i < names.size(); ++i)
            m_functions[i].name = std::move(names[i]);
        m_listings.resize(m_functions.size());
    }

    void describe(CompileReport& report) const override {
        report.identity.compilerName = compilers();
        const Target* known = findTarget(m_processor);
        bool allInComputeUnitMode = known != nullptr && known->hasWorkgroupProcessors;
        for (const Function& function : m_functions) {
            if (function.kernel == nullptr)
                continue;
            Entry& entry = report.entries.emplace_back(entryOf(*function.kernel, *function.code, known));
            entry.name = function.name;
            entry.bytesDigest = function.digest;
            allInComputeUnitMode = allInComputeUnitMode && !function.kernel->workgroupProcessorMode;
        }
        if (allInComputeUnitMode && !report.entries.empty())
            report.identity.processorMode = ProcessorMode::ComputeUnit;
    }

    std::vector<std::string> calledFunctions() const override {
        std::vector<std::string> names;
        for (const Function& function : m_functions)
            if (function.kernel == nullptr)
                names.push_back(function.name.function);
        return names;
    }

    std::size_t kernelCount() const override { return m_functions.size() - calledFunctions().size(); }

    bool canBeListed() const override { return AmdDecoder::knows(m_processor); }

    bool hasWaits() const override { return counterSchemeOf(m_processor).has_value(); }

    std::string compilers() const {
        std::set<std::string> names;
        for (const auto& object : m_objects)
            names.insert(object->compilers().begin(), object->compilers().end());
        return names.empty() ? std::string(FixedPhrase("an unnamed compiler").text())
                             : join({names.begin(), names.end()}, "; ");
    }

    std::vector<std::shared_ptr<const Listing>> listingsOf(const std::set<std::string>& names,
                                                           const std::stop_token& stop) override {
        const std::scoped_lock lock(m_mutex);
        std::vector<std::size_t> wanted;
        for (std::size_t i = 0; i < m_functions.size(); ++i)
            if (names.contains(m_functions[i].name.function))
                wanted.push_back(i);
        std::atomic<std::size_t> next = 0;
        const auto work = [&] {
            std::map<std::uint32_t, AmdDecoder> decoders;
            for (std::size_t turn = next++; turn < wanted.size(); turn = next++) {
                throwIfStopped(stop);
                if (!m_listings[wanted[turn]])
                    m_listings[wanted[turn]] = analyse(m_functions[wanted[turn]], decoders);
            }
        };
        std::vector<std::future<void>> helpers;
        for (std::size_t i = 1; i < std::min<std::size_t>(std::thread::hardware_concurrency(), wanted.size()); ++i)
            helpers.push_back(std::async(std::launch::async, work));
        work();
        for (std::future<void>& helper : helpers)
            helper.get();
        std::ranges::sort(wanted, {}, [&](std::size_t i) { return std::pair(m_functions[i].kernel == nullptr, i); });
        return mapped<std::shared_ptr<const Listing>>(wanted, [&](std::size_t i) { return m_listings[i]; });
    }

private:
    /// A template that several sources instantiate is in each of their code objects, and is listed once.
    void addFunctions(const CodeObject& object, std::set<std::pair<std::string, std::string>>& seen) {
        std::map<std::string_view, const KernelMetadata*> kernels;
        for (const KernelMetadata& kernel : object.kernels())
            kernels[kernel.symbol] = &kernel;
        for (const FunctionCode& code : object.functions()) {
            const auto kernel = kernels.extract(code.symbol);
            if (std::string digest = digestOfCode(code.bytes); seen.emplace(code.symbol, digest).second)
                m_functions.push_back({&object, &code, kernel ? kernel.mapped() : nullptr, std::move(digest)});
        }
        if (!kernels.empty())
            fail("the code object is damaged: it has no code for the kernel {}", kernels.begin()->first.substr(0, 200));
    }

    std::shared_ptr<const Listing> analyse(const Function& function, std::map<std::uint32_t, AmdDecoder>& decoders) {
        const std::vector<KernelMetadata>& kernels = function.object->kernels();
        const std::uint32_t usual = kernels.empty() ? 64 : kernels.front().waveSize;
        const std::uint32_t waveSize = function.kernel != nullptr ? function.kernel->waveSize : usual;
        const AmdDecoder& decoder = decoders.try_emplace(waveSize, m_processor, waveSize).first->second;
        std::vector<Instruction> code;
        guardAgainstCrashes([&] { code = decoder.decode(*function.code); });
        std::string file;
        {
            const std::scoped_lock lock(m_debugInfoMutex);
            guardAgainstCrashes([&] {
                file = function.object->sourceFileOf(*function.code);
                if (!file.empty())
                    addSourceLines(code, *function.object, *function.code, Path(file).filename());
            });
        }
        const std::optional<AmdWaitModel> waits(counterSchemeOf(m_processor));
        Listing listing = buildListing(function.name, std::move(code), function.kernel != nullptr, decoder,
                                       waits ? &*waits : nullptr, {});
        listing.sourceFile = file;
        return std::make_shared<const Listing>(std::move(listing));
    }

    std::vector<std::string> m_images;
    std::string m_processor;
    std::vector<std::unique_ptr<CodeObject>> m_objects;
    std::vector<Function> m_functions;
    std::vector<std::shared_ptr<const Listing>> m_listings;
    std::mutex m_mutex;
    std::mutex m_debugInfoMutex;
};

/// A kernel that has no LDS of its own and uses some must be given it at launch. Old code objects do not say so.
bool usesLds(const Listing& listing) {
    return std::ranges::any_of(listing.instructions, [](const ListedInstruction& each) {
        const std::string_view text = each.text;
        if (isAmong(opcodeOfSass(text), "LDS STS LDSM STSM ATOMS LDGSTS"))
            return true;
        return text.starts_with("ds_") && !contains(text, "permute") && !text.starts_with("ds_swizzle") &&
               !text.starts_with("ds_gws");
    });
}

void addListings(CompileReport& report, BinaryCode& code, std::set<std::string> functions,
                 const std::stop_token& stop) {
    for (const auto& listing : report.listings)
        functions.erase(listing->name.function);
    if (functions.empty() || !code.canBeListed())
        return;
    if (code.hasWaits() && !report.waitReasons)
        report.waitReasons.emplace();
    std::map<std::string_view, std::shared_ptr<const Listing>> added;
    for (const auto& listing : code.listingsOf(functions, stop)) {
        added[listing->name.function] = report.listings.emplace_back(listing);
        if (report.waitReasons)
            std::ranges::move(summariseWaits(*listing), std::back_inserter(*report.waitReasons));
    }
    for (Entry& entry : report.entries) {
        const auto found = added.find(entry.name.function);
        if (found == added.end())
            continue;
        entry.listing = found->second;
        if (entry.residency && entry.metrics[Metric::LocalBytes] == 0U && usesLds(*entry.listing))
            entry.residency->usesDynamicLds = true;
    }
}

} // namespace

CompileReport listKernels(const BinaryFile& file, std::string_view target, const std::stop_token& stop) {
    const std::string chosen = file.chooseTarget(target);
    // Generic code has the occupancy of the GPU that it runs on.
    const std::string processor = processorOf(trim(target).empty() ? chosen : toLower(trim(target)));
    const auto codeOf = [&](std::vector<std::string> objects) -> std::shared_ptr<BinaryCode> {
        return processor.starts_with("sm_") ? codeOfCubins(std::move(objects), processor, stop)
                                            : std::make_shared<AmdCode>(std::move(objects), processor, stop);
    };
    std::vector<const TritonKernel*> ofTriton;
    for (const TritonKernel& kernel : file.tritonCache().kernels)
        if (kernel.target == chosen)
            ofTriton.push_back(&kernel);
    const std::shared_ptr<BinaryCode> code =
        ofTriton.empty() ? codeOf(file.codeObjects(chosen))
                         : codeOfTritonKernels(ofTriton, [&](std::string one) { return codeOf({std::move(one)}); });
    CompileReport report{.identity = {.target = processor, .processorMode = ProcessorMode::Default},
                         .binary = BinaryOrigin{file.name(), file.kind(), chosen, file.targets(), code}};
    code->describe(report);
    for (const Message& failure : file.tritonCache().failures)
        report.diagnostics.push_back(
            {.severity = Diagnostic::Severity::Warning, .file = file.name(), .message = failure});
    return report;
}

void analyseKernels(CompileReport& report, const std::vector<std::string>& functions, const std::stop_token& stop) {
    if (report.binary && report.binary->code)
        addListings(report, *report.binary->code, {functions.begin(), functions.end()}, stop);
}

void analyseAll(CompileReport& report, const std::stop_token& stop) {
    if (!report.binary || !report.binary->code)
        return;
    auto functions = mapped<std::string>(report.entries, [](const Entry& entry) { return entry.name.function; });
    if (const BinaryCode& code = *report.binary->code; functions.size() == code.kernelCount())
        std::ranges::move(code.calledFunctions(), std::back_inserter(functions));
    analyseKernels(report, functions, stop);
}

bool isQuickToAnalyse(const CompileReport& report) {
    constexpr std::size_t mostKernels = 500;
    constexpr std::uint64_t mostBytes = 8 * MiB;
    std::uint64_t bytes = 0;
    for (const Entry& entry : report.entries)
        bytes += entry.metrics[Metric::CodeBytes].value_or(0);
    return report.entries.size() == 1 || (report.entries.size() <= mostKernels && bytes <= mostBytes);
}

Comparison compareAndAnalyse(CompileReport before, CompileReport after, const CompareOptions& options,
                             bool analysesAll) {
    constexpr std::size_t mostAnalysed = 50;
    refreshOccupancy(before);
    refreshOccupancy(after);
    if (analysesAll || (isQuickToAnalyse(before) && isQuickToAnalyse(after))) {
        analyseAll(before);
        analyseAll(after);
    } else {
        std::vector<std::string> functions;
        for (const EntryChange& change : compare(before, after, options).changes)
            if (change.before && change.after && change.status() == ChangeStatus::Changed &&
                functions.size() < 2 * mostAnalysed)
                functions.insert(functions.end(), {change.before->name.function, change.after->name.function});
        analyseKernels(before, functions);
        analyseKernels(after, functions);
    }
    return compare(std::move(before), std::move(after), options);
}

} // namespace heddle
