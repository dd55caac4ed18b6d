#include "engine/compile/source/omissions.h"

#include "engine/base/strings.h"
#include "engine/compile/names/names.h"
#include "engine/compile/source/preamble.h"
#include "engine/compile/source/source_tokens.h"

#include <ranges>

namespace heddle {

namespace {

using PartKind = SourcePart::Kind;

constexpr std::string_view gapMark = "//heddle-gap ";
constexpr int mostRounds = 24;
constexpr std::size_t mostOmissions = 2000;

/// Each error with the notes that follow it.
std::vector<std::vector<Diagnostic>> errorsWithNotes(const std::vector<Diagnostic>& diagnostics) {
    std::vector<std::vector<Diagnostic>> groups;
    bool inError = false;
    for (const Diagnostic& each : diagnostics) {
        if (each.severity != Diagnostic::Severity::Note)
            inError = each.severity == Diagnostic::Severity::Error;
        if (each.severity == Diagnostic::Severity::Error)
            groups.emplace_back();
        if (inError)
            groups.back().push_back(each);
    }
    return groups;
}

std::size_t offsetOf(std::string_view text, const Diagnostic& place) {
    const std::vector<std::string_view> lines = splitLines(text);
    if (place.line == 0 || place.line > lines.size())
        return text.size();
    const std::string_view line = lines[place.line - 1];
    const std::size_t column = place.column > 0 ? place.column - 1 : line.find_first_not_of(" \t");
    return static_cast<std::size_t>(line.begin() - text.begin()) + std::min(column, line.size());
}

/// `@name` or `@"name"`, for each that the line has.
std::vector<std::string_view> globalsNamedIn(std::string_view line) {
    std::vector<std::string_view> names;
    for (auto at = line.find('@'); at != std::string_view::npos; at = line.find('@', at + 1)) {
        const bool quoted = line.substr(at + 1).starts_with('"');
        const std::string_view rest = line.substr(at + (quoted ? 2 : 1));
        names.push_back(rest.substr(0, rest.find_first_of(quoted ? "\"" : " ,()[]{}<>")));
    }
    return names;
}

} // namespace

std::size_t withoutInsertions(std::size_t offset, const std::vector<Insertion>& insertions) {
    for (const Insertion& insertion : insertions)
        if (offset > insertion.offset)
            offset -= std::min(insertion.length, offset - insertion.offset);
    return offset;
}

/// Turns the errors of one compile into omissions.
class Omissions::Round {
public:
    explicit Round(Omissions& omissions) : m_owner(omissions), m_all(omissions.m_all) {}

    bool take(const std::vector<std::vector<Diagnostic>>& errors) {
        if (m_all.size() + errors.size() > mostOmissions)
            return false;
        std::vector<Blame> blames;
        for (const std::vector<Diagnostic>& error : errors) {
            // The source asks for the first of these itself, and clang gives up at the second.
            if (const auto kind = error.front().kind;
                kind == Diagnostic::Kind::StaticAssertion || kind == Diagnostic::Kind::MissingHeader)
                return false;
            blames.push_back(blameFor(error));
            m_errorOffsets[blames.back().file].push_back(blames.back().offset);
        }
        for (std::size_t i = 0; i < errors.size(); ++i)
            if (blames[i].file.empty() || !omit(errors[i], blames[i]))
                return false;
        // Code that cannot be compiled here anyway has many errors that only follow from that.
        for (Omission& each : m_all) {
            const auto isItsLack = [&](const Omission& other) { return other.isLack && inSameFunction(each, other); };
            if (const auto lack = each.isLack ? m_all.end() : std::ranges::find_if(m_all, isItsLack);
                lack != m_all.end())
                each.inheritFrom(*lack);
        }
        return !errors.empty() && std::ranges::none_of(m_all, [&](const Omission& each) {
            return !each.isLack && m_owner.isInKernel(each);
        });
    }

private:
    struct Blame {
        std::string file; ///< Empty if nothing of the user's leads to the error.
        std::size_t offset = 0;
        std::string included; ///< If the error lies in a library's header, the path of the one that the file includes.
    };

    bool isUsers(const std::string& file) const { return m_owner.m_texts.contains(file); }

