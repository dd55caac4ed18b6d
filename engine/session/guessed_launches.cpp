#include "engine/session/guessed_launches.h"

#include "engine/base/mapped.h"

namespace heddle {
namespace {

std::vector<std::string> parametersOf(const Pairing& pairing) {
    const KernelSignature& kernel = pairing.current.module->kernel(pairing.kernel);
    auto names = mapped<std::string>(kernel.parameters, [](const Parameter& each) { return each.name; });
    names.push_back(kernel.name.symbol); // It spells the types.
    return names;
}

} // namespace

std::optional<Pairing> GuessedLaunches::completed(Pairing given) const {
    Version& current = given.current;
    if (findLaunch(current.experiment, *current.module, current.module->kernel(given.kernel)) != nullptr)
        return given;
    const auto found = m_guesses.find(given.kernel);
    if (found == m_guesses.end())
        return std::nullopt;
    const Guess& guess = found->second;
    if (guess.given != current.experiment || guess.parameters != parametersOf(given))
        return std::nullopt;
    if (given.baseline && !given.counterpart.empty()) {
        if (guess.counterpart != given.counterpart || guess.baseline.lock() != given.baseline->module)
            return std::nullopt;
        given.baseline->experiment = guess.fittedBaseline;
    }
    current.experiment = guess.fitted;
    given.isGuess = true;
    return given;
}

void GuessedLaunches::keep(const Pairing& given, const Pairing& fitted) {
    const Version baseline = fitted.baseline.value_or(Version());
    m_guesses[given.kernel] = {given.current.experiment, parametersOf(given),       given.counterpart,
                               baseline.module,          fitted.current.experiment, baseline.experiment};
}

} // namespace heddle
