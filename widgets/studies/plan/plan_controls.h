#pragma once

#include "engine/studies/plan/plan.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace heddle::widgets {

/// A slider for each symbol, and the other choices that make a plan.
class PlanControls : public QWidget {
    Q_OBJECT

public:
    PlanControls(const plan::Graph& graph, const plan::PlanOptions& options, QWidget* parent = nullptr);

    /// Throws an Error for a budget that is no number of bytes.
    plan::PlanOptions options() const;
    bool wantsTraining() const;
    plan::Variant variant() const;
    void choose(bool training, const plan::Variant& variant);
    void setValue(const std::string& symbol, std::int64_t value);
    /// Takes that product's memory for the budget, as if the user had chosen it.
    void chooseGpu(const std::string& name);

signals:
    /// `symbol` is empty if something else was changed.
    void changed(const QString& symbol);

private:
    void addSymbol(QFormLayout& form, const std::string& name, std::int64_t value);
    void addWhatIfs(QFormLayout& form, const plan::Graph& graph);
    void takeBudgetOfGpu();

    bool m_hasWeights; ///< So the budget is for everything. Otherwise it is the arena's capacity.
    std::map<std::string, QSpinBox*> m_values;
    QLineEdit* m_budget;
    QComboBox* m_gpus;
    QComboBox* m_alignment;
    QCheckBox* m_training;
    QComboBox* m_optimiser;
    QCheckBox* m_recomputes;
    QComboBox* m_precision;
    QCheckBox* m_fuses;
    QCheckBox* m_keepsCache;
};

} // namespace heddle::widgets
