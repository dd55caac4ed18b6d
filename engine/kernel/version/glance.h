#pragma once

// A glance is the short run of two versions that gives a verdict after each compile. It runs on the CPU executor, and
// takes a sample of the workgroups where all would be slow.

#include "engine/kernel/version/version.h"

namespace heddle {

/// A kernel of one version, and what it is run against. Both versions have their modules, unless the baseline is a
/// saved report.
struct Pairing {
    Version current;
    std::string kernel;
    std::optional<Version> baseline;
    std::string counterpart; ///< Empty for the kernel's namesake.
    bool isGuess = false;    ///< Heddle guessed the current version's launch.

    Job job(const RunSettings& settings, const std::stop_token& stop) const;
    RunResult run(const RunOptions& options, const std::stop_token& stop) const;
};

/// Gives the kernel a fitted launch if it has none. A counterpart of another name that has none then gets its own, on
/// the same buffers.
Pairing withLaunches(Pairing pairing, const std::stop_token& stop);

struct Glance {
    std::shared_ptr<const RunResult> run; ///< Null if it could not be made.
    Message whyNoRun;
    std::shared_ptr<const Chain> chain; ///< Of the current version.
};

/// The search for races takes a compile of its own, so a first glance does without it.
Glance glanceAt(const Pairing& pairing, bool searches, const std::stop_token& stop);

/// Has a new module translate, and keep, what a first glance like that at `earlier` will run.
PendingModule::Preparation preparationLike(const Pairing& earlier);

/// A glance with the search, if that can change the verdict of the `first`: by a fault of the current version, or by
/// one of a baseline whose outputs differ.
std::optional<Glance> searchedGlance(const Pairing& pairing, const RunResult& first, const std::stop_token& stop);

} // namespace heddle
