#include "engine/program/captured_triton.h"

#include "engine/base/json.h"
#include "engine/base/strings.h"
#include "engine/base/text_file.h"
#include "engine/compile/triton_compiler.h"

namespace heddle::program {

void addTritonLaunch(Experiment& experiment, const std::string& script, const KernelOutline& kernel, const Path& folder,
                     const std::string& data) {
    const Json json = parseJson(script);
    const JsonCursor described(json);
    CompileOptions& options = experiment.options;
    options.triton = {.kernel = described["kernel"].text(), .compiled = data + "/triton"};
    for (const JsonCursor& parameter : described["types"].items())
        options.triton.types.emplace_back(parameter.item(0).text(), parameter.item(1).text());
    for (const JsonCursor& constant : described["constants"].items()) {
        const NamedText named{constant.item(0).text(), constant.item(1).text()};
        const bool isNumber = parseNumber<std::int64_t>(named.text).has_value();
        if (isNumber)
            experiment.parameters.push_back(named);
        options.defines.push_back(fmt::format("{}={}", named.name, isNumber ? "${" + named.name + '}' : named.text));
    }
    for (const JsonCursor& axis : described["tuned"].items())
        addTuningAxis(experiment, axis.item(0).text(), axis.item(1).texts());
    Launch& launch = experiment.launches.front();
    launch = {launch.kernel, join(described["grid"].texts(), ", "), "", "0", launch.arguments};
    for (std::size_t i = 0; i < launch.arguments.size(); ++i)
        launch.arguments[i].name = kernel.parameters[i].name;
    experiment.source = described["source"].text();
    experiment.folder = folder;
    const std::string text = decodeText(readFile(experiment.source, maxSourceBytes)).value_or(DecodedText()).text;
    saveTritonCompile(described["folder"].text(), {{experiment.source, text}, experiment.resolvedOptions()});
}

} // namespace heddle::program
