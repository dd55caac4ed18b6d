#pragma once

#include "engine/kernel/version/verdict.h"

#include <QScrollArea>

class QBoxLayout;

namespace heddle::widgets {

class Banner;
class GuidanceCards;
class ToneLabel;

/// What changed and why it matters, and what to try next.
class SummaryPage : public QScrollArea {
    Q_OBJECT

public:
    explicit SummaryPage(QWidget* parent = nullptr);

    /// `subject` names what is compared with what.
    void showVerdict(const Verdict& verdict, const SideBySide& view, const QString& subject, bool isOfGuess);

    void setLaunchEditable(bool isEditable) { m_isLaunchEditable = isEditable; }

    GuidanceCards& guidance() const { return *m_guidance; }

    void scrollToTop();

signals:
    /// Of the file that the verdict names.
    void lineChosen(std::uint32_t line);
    void outputsWanted();
    void launchWanted();
    void waitsWanted();

private:
    void showNotice(const Verdict& verdict, bool isOfGuess);
    void addTime(const Verdict& verdict);
    void addCosts(const Verdict& verdict);
    void addWaits(QBoxLayout& section, const Verdict& verdict, const SideBySide& view) const;
    void addTradeOffs(const EntryChange& kernel, bool allowsBetter);
    static QString headingOf(const Verdict& verdict);

    bool m_isLaunchEditable = true;
    ToneLabel* m_subject;
    Banner* m_notice;
    QBoxLayout* m_above; ///< The two hold what stands above the suggestions and below them.
    GuidanceCards* m_guidance;
    QBoxLayout* m_below;
};

} // namespace heddle::widgets
