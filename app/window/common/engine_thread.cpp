#include "app/window/common/engine_thread.h"

#include <mutex>

namespace heddle::window {
namespace {

/// Held while work or a result is passed on, and taken by whoever receives it. Qt orders the two as well, but in a way
/// that ThreadSanitizer cannot see, whose false alarms would hide real ones.
std::mutex handover;

void receive() {
    const std::scoped_lock lock(handover);
}

} // namespace

EngineThread::EngineThread(QObject* parent) : QObject(parent) {
    // Workers mostly wait for child processes, and a long run must not hold up a comparison.
    constexpr int mostWorkers = 32;
    m_compileThread.setMaxThreadCount(1);
    m_workers.setMaxThreadCount(mostWorkers);
    m_nextDelivery.setSingleShot(true);
    connect(&m_nextDelivery, &QTimer::timeout, this, &EngineThread::deliverNext);
}

EngineThread::~EngineThread() {
    // A save must finish. Everything else is only of use to a window.
    for (auto& [number, request] : m_pending)
        if (request.kind != RequestKind::Save)
            request.stop.request_stop();
    m_compileThread.waitForDone();
    m_workers.waitForDone();
    receive();
}

void EngineThread::start(QObject* owner, RequestKind kind, Task task) {
    if (kind != RequestKind::Independent && kind != RequestKind::Save)
        cancel(owner, kind);
    const std::uint64_t number = ++m_lastNumber;
    const std::stop_token stop = m_pending.emplace(number, Request{owner, kind, {}}).first->second.stop.get_token();
    std::unique_lock passing(handover);
    (kind == RequestKind::Compile ? m_compileThread : m_workers)
        .start([this, number, stop, task = std::move(task), alive = QPointer(owner)] {
            receive();
            if (stop.stop_requested())
                return;
            auto finish = [this, number, alive, deliver = task(stop)] {
                receive();
                m_finished.push_back({number, alive, deliver});
                m_nextDelivery.start();
            };
            const std::scoped_lock lock(handover);
            QMetaObject::invokeMethod(this, std::move(finish), Qt::QueuedConnection);
        });
    passing.unlock();
    emit activityChanged();
}

/// One for each turn of the event loop, so that input and painting come between results that end together.
void EngineThread::deliverNext() {
    const Finished next = std::move(m_finished.front());
    m_finished.pop_front();
    if (!m_finished.empty())
        m_nextDelivery.start();
    if (m_pending.erase(next.number) > 0 && !next.owner.isNull())
        next.deliver();
    emit activityChanged();
}

void EngineThread::cancelIf(const std::function<bool(const Request&)>& chosen) {
    for (auto& [number, request] : m_pending)
        if (chosen(request))
            request.stop.request_stop();
    if (std::erase_if(m_pending, [](const auto& entry) { return entry.second.stop.stop_requested(); }) > 0)
        QMetaObject::invokeMethod(this, &EngineThread::activityChanged, Qt::QueuedConnection);
}

void EngineThread::cancel(const QObject* owner, RequestKind kind) {
    cancelIf([&](const Request& request) { return request.owner == owner && request.kind == kind; });
}

void EngineThread::cancelAll(const QObject* owner) {
    cancelIf([&](const Request& request) { return request.owner == owner && request.kind != RequestKind::Save; });
}

bool EngineThread::isPending(const QObject* owner, RequestKind kind) const {
    return std::ranges::any_of(
        m_pending, [&](const auto& entry) { return entry.second.owner == owner && entry.second.kind == kind; });
}

} // namespace heddle::window
