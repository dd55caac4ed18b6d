#pragma once

#include "widgets/source/problem.h"

#include <Qsci/qsciscintilla.h>

#include <vector>

namespace heddle::widgets {

/// The HIP editor. Lines are counted from 1, as compilers count them.
class SourceEditor : public QsciScintilla {
    Q_OBJECT

public:
    explicit SourceEditor(QWidget* parent = nullptr);

    /// Starts afresh, with nothing to undo. New lines end the way the text's own do.
    void load(const QString& text);
    /// One step that can be undone. The view stays where it is.
    void replaceAll(const QString& text);

    void showProblems(const std::vector<Problem>& problems);
    void showWaitLines(const std::vector<std::uint32_t>& lines);
    /// Lights `line` and scrolls to it, and lights the `related` lines more faintly.
    void highlight(std::uint32_t line, const std::vector<std::uint32_t>& related = {});
    /// 0 if none is lit.
    std::uint32_t highlightedLine() const;
    void goTo(std::uint32_t line, std::uint32_t column);

signals:
    void lineEntered(std::uint32_t line);

protected:
    void changeEvent(QEvent* event) override;

private:
    void applyTheme();

    int m_cursorLine = -1;
};

} // namespace heddle::widgets
