#pragma once

#include "widgets/kernel/guidance/suggestion_card.h"

class QBoxLayout;

namespace heddle::widgets {

/// In the place of a suggestion's number, it stands for all the edits that gain.
constexpr std::size_t allSuggestions = SIZE_MAX;

struct GuidanceState {
    std::shared_ptr<const Advice> advice; ///< Null until there is any.
    /// One for each suggestion. It stays the same while the advice only gains trials.
    std::shared_ptr<const std::vector<Illustration>> illustrations;
    std::map<std::size_t, std::vector<std::string>> editedLines; ///< By suggestion. They come later than the advice.
    QString failure;
    bool isOutdated = false;
    std::optional<std::size_t> trying;
    QString progress; ///< Of that trial.
};

/// A card for each suggestion on a kernel, and behind a disclosure what was not suggested.
class GuidanceCards : public QWidget {
    Q_OBJECT

public:
    explicit GuidanceCards(QWidget* parent = nullptr);

    void showState(GuidanceState state, bool allowsBetter);
    /// Selects the next suggestion, or with -1 the one before. It goes round.
    void step(int by);
    /// These take the first suggestion if none is selected.
    void trySelected();
    void applySelected();
    /// Selects that suggestion, and may try it, now or as soon as the advice on its kernel comes.
    void want(const std::string& function, const std::string& title, bool tries);

signals:
    void cardSelected(QWidget* card);
    void linesChosen(const std::string& file, const std::vector<std::uint32_t>& lines);
    void tryWanted(std::size_t suggestion);
    void applyWanted(std::size_t suggestion);

private:
    struct Wanted {
        std::string function;
        std::string title;
        bool tries = false;
    };

    std::span<const Suggestion> suggestions() const;

    bool canAct() const { return !m_state.isOutdated && !m_state.trying; }

    /// The first that is shown from `start` on, going round in that direction.
    std::optional<std::size_t> firstShown(std::ptrdiff_t start, int by) const;
    void addCardsUpTo(std::size_t count);
    void showCards();
    void showRemarks();
    void select(std::size_t index);
    void selectWanted();

    GuidanceState m_state;
    bool m_allowsBetter = true;
    std::optional<std::size_t> m_selected;
    std::optional<Wanted> m_wanted;
    std::vector<SuggestionCard*> m_cards;
    ToneLabel* m_heading;
    QBoxLayout* m_column;
    QPushButton* m_more;
    QPushButton* m_tryAll;
    ToneLabel* m_summary;
    QToolButton* m_disclosure;
    ToneLabel* m_withheld;
};

} // namespace heddle::widgets
