#include "engine/compile/project/build_scripts.h"

#include "engine/base/error.h"
#include "engine/base/strings.h"
#include "engine/base/text_file.h"

#include <algorithm>
#include <map>
#include <set>
#include <span>

namespace heddle {

namespace {

using Arguments = std::span<const std::string>;

struct CMakeCommand {
    std::string name;                        ///< In lower case.
    std::vector<std::string_view> arguments; ///< As they are written, with any quotes.
};

std::size_t lengthOfToken(std::string_view text) {
    if (text.starts_with("#[["))
        return std::min(text.find("]]"), text.size()) + 2;
    if (text.front() == '#')
        return text.find_first_of("\r\n");
    bool quoted = false;
    std::size_t length = 0;
    for (; length < text.size() && (quoted || !contains(" \t\r\n()#", text.substr(length, 1))); ++length) {
        quoted = quoted != (text[length] == '"');
        length += text[length] == '\\' ? 1 : 0;
    }
    return std::max<std::size_t>(length, 1);
}

std::vector<CMakeCommand> commandsOf(std::string_view text) {
    std::vector<CMakeCommand> commands;
    for (int depth = 0; !text.empty();) {
        const std::string_view token = text.substr(0, lengthOfToken(text));
        text.remove_prefix(token.size());
        if (token == "(" || token == ")")
            depth += token == "(" ? 1 : -1;
        else if (trim(token).empty() || token.starts_with('#'))
            continue;
        else if (depth <= 0 || commands.empty())
            commands.push_back({toLower(token)});
        else
            commands.back().arguments.push_back(token);
    }
    return commands;
}

class CMakeLists {
public:
    CMakeLists(const Path& path, Path source) : m_folder(path.parent_path()), m_source(std::move(source)) {
        m_variables = {{"CMAKE_CURRENT_SOURCE_DIR", m_folder},
                       {"CMAKE_CURRENT_LIST_DIR", m_folder},
                       {"UNIX", "1"},
                       {"LINUX", "1"},
                       {"CMAKE_SYSTEM_NAME", "Linux"},
                       {"CMAKE_CXX_FLAGS", ""},
                       {"CMAKE_CUDA_FLAGS", ""},
                       {"CMAKE_HIP_FLAGS", ""}};
    }

    std::vector<std::string> flagsIn(std::string_view text) {
        for (const CMakeCommand& command : commandsOf(text)) {
            const std::vector<std::string> arguments = evaluate(command.arguments);
            if (!followBlocks(command.name, arguments) && !arguments.empty() &&
                std::ranges::all_of(m_blocks, &Block::isTaken))
                carryOut(command.name, arguments);
        }
        std::vector<std::string> flags = splitCommand(expand("${CMAKE_CUDA_FLAGS} ${CMAKE_HIP_FLAGS}"));
        // Where no target is seen to have the source, only a lone target's flags can be meant for it.
        const bool anyTarget = m_owners.empty() && m_flags.size() - m_flags.count("") == 1;
        for (const auto& [target, own] : m_flags)
            if (target.empty() || anyTarget || (!m_owners.empty() && target == m_owners.front()))
                flags.insert(flags.end(), own.begin(), own.end());
        return flags;
    }

private:
    struct Block {
        bool isTaken = false;
        bool wasTaken = false;
    };

    std::string expand(std::string text) {
        for (auto open = text.rfind("${"); open != std::string::npos;
             open = open == 0 ? std::string::npos : text.rfind("${", open - 1)) {
            const std::size_t close = std::min(text.find('}', open), text.size());
            const auto value = m_variables.find(text.substr(open + 2, close - open - 2));
            text.replace(open, close + 1 - open, value == m_variables.end() ? unknownValue : value->second);
            m_expandedBytes += text.size();
            if (m_expandedBytes > mostExpandedBytes)
                fail("its variables expand to more than {} MiB", mostExpandedBytes / MiB);
        }
        return text;
    }

    std::vector<std::string> evaluate(const std::vector<std::string_view>& written) {
        std::vector<std::string> values;
        for (const std::string_view argument : written) {
            const bool isQuoted = argument.starts_with('"');
            std::string text = expand(isQuoted ? join(splitCommand(argument), "") : std::string(argument));
            for (const std::string_view always :
                 {"$<BUILD_INTERFACE:", "$<$<COMPILE_LANGUAGE:CUDA>:", "$<$<COMPILE_LANGUAGE:HIP>:"})
                if (text.starts_with(always) && text.ends_with('>'))
                    text = text.substr(always.size(), text.size() - always.size() - 1);
            if (contains(text, "$<") || contains(text, "$ENV{"))
                text = unknownValue;
            for (const std::string_view item : isQuoted ? std::vector<std::string_view>{text} : split(text, ';'))
                if (isQuoted || !item.empty())
                    values.emplace_back(item);
        }
        return values;
    }

