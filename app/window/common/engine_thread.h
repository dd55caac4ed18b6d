#pragma once

#include "engine/compile/source/diagnostics.h"
#include "widgets/common/engine_text.h"

#include <QObject>
#include <QPointer>
#include <QThreadPool>
#include <QTimer>

#include <deque>
#include <map>

namespace heddle::window {

enum class RequestKind : std::uint8_t {
    Compile, ///< Has a thread to itself, so that nothing else delays it.
    CompileForExecutor,
    PrepareBaseline,
    Compare,
    Check, ///< The glance at both versions that follows each compile.
    Run,
    Survey,
    Advise,
    Screen, ///< Compiles the suggested edits that often lose.
    Try,
    Tune,
    Plan,
    Load,   ///< Reads a file whose pane is open already and shows the progress.
    Detail, ///< Works out the part that the user has opened or zoomed to.
    Timeline,
    Search,
    WhatIf,
    Growth,
    FindDevices,
    Independent, ///< None of these replaces another.
    Save,        ///< None of these replaces another, and none is ever cancelled.
};

/// A value, or why there is none.
template <typename Value> struct Outcome {
    std::optional<Value> value;
    QString error;                       ///< In the user's language.
    Message message;                     ///< The same, for what may be saved.
    std::vector<Diagnostic> diagnostics; ///< If the error is that the source does not compile.
};

/// Does the engine's work away from the GUI thread. Requests are numbered, and a new one cancels the older one of the
/// same kind from the same owner. Only the newest one's result is delivered, on the GUI thread, if its owner still
/// exists.
class EngineThread : public QObject {
    Q_OBJECT

public:
    explicit EngineThread(QObject* parent = nullptr);
    ~EngineThread() override;

    /// `work` takes a stop token, and must own all that it uses. `done` takes its Outcome.
    template <typename Work, typename Done> void submit(QObject* owner, RequestKind kind, Work work, Done done) {
        start(owner, kind,
              [work = std::move(work), done = std::move(done)](const std::stop_token& stop) -> std::function<void()> {
                  const auto outcome = std::make_shared<Outcome<std::invoke_result_t<Work, std::stop_token>>>();
                  try {
                      outcome->value = work(stop);
                  } catch (const CompileError& error) {
                      outcome->message = error.message();
                      outcome->diagnostics = error.diagnostics();
                  } catch (const std::exception& error) {
                      outcome->message = messageOf(error);
                  }
                  outcome->error = widgets::engineText(outcome->message);
                  return [outcome, done] { done(std::move(*outcome)); };
              });
    }

    void cancel(const QObject* owner, RequestKind kind);
    void cancelAll(const QObject* owner);
    bool isPending(const QObject* owner, RequestKind kind) const;

    bool isIdle() const { return m_pending.empty(); }

signals:
    void activityChanged();

private:
    struct Request {
        const QObject* owner = nullptr;
        RequestKind kind{};
        std::stop_source stop;
    };

    struct Finished {
        std::uint64_t number = 0;
        QPointer<QObject> owner;
        std::function<void()> deliver;
    };

    using Task = std::function<std::function<void()>(const std::stop_token&)>;

    void start(QObject* owner, RequestKind kind, Task task);
    void deliverNext();
    void cancelIf(const std::function<bool(const Request&)>& chosen);

    std::uint64_t m_lastNumber = 0;
    std::map<std::uint64_t, Request> m_pending;
    std::deque<Finished> m_finished;
    QTimer m_nextDelivery;
    QThreadPool m_compileThread;
    QThreadPool m_workers;
};

} // namespace heddle::window
