#pragma once

#include "engine/program/runtime/code.h"
#include "engine/program/runtime/streams.h"
#include "engine/target/product.h"

namespace heddle::device {

/// The state of the stand-in within one process. It is made by the first call, and never destroyed, since a program's
/// own destructors may still use it. One lock guards all of it.
class Runtime {
public:
    Status carryOutCall(const char* name, Api api, const std::function<void()>& work);

    JournalWriter& journal() { return m_journal; }

    const program::RuntimeSettings& settings() const { return m_journal.settings(); }

    CodeTable& code() { return m_code; }

    Streams& streams() { return m_streams; }

    Memory& memory();
    /// Null for the executor.
    gpu::Device* gpu();
    const Product& product();

    const Target& target() { return requireTarget(product().target); }

    /// These two are of the call in hand.
    Api api() const { return m_api; }

    std::string_view callName() const { return m_callName; }

    /// A kernel has failed, so every later call gives this error.
    void fail(Status status) { m_lastingError = status; }

    [[noreturn]] void refuseWithFault(std::string_view kind, const Message& what, const Allocation* allocation);
    void reportLeaks();
    void end();

private:
    Status outcomeOf(const std::function<void()>& work);

    std::recursive_mutex m_mutex;
    JournalWriter m_journal;
    CodeTable m_code;
    Streams m_streams;
    std::unique_ptr<Memory> m_memory;
    std::shared_ptr<gpu::Device> m_gpu;
    const Product* m_product = nullptr;
    Api m_api = Api::Hip;
    std::string_view m_callName;
    Status m_lastingError = Success;
};

Runtime& runtime();

} // namespace heddle::device
