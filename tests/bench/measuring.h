#pragma once

#include "engine/base/child_process.h"
#include "engine/base/error.h"

#include <functional>

namespace heddle::bench {

struct Timed {
    double seconds = 0;
    std::string output;
};

/// Of a command that must succeed.
Timed timed(const std::vector<std::string>& command);
double secondsOf(const std::function<void()>& work);
double median(std::vector<double> samples);
/// The commands take turns. Gives the median seconds of each.
std::vector<double> mediansOf(const std::vector<std::vector<std::string>>& commands, int rounds = 5);

std::string peer(const char* name);
Path besideThis(const char* name);
Path inTree(const char* name);
/// The real inputs with that ending, in order. If there are none it says so.
std::vector<Path> sharedFiles(const char* folder, std::string_view ending);

/// A `target` of 0 is none.
void printRatio(std::string_view what, double own, std::string_view other, double theirs, double target);
void printCost(std::string_view what, double own, std::string_view other, double theirs, double most);
void printLimit(std::string_view what, double own, double most);

void benchKernels(const Path& folder);
void benchExecutor(const Path& folder);
void benchPredictions(const Path& folder);
void benchPlans(const Path& folder);
void benchOrders(const Path& folder);
void benchMatrices(const Path& folder);
/// On an NVIDIA GPU. With none, it only packs its jobs.
void benchDevice(const Path& folder);

} // namespace heddle::bench
