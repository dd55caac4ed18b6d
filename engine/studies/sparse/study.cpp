#include "engine/studies/sparse/study.h"

#include "engine/base/error.h"
#include "engine/base/mapped.h"
#include "engine/base/parallel.h"
#include "engine/base/sorting.h"
#include "engine/base/strings.h"
#include "engine/studies/sparse/cpu_product.h"
#include "engine/studies/sparse/device_product.h"
#include "engine/studies/sparse/reference.h"

#include <unistd.h>

#include <cmath>
#include <deque>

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

double physicalMemory() {
    return static_cast<double>(::sysconf(_SC_PHYS_PAGES)) * static_cast<double>(::sysconf(_SC_PAGESIZE));
}

/// The matrix in one format.
struct Built {
    StoredMatrix layout;
    double conversionNs = 0;
};

/// Gives the products of some formats that are in memory together.
using Measure = std::function<std::vector<Product>(std::span<const Built>, const Values&, const Reference&)>;

/// Builds the formats, and has `measure` give their products, for as many at once as fit in `room` bytes.
void addProducts(Study& study, const Matrix& matrix, const std::string& device, double room, const Progress& progress,
                 const Measure& measure) {
    std::optional<Reference> reference;
    std::vector<Built> built;
    std::vector<Product> products;
    double bytes = 0;
    const auto measureBuilt = [&] {
        if (built.empty())
            return;
        if (!reference)
            reference.emplace(matrix);
        std::ranges::move(measure(built, valuesOf(vectorFor(matrix.header), matrix.header.scalar), *reference),
                          std::back_inserter(products));
        built.clear();
        bytes = 0;
    };
    for (const FormatSize& size : study.structure.sizes) {
        if (progress)
            progress(static_cast<double>(size.format) / static_cast<double>(study.structure.sizes.size()));
        if (const Message reason = whyNotBuilt(study.structure, size.format); !reason.empty()) {
            products.push_back({.format = size.format, .device = device, .problem = phrase("not built: ") + reason});
            continue;
        }
        if (bytes + size.bytes() > room)
            measureBuilt();
        Built& next = built.emplace_back();
        next.conversionNs = nanosecondsOf([&] { next.layout = layoutOf(matrix, size); });
        bytes += size.bytes();
    }
    measureBuilt();
    stableSort(products, std::less(), &Product::format);
    std::ranges::move(products, std::back_inserter(study.products));
}

/// The products take turns, so that a busy moment on the machine falls on all of them.
std::vector<Timing> sampleInTurns(std::deque<CpuProduct>& products, const std::stop_token& stop) {
    constexpr double shortestSample = 2e5;
    constexpr double enoughForOne = 3e8;
    constexpr std::size_t fewestSamples = 9;
    constexpr std::size_t mostSamples = 30;
    std::vector<Timing> timings(products.size());
    const double enough = enoughForOne * static_cast<double>(products.size());
    for (double spent = 0; timings[0].samplesNs.size() < (spent < enough ? mostSamples : fewestSamples);) {
        for (std::size_t i = 0; i < products.size(); ++i) {
            throwIfStopped(stop);
            // This first product brings the format back into the caches.
            const double first = nanosecondsOf([&] { products[i].run(); });
            const auto repeats = static_cast<int>(std::ceil(shortestSample / first));
            const double sample = nanosecondsOf([&] {
                for (int repeat = 0; repeat < repeats; ++repeat)
                    products[i].run();
            });
            spent += first + sample;
            timings[i].samplesNs.push_back(sample / repeats);
        }
    }
    return timings;
}

bool isClearlyFaster(const Product& one, const Product& other, double percent) {
    return one.time && other.time && one.time->median() < other.time->median() * (1 - (percent / 100)) &&
           one.time->quantile(0.75) < other.time->quantile(0.25);
}

double medianOf(const Product* product) {
    return product->time ? product->time->median() : 0;
}

/// `timed` are the products of one device.
std::optional<Choice> choiceAmong(std::vector<const Product*> timed, const Study& study) {
    stableSort(timed, std::less(), medianOf);
    const auto usual = std::ranges::find(timed, Format::Csr, &Product::format);
    if (usual == timed.end())
        return std::nullopt;
    Choice choice{.usual = *usual};
    // On a CPU, where a format happens to lie in memory changes its time by several percent from one run to the next.
    constexpr double smallestDifferenceOnCpu = 10;
    const Product* fastest = timed.front();
    const double percent = fastest->device == "cpu" ? smallestDifferenceOnCpu : smallestDifferencePercent;
    if (study.breaksTies)
        std::erase_if(timed, [&](const Product* each) { return isClearlyFaster(*fastest, *each, percent); });
    else
        timed = {isClearlyFaster(*fastest, *choice.usual, smallestDifferencePercent) ? fastest : choice.usual};
    // Formats whose bytes differ by next to nothing, as CSC's and CSR's do, are no reason to leave CSR.
    constexpr double handicap = 1.01;
    stableSort(timed, std::less(), [&](const Product* each) {
        return study.bytesMoved(each->format) * (each->format == Format::Csr ? 1 : handicap);
    });
    choice.best = timed.front();
    choice.ties.assign(timed.begin() + 1, timed.end());
    if (std::ranges::count(timed, choice.usual) == 0 && medianOf(choice.best) < medianOf(choice.usual)) {
        choice.savedNs = medianOf(choice.usual) - medianOf(choice.best);
        choice.productsToRepay = static_cast<std::uint64_t>(
            std::min(std::ceil(choice.best->conversionNs.value_or(0) / choice.savedNs), 1e18));
    }
    return choice;
}

} // namespace

