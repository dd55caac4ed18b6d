#pragma once

#include "engine/compile/compiler.h"
#include "engine/compile/front_end.h"
#include "engine/compile/header_cache.h"
#include "engine/compile/recipe_search.h"
#include "engine/compile/warm_compiler.h"

namespace heddle {

/// The errors are in the headers at the top of the source, and their places in the source itself are not known.
class PreambleError : public CompileError {
public:
    using CompileError::CompileError;
};

/// The executor needs no toolkit for NVIDIA: it runs IR for an AMD target that also has 32 lanes.
bool standsInForNvidia(const CompileOptions& options, Artifact artifact);

/// One attempt at a compile, with what the search for headers has found so far.
class CompileJob {
public:
    /// `macros` are definitions of Heddle's own, which the result's options do not list.
    CompileJob(CompileRequest request, bool standsIn, const RecipeSearch& search, std::set<std::string> macros,
               std::stop_token stop);

    /// Throws PreambleError if `stopsAtPreamble`, and otherwise compiles the whole file to give those errors.
    Compiled run(Artifact artifact, bool stopsAtPreamble);

    // These are known after a run, even one that failed.
    const std::vector<Path>& userHeaders() const { return m_userHeaders; }

    const std::set<std::string>& missingHeaders() const { return m_missingHeaders; }

private:
    bool isCuda() const { return m_result.toolchain.kind == Toolchain::Kind::Cuda; }

    const char* language() const { return isCuda() ? "cuda" : "hip"; }

    Path file(const char* name) const { return m_scratch.path() / name; }

    HeaderRequest headerRequest(const std::string& preamble);
    bool holdsAnotherRuntime(const Path& folder) const;
    ProcessResult runFrontEnd(WarmCompiler& compiler, std::vector<std::string> command,
                              const std::vector<std::string>& flags, const std::string& text) const;
    void noteHeaders(const std::vector<Path>& headers, const std::vector<std::string>& command);
    bool takePtxOfNvcc(const std::vector<std::string>& frontEnd, const std::string& text);
    void finishCodeObject(const std::vector<std::string>& frontEnd, const std::string& text);
    std::vector<Diagnostic> diagnosticsIn(std::string_view output) const;
    void check(const ProcessResult& result, std::string_view tool);

    CompileRequest m_request;
    Artifact m_artifact = Artifact::CodeObject;
    const RecipeSearch& m_search;
    std::set<std::string> m_macros;
    std::stop_token m_stop;
    FrontEndSetup m_setup;
    TemporaryFolder m_scratch;
    Path m_standIns;
    std::vector<Path> m_userHeaders;
    std::set<std::string> m_missingHeaders;
    Compiled m_result;
};

} // namespace heddle
