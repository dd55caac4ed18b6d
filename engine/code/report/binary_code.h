#pragma once

#include "engine/code/report/report.h"

#include <set>
#include <stop_token>

namespace heddle {

/// A binary's code for one target, and what has been analysed of it. All reports of that target share it.
class BinaryCode {
public:
    virtual ~BinaryCode() = default;

    /// Fills in the kernels' resources, and who compiled them. This reads only metadata.
    virtual void describe(CompileReport& report) const = 0;
    /// The whole names of the functions that kernels call.
    virtual std::vector<std::string> calledFunctions() const = 0;
    virtual std::size_t kernelCount() const = 0;
    virtual bool canBeListed() const = 0;
    virtual bool hasWaits() const = 0;
    /// Kernels first, then the functions that they call, each in the order of the file.
    virtual std::vector<std::shared_ptr<const Listing>> listingsOf(const std::set<std::string>& names,
                                                                   const std::stop_token& stop) = 0;
};

} // namespace heddle
