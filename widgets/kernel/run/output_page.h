#pragma once

#include "engine/launch/run.h"
#include "widgets/common/table.h"

class QLabel;
class QPlainTextEdit;

namespace heddle::widgets {

class Banner;
class BufferView;

/// The last run: its verdict, its buffers, and what it printed.
class OutputPage : public QWidget {
    Q_OBJECT

public:
    explicit OutputPage(QWidget* parent = nullptr);

    /// `failure` says why a run could not start. `outdated` means that the source or launch has changed since.
    void showRun(std::shared_ptr<const RunResult> result, const QString& failure, bool outdated);

    static QString describe(const Fault& fault);

private:
    static std::pair<Tone, QString> verdictOf(const RunResult& result);
    static QString detailsOf(const RunResult& result);
    static Cell outcomeOf(const BufferCheck* check);
    void showBuffers();
    void chooseBuffer(int row);

    std::shared_ptr<const RunResult> m_result;
    Banner* m_verdict;
    QLabel* m_details;
    Table* m_buffers;
    BufferView* m_elements;
    QPlainTextEdit* m_printed;
};

} // namespace heddle::widgets
