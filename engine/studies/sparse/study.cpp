#include "engine/studies/sparse/study.h"

#include "engine/base/error.h"
#include "engine/base/parallel.h"
#include "engine/studies/sparse/cpu_product.h"
#include "engine/studies/sparse/device_product.h"
#include "engine/studies/sparse/reference.h"

#include <unistd.h>

#include <cmath>

namespace heddle::sparse {
namespace {

/// Fewer than this for each thread, and waking it costs more than it saves.
constexpr std::size_t entriesOfAThread = 100000;

double nanosecondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::max(std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count(), 1.0);
}

double vectorBytes(const Header& header) {
    return (static_cast<double>(header.rows) + header.columns) * static_cast<double>(sizeOf(header.scalar));
}

/// Builds each format in turn, and has `measure` give its products.
void addProducts(
    Study& study, const Matrix& matrix, const std::string& device, const Progress& progress,
    const std::function<std::vector<Product>(const StoredMatrix&, const Values&, const Reference&)>& measure) {
    std::optional<Reference> reference;
    Values vector;
    for (const FormatSize& size : study.structure.sizes) {
        if (progress)
            progress(static_cast<double>(size.format) / static_cast<double>(study.structure.sizes.size()));
        if (const Message reason = whyNotBuilt(study.structure, size.format); !reason.empty()) {
            study.products.push_back(
                {.format = size.format, .device = device, .problem = phrase("not built: ") + reason});
            continue;
        }
        if (!reference) {
            reference.emplace(matrix);
            vector = valuesOf(vectorFor(matrix.header), matrix.header.scalar);
        }
        StoredMatrix layout;
        const double conversion = nanosecondsOf([&] { layout = layoutOf(matrix, size); });
        for (Product& product : measure(layout, vector, *reference)) {
            product.conversionNs = conversion;
            study.products.push_back(std::move(product));
        }
    }
}

} // namespace

Message whyNotBuilt(const Structure& structure, Format format) {
    constexpr double mostPadding = 10;
    constexpr double small = 64 << 20;
    const double memory = static_cast<double>(::sysconf(_SC_PHYS_PAGES)) * static_cast<double>(::sysconf(_SC_PAGESIZE));
    const double bytes = structure[format].bytes() + (4 * vectorBytes(structure.header));
    if (structure.nnz == 0)
        return phrase("the matrix has no entries");

    if (vectorBytes(structure.header) > std::max(small, mostPadding * structure[Format::Coo].bytes()))
        return phrase("its vectors would be more than 10 times as large as its entries");
    if (structure[format].bytes() > std::max(small, mostPadding * structure[Format::Csr].bytes()))
        return phrase("it would be more than 10 times as large as CSR");
    if (bytes > memory / 4)
        return phrase("with its vectors it would take more than a quarter of this machine's memory");
    return {};
}

Timing sampleOnCpu(const std::function<void()>& work, const std::stop_token& stop) {
    constexpr double shortestSample = 2e5;
    constexpr double enough = 3e8;
    work();
    const auto repeats =
        static_cast<int>(std::ceil(shortestSample / std::min(nanosecondsOf(work), nanosecondsOf(work))));
    Timing timing;
    for (double spent = 0; timing.samplesNs.size() < (spent < enough ? 30 : 9); throwIfStopped(stop)) {
        const double sample = nanosecondsOf([&] {
            for (int i = 0; i < repeats; ++i)
                work();
        });
        spent += sample;
        timing.samplesNs.push_back(sample / repeats);
    }
    return timing;
}

