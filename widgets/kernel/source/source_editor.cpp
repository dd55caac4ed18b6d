#include "widgets/kernel/source/source_editor.h"

#include "widgets/common/text.h"
#include "widgets/kernel/source/problems_view.h"

#include <QApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>
#include <Qsci/qscilexer.h>
#include <Qsci/qscistyle.h>

namespace heddle::widgets {
namespace {

enum Marker : std::uint8_t { WaitMarker, ErrorMarker, WarningMarker, RelatedMarker, ChosenMarker, FirstHeatMarker };

constexpr int heatLengths = 5;
constexpr std::array heatTones{Tone::Accent, Tone::Caution, Tone::Worse};
constexpr int heatMarkers = heatLengths * heatTones.size();
constexpr int heatWidth = 22;

constexpr int numberMargin = 0;
constexpr int heatMargin = 1;
constexpr int markerMargin = 2;
constexpr int errorIndicator = 8;
constexpr int warningIndicator = 9;
/// Beyond the styles that the C++ lexer uses.
constexpr int firstAnnotationStyle = 120;

/// Scintilla does not wrap annotations. The whole of a very long message is in the list of problems.
QString wrapped(const QString& message) {
    constexpr qsizetype width = 64;
    constexpr qsizetype mostLines = 4;
    QString text = message.size() > mostLines * width ? message.left(mostLines * width) + u'…' : message;
    for (qsizetype start = 0; text.size() - start > width;) {
        const qsizetype space = text.lastIndexOf(u' ', start + width);
        if (space > start)
            text[space] = u'\n';
        start = space > start ? space + 1 : start + width;
    }
    return text;
}

int rowOf(std::uint32_t line) {
    return static_cast<int>(line) - 1;
}

} // namespace

SourceEditor::SourceEditor(Language language, QWidget* parent) : QsciScintilla(parent), m_language(language) {
    setObjectName("editor");
    setAccessibleName(tr("Source"));
    setUtf8(true);
    // A dropped file is for the window to open, not text to insert.
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    setLexer(newLexer(language, this));
    // The editor does not see -D options, so it must not grey out what it takes to be inactive.
    SendScintilla(SCI_SETPROPERTY, "lexer.cpp.track.preprocessor", "0");
    setAutoIndent(true);
    setIndentationsUseTabs(false);
    setTabWidth(4);
    setBackspaceUnindents(true);
    setBraceMatching(SloppyBraceMatch);
    setCaretLineVisible(true);

    setWrapIndentMode(WrapIndentIndented);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    setAnnotationDisplay(AnnotationIndented);
    setMarginLineNumbers(numberMargin, true);
    setMarginWidth(markerMargin, 14);
    setMarginMarkerMask(markerMargin, (1 << WaitMarker) | (1 << ErrorMarker) | (1 << WarningMarker));
    setMarginWidth(heatMargin, 0);
    setMarginMarkerMask(heatMargin, ((1 << heatMarkers) - 1) << FirstHeatMarker);
    setMarginSensitivity(heatMargin, true);
    connect(this, &QsciScintilla::marginClicked, this,
            [this](int, int row) { emit heatClicked(static_cast<std::uint32_t>(row + 1)); });
    markerDefine(LeftRectangle, WaitMarker);
    markerDefine(Circle, ErrorMarker);
    markerDefine(RightTriangle, WarningMarker);
    markerDefine(Background, RelatedMarker);
    markerDefine(Background, ChosenMarker);
    indicatorDefine(SquiggleIndicator, errorIndicator);
    indicatorDefine(SquiggleIndicator, warningIndicator);
    applyTheme();

    connect(this, &QsciScintilla::linesChanged, this,
            [this] { setMarginWidth(numberMargin, QString::number(std::max(lines(), 10) * 10)); });
    connect(this, &QsciScintilla::cursorPositionChanged, this, [this](int row) {
        if (std::exchange(m_cursorLine, row) != row) {
            highlight(0);
            emit lineEntered(static_cast<std::uint32_t>(row + 1));
        }
    });
}

void SourceEditor::applyTheme() {
    const QColor paper = QApplication::palette().color(QPalette::Base);
    lexer()->setDefaultPaper(paper);
    lexer()->setDefaultColor(inkOf(Tone::Plain));
    lexer()->setDefaultFont(codeFont());
    lexer()->setFont(codeFont());
    lexer()->setPaper(paper);
    lexer()->setColor(inkOf(Tone::Plain));
    for (const auto& [style, tone] : tonesOfStyles(m_language))
        lexer()->setColor(inkOf(tone), style);
    setMarginsFont(codeFont());
    setMarginsBackgroundColor(paper);
    setMarginsForegroundColor(inkOf(Tone::Muted));
    setMarginWidth(numberMargin, QString::number(std::max(lines(), 10) * 10));
    setCaretForegroundColor(inkOf(Tone::Plain));
    setCaretLineBackgroundColor(washOf(Tone::Plain));
    setMatchedBraceBackgroundColor(washOf(Tone::Accent));
    setMatchedBraceForegroundColor(inkOf(Tone::Plain));
    setUnmatchedBraceBackgroundColor(washOf(Tone::Worse));
    setUnmatchedBraceForegroundColor(inkOf(Tone::Worse));
    for (const auto& [marker, tone] : {std::pair(WaitMarker, Tone::Caution), std::pair(ErrorMarker, Tone::Worse),
                                       std::pair(WarningMarker, Tone::Caution)}) {
        setMarkerBackgroundColor(inkOf(tone), marker);
        setMarkerForegroundColor(inkOf(tone), marker);
    }
    setMarkerBackgroundColor(washOf(Tone::Accent), RelatedMarker);
    setMarkerBackgroundColor(washOf(Tone::Caution), ChosenMarker);
    setIndicatorForegroundColor(inkOf(Tone::Worse), errorIndicator);
    setIndicatorForegroundColor(inkOf(Tone::Caution), warningIndicator);
    defineHeatMarkers();
}

void SourceEditor::defineHeatMarkers() {
    const int height = QFontMetrics(codeFont()).height() - 3;
    for (int marker = 0; marker < heatMarkers; ++marker) {
        QImage bar(heatWidth, height, QImage::Format_ARGB32);
        bar.fill(Qt::transparent);
        QPainter(&bar).fillRect(0, 0, ((marker % heatLengths) + 1) * (heatWidth - 2) / heatLengths, height,
                                inkOf(heatTones.at(static_cast<std::size_t>(marker / heatLengths))));
        markerDefine(bar, FirstHeatMarker + marker);
    }
}

void SourceEditor::showHeat(std::vector<Heat> heat) {
    if (heat == m_heat)
        return;
    m_heat = std::move(heat);
    viewport()->update();
    // Once it is there it stays, so that the text does not jump sideways with each edit and run.
    if (!m_heat.empty())
        setMarginWidth(heatMargin, heatWidth);
    for (int marker = 0; marker < heatMarkers; ++marker)
        markerDeleteAll(FirstHeatMarker + marker);
    for (const Heat& line : m_heat) {
        const int tone = (line.wasteShare >= 0.1 ? 1 : 0) + (line.wasteShare >= 0.5 ? 1 : 0);
        markerAdd(rowOf(line.line), FirstHeatMarker + (tone * heatLengths) +
                                        std::min(static_cast<int>(line.share * heatLengths), heatLengths - 1));
    }
}

bool SourceEditor::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QsciScintilla::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const long row =
        SendScintilla(SCI_LINEFROMPOSITION, SendScintilla(SCI_POSITIONFROMPOINT, 0UL, static_cast<long>(help->y())));
    const auto line = std::ranges::find(m_heat, row + 1, &Heat::line);
    const bool inGutter = help->x() < marginWidth(numberMargin) + marginWidth(heatMargin);
    QToolTip::showText(help->globalPos(),
                       inGutter && line != m_heat.end() ? plainTooltip(line->description) : QString(), this);
    return true;
}

