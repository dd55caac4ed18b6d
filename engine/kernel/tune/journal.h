#pragma once

#include "engine/kernel/tune/sweep.h"

namespace heddle {

/// The finished candidates of a sweep, kept in the cache until it ends, so that one that is interrupted can go on.
class Journal {
public:
    /// `key` must cover all that a candidate's result depends on, but its values.
    explicit Journal(const std::vector<std::string>& key);

    /// Nothing if it is not there, or is damaged.
    std::optional<Candidate> find(const Candidate& wanted) const;
    void keep(const Candidate& candidate) const;
    void clear() const;

private:
    Path fileOf(const Candidate& candidate) const;

    Path m_folder;
};

} // namespace heddle
