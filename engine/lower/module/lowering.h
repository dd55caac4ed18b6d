#pragma once

#include "engine/code/report/report.h"
#include "engine/lower/module/kernel_facts.h"
#include "engine/lower/module/kernel_module.h"

#include <deque>
#include <mutex>

namespace heddle {

/// For a kernel that is one of many on a device that outlives its launches. Every such program of a module begins with
/// all of the module's variables, and the functions that it takes the address of, so that each has the same address in
/// all.
struct Residence {
    std::uint64_t firstVariable = 0; ///< The region.
    Extent cluster{1, 1, 1};         ///< That the launch asks for.

    bool operator==(const Residence&) const = default;
};

struct LoweringOptions {
    bool profiled = false;     ///< Adds the counters of a memory profile.
    bool searched = false;     ///< Adds the checking build.
    std::string_view realCode; ///< The code object of the user's toolchain, if that is not the distribution's LLVM.
    std::stop_token stop;
    std::optional<Residence> residence;
};

struct LoweredKernels {
    executor::Program program;
    Messages notes;
};

/// Reads the intermediate code of one vendor's compiler. Each function takes the module that this object belongs to.
class Lowering {
public:
    virtual ~Lowering() = default;

    /// Translates the kernels with these symbols, and all that they use, into the executor's program. The last few
    /// programs are kept, since a baseline runs again after every edit. Any thread may call this.
    LoweredKernels lower(const KernelModule& module, const std::vector<std::string>& symbols,
                         const LoweringOptions& options) const;
    /// What the rules of guidance need to know of each kernel, by symbol.
    virtual std::map<std::string, KernelFacts> facts(const KernelModule& module) const = 0;
    /// Works out what each kind of operation became in machine code. The function that it returns adds that to a report
    /// of the same code.
    virtual std::function<void(CompileReport&)> traceExpansions(const KernelModule& module,
                                                                const std::stop_token& stop) const = 0;

private:
    using Request = std::tuple<std::vector<std::string>, bool, bool, std::string, std::optional<Residence>>;

    virtual LoweredKernels translate(const KernelModule& module, const std::vector<std::string>& symbols,
                                     const LoweringOptions& options) const = 0;

    mutable std::mutex m_mutex;
    mutable std::deque<std::pair<Request, LoweredKernels>> m_recent;
};

} // namespace heddle
