#include "engine/program/written_parameters.h"

#include "engine/base/strings.h"
#include "engine/compile/source/compile_options.h"
#include "engine/compile/source/source_tokens.h"

#include <algorithm>

namespace heddle::program {
namespace {

using Words = std::vector<std::string>;

Words wordsOfCode(std::string_view text) {
    Words words;
    for (const TextSpan& token : tokenise(text))
        words.emplace_back(text.substr(token.offset, token.length));
    return words;
}

/// The items of the list in round brackets that opens at `open`.
std::vector<Words> itemsOfList(const Words& words, std::size_t open) {
    std::vector<Words> items(1);
    int depth = 0;
    for (std::size_t i = open + 1; i < words.size() && (depth > 0 || words[i] != ")"); ++i) {
        depth += (isAmong(words[i], "( < [ {") ? 1 : 0) - (isAmong(words[i], ") > ] }") ? 1 : 0);
        if (depth == 0 && words[i] == ",")
            items.emplace_back();
        else
            items.back().push_back(words[i]);
    }
    return items;
}

std::vector<Words> parametersInSymbol(const std::string& symbol) {
    const Words words = wordsOfCode(demangled(symbol));
    int depth = 0;
    for (std::size_t i = words.size(); i-- > 0;) {
        depth += (words[i] == ")" ? 1 : 0) - (words[i] == "(" ? 1 : 0);
        if (depth == 0)
            return words[i] == "(" ? itemsOfList(words, i) : std::vector<Words>();
    }
    return {};
}

std::vector<Words> parametersInSource(const std::string& name, const Path& file, std::uint32_t line) {
    if (!isOrdinaryFile(file))
        return {};
    const std::string text = readFile(file, maxSourceBytes);
    const std::vector<std::string_view> lines = splitLines(text);
    if (line == 0 || line > lines.size())
        return {};
    const std::size_t before =
        tokenise(std::string_view(text.begin(), text.begin() + (std::to_address(lines[line - 1].end()) - text.data())))
            .size();
    const Words words = wordsOfCode(text);
    for (std::size_t i = std::min(before, words.size() - 1); i-- > 0;)
        if (words[i] == name && words[i + 1] == "(")
            return itemsOfList(words, i + 1);
    return {};
}

std::optional<ElementType> elementOfWords(Words words, bool mayBeVector) {
    using enum ElementType;
    std::erase_if(words, [](const std::string& each) {
        return isAmong(each, "const volatile * __restrict__ __restrict restrict");
    });
    std::string spelling = join(words, "_");
    if (mayBeVector && !spelling.empty() && contains("234", spelling.substr(spelling.size() - 1)))
        spelling.pop_back();
    for (const auto& [names, element] : {std::pair("float", F32),
                                         {"double", F64},
                                         {"__half half", F16},
                                         {"__nv_bfloat16", Bf16},
                                         {"char signed_char", I8},
                                         {"unsigned_char uchar bool", U8},
                                         {"short", I16},
                                         {"unsigned_short ushort", U16},
                                         {"int", I32},
                                         {"unsigned_int unsigned uint", U32},
                                         {"long long_long", I64},
                                         {"unsigned_long unsigned_long_long size_t", U64}})
        if (isAmong(spelling, names))
            return element;
    return std::nullopt;
}

void setType(Parameter& parameter, const Words& type) {
    const auto stars = std::ranges::count(type, "*");
    const bool isPlain = std::ranges::count(type, "<") == 0;
    parameter.element = stars > 1 ? std::nullopt : elementOfWords(type, stars == 1);
    if (stars > 0 && isPlain && parameter.bytes == sizeof(void*))
        parameter.kind = Parameter::Kind::Pointer;
    else if (parameter.element && parameter.kind == Parameter::Kind::Scalar &&
             sizeOf(*parameter.element) == parameter.bytes)
        parameter.kind = Parameter::Kind::Scalar;
    else
        parameter.kind = Parameter::Kind::Opaque;
}

} // namespace

void addWrittenParameters(KernelSignature& kernel, const std::string& symbol, const Path& file) {
    const std::vector<Words> types = parametersInSymbol(symbol);
    const std::vector<Words> written = parametersInSource(bareName(demangled(symbol)), file, kernel.line);
    for (std::size_t i = 0; i < kernel.parameters.size(); ++i) {
        Words declaration = written.size() == kernel.parameters.size() ? written[i] : Words();
        declaration.erase(
            std::ranges::find_if(declaration, [](const std::string& each) { return isAmong(each, "= ["); }),
            declaration.end());
        if (declaration.size() > 1 && isIdentifier(declaration.back())) {
            kernel.parameters[i].name = declaration.back();
            declaration.pop_back();
        }
        setType(kernel.parameters[i], types.size() == kernel.parameters.size() ? types[i] : declaration);
    }
}

} // namespace heddle::program