void timeOnCpu(Study& study, const Matrix& matrix, std::size_t threads, const Progress& progress,
               const std::stop_token& stop) {
    std::erase_if(study.products, [](const Product& each) { return each.device == "cpu"; });
    Team team(threads > 0 ? threads : std::clamp<std::size_t>(matrix.nnz() / entriesOfAThread, 1, coreCount()));
    study.threads = static_cast<std::uint32_t>(team.size());
    addProducts(study, matrix, "cpu", progress,
                [&](const StoredMatrix& layout, const Values& vector, const Reference& reference) {
                    CpuProduct work(layout, vector, team);
                    const Timing time = sampleOnCpu([&] { work.run(); }, stop);
                    const Message problem = reference.check(work.result());
                    return std::vector<Product>{{.format = layout.format,
                                                 .device = "cpu",
                                                 .time = problem.empty() ? std::optional(time) : std::nullopt,
                                                 .problem = problem}};
                });
}

void timeOnDevice(Study& study, const Matrix& matrix, const KernelRunner& runner, const Progress& progress,
                  const std::stop_token& stop) {
    std::erase_if(study.products, [](const Product& each) { return each.device != "cpu"; });
    const std::size_t first = study.products.size();
    std::string device;
    Message failure;
    addProducts(
        study, matrix, "", progress, [&](const StoredMatrix& layout, const Values& vector, const Reference& reference) {
            std::vector<Product> products;
            for (const DeviceKernel& kernel : deviceKernels) {
                if (kernel.format != layout.format)
                    continue;
                Product& product =
                    products.emplace_back(Product{.format = layout.format, .kernel = std::string(kernel.name)});
                try {
                    const RunResult result = runner(workOf(layout, vector, kernel.name), stop);
                    product.problem = reference.check(std::as_bytes(std::span(result.buffer("y").contents->bytes)));
                    product.time = product.problem.empty() ? result.time : std::nullopt;
                    device = result.gpu ? result.gpu->name : "cpu_executor";
                    study.gpu = result.gpu;
                    study.roof = result.roof;
                } catch (const Error& error) {
                    product.problem = failure = error.message();
                }
            }
            return products;
        });
    if (device.empty())
        study.products.resize(first);
    if (device.empty() && !failure.empty())
        throw Error(failure);
    for (Product& product : std::span(study.products).subspan(first))
        product.device = device;
}

std::vector<Choice> Study::choices() const {
    std::map<std::string, Choice> byDevice;
    for (const Product& each : products) {
        const auto keepFaster = [&](const Product*& kept) {
            if (each.time && (kept == nullptr || each.time->median() < kept->time.value_or(*each.time).median()))
                kept = &each;
        };
        keepFaster(byDevice[each.device].best);
        if (each.format == Format::Csr)
            keepFaster(byDevice[each.device].usual);
    }
    std::vector<Choice> chosen;
    for (auto& [device, choice] : byDevice) {
        if (choice.usual == nullptr)
            continue;
        const Timing best = choice.best->time.value_or(Timing());
        const Timing usual = choice.usual->time.value_or(Timing());
        if (best.median() < usual.median() * (1 - (smallestDifferencePercent / 100)) &&
            best.quantile(0.75) < usual.quantile(0.25)) {
            choice.savedNs = usual.median() - best.median();
            choice.productsToRepay = static_cast<std::uint64_t>(
                std::min(std::ceil(choice.best->conversionNs.value_or(0) / choice.savedNs), 1e18));
        } else {
            choice.best = choice.usual;
        }
        chosen.insert(device == "cpu" ? chosen.begin() : chosen.end(), choice);
    }
    return chosen;
}

const FormatSize& Study::smallest() const {
    return *std::ranges::min_element(structure.sizes, {}, [](const FormatSize& each) {
        return std::pair(each.bytes(), each.format != Format::Csr);
    });
}

double Study::bytesMoved(Format format) const {
    const Header& header = structure.header;
    return (structure[format].valueBytes / header.valueBytes * static_cast<double>(sizeOf(header.scalar))) +
           structure[format].indexBytes + vectorBytes(header);
}

double Study::operations() const {
    return static_cast<double>(structure.nnz) * (structure.header.scalar == Scalar::Complex ? 8 : 2);
}

} // namespace heddle::sparse
