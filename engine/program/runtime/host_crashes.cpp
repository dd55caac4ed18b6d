#include "engine/program/runtime/host_crashes.h"

#include "engine/program/runtime/runtime.h"

#include <csignal>
#include <unistd.h>

namespace heddle::device {
namespace {

/// A device's addresses lie beyond those of the host, so the processor refuses one without saying which it was.
std::set<const Allocation*> deviceMemoryInRegisters(const ucontext_t& context) {
    std::set<const Allocation*> found;
    for (const Address word :
         std::bit_cast<std::array<Address, sizeof(mcontext_t) / sizeof(Address)>>(context.uc_mcontext))
        if (const Allocation* each = runtime().memory().find(word); each != nullptr && !each->isHostVisible)
            found.insert(each);
    return found;
}

/// Little of this is safe in a handler. The process is ending, and the alarm ends it if the crash holds a lock.
void explainCrash(int signal, siginfo_t* cause, void* context) {
    constexpr unsigned longestSeconds = 5;
    ::alarm(longestSeconds);
    Callers place = callersNow();
    // The frame behind the kernel's trampoline is the instruction at fault, where others are the ones after a call.
    if (const auto trampoline = std::ranges::find(place, __builtin_return_address(0)); place.end() - trampoline > 1)
        trampoline[1] = pointerTo(addressOf(trampoline[1]) + 1);
    const std::set<const Allocation*> suspects = cause->si_code == SI_KERNEL
                                                     ? deviceMemoryInRegisters(*static_cast<ucontext_t*>(context))
                                                     : std::set<const Allocation*>();
    const Allocation* shared =
        cause->si_code == SEGV_MAPERR ? runtime().memory().findNear(addressOf(cause->si_addr)) : nullptr;
    Fault fault{.kind = std::string(fault_kind::outOfBounds), .located = false};
    if (!suspects.empty()) {
        fault.message = phrase("host code touches memory of the device; copy it first, or make it managed");
        runtime().journal().report(fault, suspects.size() == 1 ? (*suspects.begin())->allocatedAt : Callers(), {},
                                   place);
    } else if (shared != nullptr) {
        fault.kind = shared->isFreed ? fault_kind::useAfterFree : fault_kind::outOfBounds;
        fault.message = shared->isFreed ? phrase("host code touches '{}', which has been freed", shared->name)
                                        : phrase("host code reaches outside '{}'", shared->name);
        runtime().journal().report(fault, shared->allocatedAt, shared->freedAt, place);
    } else {
        runtime().journal().note(phrase("Host code crashed here."), place);
    }
    std::raise(signal);
}

} // namespace

void explainHostCrashes() {
    struct sigaction action{};
    if (::sigaction(SIGSEGV, nullptr, &action) != 0 || action.sa_handler != SIG_DFL)
        return;
    action.sa_sigaction = explainCrash;
    action.sa_flags = static_cast<int>(SA_SIGINFO | SA_RESETHAND);
    ::sigaction(SIGSEGV, &action, nullptr);
}

} // namespace heddle::device