    Blame blameFor(const std::vector<Diagnostic>& error) {
        for (const Diagnostic& each : error) {
            if (!isUsers(each.file) || each.line == 0)
                continue;
            if (!m_patched.contains(each.file))
                m_patched[each.file] = m_owner.patchedText(each.file);
            return {each.file,
                    withoutInsertions(offsetOf(m_patched[each.file], each), m_owner.insertionsIn(each.file))};
        }
        // The outermost of these is the source itself, under whatever name the header cache gave its includes.
        std::vector<std::string> chain = error.front().includedFrom;
        chain.push_back(error.front().file);
        for (std::size_t i = chain.size() - 1; i-- > 0;)
            if (i == 0 || isUsers(chain[i]))
                return {i == 0 ? m_owner.m_source->name() : chain[i], 0, chain[i + 1]};
        return {};
    }

    const SourceOutline& outlineOf(const std::string& file) {
        return m_outlines.try_emplace(file, m_owner.m_texts.at(file), m_owner.m_macros, m_errorOffsets[file])
            .first->second;
    }

    bool omit(const std::vector<Diagnostic>& error, const Blame& blame) {
        const SourceOutline& outline = outlineOf(blame.file);
        for (SourcePart& part : blame.included.empty() ? outline.partsAround(blame.offset)
                                                       : std::vector{outline.includeOf(blame.included)}) {
            Omission added{.file = blame.file, .part = std::move(part), .cause = error, .round = m_owner.m_rounds};
            if (added.part.tokens.empty() ||
                (added.part.kind == PartKind::Parameter &&
                 m_owner.hasWord(added.file, added.part.head, "__global__ __device__ constexpr")))
                continue;
            findCause(added);
            const auto holder = std::ranges::find_if(m_all, [&](const Omission& each) { return each.holds(added); });
            // If what took its place has errors too, the next larger part must go.
            if (holder != m_all.end() && holder->round < added.round)
                continue;
            if (holder == m_all.end() || (added.isLack && !holder->isLack))
                m_all.push_back(std::move(added));
            return true;
        }
        return false;
    }

    bool inSameFunction(const Omission& a, const Omission& b) const {
        return a.file == b.file && !a.part.head.empty() && !b.part.head.empty() &&
               a.part.head.front().offset == b.part.head.front().offset;
    }

    /// Whether the error of `later` may come from leaving out `earlier`.
    bool follows(const Omission& later, const Omission& earlier) const {
        const std::vector<std::string_view> names = quotedNames(later.cause.front());
        const std::string_view name = names.empty() ? "" : names.front();
        const SourcePart& part = earlier.part;
        if (part.kind == PartKind::Declaration && part.tokens.size() > 2 &&
            m_owner.textOf(earlier.file, part.tokens[1]) == "namespace")
            return later.cause.front().kind == Diagnostic::Kind::UnknownName;
        if (earlier.round == later.round)
            return false;
        if (later.holds(earlier) || (!part.name.empty() && containsWord(name, part.name)))
            return true;
        const bool declaresInScope =
            part.head.empty() ? part.kind == PartKind::Declaration : inSameFunction(later, earlier);
        return declaresInScope && isIdentifier(name) && m_owner.hasWord(earlier.file, part.tokens, name);
    }

    void findCause(Omission& added) {
        if (added.part.kind == PartKind::Include && isVendorHeader(added.part.name)) {
            m_owner.m_lacks.headers.insert(added.part.name);
            added.isLack = true;
        } else if (const std::optional<Message> lack = m_owner.m_lacks.behind(added.cause.front())) {
            added.cause.resize(1);
            added.cause.front().message = *lack;
            added.isLack = true;
        } else if (const auto earlier =
                       std::ranges::find_if(m_all, [&](const Omission& each) { return follows(added, each); });
                   earlier != m_all.end()) {
            added.inheritFrom(*earlier);
        }
    }

