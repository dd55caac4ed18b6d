#pragma once

#include "engine/kernel/version/verdict.h"
#include "widgets/common/icons.h"

#include <QWidget>

namespace heddle::widgets {

struct StripState {
    Verdict verdict;
    bool doesNotCompile = false;
    QString activity; ///< What is under way that will replace the verdict, such as "Compiling…". Else empty.
    QString progress;
    double share = 0;                       ///< Of that work.
    std::optional<std::size_t> suggestions; ///< Unknown while the advice is out of date.
    QString firstSuggestion;
};

/// The three answers across the top of the window: is it right, what changed most, and what is there to try. Each
/// leads to its evidence.
class VerdictStrip : public QWidget {
    Q_OBJECT

public:
    explicit VerdictStrip(QWidget* parent = nullptr);

    void showState(const StripState& state);

    /// That of its background.
    Tone tone() const { return m_tone; }

signals:
    void outputsWanted();
    void changeWanted();
    void suggestionsWanted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    class Tile;

    void showOutputs(const StripState& state);

    Tone m_tone = Tone::Plain;
    double m_share = 0;
    Tile* m_outputs;
    Tile* m_change;
    Tile* m_suggestions;
};

} // namespace heddle::widgets
