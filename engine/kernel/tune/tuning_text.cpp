#include "engine/kernel/tune/tuning_text.h"

#include "engine/base/mapped.h"
#include "engine/base/strings.h"

namespace heddle {

std::string toText(const Tuning& tuning) {
    auto lines = mapped<std::string>(tuning.axes, [&](const TuningAxis& axis) {
        return fmt::format("{} = {}", axis.parameter, join(axis.values, ", "));
    });
    lines.insert(lines.end(), tuning.constraints.begin(), tuning.constraints.end());
    return join(lines, "\n");
}

Experiment withTuningText(Experiment experiment, std::string_view text) {
    experiment.tuning = {.budget = experiment.tuning.budget};
    std::size_t number = 0;
    for (const std::string_view line : splitLines(text)) {
        ++number;
        if (const NamedText named = splitNamed(line); !named.name.empty() && !named.text.starts_with('=')) {
            const std::vector<std::string_view> values = splitOutsideBrackets(named.text, ',');
            withPlace(phrase("line {}", number),
                      [&] { addTuningAxis(experiment, named.name, {values.begin(), values.end()}); });
        } else if (!trim(line).empty()) {
            experiment.tuning.constraints.emplace_back(trim(line));
        }
    }
    return experiment;
}

} // namespace heddle