void SourceEditor::changeEvent(QEvent* event) {
    QsciScintilla::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && lexer() != nullptr) {
        applyTheme();
        annotateAll();
    }
}

/// Each costly line's share follows its text, in as many words as there is room for.
void SourceEditor::paintEvent(QPaintEvent* event) {
    QsciScintilla::paintEvent(event);
    QPainter painter(viewport());
    painter.setFont(scaledFont(0.9));
    painter.setPen(inkOf(Tone::Muted));
    for (const Heat& line : m_heat) {
        const long end = SendScintilla(SCI_GETLINEENDPOSITION, rowOf(line.line));
        const QPoint start(static_cast<int>(SendScintilla(SCI_POINTXFROMPOSITION, 0UL, end)) + 14,
                           static_cast<int>(SendScintilla(SCI_POINTYFROMPOSITION, 0UL, end)));
        const int percent = qRound(100 * line.totalShare);
        if (percent == 0 || start.x() < marginWidth(numberMargin) + heatWidth + marginWidth(markerMargin))
            continue;
        const QString whole =
            (line.isOfTime ? tr("%1% of the predicted time") : tr("%1% of the memory work")).arg(percent);
        const bool fits = start.x() + painter.fontMetrics().horizontalAdvance(whole) < viewport()->width();
        painter.drawText(QRect(start, QSize(viewport()->width(), textHeight(0))), Qt::AlignVCenter,
                         fits ? whole : tr("%1%").arg(percent));
    }
}

void SourceEditor::load(const QString& text) {
    setEolMode(text.contains(QStringLiteral("\r\n")) ? EolWindows : EolUnix);
    setText(text);
    setCursorPosition(0, 0); // QScintilla 2.14 leaves it at the end.
    SendScintilla(SCI_EMPTYUNDOBUFFER);
    setModified(false);
    m_problems.clear();
    m_notes.clear();
}

QString SourceEditor::remarkBelow(int row) const {
    // QScintilla 2.14's own annotation() returns memory that it never filled.
    const auto line = static_cast<unsigned long>(row);
    QByteArray text(SendScintilla(SCI_ANNOTATIONGETTEXT, line, static_cast<void*>(nullptr)), '\0');
    SendScintilla(SCI_ANNOTATIONGETTEXT, line, static_cast<void*>(text.data()));
    return QString::fromUtf8(text);
}

