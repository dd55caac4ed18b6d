#pragma once

#include "engine/kernel/guidance/rules.h"

namespace heddle {

/// The accesses that a suggestion is about.
struct Culprits {
    AccessCounts counts;
    Lines lines;
    std::vector<std::string> pointers;
    std::string header;

    void add(const Examination& kernel, const AccessProfile& access) {
        counts += access.counts;
        header = access.instruction.line == 0 ? access.instruction.header : "";
        // One of each line stands for what unrolling made of it.
        if (lines.insert(access.instruction.line).second)
            pointers.push_back(
                kernel.launchPointer(fmt::format("memory/accesses/{}", &access - kernel.profile()->accesses.data())));
    }

    Message place() const { return header.empty() ? describeLines(lines) : header; }
};

} // namespace heddle
