#pragma once

#include "engine/base/error.h"
#include "engine/base/files.h"
#include "engine/program/protocol/journal.h"
#include "resources/compat/runtime/heddle_device.h"

#include <mutex>
#include <set>

namespace heddle::device {

namespace entry = program::entry;

/// The return addresses of the calls in hand, which are cheap to take.
using Callers = std::vector<void*>;

Callers callersNow();

/// Ends the call in hand with an error for the program. `cause` may be empty.
struct Refusal : std::exception {
    Refusal(Status code, Message why) : status(code), cause(std::move(why)) {}

    Status status;
    Message cause;
};

/// What the runtime has to say. Under `heddle exec` it goes to the journal, and otherwise to standard error.
class JournalWriter {
public:
    JournalWriter();

    const program::RuntimeSettings& settings() const { return m_settings; }

    /// Any thread may call this.
    void write(program::JournalEntry::Content content);
    /// These two say the same thing of the same place only once.
    void note(const Message& text, const Callers& place = {});
    void report(const Fault& fault, const Callers& allocation = {}, const Callers& release = {},
                const Callers& place = callersNow());

private:
    program::RuntimeSettings m_settings;
    Descriptor m_file;
    std::mutex m_mutex;
    std::set<std::pair<std::string, Callers>> m_said;
};

} // namespace heddle::device