    Omissions& m_owner;
    std::vector<Omission>& m_all;
    std::map<std::string, std::string> m_patched; ///< The texts that the errors' places are of.
    std::map<std::string, std::vector<std::size_t>> m_errorOffsets;
    std::map<std::string, SourceOutline> m_outlines;
};

std::string_view Omissions::textOf(const std::string& file, const TextSpan& span) const {
    return std::string_view(m_texts.at(file)).substr(span.offset, span.length);
}

bool Omissions::hasWord(const std::string& file, const std::vector<TextSpan>& tokens, std::string_view words) const {
    return std::ranges::any_of(split(words, ' '), [&](std::string_view word) {
        return std::ranges::any_of(tokens,
                                   [&](const TextSpan& each) { return expandsTo(textOf(file, each), word, m_macros); });
    });
}

std::vector<std::size_t> Omissions::outermostIn(const std::string& file) const {
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < m_all.size(); ++i)
        if (m_all[i].file == file)
            indices.push_back(i);
    // Of two equal parts the later wins, since it has the better cause.
    std::ranges::sort(indices, [&](std::size_t a, std::size_t b) {
        return std::tuple(m_all[a].begin(), m_all[b].end(), b) < std::tuple(m_all[b].begin(), m_all[a].end(), a);
    });
    std::vector<std::size_t> outermost;
    for (const std::size_t index : indices)
        if (outermost.empty() || m_all[index].part.kind == PartKind::Include ||
            m_all[outermost.back()].part.kind == PartKind::Include || !m_all[outermost.back()].holds(m_all[index]))
            outermost.push_back(index);
    return outermost;
}

std::string Omissions::replacementOf(std::size_t index) const {
    std::string gap = fmt::format(R"(({{asm volatile("{}{}");__builtin_trap();1;}}))", gapMark, index);
    switch (const SourcePart& part = m_all[index].part; part.kind) {
    case PartKind::Declaration:
    case PartKind::Include: return {};
    case PartKind::ClassBody: return ";";
    case PartKind::Parameter: return "int";
    case PartKind::Statement: return '{' + gap + ";}";
    case PartKind::Condition: return gap;
    case PartKind::LoopHead: return ';' + gap + ';';
    case PartKind::Initialiser: return fmt::format("({},*(decltype(&{}))0)", gap, part.name);
    case PartKind::LaunchShape: return gap + ",1";
    case PartKind::LaunchArguments: break;
    }
    return ',' + gap;
}

std::vector<Insertion> Omissions::insertionsIn(const std::string& file) const {
    std::vector<Insertion> insertions;
    for (const std::size_t index : outermostIn(file))
        insertions.push_back({m_all[index].begin(), replacementOf(index).size()});
    return insertions;
}

std::map<std::string, std::vector<Insertion>> Omissions::insertions() const {
    std::map<std::string, std::vector<Insertion>> byFile;
    for (const auto& [file, text] : m_texts)
        byFile[file] = insertionsIn(file);
    return byFile;
}

std::string Omissions::patchedText(const std::string& file) const {
    std::string text = m_texts.at(file);
    const std::vector<std::size_t> indices = outermostIn(file);
    for (const std::size_t index : indices)
        for (const TextSpan& token : m_all[index].part.tokens)
            for (std::size_t at = token.offset; at < token.end(); ++at)
                text[at] = text[at] == '\n' || text[at] == '\r' ? text[at] : ' ';
    for (const std::size_t index : std::views::reverse(indices))
        text.insert(m_all[index].begin(), replacementOf(index));
    return text;
}

SourceFile Omissions::patchedSource() const {
    SourceFile patched = *m_source;
    for (const auto& [file, text] : m_texts)
        if (std::ranges::count(m_all, file, &Omission::file) > 0)
            (file == m_source->name() ? patched.text : patched.editedHeaders[file]) = patchedText(file);
    return patched;
}

bool Omissions::learnFrom(const std::vector<Diagnostic>& diagnostics, const std::vector<Path>& headers) {
    Omissions next = *this;
    if (next.m_texts.try_emplace(m_source->name(), m_source->text).second)
        addMacrosOf(m_source->text, next.m_macros);
    for (const Path& header : headers)
        if (!next.m_texts.contains(header))
            addMacrosOf(next.m_texts[header] = m_source->headerText(header), next.m_macros);
    if (++next.m_rounds > mostRounds || !Round(next).take(errorsWithNotes(diagnostics)))
        return false;
    *this = std::move(next);
    return true;
}

