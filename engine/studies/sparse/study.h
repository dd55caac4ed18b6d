#pragma once

#include "engine/base/byte_stream.h"
#include "engine/launch/bundled_kernels.h"
#include "engine/studies/sparse/structure.h"

namespace heddle::sparse {

/// The product in one format, on one device.
struct Product {
    Format format{};
    std::string device;                 ///< `cpu`, `cpu_executor`, or the name of a GPU.
    std::string kernel;                 ///< Empty on the CPU.
    std::optional<double> conversionNs; ///< From sorted coordinates, on the CPU.
    std::optional<Timing> time;         ///< Only if its result agreed with Eigen's.
    Message problem;                    ///< Why it was not built or did not run, or how its result differed.
};

/// What to use on a device, against the fastest with CSR, which is what a matrix usually comes in. The fastest product
/// ties with all that are not clearly slower, and of those the one that moves the fewest bytes is the best.
struct Choice {
    const Product* best = nullptr;
    const Product* usual = nullptr;
    std::vector<const Product*> ties; ///< Without the best.
    double savedNs = 0;
    std::optional<std::uint64_t> productsToRepay; ///< Absent if CSR is as fast.
};

struct Study {
    Structure structure;
    std::vector<Product> products;
    std::uint32_t threads = 0;
    std::optional<GpuInfo> gpu;
    std::optional<Roof> roof;
    /// A study that was saved without this keeps the choices that it had: the fastest, if that clearly beats CSR.
    bool breaksTies = true;

    /// One for each device that timed CSR.
    std::vector<Choice> choices() const;
    /// Its kernel, or on the CPU its format.
    std::string labelOf(const Product& product) const;
    /// For a choice that has ties.
    Message describeTie(const Choice& choice) const;
    const FormatSize& smallest() const;
    /// The fewest bytes that one product reads and writes.
    double bytesMoved(Format format) const;
    double operations() const;
};

/// Why the matrix is not built in that format. Empty if it can be.
Message whyNotBuilt(const Structure& structure, Format format);

/// Each replaces the products that the study has of that kind of device. With 0 `threads`, as many as the size repays.
void timeOnCpu(Study& study, const Matrix& matrix, std::size_t threads, const Progress& progress = {},
               const std::stop_token& stop = {});
void timeOnDevice(Study& study, const Matrix& matrix, const KernelRunner& runner, const Progress& progress = {},
                  const std::stop_token& stop = {});

} // namespace heddle::sparse
