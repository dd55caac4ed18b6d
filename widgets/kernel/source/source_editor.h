#pragma once

#include "widgets/kernel/source/lexers.h"
#include "widgets/kernel/source/line_note.h"
#include "widgets/kernel/source/problem.h"

#include <Qsci/qsciscintilla.h>

#include <vector>

namespace heddle::widgets {

/// A bar in the gutter for a line's share of the memory work.
struct Heat {
    std::uint32_t line = 0;
    double share = 0;      ///< From 0 to 1. It sets the bar's length.
    double wasteShare = 0; ///< From 0 to 1. It sets the colour.
    QString description;
    double totalShare = 0; ///< Of all lines' work. It is written after the line.
    bool isOfTime = false; ///< The shares are of the predicted time, and not of the memory work.

    bool operator==(const Heat&) const = default;
};

/// The editor. Lines are counted from 1, as compilers count them.
class SourceEditor : public QsciScintilla {
    Q_OBJECT

public:
    explicit SourceEditor(Language language = Language::Cpp, QWidget* parent = nullptr);

    /// Starts afresh, with nothing to undo. New lines end the way the text's own do.
    void load(const QString& text);
    /// Shows plain prose in place of source, for a file that has none.
    void showProse(const QString& text);
    /// Replaces the text in one step that can be undone. The view stays where it is.
    void replaceAll(const QString& text);

    /// A problem takes the place of a note. Given the same again, they stay with their lines as those move.
    void showRemarks(const std::vector<Problem>& problems, const std::vector<LineNote>& notes);
    /// The problem or note that is shown below a row, which is counted from 0.
    QString remarkBelow(int row) const;
    void showWaitLines(const std::vector<std::uint32_t>& lines);

    void showHeat(std::vector<Heat> heat);

    const std::vector<Heat>& heat() const { return m_heat; }

    /// Lights `line` and scrolls to it, and lights the `related` lines more faintly.
    void highlight(std::uint32_t line, const std::vector<std::uint32_t>& related = {});
    /// 0 if none is lit.
    std::uint32_t highlightedLine() const;
    void goTo(std::uint32_t line, std::uint32_t column);
    /// Scrolls so that the line is near the top.
    void scrollToTop(std::uint32_t line);

signals:
    void lineEntered(std::uint32_t line);
    void heatClicked(std::uint32_t line);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void applyTheme();
    void defineHeatMarkers();
    void annotateAll();
    void markProblem(const Problem& problem);

    Language m_language;
    int m_cursorLine = -1;
    std::vector<Heat> m_heat;
    std::vector<Problem> m_problems;
    std::vector<LineNote> m_notes;
};

} // namespace heddle::widgets