    std::string valueOf(const std::string& word) const {
        return m_variables.contains(word) ? m_variables.at(word) : word;
    }

    /// What cannot be told, such as whether a package is found, is false.
    bool holds(Arguments condition) const {
        for (const std::string_view junction : {"OR", "AND"}) {
            if (const auto at = std::ranges::find(condition, junction); at != condition.end()) {
                const bool left = holds({condition.begin(), at});
                return left == (junction == "OR") ? left : holds({at + 1, condition.end()});
            }
        }
        if (condition.size() > 1 && condition[0] == "NOT")
            return !holds(condition.subspan(1));
        if (condition.size() == 2)
            return condition[0] == "DEFINED" && m_variables.contains(condition[1]);
        if (condition.size() == 3)
            return condition[1].ends_with("EQUAL") && !contains(condition[1], "_") &&
                   valueOf(condition[0]) == valueOf(condition[2]);
        const std::string value = condition.size() == 1 ? toLower(valueOf(condition[0])) : "";
        return isAmong(value, "1 on yes true y") || (!value.empty() && m_variables.contains(condition[0]) &&
                                                     !isAmong(value, "0 off no false n") && value != unknownValue);
    }

    bool followBlocks(const std::string& name, Arguments arguments) {
        constexpr std::size_t longestCondition = 256;
        const auto isTrue = [&] {
            return name == "else" || (name.ends_with("if") && arguments.size() < longestCondition && holds(arguments));
        };
        if (isAmong(name, "if foreach while function macro"))
            m_blocks.emplace_back();
        else if (isAmong(name, "endif endforeach endwhile endfunction endmacro") && !m_blocks.empty())
            m_blocks.pop_back();
        if (!isAmong(name, "if elseif else") || m_blocks.empty())
            return false;
        Block& block = m_blocks.back();
        block.isTaken = !block.wasTaken && isTrue();
        block.wasTaken = block.wasTaken || block.isTaken;
        return true;
    }

    void setVariable(const std::string& command, Arguments arguments) {
        const auto listOf = [](Arguments items) {
            return join({items.begin(), std::ranges::find(items, "CACHE")}, ";");
        };
        if (command == "set" && (std::ranges::count(arguments, "CACHE") == 0 || !m_variables.contains(arguments[0]))) {
            m_variables[arguments[0]] = listOf(arguments.subspan(1));
        } else if (command == "option") {
            m_variables.try_emplace(arguments[0], arguments.size() > 2 ? arguments[2] : "OFF");
        } else if (isAmong(command, "list string") && arguments.size() > 2 && arguments[0] == "APPEND") {
            m_variables[arguments[1]] += (command == "list" ? ";" : "") + listOf(arguments.subspan(2));
        } else if (command == "project") {
            m_variables["PROJECT_NAME"] = arguments[0];
            m_variables["PROJECT_SOURCE_DIR"] = m_variables["CMAKE_SOURCE_DIR"] = m_folder;
        }
    }

    void carryOut(const std::string& command, Arguments arguments) {
        setVariable(command, arguments);
        const bool namesSource = std::ranges::any_of(
            arguments, [&](const std::string& each) { return (m_folder / each).lexically_normal() == m_source; });
        if (namesSource &&
            (command.ends_with("add_executable") || command.ends_with("add_library") || command == "target_sources"))
            m_owners.push_back(arguments[0]);
        const bool ofTarget = command.starts_with("target_");
        std::string_view prefix;
        if (command.ends_with("include_directories"))
            prefix = "-I";
        else if (command.ends_with("compile_definitions"))
            prefix = "-D";
        else if (!command.ends_with("compile_options") && command != "add_definitions")
            return;
        for (const std::string& argument : arguments.subspan(ofTarget ? 1 : 0))
            for (const std::string_view item : split(argument, ';'))
                if (!item.empty() && !isAmong(item, "PRIVATE PUBLIC INTERFACE SYSTEM BEFORE AFTER"))
                    m_flags[ofTarget ? arguments[0] : ""].push_back(
                        fmt::format("{}{}", item.starts_with(prefix) ? "" : prefix, item));
    }

    Path m_folder;
    Path m_source;
    std::map<std::string, std::string> m_variables;
    std::vector<Block> m_blocks;
    std::map<std::string, std::vector<std::string>> m_flags; ///< By target. Those for all have no name.
    std::vector<std::string> m_owners;                       ///< The targets that have the source.
    std::size_t m_expandedBytes = 0;
};

} // namespace

std::vector<std::string> flagsInCMakeLists(const Path& lists, const Path& source) {
    const std::optional<DecodedText> decoded = decodeText(readFile(lists, 4 * MiB));
    if (!decoded)
        fail("is not text");
    return CMakeLists(lists, source).flagsIn(decoded->text);
}

} // namespace heddle
