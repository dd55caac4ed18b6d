#include "engine/program/journal_reader.h"

#include "engine/base/sorting.h"
#include "engine/compile/names/names.h"
#include "engine/program/captured_experiment.h"
#include "engine/program/protocol/encoding.h"
#include "engine/run/profile/profile_format.h"

namespace heddle::program {

void JournalReader::read() {
    m_file.clear();
    m_pending.append(std::istreambuf_iterator<char>(m_file), {});
    std::string_view rest = m_pending;
    for (std::uint64_t length = 0; rest.size() >= sizeof length; rest.remove_prefix(sizeof length + length)) {
        length = decoded<std::uint64_t>(rest.substr(0, sizeof length));
        if (rest.size() - sizeof length < length)
            break;
        const auto entry = decoded<JournalEntry>(rest.substr(sizeof length, length));
        // A process that was forked goes on from where its parent was.
        const auto [process, isNew] = m_processes.try_emplace(
            entry.process, m_processes.contains(entry.parent) ? m_processes[entry.parent] : Process());
        std::visit([&, known = &process->second](const auto& content) { take(*known, content); }, entry.content);
    }
    m_pending = std::string(rest);
}

Message JournalReader::status() const {
    if (!m_running)
        return phrase("Running: {} launches so far", m_launches);
    return phrase("Running {}, launch {}: {:.0f}%", briefName(m_result.kernels[m_running->first].name).substr(0, 60),
                  m_launches + 1, 100 * m_running->second);
}

ProgramResult JournalReader::finish() {
    read();
    std::vector<KernelSummary> kernels = m_result.kernels;
    stableSort(kernels, std::greater(), [&](const KernelSummary& each) { return m_result.costOf(each); });
    m_result.kernels = std::move(kernels);
    return std::move(m_result);
}

void JournalReader::addNote(Message note) {
    if (std::ranges::count(m_result.notes, note) == 0)
        m_result.notes.push_back(std::move(note));
}

void JournalReader::take(Process& /*process*/, const entry::Stop& /*stop*/) {
    m_result.wasStoppedAsAsked = true;
}

void JournalReader::take(Process& /*process*/, const entry::Device& device) {
    m_result.target = device.target;
    m_result.gpu = device.title;
    m_product = device.product;
}

void JournalReader::take(Process& process, const entry::Kernel& kernel) {
    const KernelOutline& outline = kernel.outline;
    const auto known = std::ranges::find_if(m_outlines, [&](const KernelOutline& each) {
        return each.symbol == outline.symbol && each.source == outline.source;
    });
    process.kernels.resize(kernel.number);
    process.kernels.push_back(known - m_outlines.begin());
    process.outlines.resize(kernel.number);
    process.outlines.push_back(outline);
    if (known != m_outlines.end())
        return;
    m_outlines.push_back(outline);
    m_result.kernels.push_back({outline.name, outline.header.empty() ? outline.source : outline.header, outline.line});
}

void JournalReader::take(Process& process, const entry::Launch& launch) {
    const std::size_t index = process.kernels.at(launch.kernel);
    KernelSummary& kernel = m_result.kernels[index];
    m_running.reset();
    ++m_launches;
    ++kernel.launches;
    kernel.repeats += launch.wasRepeat ? 1 : 0;
    kernel.searchedLaunches += launch.wasSearched ? 1 : 0;
    if (launch.gpuNanoseconds > 0)
        kernel.gpuNanoseconds = kernel.gpuNanoseconds.value_or(0) + launch.gpuNanoseconds;
    else if (launch.steps > 0)
        kernel.steps = kernel.steps.value_or(0) + launch.steps;
    if (launch.predictedNanoseconds > 0 && (kernel.launches == 1 || kernel.predictedNanoseconds))
        kernel.predictedNanoseconds = kernel.predictedNanoseconds.value_or(0) + launch.predictedNanoseconds;
    else
        kernel.predictedNanoseconds.reset();
    if (m_awaitingCapturedLaunch.erase(index) == 0 && kernel.launches > 1)
        return;
    std::tie(kernel.grid, kernel.block, kernel.dynamicSharedBytes) =
        std::tie(launch.grid, launch.block, launch.dynamicSharedBytes);
    if (!launch.prediction.empty()) {
        const Json prediction = parseJson(launch.prediction);
        kernel.prediction = fromJson<Prediction>(JsonCursor(prediction));
    }
    kernel.memory.reset();
    if (!launch.profile.empty()) {
        const Json profile = parseJson(launch.profile);
        kernel.memory = fromJson<MemoryProfile>(JsonCursor(profile));
    }
}

void JournalReader::take(Process& process, const entry::Progress& progress) {
    m_running = {process.kernels.at(progress.kernel), progress.share};
}

void JournalReader::take(Process& process, const entry::Activity& activity) {
    process.activities.push_back(m_result.activities.size());
    if (process.activities.size() == mostActivities)
        addNote(phrase("A trace of this run holds only its first {} launches and copies.", mostActivities));
    StreamActivity& added =
        m_result.activities.emplace_back(StreamActivity{activity.name, activity.stream, activity.start, activity.end});
    for (const std::uint64_t earlier : activity.awaited)
        if (earlier < process.activities.size())
            added.awaited.push_back(process.activities[earlier]);
}

void JournalReader::take(Process& /*process*/, const entry::Finding& finding) {
    Fault fault = finding.fault;
    const std::optional<HostLine> call = m_lines.find(finding.stack);
    if (call && fault.kernel.empty())
        std::tie(fault.file, fault.line) = std::tie(call->file, call->line);
    if (const std::optional<HostLine> allocation = m_lines.find(finding.allocation))
        fault.message += phrase("; it was allocated at {}", allocation->place());
    if (const std::optional<HostLine> release = m_lines.find(finding.release))
        fault.message += phrase(", and freed at {}", release->place());
    const auto isSame = [&](const Fault& each) {
        return std::tie(each.kind, each.kernel, each.file, each.line, each.message) ==
               std::tie(fault.kind, fault.kernel, fault.file, fault.line, fault.message);
    };
    if (std::ranges::none_of(m_result.faults, isSame))
        m_result.faults.push_back(std::move(fault));
}

void JournalReader::take(Process& /*process*/, const entry::Note& note) {
    const std::optional<HostLine> line = m_lines.find(note.stack);
    addNote(line ? phrase("{}: {}", line->place(), note.text) : note.text);
}

void JournalReader::take(Process& process, const entry::Capture& capture) {
    const std::size_t index = process.kernels.at(capture.launch.kernel);
    KernelSummary& kernel = m_result.kernels[index];
    if (!kernel.experiment.empty())
        return;
    std::string name = fileNameOfKernel(kernel.name);
    for (int number = 2; !m_fileNames.insert(name).second; ++number)
        name = fmt::format("{}_{}", fileNameOfKernel(kernel.name), number);
    try {
        const Path path = m_captures.parent_path() / (name + ".toml");
        writeExperiment(capture, process.outlines.at(capture.launch.kernel), m_product, m_origin,
                        m_captures / capture.folder, path);
        kernel.experiment = path;
        m_awaitingCapturedLaunch.insert(index);
    } catch (const std::runtime_error& error) {
        addNote(phrase("{} was not captured: {}.", kernel.name, messageOf(error)));
    }
}

} // namespace heddle::program
