#pragma once

#include "engine/launch/experiment/experiment.h"

#include <random>
#include <set>

namespace heddle {

/// A place among the values of each axis.
using Point = std::vector<std::size_t>;

/// Chooses which points of an experiment's space to try: all of them if the budget allows, else some at random and then
/// the neighbours of the best so far. The same results lead to the same choices.
class Search {
public:
    /// Throws an Error for a space that is empty, too large, or has a parameter that nothing uses.
    Search(const Experiment& experiment, std::uint64_t budget);

    /// Those that meet the constraints. Unknown if there are too many to count.
    Figure size() const { return m_all ? Figure(m_all->size()) : std::nullopt; }

    bool isExhaustive() const { return m_all && m_all->size() <= m_budget; }

    std::vector<NamedText> valuesAt(const Point& point) const;
    /// `ranked` are the points that worked, the best first. Empty when the search is over.
    std::vector<Point> nextBatch(const std::vector<Point>& ranked);

private:
    bool isAllowed(const Point& point) const;
    void take(const Point& point, std::vector<Point>& batch);
    void addNeighbours(const std::vector<Point>& ranked, std::size_t wanted, std::vector<Point>& batch);
    void addRandom(std::size_t wanted, std::vector<Point>& batch);

    const Experiment& m_experiment;
    std::uint64_t m_budget;
    std::optional<std::vector<Point>> m_all;
    std::set<Point> m_taken;
    std::mt19937_64 m_random;
};

/// The experiment with those values for its parameters.
Experiment withValues(Experiment experiment, const std::vector<NamedText>& values);

/// The experiment's own value of each tuned parameter. parseExperiment sees that each has one.
std::vector<NamedText> defaultValues(const Experiment& experiment);

} // namespace heddle