std::vector<Diagnostic> Omissions::explain(const std::vector<Diagnostic>& diagnostics) const {
    std::vector<Diagnostic> all;
    for (const Omission& each : m_all)
        if (!each.isLack && !each.isConsequence)
            all.insert(all.end(), each.cause.begin(), each.cause.end());
    all.insert(all.end(), diagnostics.begin(), diagnostics.end());
    m_lacks.explain(all);
    constexpr int mostErrors = 20;
    int errors = 0;
    std::erase_if(all, [&](const Diagnostic& each) {
        errors += each.severity == Diagnostic::Severity::Error ? 1 : 0;
        return errors > mostErrors && !each.file.empty();
    });
    return all;
}

std::vector<std::string> Omissions::kernelsDefinedIn(const Omission& omission) const {
    std::vector<std::string> names;
    const std::vector<TextSpan>& tokens = omission.part.tokens;
    for (auto token = tokens.begin(); token != tokens.end(); ++token) {
        if (!expandsTo(textOf(omission.file, *token), "__global__", m_macros))
            continue;
        const auto name = std::adjacent_find(token, tokens.end(), [&](const TextSpan& word, const TextSpan& next) {
            const std::string_view text = textOf(omission.file, word);
            return isAmong(textOf(omission.file, next), "( <") && !text.starts_with("__") &&
                   !expandsTo(text, "__launch_bounds__", m_macros);
        });
        const bool onlyDeclares = !omission.part.head.empty() && textOf(omission.file, tokens.back()) == ";";
        if (!onlyDeclares)
            names.emplace_back(textOf(omission.file, name != tokens.end() ? *name : *token));
    }
    return names;
}

/// Without an overload or a specialisation, its uses may quietly choose another. That shows as the name still in use.
bool Omissions::mayHaveStandIn(const Omission& omission) const {
    const SourcePart& part = omission.part;
    const std::vector<TextSpan>& qualifiers = part.head.empty() ? part.tokens : part.head;
    if (omission.isLack || part.kind != PartKind::Declaration ||
        !hasWord(omission.file, qualifiers, "__device__ __constant__ constexpr"))
        return false;
    return part.name == "operator" || std::ranges::any_of(m_texts, [&](const auto& file) {
               const std::string text = patchedText(file.first);
               return std::ranges::any_of(tokenise(text), [&](const TextSpan& token) {
                   return std::string_view(text).substr(token.offset, token.length) == part.name;
               });
           });
}

std::vector<RefusedKernel>
Omissions::refuseKernels(const std::map<std::string, std::set<std::size_t>>& gapsReached) const {
    std::vector<RefusedKernel> refused;
    std::vector<Diagnostic> causes;
    const auto refuse = [&](RefusedKernel kernel, const Omission& omission) {
        if (!omission.isLack)
            throw CompileError(explain({}));
        kernel.reason = phrase("{}: {}", omission.cause.front().place(), omission.cause.front().message);
        if (std::ranges::count(refused, kernel.reason, &RefusedKernel::reason) == 0)
            causes.push_back(omission.cause.front());
        refused.push_back(std::move(kernel));
    };
    for (const auto& [symbol, gaps] : gapsReached)
        if (!gaps.empty())
            refuse({shortName(symbol), symbol}, m_all.at(*std::ranges::max_element(
                                                    gaps, {}, [&](std::size_t gap) { return m_all.at(gap).isLack; })));
    const bool anyLeft = refused.size() < gapsReached.size();
    for (const auto& [file, text] : m_texts) {
        for (const std::size_t index : outermostIn(file)) {
            if (mayHaveStandIn(m_all[index]))
                throw CompileError(explain({}));
            for (std::string& name : kernelsDefinedIn(m_all[index]))
                refuse({std::move(name)}, m_all[index]);
        }
    }
    // With no kernel at all, only what this machine lacks is excused: any other error may have hidden one.
    if (anyLeft || (refused.empty() && m_lacks.areAllKnown() && std::ranges::all_of(m_all, &Omission::isLack)))
        return refused;
    throw CompileError(refused.empty() ? explain({}) : causes);
}

