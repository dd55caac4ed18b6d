#include "app/cli/exports.h"

#include "app/cli/output.h"
#include "engine/base/input_guard.h"
#include "engine/base/mapped.h"
#include "engine/base/strings.h"
#include "widgets/common/pictures.h"

#include <QGuiApplication>

namespace heddle::commands {

void deliverWithWriteup(const OutputArguments& output, const std::function<Json()>& json,
                        const std::function<Writeup()>& writeup, const std::function<std::string()>& text) {
    writeExports(output, {{".json", [&] { return dumpJson(json()); }},
                          {".csv", [&] { return toCsv(writeup()); }},
                          {".md", [&] { return toMarkdown(writeup()); }},
                          {".html", [&] { return toHtml(writeup()); }}});
    deliver(output, json, text);
}

void writeExports(const OutputArguments& output, const Exporters& exporters) {
    const auto endingOf = [](const Path& file) { return toLower(file.extension().string()); };
    const auto endings = mapped<std::string>(exporters, [](const auto& each) { return each.first; });
    for (const std::string& file : output.exports)
        if (!exporters.contains(endingOf(file)))
            fail("--export {}: the name must end in one of {}", file, join(endings, ", "));
    for (const std::string& file : output.exports)
        writeOutput(file, exporters.at(endingOf(file))());
}

std::string pngWithoutDisplay(const std::string& svg) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "*=false");
    std::string name = "heddle";
    std::array<char*, 2> arguments{name.data(), nullptr};
    int count = 1;
    const QGuiApplication application(count, arguments.data());
    return widgets::pngOf(svg);
}

} // namespace heddle::commands
