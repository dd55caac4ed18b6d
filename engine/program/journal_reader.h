#pragma once

#include "engine/launch/captured_launch.h"
#include "engine/program/host_lines.h"
#include "engine/program/program_result.h"

#include <fstream>
#include <set>

namespace heddle::program {

/// Follows a running program's journal, and builds its result.
class JournalReader {
public:
    /// The runtime leaves its captures in `captures`, and their experiments go to the folder above that.
    JournalReader(const Path& journal, Path captures, ProgramOrigin origin)
        : m_file(journal, std::ios::binary), m_captures(std::move(captures)), m_origin(std::move(origin)) {}

    /// Takes the entries that are new.
    void read();

    const ProgramResult& soFar() const { return m_result; }

    /// What the program is doing, for a line of progress.
    Message status() const;
    ProgramResult finish();

private:
    struct Process {
        std::vector<std::size_t> kernels; ///< Their places in the result.
        /// Of the same kernels. Those that Triton has compiled from one function share a place, and differ in these.
        std::vector<KernelOutline> outlines;
        std::vector<std::uint64_t> activities;
    };

    void take(Process& process, const entry::Stop& stop);
    void take(Process& process, const entry::Device& device);
    void take(Process& process, const entry::Kernel& kernel);
    void take(Process& process, const entry::Launch& launch);
    void take(Process& process, const entry::Progress& progress);
    void take(Process& process, const entry::Activity& activity);
    void take(Process& process, const entry::Finding& finding);
    void take(Process& process, const entry::Note& note);
    void take(Process& process, const entry::Capture& capture);
    void addNote(Message note);

    std::ifstream m_file;
    std::string m_pending;
    Path m_captures;
    ProgramOrigin m_origin;
    std::string m_product;
    HostLines m_lines;
    std::map<std::int32_t, Process> m_processes;
    std::vector<KernelOutline> m_outlines; ///< In the order of the result's kernels.
    std::set<std::size_t> m_awaitingCapturedLaunch;
    std::set<std::string> m_fileNames;
    std::optional<std::pair<std::size_t, double>> m_running; ///< A kernel, and the share of its launch that is done.
    std::uint64_t m_launches = 0;
    ProgramResult m_result;
};

} // namespace heddle::program