void Omissions::addNotes(std::vector<Diagnostic>& diagnostics, const std::vector<RefusedKernel>& refused) const {
    const auto isOnLineOf = [&](const Diagnostic& diagnostic, const Omission& omission) {
        const auto lineOf = [&](std::size_t offset) {
            return splitLines(textOf(omission.file, {0, offset + 1})).size();
        };
        return omission.file == diagnostic.file && diagnostic.line >= lineOf(omission.begin()) &&
               diagnostic.line <= lineOf(omission.end() - 1);
    };
    bool dropsNotes = false;
    std::erase_if(diagnostics, [&](const Diagnostic& each) {
        if (each.severity != Diagnostic::Severity::Note)
            dropsNotes = std::ranges::any_of(m_all, [&](const Omission& gap) { return isOnLineOf(each, gap); });
        return dropsNotes;
    });

    constexpr std::size_t mostNamed = 8;
    std::set<std::string> said;
    std::size_t unsaid = 0;
    for (const Omission& each : m_all) {
        const Diagnostic& cause = each.cause.front();
        const auto isItsReason = [&](const RefusedKernel& kernel) {
            return kernel.reason.text().ends_with(cause.message.text());
        };
        if (each.isConsequence || std::ranges::any_of(refused, isItsReason) ||
            !said.insert(cause.message.text()).second)
            continue;
        unsaid += said.size() > mostNamed ? 1 : 0;
        if (unsaid > 0)
            continue;
        Diagnostic& note = diagnostics.emplace_back(cause);
        note.severity = Diagnostic::Severity::Note;
        note.message = phrase("code that no kernel reaches was left out: {}", cause.message);
    }
    const auto addNote = [&](Message message) {
        diagnostics.push_back(
            {.severity = Diagnostic::Severity::Note, .file = m_source->name(), .message = std::move(message)});
    };
    std::ranges::move(m_lacks.notes(), std::back_inserter(diagnostics));
    if (unsaid > 0)
        addNote(phrase("code with {} other errors was left out too, and no kernel reaches it", unsaid));
    if (std::ranges::any_of(m_all, [&](const Omission& each) {
            return each.part.kind != PartKind::LaunchArguments && hasWord(each.file, each.part.tokens, "<<<");
        }))
        addNote(phrase("a launch was left out with the host code around it, so a template kernel that only this launch "
                       "instantiates is missing; name that kernel with its arguments to compile it"));
}

std::map<std::string, std::set<std::size_t>> gapsReachedIn(std::string_view module) {
    std::map<std::string_view, std::set<std::string_view>> references;
    std::map<std::string_view, std::set<std::size_t>> gaps;
    std::vector<std::string_view> kernels;
    std::string_view current;
    for (const std::string_view line : splitLines(module)) {
        const std::vector<std::string_view> names = globalsNamedIn(line);
        if ((line.starts_with("define ") || line.starts_with('@')) && !names.empty())
            current = names.front();
        if (line.starts_with("define ") && (containsWord(line, "amdgpu_kernel") || containsWord(line, "ptx_kernel")))
            kernels.push_back(current);
        if (line.starts_with("declare ") || line.starts_with('!'))
            continue;
        references[current].insert(names.begin(), names.end());
        if (const auto at = line.find(gapMark); at != std::string_view::npos) {
            const std::string_view rest = line.substr(at + gapMark.size());
            if (const auto number = parseNumber<std::size_t>(rest.substr(0, rest.find('"'))))
                gaps[current].insert(*number);
        }
    }
    std::map<std::string, std::set<std::size_t>> reached;
    for (const std::string_view kernel : kernels) {
        std::set<std::size_t>& found = reached[std::string(kernel)];
        std::set<std::string_view> seen{kernel};
        for (std::vector<std::string_view> pending{kernel}; !pending.empty();) {
            const std::string_view name = pending.back();
            pending.pop_back();
            found.insert(gaps[name].begin(), gaps[name].end());
            std::ranges::copy_if(references[name], std::back_inserter(pending),
                                 [&](std::string_view next) { return seen.insert(next).second; });
        }
    }
    return reached;
}

} // namespace heddle
