#include "engine/compile/diagnostic_kinds.h"

#include "engine/base/child_process.h"
#include "engine/compile/toolchain/cache_folder.h"

#include <algorithm>

namespace heddle {
namespace {

using DiagnosticKind = Diagnostic::Kind;

/// Each is one line of C++17, whose first diagnostic is of that kind. A missing header ends the compile, so it is last.
constexpr auto examplesOfKinds = std::to_array<std::pair<DiagnosticKind, std::string_view>>({
    {DiagnosticKind::UnknownName, "int a = zzzzzzzz;"},
    {DiagnosticKind::UnknownName, "int velocity, b = velocitx;"},
    {DiagnosticKind::UnknownName, "yyyyyyyy c;"},
    {DiagnosticKind::UnknownName, "struct Particle {}; Particlx d;"},
    {DiagnosticKind::UnknownName, "xxxxxxxx<int> e;"},
    {DiagnosticKind::UnknownName, "template <class> struct Container {}; Containex<int> f;"},
    {DiagnosticKind::UnknownName, "int g = wwwwwwww<int>();"},
    {DiagnosticKind::UnknownMember, "namespace space { int element; struct Widget {}; } int h = space::vvvvvvvv;"},
    {DiagnosticKind::UnknownMember, "int i = space::elemenx;"},
    {DiagnosticKind::UnknownMember, "space::uuuuuuuu j;"},
    {DiagnosticKind::UnknownMember, "space::Widgex k;"},
    {DiagnosticKind::UnknownMember, "space::tttttttt<int> l;"},
    {DiagnosticKind::StaticAssertion, "static_assert(false);"},
    {DiagnosticKind::StaticAssertion, "static_assert(sizeof(int) == 3);"},
    {DiagnosticKind::NewerSyntax, "void m(auto parameter);"},
    {DiagnosticKind::NewerSyntax, "ssssssss;"},
    {DiagnosticKind::NewerSyntax, "int n = 1 <=> 2;"},
    // clang goes on after these two, since it finds /dev/null by a near spelling.
    {DiagnosticKind::MissingHeader, "#include <null>"},
    {DiagnosticKind::MissingHeader, "#include \"null?\""},
    {DiagnosticKind::MissingHeader, "#include \"no such header\""},
});

std::vector<Diagnostic> answersToExamples(const Toolchain& toolchain, const std::stop_token& stop) {
    std::string source;
    for (const auto& example : examplesOfKinds)
        source.append(example.second) += '\n';
    const std::vector<std::string> command{
        toolchain.clang,        "-cc1", "-xc++", "-std=c++17", "-fsyntax-only", "-fno-caret-diagnostics", "-iquote/dev",
        "-diagnostic-log-file", "-"};
    const auto ask = [&] { return runProcess(command, Seconds(20), stop, source).errors; };
    return parseDiagnostics(remembered({"diagnostic ids", toolchain.digest, source}, ask), "");
}

} // namespace

void setKinds(std::vector<Diagnostic>& diagnostics, const Toolchain& toolchain, const std::stop_token& stop) {
    if (std::ranges::count(diagnostics, Diagnostic::Severity::Error, &Diagnostic::severity) == 0)
        return;
    std::map<std::uint32_t, DiagnosticKind> kinds;
    std::uint32_t line = 0;
    for (const Diagnostic& answer : answersToExamples(toolchain, stop))
        if (answer.line > line && answer.id != 0)
            kinds.emplace(answer.id, examplesOfKinds.at((line = answer.line) - 1).first);
    for (Diagnostic& each : diagnostics)
        each.kind = kinds[each.id];
}

} // namespace heddle
