#include "engine/compile/project/build_scripts.h"

#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/base/text_file.h"

#include <algorithm>
#include <map>

namespace heddle {

namespace {

using Words = std::vector<std::string>;

Words wordsOf(std::string text) {
    std::ranges::replace(text, '\t', ' ');
    Words words;
    for (const std::string_view word : split(text, ' '))
        if (!word.empty())
            words.emplace_back(word);
    return words;
}

/// What `%` stands for, if `word` fits the pattern.
std::optional<std::string_view> stemOf(std::string_view word, std::string_view pattern) {
    const std::size_t percent = pattern.find('%');
    if (percent == std::string_view::npos)
        return word == pattern ? std::optional(word) : std::nullopt;
    if (word.size() + 1 < pattern.size() || !word.starts_with(pattern.substr(0, percent)) ||
        !word.ends_with(pattern.substr(percent + 1)))
        return std::nullopt;
    return word.substr(percent, word.size() + 1 - pattern.size());
}

std::string replacedPattern(const std::string& word, std::string_view from, std::string to) {
    const std::optional<std::string_view> stem = stemOf(word, from);
    if (const std::size_t percent = to.find('%'); stem && percent != std::string::npos)
        to.replace(percent, 1, *stem);
    return stem ? to : word;
}

/// With continuations joined.
Words logicalLines(std::string_view text) {
    Words lines;
    bool continues = false;
    for (const std::string_view line : splitLines(text)) {
        std::string& whole = continues ? lines.back() : lines.emplace_back();
        continues = line.ends_with('\\');
        whole.append(line.substr(0, line.size() - (continues ? 1 : 0))) += continues ? " " : "";
    }
    return lines;
}

/// The first of `characters` that lies in no `$(...)`.
std::size_t findOutsideReferences(std::string_view text, std::string_view characters) {
    int depth = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (depth == 0 && contains(characters, text.substr(i, 1)))
            return i;
        depth +=
            static_cast<int>(text[i] == '(' || text[i] == '{') - static_cast<int>(text[i] == ')' || text[i] == '}');
    }
    return std::string_view::npos;
}

class Makefile {
public:
    explicit Makefile(const Path& path) : m_folder(path.parent_path()) {
        m_variables = {{"CURDIR", m_folder}, {"PWD", m_folder}, {"MAKEFILE_LIST", path}};
        read(path);
    }

    Words flagsFor(const Path& source) {
        std::string flags;
        // A rule that names the source itself says more than a pattern does.
        for (const bool byPattern : {false, true})
            for (const Rule& rule : m_rules)
                if (flags.empty() && compiles(rule, source, byPattern))
                    flags = recipeOf(rule);
        if (flags.empty())
            flags = expand("$(CPPFLAGS) $(CXXFLAGS) $(CFLAGS) $(NVCCFLAGS) $(NVCC_FLAGS) $(HIPFLAGS) $(HIPCCFLAGS) "
                           "$(HIPCC_FLAGS) $(INCLUDES) $(INCLUDE) $(DEFINES)");
        return splitCommand(flags);
    }

private:
    static constexpr int deepestNesting = 64;

    struct Rule {
        Words targets;
        Words prerequisites;
        Words recipe;
    };

    struct Branch {
        bool isTaken = false;
        bool wasTaken = false;
    };

    bool compiles(const Rule& rule, const Path& source, bool byPattern) const {
        if (byPattern && std::ranges::count(rule.targets, source.extension().native() + ".o") > 0)
            return true;
        return std::ranges::any_of(rule.prerequisites, [&](const std::string& each) {
            return contains(each, "%") == byPattern &&
                   stemOf(source.native(), (m_folder / each).lexically_normal().native());
        });
    }

    std::string recipeOf(const Rule& rule) {
        std::string commands;
        for (const std::string& line : rule.recipe)
            if (const std::string command = expand(line); !containsWord(command, "echo"))
                commands += command + ' ';
        return commands;
    }

