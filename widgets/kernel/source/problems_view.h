#pragma once

#include "widgets/common/table.h"
#include "widgets/kernel/source/problem.h"

namespace heddle::widgets {

class ProblemsView : public Table {
    Q_OBJECT

public:
    explicit ProblemsView(QWidget* parent = nullptr);

    void showProblems(const std::vector<Problem>& problems);
    QSize sizeHint() const override;

signals:
    void problemChosen(const heddle::widgets::Problem& problem);

private:
    std::vector<Problem> m_problems;
};

Tone toneOf(Diagnostic::Severity severity);

} // namespace heddle::widgets
