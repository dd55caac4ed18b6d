#pragma once

#include "engine/kernel/guidance/advice.h"
#include "engine/kernel/version/version.h"

namespace heddle {

/// Gives each suggestion on a kernel that has a prediction the most that it could gain, and puts the largest first.
/// Those that would gain next to nothing are dropped, unless the launch is a guess.
void rankByGain(Advice& advice);

/// Whether it is an edit that often loses, so that it is compiled before it is shown.
bool needsScreening(const Suggestion& suggestion);

/// Compiles those edits, and predicts their times where the version has a launch. Those that lose are dropped. Their
/// order stays, and no output is checked.
void screenEdits(Advice& advice, const Version& version, const std::stop_token& stop);

/// Gives a suggestion the gain that its trial has shown. If it `mayDrop`, one that gains too little is dropped.
void takeGainOfTrial(Suggestion& suggestion, bool mayDrop);

void sortByGain(Advice& advice);

} // namespace heddle