    void read(const Path& path) {
        const std::optional<DecodedText> decoded = decodeText(readFile(path, 4 * MiB));
        if (!decoded)
            fail("is not text");
        bool inDefinition = false;
        for (const std::string& line : logicalLines(decoded->text)) {
            const std::string_view statement = trim(std::string_view(line).substr(0, line.find('#')));
            const std::string_view word = statement.substr(0, statement.find_first_of(" \t("));
            const std::string_view rest = trim(statement.substr(word.size()));
            if (inDefinition || word == "define")
                inDefinition = word != "endef";
            else if (line.starts_with('\t') && m_inRule && isActive())
                m_rules.back().recipe.push_back(line);
            else if (!statement.empty() && !followConditional(word, rest) && isActive())
                readStatement(word, isAmong(word, "export override include -include sinclude") ? rest : statement);
        }
    }

    bool isActive() const { return std::ranges::all_of(m_branches, &Branch::isTaken); }

    bool followConditional(std::string_view word, std::string_view rest) {
        if (isAmong(word, "ifeq ifneq ifdef ifndef")) {
            const bool holds = isActive() && test(word, rest);
            m_branches.push_back({holds, holds});
        } else if (word == "else" && !m_branches.empty()) {
            const std::string_view next = rest.substr(0, rest.find_first_of(" \t("));
            Branch& branch = m_branches.back();
            branch.isTaken = !branch.wasTaken && (next.empty() || test(next, trim(rest.substr(next.size()))));
            branch.wasTaken = branch.wasTaken || branch.isTaken;
        } else if (word == "endif" && !m_branches.empty()) {
            m_branches.pop_back();
        } else {
            return false;
        }
        return true;
    }

    bool test(std::string_view word, std::string_view condition) {
        if (word.ends_with("def"))
            return m_variables[expand(condition)].empty() == (word == "ifndef");
        Words sides = splitCommand(condition);
        if (condition.starts_with('(')) {
            const std::vector<std::string_view> parts =
                splitOutsideBrackets(condition.substr(1, condition.size() - 2), ',');
            sides.assign(parts.begin(), parts.end());
        }
        sides.resize(2);
        return (trim(expand(sides[0])) == trim(expand(sides[1]))) == (word == "ifeq");
    }

    void readStatement(std::string_view word, std::string_view statement) {
        m_inRule = false;
        const std::size_t mark = findOutsideReferences(statement, ":=");
        if (word.ends_with("include")) {
            for (const std::string& name : wordsOf(expand(statement)))
                if (++m_includes < deepestNesting && isOrdinaryFile(m_folder / name))
                    read(m_folder / name);
        } else if (mark == std::string_view::npos || mark == 0) {
            return;
        } else if (const std::size_t equals = statement.find_first_not_of(':', mark);
                   statement.substr(std::min(equals, statement.size())).starts_with('=')) {
            assign(statement.substr(0, equals), trim(statement.substr(equals + 1)));
        } else if (findOutsideReferences(statement, "=") == std::string_view::npos) {
            m_rules.push_back({wordsOf(expand(statement.substr(0, mark))),
                               wordsOf(expand(statement.substr(statement.rfind(':') + 1)))});
            m_inRule = true;
        }
    }

    /// `left` ends with whatever stands ahead of the `=`.
    void assign(std::string_view left, std::string_view value) {
        const char kind = left.back();
        const std::string name(trim(expand(left.substr(0, left.find_last_not_of(":+?!") + 1))));
        std::string text(value);
        if (kind == ':')
            text = expand(value);
        else if (kind == '+')
            text = m_variables[name] + ' ' + text;
        else if (kind == '!')
            text = unknownValue;
        if (kind != '?' || m_variables[name].empty())
            m_variables[name] = std::move(text);
    }