void SourceEditor::showProse(const QString& text) {
    SendScintilla(SCI_SETLEXER, static_cast<unsigned long>(SCLEX_NULL));
    load(text);
    setWrapMode(WrapWord);
    setWrapIndentMode(WrapIndentSame);
    setMarginLineNumbers(0, false);
    setReadOnly(true);
}

void SourceEditor::replaceAll(const QString& text) {
    int row = 0;
    int index = 0;
    getCursorPosition(&row, &index);
    const int top = firstVisibleLine();
    const QByteArray bytes = text.toUtf8();
    SendScintilla(SCI_TARGETWHOLEDOCUMENT);
    SendScintilla(SCI_REPLACETARGET, static_cast<std::uintptr_t>(bytes.size()), bytes.constData());
    setCursorPosition(std::min(row, lines() - 1), 0);
    setFirstVisibleLine(top);
    // The old text took its annotations with it.
    m_problems.clear();
    m_notes.clear();
}

void SourceEditor::scrollToTop(std::uint32_t line) {
    constexpr int linesAbove = 2;
    setFirstVisibleLine(static_cast<int>(SendScintilla(SCI_VISIBLEFROMDOCLINE, std::max(rowOf(line) - linesAbove, 0))));
}

void SourceEditor::showRemarks(const std::vector<Problem>& problems, const std::vector<LineNote>& notes) {
    if (problems == m_problems && notes == m_notes)
        return;
    m_problems = problems;
    m_notes = notes;
    annotateAll();
}

void SourceEditor::annotateAll() {
    clearAnnotations();
    markerDeleteAll(ErrorMarker);
    markerDeleteAll(WarningMarker);
    for (const int indicator : {errorIndicator, warningIndicator})
        clearIndicatorRange(0, 0, lines(), 0, indicator);
    for (const Problem& problem : m_problems)
        markProblem(problem);
    for (const LineNote& note : m_notes)
        if (const int row = rowOf(note.line); row >= 0 && row < lines() && remarkBelow(row).isEmpty())
            annotate(row, note.text,
                     QsciStyle(firstAnnotationStyle + 2, QString(), inkOf(Tone::Accent), washOf(Tone::Accent),
                               QApplication::font(), true));
}

void SourceEditor::markProblem(const Problem& problem) {
    const int row = rowOf(problem.line);
    if (row < 0 || row >= lines() || problem.severity == Diagnostic::Severity::Note || !remarkBelow(row).isEmpty())
        return;
    const bool isError = problem.severity == Diagnostic::Severity::Error;
    const Tone tone = toneOf(problem.severity);
    markerAdd(row, isError ? ErrorMarker : WarningMarker);
    annotate(row, wrapped(problem.message),
             QsciStyle(firstAnnotationStyle + (isError ? 0 : 1), QString(), inkOf(tone), washOf(tone),
                       QApplication::font(), true));

    const long lineEnd = SendScintilla(SCI_GETLINEENDPOSITION, row);
    long start = SendScintilla(SCI_GETLINEINDENTPOSITION, row);
    long end = lineEnd;
    if (problem.column != 0) {
        start = std::max(start, std::min(SendScintilla(SCI_POSITIONFROMLINE, row) + problem.column - 1, lineEnd - 1));
        end = std::max(start + 1, SendScintilla(SCI_WORDENDPOSITION, static_cast<unsigned long>(start), 1L));
    }
    SendScintilla(SCI_SETINDICATORCURRENT, isError ? errorIndicator : warningIndicator);
    SendScintilla(SCI_INDICATORFILLRANGE, static_cast<unsigned long>(start), end - start);
}

void SourceEditor::showWaitLines(const std::vector<std::uint32_t>& lines) {
    markerDeleteAll(WaitMarker);
    for (const std::uint32_t line : lines)
        if (line != 0 && (markersAtLine(rowOf(line)) & (1U << WaitMarker)) == 0)
            markerAdd(rowOf(line), WaitMarker);
}

void SourceEditor::highlight(std::uint32_t line, const std::vector<std::uint32_t>& related) {
    markerDeleteAll(RelatedMarker);
    markerDeleteAll(ChosenMarker);
    for (const std::uint32_t other : related)
        if (other != 0 && other != line)
            markerAdd(rowOf(other), RelatedMarker);
    if (line == 0)
        return;
    markerAdd(rowOf(line), ChosenMarker);
    SendScintilla(SCI_ENSUREVISIBLEENFORCEPOLICY, rowOf(line));
}

std::uint32_t SourceEditor::highlightedLine() const {
    return static_cast<std::uint32_t>(markerFindNext(0, 1U << ChosenMarker) + 1);
}

void SourceEditor::goTo(std::uint32_t line, std::uint32_t column) {
    if (line == 0)
        return;
    const long start = SendScintilla(SCI_POSITIONFROMLINE, std::min(rowOf(line), lines() - 1));
    SendScintilla(SCI_GOTOPOS, static_cast<unsigned long>(start + std::max(column, 1U) - 1));
    setFocus();
}

} // namespace heddle::widgets
