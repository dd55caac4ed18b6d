#include "widgets/kernel/source/problems_view.h"

#include <QHeaderView>

namespace heddle::widgets {
namespace {

/// A note stays with the error or the warning that it follows.
std::vector<Problem> errorsFirst(const std::vector<Problem>& problems) {
    std::vector<Problem> errors;
    std::vector<Problem> others;
    bool isOfError = false;
    for (const Problem& problem : problems) {
        if (problem.severity != Diagnostic::Severity::Note)
            isOfError = problem.severity == Diagnostic::Severity::Error;
        (isOfError ? errors : others).push_back(problem);
    }
    errors.insert(errors.end(), others.begin(), others.end());
    return errors;
}

} // namespace

Tone toneOf(Diagnostic::Severity severity) {
    constexpr std::array tones{Tone::Worse, Tone::Caution, Tone::Muted};
    return tones.at(static_cast<std::size_t>(severity));
}

ProblemsView::ProblemsView(QWidget* parent) : Table(tr("Problems"), parent) {
    setObjectName("problems");
    horizontalHeader()->hide();
    connect(this, &Table::rowChosen, this, [this](int row) {
        if (row < std::ssize(m_problems))
            emit problemChosen(Problem(m_problems[static_cast<std::size_t>(row)]));
    });
}

void ProblemsView::showProblems(const std::vector<Problem>& problems) {
    std::vector<Problem> ordered = errorsFirst(problems);
    if (ordered == m_problems)
        return;
    m_problems = std::move(ordered);
    const QStringList severities{tr("error"), tr("warning"), tr("note")};
    std::vector<std::vector<Cell>> rows;
    rows.reserve(problems.size());
    for (const Problem& problem : m_problems)
        rows.push_back({{severities.at(static_cast<int>(problem.severity)), toneOf(problem.severity)},
                        {problem.place, Tone::Muted},
                        {problem.message}});

    showRows({{tr("Kind")}, {tr("Place")}, {tr("Message")}}, std::move(rows), {2});
}

QSize ProblemsView::sizeHint() const {
    return {Table::sizeHint().width(), 3 * verticalHeader()->defaultSectionSize()};
}

} // namespace heddle::widgets