    std::string expand(std::string_view text) {
        if (++m_depth > deepestNesting)
            fail("a variable refers to itself, or variables are nested more than {} deep", deepestNesting);
        std::string result;
        for (std::size_t dollar = text.find('$'); dollar < text.size() - 1 && !text.empty(); dollar = text.find('$')) {
            result += text.substr(0, dollar);
            text.remove_prefix(dollar + 1);
            const bool bracketed = text.front() == '(' || text.front() == '{';
            const std::size_t length = bracketed ? findOutsideReferences(text.substr(1), ")}") : 0;
            result +=
                bracketed ? valueOf(text.substr(1, length)) : std::string(text.front() == '$' ? "$" : unknownValue);
            text.remove_prefix(bracketed ? std::min(std::min(length, text.size()) + 2, text.size()) : 1);
        }
        result += text;
        m_expandedBytes += result.size() + 1;
        if (m_expandedBytes > mostExpandedBytes)
            fail("its variables expand to more than {} MiB", mostExpandedBytes / MiB);
        --m_depth;
        return result;
    }

    std::string valueOf(std::string_view reference) {
        const std::size_t mark = findOutsideReferences(reference, " \t:");
        if (mark == std::string_view::npos)
            return expand(std::string(m_variables[expand(reference)]));
        const std::string_view rest = reference.substr(mark + 1);
        if (reference[mark] == ':') {
            const std::string any = contains(rest, "%") ? "" : "%";
            return call("patsubst",
                        {any + expand(rest.substr(0, rest.find('='))), any + expand(rest.substr(rest.find('=') + 1)),
                         valueOf(reference.substr(0, mark))});
        }
        if (reference.starts_with("foreach"))
            return repeat(splitOutsideBrackets(rest, ','));
        Words arguments;
        for (const std::string_view argument : splitOutsideBrackets(rest, ','))
            arguments.push_back(expand(argument));
        return call(reference.substr(0, mark), std::move(arguments));
    }

    std::string repeat(const std::vector<std::string_view>& arguments) {
        std::string result;
        for (const std::string& item : arguments.size() == 3 ? wordsOf(expand(arguments[1])) : Words()) {
            m_variables[std::string(arguments[0])] = item;
            result += expand(arguments[2]) + ' ';
        }
        return result;
    }

    std::string call(std::string_view function, Words arguments) const {
        Words words = wordsOf(arguments.empty() ? "" : arguments.back());
        arguments.resize(3);
        if (function == "if")
            return arguments[arguments[0].empty() ? 2 : 1];
        if (function == "findstring")
            return contains(arguments[1], arguments[0]) ? arguments[0] : "";
        if (function == "shell")
            return std::string(arguments[0] == "pwd" ? m_folder.native() : unknownValue);
        if (isAmong(function, "firstword lastword") && !words.empty())
            return function == "firstword" ? words.front() : words.back();
        for (std::string& word : words)
            word = applied(function, word, arguments);
        return std::string(trim(join(words, " ")));
    }

    std::string applied(std::string_view function, const std::string& word, const Words& arguments) const {
        if (isAmong(function, "strip sort"))
            return word;
        if (isAmong(function, "addprefix addsuffix"))
            return function == "addprefix" ? arguments[0] + word : word + arguments[0];
        if (function == "patsubst")
            return replacedPattern(word, arguments[0], arguments[1]);
        if (isAmong(function, "abspath realpath"))
            return (m_folder / word).lexically_normal();
        if (function == "dir")
            return contains(word, "/") ? word.substr(0, word.rfind('/') + 1) : "./";
        if (function == "wildcard" && !contains(word, "*"))
            return pathExists(m_folder / word) ? word : "";
        if (!function.starts_with("filter"))
            return std::string(unknownValue);
        const bool fits = std::ranges::any_of(wordsOf(arguments[0]),
                                              [&](const std::string& each) { return stemOf(word, each).has_value(); });
        return fits == (function == "filter") ? word : "";
    }

    Path m_folder;
    std::map<std::string, std::string> m_variables;
    std::vector<Rule> m_rules;
    std::vector<Branch> m_branches;
    bool m_inRule = false;
    int m_includes = 0;
    int m_depth = 0;
    std::size_t m_expandedBytes = 0;
};

} // namespace

std::vector<std::string> flagsInMakefile(const Path& makefile, const Path& source) {
    return Makefile(makefile).flagsFor(source);
}

} // namespace heddle
