#pragma once

#include "engine/kernel/guidance/advice.h"
#include "widgets/common/table.h"

class QLabel;
class QPushButton;

namespace heddle::widgets {

class JsonTree;

struct GuidanceState {
    std::shared_ptr<const Advice> advice; ///< Null until there is any.
    std::shared_ptr<const Json> evidence; ///< The document that it points into.
    QString failure;
    bool isOutdated = false;
    std::optional<std::size_t> trying;
};

/// The suggestions for a kernel, and for the selected one its reasons, its evidence and its verdict.
class GuidancePage : public QWidget {
    Q_OBJECT

public:
    explicit GuidancePage(QWidget* parent = nullptr);

    void showState(GuidanceState state);
    /// Selects the next suggestion, or with -1 the one before. It goes round.
    void step(int by);
    void trySelected();
    /// Selects that suggestion, and may try it, now or as soon as the advice on its kernel comes.
    void want(const std::string& function, const std::string& title, bool tries);
    void applySelected();

    /// Such as "Better, by the executor's counts (not timed)."
    static QString describe(const Trial& trial);
    static Tone toneOf(TrialOutcome verdict);

signals:
    void linesChosen(const std::string& file, const std::vector<std::uint32_t>& lines);
    void tryWanted(std::size_t suggestion);
    void applyWanted(std::size_t suggestion);

private:
    static QString wordFor(TrialOutcome verdict);
    const Suggestion* selected() const;
    void showList();
    void showDetail();
    void lightEvidence();
    void selectWanted();

    struct Wanted {
        std::string function;
        std::string title;
        bool tries = false;
    };

    std::optional<Wanted> m_wanted;

    GuidanceState m_state;
    std::size_t m_selected = 0;
    QLabel* m_summary;
    Table* m_list;
    QLabel* m_detail;
    QPushButton* m_try;
    QPushButton* m_apply;
    QWidget* m_buttons;
    JsonTree* m_tree;
};

} // namespace heddle::widgets
