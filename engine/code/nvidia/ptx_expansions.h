#pragma once

#include "engine/code/nvidia/ptx_syntax.h"
#include "engine/code/nvidia/sass.h"
#include "engine/code/report/report.h"
#include "engine/compile/compiler.h"

#include <set>

namespace heddle {

/// What each PTX instruction became. The PTX is assembled again with its own lines in place of the source's.
class PtxTrace {
public:
    /// Throws an Error if the PTX cannot be read, or a tool fails.
    PtxTrace(const CompileRequest& request, const Compiled& compiled, const Path& nvdisasm,
             const std::stop_token& stop);

    /// None unless the traced code is that of the listing.
    std::vector<Expansion> expansionsOf(const Listing& listing) const;

    /// Triton's cubins do not say where a function such as `tl.sum` was called, and its PTX does. If the traced code is
    /// this code, it gets those lines of `file`.
    void addLinesOfCallers(SassFunction& function, const std::string& symbol, const std::string& file) const;

    /// For each line of the PTX, the mnemonics of what it became.
    std::map<std::uint32_t, std::set<std::string>> mnemonicsByLine() const;

    /// By symbol. Their lines are those of the PTX.
    const std::map<std::string, SassFunction>& code() const { return m_code; }

    const std::string& cubin() const { return m_cubin; }

private:
    std::string m_cubin;
    std::map<std::string, std::map<std::uint32_t, std::string>> m_kinds; ///< By function and line of the PTX.
    std::map<std::uint32_t, std::vector<ptx::SourcePlace>> m_places;     ///< For Triton, by line of the PTX.
    std::map<std::string, SassFunction> m_code;
};

} // namespace heddle
