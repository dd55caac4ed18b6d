#include "engine/program/runtime/journal_writer.h"

#include "engine/base/child_process.h"
#include "engine/program/protocol/encoding.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <fcntl.h>
#include <link.h>
#include <unistd.h>

namespace heddle::device {
namespace {

constexpr std::size_t mostRemarks = 500;

program::HostStack stackOf(const Callers& callers) {
    program::HostStack stack;
    for (const void* address : callers) {
        Dl_info information{};
        link_map* object = nullptr;
        // A return address may belong to the next line already.
        if (::dladdr1(address, &information, reinterpret_cast<void**>(&object), RTLD_DL_LINKMAP) != 0)
            stack.emplace_back(*object->l_name == 0 ? ownExecutable() : std::filesystem::absolute(object->l_name),
                               reinterpret_cast<std::uintptr_t>(address) - object->l_addr - 1);
    }
    return stack;
}

} // namespace

Callers callersNow() {
    Callers callers(24);
    callers.resize(::backtrace(callers.data(), static_cast<int>(callers.size())));
    return callers;
}

JournalWriter::JournalWriter() {
    const Path folder = environmentValue(program::folderVariable);
    if (folder.empty() || !pathExists(folder / program::settingsFile))
        return;
    m_settings = program::decoded<program::RuntimeSettings>(readFile(folder / program::settingsFile));
    m_file.reset(::open((folder / program::journalFile).c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
}

void JournalWriter::write(program::JournalEntry::Content content) {
    if (!m_file.isOpen())
        return;
    std::string bytes = program::encoded(program::JournalEntry{::getpid(), ::getppid(), std::move(content)});
    bytes.insert(0, program::encoded(std::uint64_t{bytes.size()}));
    const std::scoped_lock lock(m_mutex);
    if (::write(m_file.get(), bytes.data(), bytes.size()) != std::ssize(bytes))
        m_file.reset();
}

void JournalWriter::note(const Message& text, const Callers& place) {
    if (m_said.size() > mostRemarks || !m_said.emplace(text.text(), place).second)
        return;
    if (m_file.isOpen())
        write(entry::Note{text, stackOf(place)});
    else
        fmt::print(stderr, "heddle: note: {}\n", text.text());
}

void JournalWriter::report(const Fault& fault, const Callers& allocation, const Callers& release,
                           const Callers& place) {
    const std::string key = fmt::format("{} {} {} {}", fault.kind, fault.kernel, fault.line, fault.otherLine);
    if (!m_said.emplace(key, fault.kernel.empty() ? place : Callers()).second)
        return;
    if (m_file.isOpen())
        write(entry::Finding{fault, stackOf(place), stackOf(allocation), stackOf(release)});
    else
        fmt::print(stderr, "heddle: {}{}: {}\n",
                   fault.kernel.empty() ? "" : fmt::format("{}:{}: {}: ", fault.file, fault.line, fault.kernel),
                   fault.kind, fault.message.text());
}

} // namespace heddle::device
