#include "app/cli/interruption.h"

#include <semaphore.h>

#include <csignal>

namespace heddle::commands {
namespace {

/// Posting to a semaphore is one of the few things that a signal's handler may do.
sem_t raised;

void handleWith(void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = SA_RESETHAND;
    for (const int signal : {SIGINT, SIGTERM})
        ::sigaction(signal, &action, nullptr);
}

} // namespace

Interruption::Interruption() {
    ::sem_init(&raised, 0, 0);
    m_watcher = std::jthread([this] {
        while (::sem_wait(&raised) != 0) {
        }
        m_source.request_stop();
    });
    handleWith([](int) { ::sem_post(&raised); });
}

Interruption::~Interruption() {
    handleWith(SIG_DFL);
    ::sem_post(&raised);
}

} // namespace heddle::commands
