#pragma once

#include "engine/program/program_result.h"
#include "widgets/common/table.h"

class QPlainTextEdit;
class QPushButton;

namespace heddle::widgets {

class Banner;

/// What a whole program did: its kernels by cost, its faults and notes, and its output.
class ProgramPage : public QWidget {
    Q_OBJECT

public:
    explicit ProgramPage(QWidget* parent = nullptr);

    /// Empties it for a new run.
    void clear();
    void addOutput(const QString& text);
    /// The output that has been added stays.
    void showResult(const program::ProgramResult& result);

signals:
    /// These two give places in the result's lists.
    void kernelWanted(std::size_t kernel);
    void faultWanted(std::size_t fault);
    void streamsWanted();

private:
    void showKernels(const program::ProgramResult& result);
    void showRemarks(const program::ProgramResult& result);

    Banner* m_verdict;
    QLabel* m_hint;
    QPushButton* m_streams;
    Table* m_kernels;
    Table* m_remarks;
    QPlainTextEdit* m_output;
    QWidget* m_results;
    std::size_t m_faultCount = 0;
};

} // namespace heddle::widgets
