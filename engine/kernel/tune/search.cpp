#include "engine/kernel/tune/search.h"

#include "engine/base/strings.h"

namespace heddle {
namespace {

constexpr double mostPointsCounted = 50000;
constexpr std::size_t batchSize = 8;

void requireUse(const Experiment& experiment, const std::string& name) {
    std::string uses = textOfData(experiment);
    for (const Launch& launch : experiment.launches)
        uses += fmt::format(" {} {} {}", launch.grid, launch.block, launch.shared);
    std::vector<std::string> compiled = experiment.options.defines;
    compiled.insert(compiled.end(), experiment.options.instantiations.begin(), experiment.options.instantiations.end());
    std::ranges::transform(experiment.launches, std::back_inserter(compiled), &Launch::kernel);
    for (const std::string& text : compiled)
        uses += ' ' + text.substr(std::min(text.find("${"), text.size()));
    if (!dependsOn(uses, name, experiment.parameters))
        fail("nothing uses the tuned parameter {}; pass it on, as in defines = [\"{}=${{{}}}\"], kernel = "
             "\"name<${{{}}}>\" or block = [\"{}\"]",
             name, name, name, name, name);
}

} // namespace

Experiment withValues(Experiment experiment, const std::vector<NamedText>& values) {
    for (const NamedText& value : values)
        setNamed(experiment.parameters, value);
    return experiment;
}

std::vector<NamedText> defaultValues(const Experiment& experiment) {
    Evaluator evaluator(experiment.parameters);
    std::vector<NamedText> values;
    values.reserve(experiment.tuning.axes.size());
    for (const TuningAxis& axis : experiment.tuning.axes)
        values.push_back({axis.parameter, evaluator.substitute("${" + axis.parameter + '}')});
    return values;
}

Search::Search(const Experiment& experiment, std::uint64_t budget)
    : m_experiment(experiment), m_budget(budget), m_random(experiment.seed) {
    const std::vector<TuningAxis>& axes = experiment.tuning.axes;
    if (axes.empty())
        fail("the experiment lists nothing to tune; add a table such as: [tune.values] TILE = [16, 32, 64]");
    if (budget == 0 || budget > largestBudget)
        fail("the budget must be from 1 to {} candidates", largestBudget);
    double points = 1;
    for (const TuningAxis& axis : axes) {
        requireUse(experiment, axis.parameter);
        points *= static_cast<double>(axis.values.size());
    }
    if (points > mostPointsCounted)
        return;
    std::vector<Point>& all = m_all.emplace();
    for (std::size_t index = 0; index < static_cast<std::size_t>(points); ++index) {
        Point point(axes.size());
        for (std::size_t axis = axes.size(), rest = index; axis-- > 0; rest /= axes[axis].values.size())
            point[axis] = rest % axes[axis].values.size();
        if (isAllowed(point))
            all.push_back(std::move(point));
    }
    if (all.empty())
        fail("none of the {:.0f} combinations of values meets the constraints", points);
}

std::vector<NamedText> Search::valuesAt(const Point& point) const {
    std::vector<NamedText> values;
    values.reserve(point.size());
    for (std::size_t i = 0; i < point.size(); ++i)
        values.push_back({m_experiment.tuning.axes[i].parameter, m_experiment.tuning.axes[i].values[point[i]]});
    return values;
}

bool Search::isAllowed(const Point& point) const {
    std::vector<NamedText> parameters = m_experiment.parameters;
    std::ranges::move(valuesAt(point), std::back_inserter(parameters));
    Evaluator evaluator(parameters);
    return std::ranges::all_of(m_experiment.tuning.constraints, [&](const std::string& constraint) {
        try {
            return withPlace(phrase("a constraint"), [&] { return evaluator.evaluate(constraint).number != 0; });
        } catch (const Error& error) {
            // One value may well make another's divisor zero, and such a point is no candidate.
            if (contains(error.what(), "division by zero"))
                return false;
            throw;
        }
    });
}

void Search::take(const Point& point, std::vector<Point>& batch) {
    if (!m_taken.contains(point) && isAllowed(point))
        batch.push_back(*m_taken.insert(point).first);
}

void Search::addNeighbours(const std::vector<Point>& ranked, std::size_t wanted, std::vector<Point>& batch) {
    for (const Point& centre : ranked) {
        for (std::size_t axis = 0; axis < centre.size(); ++axis) {
            // Constraints often rule out the next value, so in each direction the nearest that they allow is taken.
            for (const std::size_t step : {std::size_t{1}, ~std::size_t{}}) {
                Point point = centre;
                const std::size_t length = m_experiment.tuning.axes[axis].values.size();
                for (point[axis] += step; point[axis] < length && !isAllowed(point);)
                    point[axis] += step;
                if (point[axis] < length)
                    take(point, batch);
                if (batch.size() == wanted)
                    return;
            }
        }
    }
}

void Search::addRandom(std::size_t wanted, std::vector<Point>& batch) {
    constexpr int mostDraws = 200000;
    for (int draw = 0; draw < mostDraws && batch.size() < wanted; ++draw) {
        Point point = m_all ? (*m_all)[m_random() % m_all->size()] : Point();
        for (std::size_t axis = point.size(); axis < m_experiment.tuning.axes.size(); ++axis)
            point.push_back(m_random() % m_experiment.tuning.axes[axis].values.size());
        take(point, batch);
    }
}

std::vector<Point> Search::nextBatch(const std::vector<Point>& ranked) {
    std::vector<Point> batch;
    if (m_all && isExhaustive()) {
        for (const Point& point : *m_all)
            take(point, batch);
    } else if (m_taken.empty()) {
        addRandom((m_budget + 2) / 3, batch);
        if (batch.empty())
            fail("no combination of values was found that meets the constraints");
    } else if (const std::size_t wanted = std::min<std::size_t>(batchSize, m_budget - m_taken.size()); wanted > 0) {
        addNeighbours(ranked, wanted, batch);
        addRandom(wanted, batch);
    }
    return batch;
}

} // namespace heddle
