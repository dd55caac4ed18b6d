#pragma once

#include "engine/base/message.h"
#include "engine/compile/source/compile_options.h"
#include "engine/compile/source/diagnostics.h"
#include "engine/compile/source/source_outline.h"
#include "engine/compile/source/vendor_libraries.h"

#include <set>

namespace heddle {

/// A kernel that cannot be compiled here, because it needs other hardware or a library that is not installed.
struct RefusedKernel {
    std::string name;
    std::string symbol; ///< Empty if even its parameters do not compile.
    Message reason;     ///< The error, with its place.
};

/// Text that was put in at an offset of the user's own.
struct Insertion {
    std::size_t offset = 0;
    std::size_t length = 0;
};

/// From an offset in the text with `insertions`, which are in order, to the offset without them.
std::size_t withoutInsertions(std::size_t offset, const std::vector<Insertion>& insertions);

/// The code that is left out of a compile because it has errors, so that the kernels that do not need it still compile.
///
/// Each error costs the smallest part around it that can go. Within a function a numbered *gap* takes its place. What
/// finally compiles has no errors, and a kernel that can reach no gap has the code that it would have had anyway.
class Omissions {
public:
    explicit Omissions(const SourceFile& source) : m_source(&source) {}

    void doWithout(Lacks lacks) {
        lacks.headers.merge(m_lacks.headers);
        m_lacks = std::move(lacks);
    }

    bool isEmpty() const { return m_all.empty(); }

    /// The source and its headers with the parts left out. Every line stays where it was.
    SourceFile patchedSource() const;
    std::map<std::string, std::vector<Insertion>> insertions() const;

    /// Leaves out the parts with these errors. False, with nothing changed, if one is in a kernel or cannot be left
    /// out. `headers` are the user's own.
    bool learnFrom(const std::vector<Diagnostic>& diagnostics, const std::vector<Path>& headers);

    /// Why the compile fails: the errors that were left out and may be the user's, and then `diagnostics`.
    std::vector<Diagnostic> explain(const std::vector<Diagnostic>& diagnostics) const;

    /// Given the gaps that each compiled kernel reaches, by symbol. Throws CompileError if a kernel needs code with an
    /// error of the user's, or if no kernel is left.
    std::vector<RefusedKernel> refuseKernels(const std::map<std::string, std::set<std::size_t>>& gapsReached) const;

    /// Says what was left out, and drops the warnings that the gaps themselves caused.
    void addNotes(std::vector<Diagnostic>& diagnostics, const std::vector<RefusedKernel>& refused) const;

private:
    struct Omission {
        std::string file;
        SourcePart part;
        std::vector<Diagnostic> cause; ///< The first error that led here, and its notes.
        bool isLack = false;           ///< The cause is missing hardware or a missing library, and no mistake.
        bool isConsequence = false;    ///< The cause is that of another omission.
        int round = 0;

        std::size_t begin() const { return part.tokens.front().offset; }

        std::size_t end() const { return part.tokens.back().end(); }

        void inheritFrom(const Omission& other) {
            cause = other.cause;
            isLack = other.isLack;
            isConsequence = true;
        }

        bool holds(const Omission& other) const {
            return file == other.file && begin() <= other.begin() && end() >= other.end();
        }
    };

    class Round;

    std::string_view textOf(const std::string& file, const TextSpan& span) const;
    bool hasWord(const std::string& file, const std::vector<TextSpan>& tokens, std::string_view words) const;

    bool isInKernel(const Omission& omission) const { return hasWord(omission.file, omission.part.head, "__global__"); }

    /// The indices of those in the file that no other holds, in the order of the text.
    std::vector<std::size_t> outermostIn(const std::string& file) const;
    std::string replacementOf(std::size_t index) const;
    std::vector<Insertion> insertionsIn(const std::string& file) const;
    std::string patchedText(const std::string& file) const;
    std::vector<std::string> kernelsDefinedIn(const Omission& omission) const;
    bool mayHaveStandIn(const Omission& omission) const;

    const SourceFile* m_source;
    Lacks m_lacks;
    std::map<std::string, std::string> m_texts; ///< By the names that diagnostics have for the files.
    MacroTable m_macros;
    std::vector<Omission> m_all; ///< A gap's number is its index.
    int m_rounds = 0;
};

/// For each kernel of a module of unoptimised IR, as text, the gaps in it and in all that it refers to.
std::map<std::string, std::set<std::size_t>> gapsReachedIn(std::string_view module);

} // namespace heddle