Message whyNotBuilt(const Structure& structure, Format format) {
    constexpr double mostPadding = 10;
    constexpr double small = 64 << 20;
    const double bytes = structure[format].bytes() + (4 * vectorBytes(structure.header));
    if (structure.nnz == 0)
        return phrase("the matrix has no entries");

    if (vectorBytes(structure.header) > std::max(small, mostPadding * structure[Format::Coo].bytes()))
        return phrase("its vectors would be more than 10 times as large as its entries");
    if (structure[format].bytes() > std::max(small, mostPadding * structure[Format::Csr].bytes()))
        return phrase("it would be more than 10 times as large as CSR");
    if (bytes > physicalMemory() / 4)
        return phrase("with its vectors it would take more than a quarter of this machine's memory");
    return {};
}

void timeOnCpu(Study& study, const Matrix& matrix, std::size_t threads, const Progress& progress,
               const std::stop_token& stop) {
    std::erase_if(study.products, [](const Product& each) { return each.device == "cpu"; });
    Team team(threads > 0 ? threads : std::clamp<std::size_t>(matrix.nnz() / entriesOfAThread, 1, coreCount()));
    study.breaksTies = true;
    study.threads = static_cast<std::uint32_t>(team.size());
    const auto measure = [&](std::span<const Built> built, const Values& vector, const Reference& reference) {
        std::deque<CpuProduct> work;
        for (const Built& each : built)
            work.emplace_back(each.layout, vector, team);
        const std::vector<Timing> timings = sampleInTurns(work, stop);
        std::vector<Product> products;
        for (std::size_t i = 0; i < built.size(); ++i) {
            const Message problem = reference.check(work[i].result());
            products.push_back({.format = built[i].layout.format,
                                .device = "cpu",
                                .conversionNs = built[i].conversionNs,
                                .time = problem.empty() ? std::optional(timings[i]) : std::nullopt,
                                .problem = problem});
        }
        return products;
    };
    addProducts(study, matrix, "cpu", physicalMemory() / 4, progress, measure);
}

void timeOnDevice(Study& study, const Matrix& matrix, const KernelRunner& runner, const Progress& progress,
                  const std::stop_token& stop) {
    std::erase_if(study.products, [](const Product& each) { return each.device != "cpu"; });
    const std::size_t first = study.products.size();
    std::string device;
    Message failure;
    addProducts(study, matrix, "", 0, progress,
                [&](std::span<const Built> built, const Values& vector, const Reference& reference) {
                    const StoredMatrix& layout = built.front().layout;
                    std::vector<Product> products;
                    for (const DeviceKernel& kernel : deviceKernels) {
                        if (kernel.format != layout.format)
                            continue;
                        Product& product = products.emplace_back(Product{.format = layout.format,
                                                                         .kernel = std::string(kernel.name),
                                                                         .conversionNs = built.front().conversionNs});
                        try {
                            const RunResult result = runner(workOf(layout, vector, kernel.name), stop);
                            product.problem =
                                reference.check(std::as_bytes(std::span(result.buffer("y").contents->bytes)));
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
    std::map<std::string, std::vector<const Product*>> byDevice;
    for (const Product& each : products)
        if (each.time)
            byDevice[each.device].push_back(&each);
    std::vector<Choice> chosen;
    for (const auto& [device, timed] : byDevice)
        if (const std::optional<Choice> choice = choiceAmong(timed, *this))
            chosen.insert(device == "cpu" ? chosen.begin() : chosen.end(), *choice);
    return chosen;
}

std::string Study::labelOf(const Product& product) const {
    return product.kernel.empty() ? structure[product.format].label() : product.kernel;
}

Message Study::describeTie(const Choice& choice) const {
    const auto labels = mapped<std::string>(choice.ties, [&](const Product* each) { return labelOf(*each); });
    return phrase("This format ties with {} in time, so the number of bytes moved decides.", join(labels, ", "));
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
