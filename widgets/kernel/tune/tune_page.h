#pragma once

#include "engine/kernel/tune/sweep.h"
#include "widgets/common/table.h"

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;

namespace heddle::widgets {

class SweepPlot;

struct TuneState {
    std::shared_ptr<const Sweep> sweep; ///< Null before the first.
    std::size_t planned = 0;
    bool isRunning = false;
    bool isEditable = false;
    QString failure;
};

/// What to tune, and the candidates of the sweep as a plot and a table.
class TunePage : public QWidget {
    Q_OBJECT

public:
    explicit TunePage(QWidget* parent = nullptr);

    /// What the user has typed stays, unless the experiment's own has changed.
    void showTuning(const Tuning& tuning);
    void showState(TuneState state);
    /// The button's action: starts a sweep, or stops the one under way.
    void toggle();

signals:
    void startWanted(const std::string& tuningText, std::uint64_t budget, std::size_t jobs);
    void stopWanted();
    void comparisonWanted(std::size_t before, std::size_t after);
    void valuesWanted(std::size_t candidate);

private:
    std::vector<std::size_t> selected() const;
    void select(std::size_t candidate, bool added);
    void showSelection();
    void showCandidates();
    QString summary() const;

    TuneState m_state;
    std::optional<Tuning> m_tuning;
    std::vector<std::size_t> m_order; ///< The candidate of each row.
    QPlainTextEdit* m_values;
    QSpinBox* m_budget;
    QSpinBox* m_jobs;
    QWidget* m_form;
    QPushButton* m_start;
    QPushButton* m_edit;
    QPushButton* m_compare;
    QPushButton* m_use;
    QLabel* m_summary;
    SweepPlot* m_plot;
    Table* m_table;
};

} // namespace heddle::widgets
